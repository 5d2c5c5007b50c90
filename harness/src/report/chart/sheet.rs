//! Lays a report's figures out on one picture.

use super::Figure;
use super::canvas::{Canvas, Pen};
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
        Self(canvas)
    }

    fn overview(&mut self, panel: &PanelPage) {
        self.line(GAP, &panel.title, Pen { size: 16.0, ..Pen::TITLE });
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
