//! Learned rules, with what they did to a suite's runs.

use indexmap::IndexMap;
use itertools::Itertools;

use super::from_reads::Learned;
use super::saving::Saving;
use crate::row::Row;

pub struct Tried {
    pub learned: Learned,
    /// By task, the rules that the other tasks give. Empty if there is only one.
    pub left_out: IndexMap<String, Learned>,
    pub outcomes: Vec<Outcome>,
    /// Each run that the rules made fail, with the cause.
    pub failures: Vec<String>,
}

/// For one cell under one scripted model.
pub struct Outcome {
    pub cell: String,
    pub model: String,
    pub learned: Saving,
    pub left_out: Option<Saving>,
}

impl Tried {
    /// The rows are of the runs with no rules, with the learned ones, and with each task left out.
    pub fn of(
        learned: Learned,
        left_out: IndexMap<String, Learned>,
        [plain, same, other]: [&[Row]; 3],
    ) -> Self {
        let groups = plain.iter().map(|row| (&row.id.cell, &row.id.model)).unique();
        let outcomes = groups.map(|(cell, model)| {
            let saving = |trimmed: &[Row]| {
                let own =
                    trimmed.iter().filter(|row| (&row.id.cell, &row.id.model) == (cell, model));
                let pairs = own.filter_map(|after| {
                    Some((
                        &plain.iter().find(|before| before.id == after.id)?.figures,
                        &after.figures,
                    ))
                });
                Saving::of(&pairs.collect_vec())
            };
            Outcome {
                cell: cell.clone(),
                model: model.clone(),
                learned: saving(same),
                left_out: (!other.is_empty()).then(|| saving(other)),
            }
        });
        Self {
            outcomes: outcomes.collect(),
            failures: Self::failures(same.iter().chain(other)),
            learned,
            left_out,
        }
    }

    /// Whether the rules make the tasks that they were learned from any cheaper.
    pub fn pays(&self) -> bool {
        let bills = self.outcomes.iter().filter_map(|outcome| outcome.learned.usd);
        bills.map(|(before, after)| before - after).sum::<f64>() > 0.0
    }

    pub fn failures<'a>(rows: impl Iterator<Item = &'a Row>) -> Vec<String> {
        let failed = rows.filter(|row| row.figures.correct != Some(true));
        let cause = |row: &Row| {
            row.figures.detail.clone().unwrap_or_else(|| row.figures.outcome.to_string())
        };
        failed
            .map(|row| format!("{} on {}: {}", row.id.task_id, row.id.cell, cause(row)))
            .unique()
            .collect()
    }
}
