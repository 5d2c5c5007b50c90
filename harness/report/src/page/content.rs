//! The pieces that a page is made of.

use strum::{Display, VariantArray};

use crate::chart::Chart;

pub struct Page {
    pub title: String,
    pub description: String,
    pub headline: Headline,
    pub panels: Vec<PanelPage>,
    /// What concerns several panels, or none.
    pub sections: Vec<Section>,
    /// What a reader must know before trusting the figures. They are among the notes too.
    pub warnings: Vec<String>,
}

/// All panels at a glance, but for those that are reported apart.
#[derive(Default)]
pub struct Headline {
    pub sentences: Vec<String>,
    /// `None` where nothing was measured.
    pub table: Option<Table>,
    /// How to read the table.
    pub legend: String,
}

/// One model under one agent.
pub struct PanelPage {
    /// Its name in an address.
    pub id: String,
    pub is_apart: bool,
    pub title: String,
    /// Where its figures come from.
    pub basis: String,
    pub verdict: Vec<String>,
    /// The bars of the few conditions that the verdict is about, and how to read them.
    pub shortlist: Option<Chart>,
    pub short_legend: String,
    /// `None` where nothing was measured.
    pub ranking: Option<Table>,
    /// How to read the ranking.
    pub legend: String,
    /// The whole ranking as bars, and the heat map of conditions by tasks.
    pub bars: Option<Chart>,
    pub map: Option<Chart>,
    pub sections: Vec<Section>,
}

pub struct Section {
    pub title: String,
    pub blocks: Vec<Block>,
    pub view: View,
}

/// The screens of `report.html`, each with an address. Other formats show all sections in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum View {
    Summary,
    Ranking,
    Tasks,
    Tokens,
    Details,
    Notes,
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
        Self { title: title.into(), blocks, view: View::Details }
    }

    pub(crate) fn on(self, view: View) -> Self {
        Self { view, ..self }
    }

    pub(crate) fn is_on(&self, view: &View) -> bool {
        self.view == *view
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

    /// Whether a column holds sentences, which must wrap.
    pub fn is_prose(&self, column: usize) -> bool {
        const LONGEST_LABEL: usize = 40;
        self.rows.iter().any(|row| row[column].chars().count() > LONGEST_LABEL)
    }

    pub fn has_prose(&self) -> bool {
        (0..self.head.len()).any(|column| self.is_prose(column))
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
