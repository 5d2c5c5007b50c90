//! The pieces that a page is made of.

use strum::{Display, VariantArray};

use crate::chart::{BarChart, Chart};

pub struct Page {
    pub title: String,
    pub description: String,
    pub panels: Vec<PanelPage>,
    /// What concerns several panels, or none.
    pub sections: Vec<Section>,
    /// What a reader must know before trusting the figures. They are among the notes too.
    pub warnings: Vec<String>,
}

/// The first screen of the report, the end of a run and the README's picture.
#[derive(Default)]
pub struct Answer {
    /// The first sentence, split around the figure that a page sets large. That may be empty.
    pub lead: [String; 3],
    pub more: Vec<String>,
    /// The few conditions that the sentences are about. `None` where nothing was measured.
    pub chart: Option<BarChart>,
    pub why: Option<String>,
    /// What a reader must know before taking the answer as it stands.
    pub doubts: Vec<String>,
    /// Where the figures come from, and what other models or scripts found.
    pub basis: Vec<String>,
    /// A sentence that names the design to serve, and the command that serves it.
    pub serve: Option<[String; 2]>,
}

impl Answer {
    /// The lead, and the sentences that complete it.
    pub fn sentences(&self) -> Vec<String> {
        [self.lead.concat()].into_iter().chain(self.more.iter().cloned()).collect()
    }
}

/// One model under one agent.
pub struct PanelPage {
    /// Its name in an address.
    pub id: String,
    pub is_apart: bool,
    pub title: String,
    /// Its name for a newcomer.
    pub label: String,
    /// Where its figures come from.
    pub basis: String,
    pub answer: Answer,
    /// The ranking in words, with every exception.
    pub verdict: Vec<String>,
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
    /// `None` for what only `summary.md` has.
    pub view: Option<View>,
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

impl View {
    pub(crate) fn label(&self) -> &'static str {
        match self {
            Self::Summary => "Answer",
            Self::Ranking => "All designs",
            Self::Tasks => "By task",
            Self::Tokens => "Where tokens go",
            Self::Details => "Details",
            Self::Notes => "Names and method",
        }
    }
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
        Self { title: title.into(), blocks, view: Some(View::Details) }
    }

    pub(crate) fn on(self, view: View) -> Self {
        Self { view: Some(view), ..self }
    }

    pub(crate) fn is_on(&self, view: &View) -> bool {
        self.view == Some(*view)
    }

    /// Its name in an address.
    pub(crate) fn slug(&self) -> String {
        let title = without_mark(&self.title).to_lowercase();
        title
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join("-")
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

    /// Whether a phone must show each row as a card.
    pub fn is_wide(&self) -> bool {
        self.head.len() > 3 || (0..self.head.len()).any(|column| self.is_prose(column))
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

pub(super) const MODELLED: &str = " (modelled)";

/// A title for a screen that says once that its figures are modelled.
pub(crate) fn without_mark(title: &str) -> &str {
    title.strip_suffix(MODELLED).unwrap_or(title)
}
