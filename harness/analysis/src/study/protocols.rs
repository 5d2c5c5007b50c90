//! REST against GraphQL.

use itertools::Itertools;
use toolcost_suite::{Cell, Profile, Protocol};

use super::comparison::Study;
use super::panel::Panel;
use super::runs::Runs;

/// The cells that stand for the two sides. All have a figure for every shared task.
pub struct Protocols<'a> {
    /// The cheapest that is always right, and that answers every task if any does.
    pub graphql: &'a str,
    /// The baseline, or else the suite's first REST cell.
    pub plain_rest: &'a str,
    /// The same tools, on an API that returns only the fields asked for.
    pub lean_rest: Option<&'a str>,
    /// Chosen as `graphql` is. `None` if no REST cell is always right.
    pub best_rest: Option<&'a str>,
    /// Cells of either side that look cheaper than their side's, but fail, overflow or lack a task.
    pub passed_over: Vec<&'a str>,
}

impl<'a> Study<'a> {
    /// A family that is named after a protocol decides, since older runs record only those.
    pub fn protocol(&self, cell: &str) -> Option<Protocol> {
        let condition = self.condition(cell)?;
        let is_in_family = |protocol: &Protocol| {
            let mut families = self.outline.compare.families.iter();
            families.any(|(name, ids)| {
                name.eq_ignore_ascii_case(&protocol.to_string()) && ids.contains(&condition.id)
            })
        };
        [Protocol::Rest, Protocol::GraphQl].into_iter().find(is_in_family).or(condition.protocol)
    }

    /// `None` unless the panel compares both, and some GraphQL cell is always right.
    pub fn protocols(&self, panel: &Panel<'a>) -> Option<Protocols<'a>> {
        let side = |protocol| {
            panel
                .compared
                .iter()
                .copied()
                .filter(|cell| self.protocol(cell) == Some(protocol))
                .collect_vec()
        };
        let best = |cells: &[&'a str]| {
            let able = cells.iter().copied().filter(|cell| panel.across(cell).all(Runs::can_win));
            Some(panel.overall(&able.collect_vec()).or_else(|| panel.overall(cells))?.winner)
        };
        let (rest, graph) = (side(Protocol::Rest), side(Protocol::GraphQl));
        let plain_rest =
            panel.baseline.filter(|cell| rest.contains(cell)).or(rest.first().copied())?;
        let (graphql, best_rest) = (best(&graph)?, best(&rest));
        let lean = Cell {
            condition: self.condition(plain_rest)?.id.clone(),
            profile: Some(Profile::Lean),
        }
        .to_string();
        let cost = |cell: &str| panel.typical_metric(cell, panel.metric);
        let sides = [(&rest, best_rest), (&graph, Some(graphql))];
        let passed_over = sides.into_iter().flat_map(|(cells, best)| {
            cells
                .iter()
                .copied()
                .filter(move |cell| best.is_some_and(|best| cost(cell) < cost(best)))
        });
        Some(Protocols {
            graphql,
            plain_rest,
            lean_rest: rest.iter().copied().find(|cell| *cell == lean && *cell != plain_rest),
            best_rest,
            passed_over: passed_over.collect(),
        })
    }
}

impl<'a> Panel<'a> {
    /// The tasks that both cells answer, by how many records they ask about, the fewest first.
    pub fn tasks_by_size(&self, cells: &[&str]) -> Vec<(u32, Vec<&'a str>)> {
        let is_answered = |task: &&&str| {
            cells.iter().all(|cell| self.runs(cell, task).mean(self.metric).is_some())
        };
        let size = |task: &str| self.rows.iter().find(|row| row.id.task_id == task)?.id.n;
        let sized =
            self.tasks.iter().filter(is_answered).filter_map(|task| Some((size(task)?, *task)));
        sized.into_group_map().into_iter().sorted().collect()
    }
}
