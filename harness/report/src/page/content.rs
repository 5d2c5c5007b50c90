//! The pieces that a page is made of.

use crate::chart::Chart;

pub struct Page {
    pub title: String,
    pub description: String,
    /// What each condition and task that was run is, by its id.
    pub glossary: Vec<(String, String)>,
    /// All panels at a glance.
    pub headline: Section,
    pub panels: Vec<PanelPage>,
    /// What concerns several panels, or none.
    pub sections: Vec<Section>,
    /// What a reader must know before trusting the figures. They are among the notes too.
    pub warnings: Vec<String>,
}

/// One model under one agent.
pub struct PanelPage {
    pub title: String,
    /// Where its figures come from.
    pub basis: String,
    pub verdict: Vec<String>,
    /// The change that would help the baseline most.
    pub fix: Option<String>,
    /// `None` where nothing was measured.
    pub ranking: Option<Table>,
    /// How to read the ranking.
    pub legend: String,
    /// The ranking and the heat map.
    pub overview: Vec<Chart>,
    pub sections: Vec<Section>,
}

pub struct Section {
    pub title: String,
    pub blocks: Vec<Block>,
    /// For look-up, so a page may show it closed.
    pub is_reference: bool,
}

pub enum Block {
    Heading(String),
    Text(String),
    List(Vec<String>),
    /// Someone else's words, shown exactly.
    Quote(String),
    Table(Table),
    /// Pictures, and the same figures for where there can be none.
    Charts(Vec<Chart>, Vec<Table>),
}

#[derive(Clone, Debug, Default)]
pub struct Table {
    pub caption: String,
    pub head: Vec<String>,
    pub rows: Vec<Vec<String>>,
}

impl Section {
    pub(crate) fn new(title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Self { title: title.into(), blocks, is_reference: false }
    }

    pub(crate) fn for_reference(self) -> Self {
        Self { is_reference: true, ..self }
    }

    pub fn charts(&self) -> impl Iterator<Item = &Chart> {
        self.blocks.iter().flat_map(|block| match block {
            Block::Charts(charts, _) => charts.as_slice(),
            _ => &[],
        })
    }
}

impl Table {
    pub fn new(
        head: impl IntoIterator<Item = impl ToString>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) -> Self {
        let head = head.into_iter().map(|name| name.to_string()).collect();
        Self { caption: String::new(), head, rows: rows.into_iter().collect() }
    }

    pub(crate) fn captioned(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// Drops the columns that are blank in every row.
    pub(crate) fn trimmed(mut self) -> Self {
        for at in (1..self.head.len()).rev() {
            if self.rows.iter().all(|row| row[at].is_empty()) {
                self.head.remove(at);
                self.rows.iter_mut().for_each(|row| drop(row.remove(at)));
            }
        }
        self
    }

    /// Whether a column holds figures, which are set flush right.
    pub fn is_numeric(&self, column: usize) -> bool {
        let is_figure = |text: &str| {
            text.trim_start_matches(['$', '-', '+']).starts_with(|c: char| c.is_ascii_digit())
        };
        let cells =
            || self.rows.iter().map(|row| row[column].as_str()).filter(|text| !text.is_empty());
        column > 0 && 2 * cells().filter(|text| is_figure(text)).count() > cells().count()
    }
}
