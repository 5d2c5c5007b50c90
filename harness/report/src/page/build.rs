//! Assembles a page from its sections.

use jiff::civil::Date;
use toolcost_analysis::collect::Collection;
use toolcost_analysis::record::UsageSource;
use toolcost_analysis::study::{Panel, Study};

use super::content::{Page, PanelPage};
use super::titles::title;
use super::{attribution, bills, checks, detail, notes, questions, ranking, scaling, verdict};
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
            Some(notes::prompts(collection)),
        ];
        Self {
            title: format!("What the {} suite costs an agent", study.outline.name),
            description: study.outline.description.clone(),
            glossary: notes::glossary(study, collection),
            headline: verdict::headline(study),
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
            verdict::by_task(study, panel),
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
        let page = Self {
            title: title(study, panel),
            basis: match (panel.key.source, panel.key.priced_as) {
                (UsageSource::Provider, _) => {
                    "Tokens are as the provider reported them.".to_owned()
                }
                (UsageSource::Modelled, priced_as) => format!(
                    "Modelled: a script chose the calls, and tokens and dollars are computed{}. \
                     A real model can cost less or far more.",
                    blank_or(priced_as, |model| format!(" as for {model}")),
                ),
            },
            verdict: verdict::sentences(study, panel, &standings),
            fix: bills::first_fix(panel),
            ranking: Some(ranking::table(panel, &standings)),
            legend: ranking::legend(panel),
            overview: ranking::charts(study, panel, &standings),
            sections: sections.into_iter().flatten().collect(),
        };
        if panel.breakdown().is_none() {
            return page;
        }
        Self { ranking: None, legend: String::new(), overview: Vec::new(), ..page }
    }
}
