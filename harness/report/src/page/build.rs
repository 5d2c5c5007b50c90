//! Assembles a page from its sections.

use jiff::civil::Date;
use toolcost_analysis::collect::Collection;
use toolcost_analysis::study::{Panel, Study};

use super::content::{Page, PanelPage};
use super::verdict::Finding;
use super::{
    attribution, bills, checks, comparisons, detail, headline, notes, questions, ranking, scaling,
    titles, unused,
};
use crate::number::blank_or;

impl Page {
    pub fn new(study: &Study, collection: &Collection, prices_as_of: Date) -> Self {
        let warnings = notes::warnings(study, collection);
        let sections = [
            attribution::section(study),
            checks::expectations(study),
            checks::distance_from_expert(study),
            notes::unable(study),
            Some(notes::section(study, collection, &warnings, prices_as_of)),
            notes::glossary(study, collection),
            Some(notes::prompts(collection)),
        ];
        Self {
            title: format!("What the {} suite costs an agent", study.outline.name),
            description: study.outline.description.clone(),
            headline: headline::headline(study),
            panels: study
                .panels
                .iter()
                .map(|panel| PanelPage::new(study, collection, panel))
                .collect(),
            sections: sections.into_iter().flatten().collect(),
            warnings,
        }
    }
}

impl PanelPage {
    fn new<'a>(study: &Study<'a>, collection: &Collection, panel: &Panel<'a>) -> Self {
        let standings = panel.standings();
        let sections = [
            unused::section(panel, &standings),
            comparisons::further(study, panel, &standings),
            comparisons::by_task(panel),
            questions::by_position(collection, panel),
            scaling::section(study, panel),
            questions::sub_agents(panel, &standings),
            bills::section(panel, &standings),
            bills::fixes(panel, &standings),
            detail::caching(panel, &standings),
            detail::backend(panel, &standings),
            detail::timings(panel, &standings),
            Some(detail::by_task(study, panel)),
        ];
        let shortlist = study.shortlist(panel, &standings);
        let measured = panel.breakdown().is_none().then_some(panel);
        Self {
            id: titles::id(study, panel),
            is_apart: panel.key.apart,
            title: titles::title(study, panel),
            basis: titles::basis(panel),
            verdict: Finding::new(study, panel, &standings).sentences(),
            shortlist: measured.map(|panel| ranking::bars(study, panel, &shortlist)),
            short_legend: blank_or(measured, |panel| {
                ranking::short_legend(study, panel, &shortlist)
            }),
            ranking: measured.map(|panel| ranking::table(panel, &standings)),
            legend: blank_or(measured, |panel| ranking::legend(panel, &standings)),
            bars: measured.map(|panel| ranking::bars(study, panel, &standings)),
            map: measured.map(|panel| ranking::map(panel, &standings)),
            sections: sections.into_iter().flatten().collect(),
        }
    }
}
