//! What task tools save on the tasks that they answer, and cost on the others.

use itertools::Itertools;
use toolcost_suite::TaskToolsOutline;

use super::comparison::Study;
use super::panel::Panel;
use crate::metrics::Metric;

/// One cell with task tools, beside the same cell without them.
pub struct Trade<'a> {
    pub cell: &'a str,
    pub without: &'a str,
    pub answered: MeanCosts,
    /// `None` if the cell has no other tools, and so cannot try such a task.
    pub unanswered: Option<MeanCosts>,
}

/// The plain mean over some tasks, since costs add up.
#[derive(Clone, Copy)]
pub struct MeanCosts {
    /// Zero for an estimate, where the suite has no such task.
    pub tasks: usize,
    pub with: f64,
    pub without: f64,
}

impl Trade<'_> {
    /// The share of tasks that a tool must answer for the tools to pay. `None` if no share is enough,
    /// or if the cell can do no other task.
    pub fn break_even(&self) -> Option<f64> {
        let gain = self.answered.without - self.answered.with;
        let loss = self.unanswered.map(|costs| (costs.with - costs.without).max(0.0))?;
        (gain > 0.0).then(|| loss / (loss + gain))
    }
}

impl<'a> Study<'a> {
    /// `None` unless both cells got a task of a tool right.
    pub fn trade(&self, panel: &Panel<'a>, cell: &'a str) -> Option<Trade<'a>> {
        let condition = self.condition(cell)?;
        let TaskToolsOutline { tasks: of_tools, without, is_alone } =
            condition.task_tools.as_ref()?;
        let twin = format!("{}{}", without.as_ref()?, cell.strip_prefix(&condition.id)?);
        let without = panel.compared.iter().copied().find(|other| *other == twin)?;
        let is_right =
            |task: &&str| [cell, without].iter().all(|cell| panel.runs(cell, task).correct() > 0);
        let (answered, others): (Vec<_>, Vec<_>) = panel
            .tasks
            .iter()
            .copied()
            .filter(is_right)
            .partition(|task| of_tools.iter().any(|own| own == task));
        let mean = |cell: &str, tasks: &[&str], metric| {
            let figures: Option<Vec<_>> =
                tasks.iter().map(|task| panel.runs(cell, task).mean(metric)).collect();
            Some(figures?.iter().sum1::<f64>()? / tasks.len() as f64)
        };
        let costs = |tasks: &[&str]| {
            Some(MeanCosts {
                tasks: tasks.len(),
                with: mean(cell, tasks, panel.metric)?,
                without: mean(without, tasks, panel.metric)?,
            })
        };
        // The same tasks done the old way, with the tools' definitions read on each turn.
        let estimate = || {
            let old = |metric| mean(without, &answered, metric);
            let added =
                mean(cell, &answered, Metric::DefinitionTokens)? - old(Metric::DefinitionTokens)?;
            let growth =
                1.0 + added * old(Metric::InferenceCalls)? / old(Metric::TotalInputTokens)?;
            Some(MeanCosts {
                tasks: 0,
                with: old(panel.metric)? * growth,
                without: old(panel.metric)?,
            })
        };
        let unanswered = costs(&others).or_else(estimate).filter(|_| !is_alone);
        Some(Trade { cell, without, answered: costs(&answered)?, unanswered })
    }

    /// The cheapest cell that `toolcost mcp` can serve, among those that got every task right.
    pub fn best_to_serve(&self, panel: &Panel<'a>) -> Option<&'a str> {
        let is_served =
            |cell: &&str| self.condition(cell).is_some_and(|condition| condition.is_served);
        let cells = panel.compared.iter().copied().filter(is_served).collect_vec();
        Some(panel.contest(&cells, &panel.tasks).or_else(|| panel.overall(&cells))?.winner)
    }
}
