//! What a report says, in no particular format. Every comparative sentence is made from the data.

mod attribution;
mod bills;
mod checks;
mod detail;
mod notes;
mod ranking;
mod scaling;
mod verdict;

use jiff::civil::Date;

use super::chart::Figure;
use super::collect::Collection;
use super::study::{Panel, Study};
use crate::record::UsageSource;

pub(super) struct Page {
    pub(super) title: String,
    pub(super) description: String,
    /// What each condition and task that was run is, by its id.
    pub(super) glossary: Vec<(String, String)>,
    /// All panels at a glance.
    pub(super) headline: Section,
    pub(super) panels: Vec<PanelPage>,
    /// What concerns several panels, or none.
    pub(super) sections: Vec<Section>,
    /// What a reader must know before trusting the figures. They are among the notes too.
    pub(super) warnings: Vec<String>,
}

/// One model under one agent.
pub(super) struct PanelPage {
    pub(super) title: String,
    /// Where its figures come from.
    pub(super) basis: String,
    pub(super) verdict: Vec<String>,
    /// The change that would help the baseline most.
    pub(super) fix: Option<String>,
    pub(super) ranking: Table,
    /// How to read the ranking.
    pub(super) legend: String,
    /// The ranking and the heat map.
    pub(super) overview: Vec<Figure>,
    pub(super) sections: Vec<Section>,
}

pub(super) struct Section {
    pub(super) title: String,
    pub(super) blocks: Vec<Block>,
    /// For look-up, so a page may show it closed.
    pub(super) is_reference: bool,
}

pub(super) enum Block {
    Heading(String),
    Text(String),
    List(Vec<String>),
    /// Someone else's words, shown exactly.
    Quote(String),
    Table(Table),
    /// Pictures, and the same figures for where there can be none.
    Figures(Vec<Figure>, Vec<Table>),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Table {
    pub(super) caption: String,
    pub(super) head: Vec<String>,
    pub(super) rows: Vec<Vec<String>>,
}

impl Page {
    pub(super) fn new(study: &Study, collection: &Collection, prices_as_of: Date) -> Self {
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
            panels: study.panels.iter().map(|panel| PanelPage::new(study, panel)).collect(),
            sections: sections.into_iter().flatten().collect(),
            warnings,
        }
    }
}

impl PanelPage {
    fn new<'a>(study: &Study<'a>, panel: &Panel<'a>) -> Self {
        let standings = panel.standings();
        let sections = [
            verdict::by_task(study, panel),
            scaling::section(study, panel),
            bills::section(panel, &standings),
            bills::fixes(panel, &standings),
            detail::warmth(panel, &standings),
            detail::backend(panel, &standings),
            detail::timings(panel, &standings),
            Some(detail::by_task(study, panel)),
        ];
        Self {
            title: title(study, panel),
            basis: match (panel.key.source, panel.key.priced_as) {
                (UsageSource::Provider, _) => {
                    "Tokens are as the provider reported them.".to_owned()
                }
                (UsageSource::Modelled, priced_as) => format!(
                    "Modelled: a script chose the calls, and tokens and dollars are computed{}. \
                     A real model can cost less or far more.",
                    super::number::blank_or(priced_as, |model| format!(" as for {model}")),
                ),
            },
            verdict: verdict::sentences(study, panel, &standings),
            fix: bills::first_fix(panel),
            ranking: ranking::table(panel, &standings),
            legend: ranking::legend(panel),
            overview: ranking::figures(study, panel, &standings),
            sections: sections.into_iter().flatten().collect(),
        }
    }
}

/// A panel's name. That of modelled figures always says so.
fn title(study: &Study, panel: &Panel) -> String {
    let key = panel.key;
    let others = || study.panels.iter().map(|other| other.key);
    let mut title = key.model.to_owned();
    if others().any(|other| other.agent != key.agent) || key.agent != crate::agent::BUILT_IN {
        title += &format!(" under {}", key.agent);
    }
    if key.apart {
        title += ", reported apart";
    }
    match key.priced_as {
        Some(model) if others().filter_map(|other| other.priced_as).any(|other| other != model) => {
            format!("{title} (modelled as {model})")
        }
        _ => title + modelled_mark(panel),
    }
}

fn modelled_mark(panel: &Panel) -> &'static str {
    if panel.key.source == UsageSource::Modelled { " (modelled)" } else { "" }
}

impl Section {
    fn new(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), blocks, is_reference: false }
    }

    /// A section of one panel's figures.
    fn of(panel: &Panel, title: &str, blocks: Vec<Block>) -> Self {
        Self::new(title.to_owned() + modelled_mark(panel), blocks)
    }

    fn for_reference(self) -> Self {
        Self { is_reference: true, ..self }
    }

    pub(super) fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.blocks.iter().flat_map(|block| match block {
            Block::Figures(figures, _) => figures.as_slice(),
            _ => &[],
        })
    }
}

impl Table {
    pub(super) fn new(
        head: impl IntoIterator<Item = impl ToString>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let head = head.into_iter().map(|name| name.to_string()).collect();
        Self { caption: String::new(), head, rows: rows.into_iter().collect() }
    }

    fn captioned(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// Drops the columns that are blank in every row.
    fn trimmed(mut self) -> Self {
        for at in (1..self.head.len()).rev() {
            if self.rows.iter().all(|row| row[at].is_empty()) {
                self.head.remove(at);
                self.rows.iter_mut().for_each(|row| drop(row.remove(at)));
            }
        }
        self
    }

    /// Whether a column holds figures, which are set flush right.
    pub(super) fn is_numeric(&self, column: usize) -> bool {
        let is_figure = |text: &str| {
            text.trim_start_matches(['$', '-', '+']).starts_with(|c: char| c.is_ascii_digit())
        };
        let cells =
            || self.rows.iter().map(|row| row[column].as_str()).filter(|text| !text.is_empty());
        column > 0 && 2 * cells().filter(|text| is_figure(text)).count() > cells().count()
    }
}
