//! `summary_charts.png` and `headline.png`.

use crate::chart::{Chart, DrawError, Sheet};
use crate::page::{Answer, Page, Section};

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

/// The first model's answer as a title, and its chart.
pub(crate) fn headline_png(page: &Page) -> Result<Vec<u8>, DrawError> {
    let answer = page.panels.first().map(|panel| &panel.answer);
    let chart = answer.and_then(|answer| answer.chart.clone()).map(Chart::Bars);
    let has_figure = |answer: &&Answer| !answer.lead[1].is_empty();
    let mut sheet = Sheet::new(
        &answer.filter(has_figure).map_or(page.title.clone(), |answer| answer.lead.concat()),
    );
    sheet.charts(chart.iter());
    sheet.png()
}

fn sections(sheet: &mut Sheet, sections: &[Section]) {
    sections.iter().for_each(|section| sheet.charts(section.charts()));
}
