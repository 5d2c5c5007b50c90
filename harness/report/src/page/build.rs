//! Assembles a page from its sections.

use jiff::civil::Date;
use toolcost_analysis::collect::Collection;
use toolcost_analysis::study::{Panel, Study};

use super::content::{Page, PanelPage};
use super::verdict::Finding;
use super::{
    answer, attribution, bills, checks, comparisons, detail, notes, protocols, questions, ranking,
    scaling, task_tools, titles, unused,
};
use crate::number::{blank_or, capitalised};

impl Page {
    pub fn new(study: &Study, collection: &Collection, prices_as_of: Date) -> Self {
        let warnings = notes::warnings(study, collection);
        let sections = [
            attribution::section(study),
            notes::glossary(study, collection),
            checks::expectations(study),
            checks::distance_from_expert(study),
            notes::unable(study),
            Some(notes::section(study, collection, &warnings, prices_as_of)),
            Some(notes::prompts(collection)),
        ];
        Self {
            title: format!("{}: what each design costs an agent", study.outline.name),
            description: study.outline.description.clone(),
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
            protocols::section(study, panel, &standings),
            task_tools::section(study, panel),
            unused::section(panel, &standings),
            comparisons::further(study, panel, &standings),
            comparisons::by_task(panel),
            questions::by_position(collection, panel),
            scaling::section(study, panel, &standings),
            questions::sub_agents(panel, &standings),
            bills::section(panel, &standings),
            bills::fixes(panel, &standings),
            detail::caching(panel, &standings),
            detail::backend(panel, &standings),
            detail::timings(panel, &standings),
            Some(detail::by_task(study, panel)),
        ];
        let measured = panel.breakdown().is_none().then_some(panel);
        Self {
            id: titles::id(study, panel),
            is_apart: panel.key.apart,
            title: titles::title(study, panel),
            basis: titles::basis(panel),
            verdict: Finding::new(study, panel, &standings).sentences(),
            label: match titles::script_name(panel) {
                Some(_) => capitalised(&titles::label(study, panel)),
                None => titles::label(study, panel),
            },
            answer: answer::answer(study, panel, &standings),
            ranking: measured.map(|panel| ranking::table(panel, &standings)),
            legend: blank_or(measured, |panel| ranking::legend(panel, &standings)),
            bars: measured.map(|panel| ranking::bars(study, panel, &standings)),
            map: measured.map(|panel| ranking::map(panel, &standings)),
            sections: sections.into_iter().flatten().collect(),
        }
    }
}
