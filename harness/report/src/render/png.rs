//! `summary_charts.png` and `headline.png`.

use crate::chart::{DrawError, Sheet};
use crate::page::{Page, Section};

/// Every figure of the report.
pub fn summary_png(page: &Page) -> Result<Vec<u8>, DrawError> {
    let mut sheet = Sheet::new(&page.title);
    for panel in &page.panels {
        sheet.heading(&panel.title);
        sheet.text(&panel.basis);
        sheet.charts(panel.bars.iter().chain(&panel.map));
        sheet.text(&panel.legend);
        sections(&mut sheet, &panel.sections);
    }
    sections(&mut sheet, &page.sections);
    sheet.png()
}

/// The first model's verdict, and the bars of the conditions in the headline.
pub(crate) fn headline_png(page: &Page) -> Result<Vec<u8>, DrawError> {
    let mut sheet = Sheet::new(&page.title);
    if let Some(panel) = page.panels.first() {
        sheet.heading(&panel.title);
        panel.verdict.iter().chain([&panel.basis]).for_each(|sentence| sheet.text(sentence));
        sheet.charts(panel.shortlist.iter());
        sheet.text(&panel.short_legend);
    }
    sheet.png()
}

fn sections(sheet: &mut Sheet, sections: &[Section]) {
    sections.iter().for_each(|section| sheet.charts(section.charts()));
}
