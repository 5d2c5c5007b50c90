//! Lays a report's charts out on one picture.

use super::Chart;
use super::canvas::{Canvas, DrawError, Pen};
use crate::number::shortened;

/// Figures go side by side up to this width.
const WIDTH: f64 = 1440.0;
const GAP: f64 = 26.0;

pub(crate) struct Sheet(Canvas);

impl Sheet {
    pub(crate) fn new(title: &str, glossary: &[(String, String)]) -> Self {
        let mut canvas = Canvas::default();
        canvas.text((0.0, 10.0), title, Pen { size: 20.0, ..Pen::TITLE });
        let (mut x, top) = (0.0, canvas.height + 20.0);
        for column in glossary.chunks(glossary.len().div_ceil(3).max(1)) {
            let texts: Vec<_> = column.iter().map(|(_, text)| shortened(text, 72)).collect();
            let indent = Pen::TERM.widest(column.iter().map(|(id, _)| id)) + 6.0;
            for (line, ((id, _), text)) in column.iter().zip(&texts).enumerate() {
                let y = top + 16.0 * line as f64;
                canvas.text((x, y), id, Pen::TERM);
                canvas.text((x + indent, y), text, Pen::SMALL);
            }
            x += indent + Pen::SMALL.widest(&texts) + 12.0;
        }
        Self(canvas)
    }

    pub(crate) fn heading(&mut self, text: &str) {
        self.line(1.5 * GAP, text, Pen { size: 16.0, ..Pen::TITLE });
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.line(12.0, text, Pen::TEXT);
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
