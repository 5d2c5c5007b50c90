//! The runs that may be compared with one another: one model under one agent.

use std::collections::HashMap;

use itertools::Itertools;
use toolcost_suite::Outline;

use super::runs::{self, Runs};
use super::stats::{Estimate, geometric_mean};
use crate::grade::TokenBill;
use crate::metrics::Metric;
use crate::record::UsageSource;
use crate::row::{Row, cell_place, task_place};

/// What all rows of a panel have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PanelKey<'a> {
    pub model: &'a str,
    /// A server may give one name to several models.
    pub requested_model: &'a str,
    pub agent: &'a str,
    pub source: UsageSource,
    pub priced_as: Option<&'a str>,
    /// For conditions that the suite keeps out of its comparison.
    pub apart: bool,
}

impl<'a> PanelKey<'a> {
    pub fn of(outline: &Outline, row: &'a Row) -> Self {
        Self {
            model: &row.id.model,
            requested_model: &row.figures.requested_model,
            agent: &row.id.agent,
            source: row.id.usage_source,
            priced_as: row.figures.priced_as.as_deref(),
            apart: outline
                .conditions
                .iter()
                .any(|condition| condition.apart && condition.id == row.id.condition),
        }
    }
}

#[derive(Debug)]
pub struct Panel<'a> {
    pub outline: &'a Outline,
    pub key: PanelKey<'a>,
    pub rows: Vec<&'a Row>,
    /// In the suite's order.
    pub cells: Vec<&'a str>,
    /// Instances, in the suite's order.
    pub tasks: Vec<&'a str>,
    /// What cells are ranked by: dollars where all are known, or else tokens.
    pub metric: Metric,
    /// The cells that have a figure for some task.
    pub compared: Vec<&'a str>,
    /// The tasks for which every compared cell has one. Means use no others.
    pub shared: Vec<&'a str>,
    pub baseline: Option<&'a str>,
    grid: HashMap<&'a str, HashMap<&'a str, Vec<&'a Row>>>,
}

impl<'a> Panel<'a> {
    pub fn new(outline: &'a Outline, key: PanelKey<'a>, rows: Vec<&'a Row>) -> Self {
        let cells =
            rows.iter().unique_by(|row| &row.id.cell).sorted_by_key(|row| cell_place(outline, row));
        let tasks = rows
            .iter()
            .unique_by(|row| &row.id.task_id)
            .sorted_by_key(|row| task_place(outline, row));
        let is_known = |metric: &Metric| {
            rows.iter()
                .filter(|row| row.is_measured())
                .all(|row| row.get(*metric).is_some_and(|figure| figure > 0.0))
        };
        let mut grid = HashMap::<_, HashMap<_, Vec<_>>>::new();
        for row in &rows {
            grid.entry(row.id.cell.as_str())
                .or_default()
                .entry(row.id.task_id.as_str())
                .or_default()
                .push(*row);
        }
        let mut panel = Self {
            outline,
            key,
            cells: cells.map(|row| row.id.cell.as_str()).collect(),
            tasks: tasks.map(|row| row.id.task_id.as_str()).collect(),
            metric: [Metric::CostUsd, Metric::TotalInputTokens]
                .into_iter()
                .find(is_known)
                .unwrap_or(Metric::ToolResultTokens),
            compared: Vec::new(),
            shared: Vec::new(),
            baseline: None,
            grid,
            rows,
        };
        let answers = |cell: &str, task: &str| panel.runs(cell, task).mean(panel.metric).is_some();
        let mut compared = panel.cells.clone();
        compared.retain(|cell| panel.tasks.iter().any(|task| answers(cell, task)));
        let mut shared = panel.tasks.clone();
        shared
            .retain(|task| !compared.is_empty() && compared.iter().all(|cell| answers(cell, task)));
        let declared =
            compared.iter().find(|cell| outline.compare.baseline.as_deref() == Some(**cell));
        panel.baseline = declared.or(compared.first()).copied();
        Self { compared, shared, ..panel }
    }

    pub fn runs(&self, cell: &str, task: &str) -> Runs<'_> {
        self.grid
            .get(cell)
            .and_then(|tasks| tasks.get(task))
            .map(|rows| Runs(rows))
            .unwrap_or_default()
    }

    /// A cell's runs on each task in turn.
    pub fn across(&self, cell: &str) -> impl Iterator<Item = Runs<'_>> {
        self.tasks.iter().map(move |task| self.runs(cell, task))
    }

    pub fn ratio(
        &self,
        cell: &str,
        against: &str,
        tasks: &[&str],
        metric: Metric,
    ) -> Option<Estimate> {
        runs::ratio(
            tasks.iter().map(|task| (self.runs(cell, task), self.runs(against, task))),
            metric,
        )
    }

    pub fn against_baseline(&self, cell: &str, tasks: &[&str]) -> Option<Estimate> {
        self.ratio(cell, self.baseline?, tasks, self.metric)
    }

    /// The geometric mean of a cell's figure over some tasks.
    pub fn typical(
        &self,
        cell: &str,
        tasks: &[&str],
        figure: impl Fn(&Row) -> Option<f64>,
    ) -> Option<f64> {
        geometric_mean(tasks.iter().map(|task| Some(self.runs(cell, task).spread(&figure)?.mean)))
    }

    /// The same for a metric, over the shared tasks.
    pub fn typical_metric(&self, cell: &str, metric: Metric) -> Option<f64> {
        self.typical(cell, &self.shared, |row| row.get(metric))
    }

    /// Whether any cell's figure on a task differs from run to run.
    pub fn varies(&self) -> bool {
        let mut all = self.cells.iter().flat_map(|cell| self.across(cell));
        all.any(|runs| runs.measured().map(|row| row.get(self.metric)).dedup().count() > 1)
    }

    pub fn is_of_conversations(&self) -> bool {
        self.rows.iter().any(|row| row.figures.position.is_some())
    }

    /// What one figure is for.
    pub fn unit(&self) -> &'static str {
        if self.is_of_conversations() { "conversation" } else { "task" }
    }

    pub fn side_calls(&self) -> u64 {
        self.rows.iter().filter_map(|row| row.figures.side_calls).sum()
    }

    /// The best F1 that a task gives to an answer which says the same of every id.
    pub fn best_constant_f1(&self, task: &str) -> Option<f64> {
        let rows = self.rows.iter().filter(|row| row.id.task_id == task);
        rows.filter_map(|row| row.figures.best_constant_f1).reduce(f64::max)
    }

    /// A cell's bill in shares, each shared task weighing the same.
    pub fn shares(&self, cell: &str) -> Option<TokenBill> {
        let bills: Option<Vec<_>> = self
            .shared
            .iter()
            .map(|task| self.runs(cell, task).bill().map(TokenBill::shares))
            .collect();
        TokenBill::mean(&bills?)
    }

    /// Whether a cell never failed or overflowed, on any task, shared or not.
    pub fn is_always_right(&self, cell: &str) -> bool {
        self.across(cell).all(|runs| runs.attempts().all(Row::can_win))
    }

    /// The cheapest of `cells` on `tasks`, among those that got every one of them right.
    pub fn contest(&self, cells: &[&'a str], tasks: &[&str]) -> Option<Contest<'a>> {
        let able =
            cells.iter().filter(|cell| tasks.iter().all(|task| self.runs(cell, task).can_win()));
        let costs = able.filter_map(|cell| {
            Some((*cell, self.typical(cell, tasks, |row| row.get(self.metric))?))
        });
        let mut ranked =
            costs.sorted_by(|left, right| left.1.total_cmp(&right.1)).map(|(cell, _)| cell);
        let winner = ranked.next()?;
        let mut margins = ranked
            .filter_map(|cell| Some((cell, self.ratio(cell, winner, tasks, self.metric)?)))
            .peekable();
        let tied = margins
            .peeking_take_while(|(_, margin)| is_too_close(*margin))
            .map(|(cell, _)| cell)
            .collect();
        Some(Contest { winner, tied, next: margins.next() })
    }

    /// The contest over all shared tasks, which a cell that failed anywhere does not enter.
    pub fn overall(&self, cells: &[&'a str]) -> Option<Contest<'a>> {
        self.contest(
            &cells.iter().copied().filter(|cell| self.is_always_right(cell)).collect_vec(),
            &self.shared,
        )
    }

    /// The cells that win a contest, if there was anyone to beat.
    pub fn winners(&self, contest: Option<Contest<'a>>) -> Vec<&'a str> {
        let contest = contest.filter(|_| self.cells.len() > 1);
        contest.map(|contest| contest.leaders().collect()).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Contest<'a> {
    pub winner: &'a str,
    /// The cells that are too close to the winner to call.
    pub tied: Vec<&'a str>,
    /// The first cell that is clearly behind, with its ratio to the winner.
    pub next: Option<(&'a str, Estimate)>,
}

impl<'a> Contest<'a> {
    pub fn leaders(&self) -> impl Iterator<Item = &'a str> {
        std::iter::once(self.winner).chain(self.tied.clone())
    }
}

/// A ratio is no difference if its interval holds 1, or if it is smaller than a reworded tool
/// description would make.
pub(super) fn is_too_close(ratio: Estimate) -> bool {
    const LEAST_DIFFERENCE: f64 = 1.05;
    ratio.interval.is_some_and(|(low, high)| low <= 1.0 && 1.0 <= high)
        || ratio.value.max(ratio.value.recip()) < LEAST_DIFFERENCE
}

impl Panel<'_> {
    /// Whether the panel's model is this one, or a dated snapshot of it.
    pub(super) fn is_of(&self, model: &str) -> bool {
        let is_date =
            |rest: &str| rest.len() > 8 && rest.chars().all(|c| c == '-' || c.is_ascii_digit());
        self.key.model.strip_prefix(model).is_some_and(|rest| rest.is_empty() || is_date(rest))
    }
}
