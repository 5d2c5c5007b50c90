//! Lays a report's figures out on one picture.

use super::Figure;
use super::canvas::{Canvas, Pen};
use crate::report::number::shortened;
use crate::report::page::{Page, PanelPage, Section};

/// Figures go side by side up to this width.
const WIDTH: f64 = 1440.0;
const GAP: f64 = 26.0;

/// Every figure of the report.
pub(crate) fn summary_png(page: &Page) -> anyhow::Result<Vec<u8>> {
    let mut sheet = Sheet::new(page);
    for panel in &page.panels {
        sheet.overview(panel);
        sheet.sections(&panel.sections);
    }
    sheet.sections(&page.sections);
    sheet.0.png()
}

/// The first panel's ranking and heat map alone.
pub(crate) fn headline_png(page: &Page) -> anyhow::Result<Vec<u8>> {
    let mut sheet = Sheet::new(page);
    page.panels.iter().take(1).for_each(|panel| sheet.overview(panel));
    sheet.0.png()
}

struct Sheet(Canvas);

impl Sheet {
    fn new(page: &Page) -> Self {
        let mut canvas = Canvas::default();
        canvas.text((0.0, 10.0), &page.title, Pen { size: 20.0, ..Pen::TITLE });
        let (mut x, top) = (0.0, canvas.height + 20.0);
        for column in page.glossary.chunks(page.glossary.len().div_ceil(3).max(1)) {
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

    fn overview(&mut self, panel: &PanelPage) {
        self.line(1.5 * GAP, &panel.title, Pen { size: 16.0, ..Pen::TITLE });
        self.line(12.0, &panel.basis, Pen::TEXT);
        self.figures(panel.overview.iter());
        self.line(12.0, &panel.legend, Pen::TEXT);
    }

    fn sections(&mut self, sections: &[Section]) {
        sections.iter().for_each(|section| self.figures(section.figures()));
    }

    fn line(&mut self, gap: f64, text: &str, pen: Pen) {
        self.0.text((0.0, self.0.height + gap), text, pen);
    }

    fn figures<'a>(&mut self, figures: impl Iterator<Item = &'a Figure>) {
        let mut corner = (0.0, self.0.height + GAP);
        for drawing in figures.map(Figure::draw) {
            if corner.0 > 0.0 && corner.0 + drawing.width > WIDTH {
                corner = (0.0, self.0.height + GAP);
            }
            self.0.place(corner, &drawing);
            corner.0 += drawing.width + GAP;
        }
    }
}
