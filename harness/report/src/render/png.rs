//! `summary_charts.png` and `headline.png`.

use crate::chart::{DrawError, Sheet};
use crate::page::{Page, PanelPage, Section};

/// Every figure of the report.
pub fn summary_png(page: &Page) -> Result<Vec<u8>, DrawError> {
    let mut sheet = Sheet::new(&page.title, &page.glossary);
    for panel in &page.panels {
        overview(&mut sheet, panel);
        sections(&mut sheet, &panel.sections);
    }
    sections(&mut sheet, &page.sections);
    sheet.png()
}

/// The first panel's ranking and heat map alone.
pub(crate) fn headline_png(page: &Page) -> Result<Vec<u8>, DrawError> {
    let mut sheet = Sheet::new(&page.title, &page.glossary);
    page.panels.iter().take(1).for_each(|panel| overview(&mut sheet, panel));
    sheet.png()
}

fn overview(sheet: &mut Sheet, panel: &PanelPage) {
    sheet.heading(&panel.title);
    sheet.text(&panel.basis);
    sheet.charts(panel.overview.iter());
    sheet.text(&panel.legend);
}

fn sections(sheet: &mut Sheet, sections: &[Section]) {
    sections.iter().for_each(|section| sheet.charts(section.charts()));
}
