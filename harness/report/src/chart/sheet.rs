//! Lays a report's charts out on one picture.

use super::Chart;
use super::canvas::{Canvas, DrawError, Pen};

/// Figures go side by side up to this width.
const WIDTH: f64 = 1440.0;
const LETTERS_IN_A_LINE: usize = 125;
const GAP: f64 = 26.0;

pub(crate) struct Sheet(Canvas);

impl Sheet {
    pub(crate) fn new(title: &str) -> Self {
        let mut canvas = Canvas::default();
        canvas.text((0.0, 10.0), title, Pen { size: 20.0, ..Pen::TITLE });
        Self(canvas)
    }

    pub(crate) fn heading(&mut self, text: &str) {
        self.line(1.5 * GAP, text, Pen { size: 16.0, ..Pen::TITLE });
    }

    pub(crate) fn text(&mut self, text: &str) {
        for (at, line) in textwrap::wrap(text, LETTERS_IN_A_LINE).iter().enumerate() {
            self.line(if at == 0 { 14.0 } else { 8.0 }, line, Pen::TEXT);
        }
    }

    pub(crate) fn png(&self) -> Result<Vec<u8>, DrawError> {
        self.0.png()
    }

    fn line(&mut self, gap: f64, text: &str, pen: Pen) {
        self.0.text((0.0, self.0.height + gap), text, pen);
    }

    pub(crate) fn charts<'a>(&mut self, charts: impl Iterator<Item = &'a Chart>) {
        let mut corner = (0.0, self.0.height + GAP);
        for drawing in charts.map(Chart::draw) {
            if corner.0 > 0.0 && corner.0 + drawing.width > WIDTH {
                corner = (0.0, self.0.height + GAP);
            }
            self.0.place(corner, &drawing);
            corner.0 += drawing.width + GAP;
        }
    }
}
