//! The runs that may be compared with one another: one model under one agent.

use std::collections::HashMap;

use itertools::Itertools;
use toolcost_tasks::{Measure, Outline};

use super::runs::{self, Runs};
use super::stats::{Estimate, geometric_mean};
use crate::grade::{Bill, Row};
use crate::record::UsageSource;
use crate::report::collect::{cell_place, task_place};

/// What all rows of a panel have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PanelKey<'a> {
    pub(crate) model: &'a str,
    pub(crate) agent: &'a str,
    pub(crate) source: UsageSource,
    pub(crate) priced_as: Option<&'a str>,
    /// For conditions that the suite keeps out of its comparison.
    pub(crate) apart: bool,
}

impl<'a> PanelKey<'a> {
    pub(crate) fn of(outline: &Outline, row: &'a Row) -> Self {
        Self {
            model: &row.id.model,
            agent: &row.id.agent,
            source: row.id.usage_source,
            priced_as: row.figures.priced_as.as_deref(),
            apart: outline.conditions.iter().any(|it| it.apart && it.id == row.id.condition),
        }
    }
}

#[derive(Debug)]
pub(crate) struct Panel<'a> {
    pub(crate) key: PanelKey<'a>,
    pub(crate) rows: Vec<&'a Row>,
    /// In the suite's order.
    pub(crate) cells: Vec<&'a str>,
    /// Instances, in the suite's order.
    pub(crate) tasks: Vec<&'a str>,
    /// What cells are ranked by: dollars where all are known, or else tokens.
    pub(crate) measure: Measure,
    /// The cells that have a figure for some task.
    pub(crate) compared: Vec<&'a str>,
    /// The tasks for which every compared cell has one. Means use no others.
    pub(crate) shared: Vec<&'a str>,
    pub(crate) baseline: Option<&'a str>,
    grid: HashMap<&'a str, HashMap<&'a str, Vec<&'a Row>>>,
}

impl<'a> Panel<'a> {
    pub(super) fn new(outline: &Outline, key: PanelKey<'a>, rows: Vec<&'a Row>) -> Self {
        let cells =
            rows.iter().unique_by(|row| &row.id.cell).sorted_by_key(|row| cell_place(outline, row));
        let tasks = rows
            .iter()
            .unique_by(|row| &row.id.task_id)
            .sorted_by_key(|row| task_place(outline, row));
        let is_known = |measure: &Measure| {
            rows.iter()
                .filter(|row| row.is_measured())
                .all(|row| row.measure(*measure).is_some_and(|it| it > 0.0))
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
            key,
            cells: cells.map(|row| row.id.cell.as_str()).collect(),
            tasks: tasks.map(|row| row.id.task_id.as_str()).collect(),
            measure: [Measure::CostUsd, Measure::TotalInputTokens]
                .into_iter()
                .find(is_known)
                .unwrap_or(Measure::ToolResultTokens),
            compared: Vec::new(),
            shared: Vec::new(),
            baseline: None,
            grid,
            rows,
        };
        let answers = |cell: &str, task: &str| panel.runs(cell, task).mean(panel.measure).is_some();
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

    pub(crate) fn runs(&self, cell: &str, task: &str) -> Runs<'_> {
        self.grid
            .get(cell)
            .and_then(|tasks| tasks.get(task))
            .map(|rows| Runs(rows))
            .unwrap_or_default()
    }

    /// A cell's runs on each task in turn.
    pub(crate) fn across(&self, cell: &str) -> impl Iterator<Item = Runs<'_>> {
        self.tasks.iter().map(move |task| self.runs(cell, task))
    }

    pub(crate) fn ratio(
        &self,
        cell: &str,
        against: &str,
        tasks: &[&str],
        measure: Measure,
    ) -> Option<Estimate> {
        runs::ratio(
            tasks.iter().map(|task| (self.runs(cell, task), self.runs(against, task))),
            measure,
        )
    }

    pub(crate) fn against_baseline(&self, cell: &str, tasks: &[&str]) -> Option<Estimate> {
        self.ratio(cell, self.baseline?, tasks, self.measure)
    }

    /// The geometric mean of a cell's figure over some tasks.
    pub(crate) fn typical(
        &self,
        cell: &str,
        tasks: &[&str],
        figure: impl Fn(&Row) -> Option<f64>,
    ) -> Option<f64> {
        geometric_mean(tasks.iter().map(|task| Some(self.runs(cell, task).spread(&figure)?.mean)))
    }

    /// A cell's bill in shares, each shared task weighing the same.
    pub(crate) fn shares(&self, cell: &str) -> Option<Bill> {
        let bills: Option<Vec<_>> =
            self.shared.iter().map(|task| self.runs(cell, task).bill().map(Bill::shares)).collect();
        Bill::mean(&bills?)
    }

    /// Whether a cell never failed or overflowed, on any task, shared or not.
    pub(crate) fn is_sound(&self, cell: &str) -> bool {
        self.across(cell).all(|runs| runs.attempts().all(Row::can_win))
    }

    /// The cheapest of `cells` on `tasks`, among those that got every one of them right.
    pub(crate) fn contest(&self, cells: &[&'a str], tasks: &[&str]) -> Option<Contest<'a>> {
        let able =
            cells.iter().filter(|cell| tasks.iter().all(|task| self.runs(cell, task).can_win()));
        let costs = able.filter_map(|cell| {
            Some((*cell, self.typical(cell, tasks, |row| row.measure(self.measure))?))
        });
        let mut ranked =
            costs.sorted_by(|left, right| left.1.total_cmp(&right.1)).map(|(cell, _)| cell);
        let winner = ranked.next()?;
        let mut margins = ranked
            .filter_map(|cell| Some((cell, self.ratio(cell, winner, tasks, self.measure)?)))
            .peekable();
        let level = margins
            .peeking_take_while(|(_, margin)| is_too_close(*margin))
            .map(|(cell, _)| cell)
            .collect();
        Some(Contest { winner, level, next: margins.next() })
    }

    /// The contest over all shared tasks, which a cell that failed anywhere does not enter.
    pub(crate) fn overall(&self, cells: &[&'a str]) -> Option<Contest<'a>> {
        self.contest(
            &cells.iter().copied().filter(|cell| self.is_sound(cell)).collect_vec(),
            &self.shared,
        )
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contest<'a> {
    pub(crate) winner: &'a str,
    /// The cells that are too close to the winner to call.
    pub(crate) level: Vec<&'a str>,
    /// The first cell that is clearly behind, with its ratio to the winner.
    pub(crate) next: Option<(&'a str, Estimate)>,
}

impl<'a> Contest<'a> {
    pub(crate) fn leaders(&self) -> impl Iterator<Item = &'a str> {
        std::iter::once(self.winner).chain(self.level.clone())
    }
}

/// A ratio is no difference if its interval holds 1, or if it is smaller than a reworded tool
/// description would make.
pub(crate) fn is_too_close(ratio: Estimate) -> bool {
    const LEAST_DIFFERENCE: f64 = 1.05;
    ratio.interval.is_some_and(|(low, high)| low <= 1.0 && 1.0 <= high)
        || ratio.value.max(ratio.value.recip()) < LEAST_DIFFERENCE
}
