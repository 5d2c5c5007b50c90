//! What moved between a stored budget and today's figures.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hash;

use itertools::Itertools;

use super::file::{Budget, CellBudget, RunBudget, ToolUsage};
use super::measured::{Measured, run_name};
use crate::grade::Field;

const FIELDS_NAMED: usize = 4;

/// One line for each change, whether for better or worse.
///
/// `tolerance` is the share by which a tool's result tokens may move. Calls and definitions have none.
pub fn changes(stored: &Budget, now: &Measured, tolerance: Option<f64>) -> Vec<String> {
    let mut changes = Vec::new();
    for cell in union(stored.cells.keys(), now.budget.cells.keys()) {
        match (stored.cells.get(cell), now.budget.cells.get(cell)) {
            (Some(before), Some(after)) => {
                changes.extend(CellPair { cell, before, after, now, tolerance }.changes())
            }
            (before, _) => changes.push(format!("{cell}: {}", presence(before.is_some()))),
        }
    }
    let has_same_figures =
        stored.baseline == now.budget.baseline && stored.cells == now.budget.cells;
    if changes.is_empty() && tolerance.is_none() && !has_same_figures {
        changes.push(
            "the baseline, a total or a ratio is not what the tools' figures give".to_owned(),
        );
    }
    changes
}

fn union<K: Clone + Eq + Hash>(
    before: impl Iterator<Item = K>,
    after: impl Iterator<Item = K>,
) -> impl Iterator<Item = K> {
    before.chain(after).unique()
}

fn presence(was_budgeted: bool) -> &'static str {
    if was_budgeted { "in the budget, but no longer run" } else { "not in the budget" }
}

/// `12 → 14 (+2)`.
fn moved(before: u64, after: u64) -> String {
    format!("{before} → {after} ({:+})", i128::from(after) - i128::from(before))
}

struct CellPair<'a> {
    cell: &'a str,
    before: &'a CellBudget,
    after: &'a CellBudget,
    now: &'a Measured,
    tolerance: Option<f64>,
}

impl<'a> CellPair<'a> {
    fn changes(&self) -> Vec<String> {
        let Self { cell, before, after, .. } = self;
        let mut changes = Vec::new();
        for tool in union(before.definitions.keys(), after.definitions.keys()) {
            let change = match (before.definitions.get(tool), after.definitions.get(tool)) {
                (Some(before), Some(after)) if before == after => continue,
                (Some(before), Some(after)) => {
                    format!("definition tokens {}", moved(*before, *after))
                }
                (Some(_), None) => "the tool is gone".to_owned(),
                (None, _) => "the tool is new".to_owned(),
            };
            changes.push(format!("every task on {cell}, {tool}: {change}"));
        }

        let runs = |cell: &'a CellBudget| {
            cell.runs
                .iter()
                .flat_map(|(model, runs)| runs.iter().map(move |(task, run)| ((model, task), run)))
        };
        let mut explained = BTreeSet::new();
        let [old, new] =
            [before, after].map(|cell| runs(cell).collect::<indexmap::IndexMap<_, _>>());
        for key @ (model, task) in union(old.keys(), new.keys()) {
            let name = run_name(cell, task, model);
            let (Some(old), Some(new)) = (old.get(key), new.get(key)) else {
                changes.push(format!("{name}: {}", presence(old.contains_key(key))));
                explained.extend(union(before.fields.keys(), after.fields.keys()));
                continue;
            };
            for tool in union(old.tools.keys(), new.tools.keys()) {
                let used =
                    |run: &RunBudget| run.tools.get(tool).map(|used| used.0).unwrap_or_default();
                if let Some(change) = self.use_change(&name, tool, used(old), used(new)) {
                    changes.push(format!("{name}, {tool}: {change}"));
                    explained.insert(tool);
                }
            }
        }

        // A field can be renamed, or change its values, at no cost in tokens.
        for tool in union(before.fields.keys(), after.fields.keys()) {
            if self.tolerance.is_none() && !explained.contains(tool) {
                let fields = self.field_changes(tool, true, |_| true);
                changes.extend(
                    fields.map(|fields| format!("{cell}, {tool}: the same tokens, but {fields}")),
                );
            }
        }
        changes
    }

    fn use_change(
        &self,
        run: &str,
        tool: &str,
        before: ToolUsage,
        after: ToolUsage,
    ) -> Option<String> {
        let allowed = before.result_tokens as f64 * self.tolerance.unwrap_or(0.0);
        let same_calls = before.calls == after.calls;
        if same_calls && before.result_tokens.abs_diff(after.result_tokens) as f64 <= allowed {
            return None;
        }
        let in_run = |path: &str| {
            let field = Field { tool: tool.to_owned(), path: path.to_owned() };
            self.now.fields.get(run).is_some_and(|fields| fields.contains(&field))
        };
        let parts = [
            (!same_calls).then(|| format!("calls {}", moved(before.calls, after.calls))),
            (before.result_tokens != after.result_tokens).then(|| {
                format!("result tokens {}", moved(before.result_tokens, after.result_tokens))
            }),
            // With more calls every field grows, which names none of them.
            self.field_changes(tool, same_calls, in_run),
        ];
        Some(parts.into_iter().flatten().join("; "))
    }

    /// The fields of a tool that came or went or, failing those, changed their size. Largest first.
    fn field_changes(
        &self,
        tool: &str,
        with_resized: bool,
        concerns: impl Fn(&str) -> bool,
    ) -> Option<String> {
        let none = BTreeMap::new();
        let [before, after] =
            [self.before, self.after].map(|cell| cell.fields.get(tool).unwrap_or(&none));
        let sizes = union(before.keys(), after.keys())
            .map(|path| (path, before.get(path), after.get(path)));
        let (resized, others): (Vec<_>, Vec<_>) = sizes
            .filter(|(path, before, after)| before != after && (after.is_none() || concerns(path)))
            .sorted_by_key(|(_, before, after)| {
                std::cmp::Reverse(before.unwrap_or(&0).abs_diff(*after.unwrap_or(&0)))
            })
            .partition(|(_, before, after)| before.is_some() && after.is_some());
        let changed = if others.is_empty() && with_resized { resized } else { others };
        let named = changed.iter().take(FIELDS_NAMED).map(|(path, before, after)| {
            let field = if path.is_empty() { "the result".into() } else { format!("field {path}") };
            match (before, after) {
                (None, _) => format!("{field} is new"),
                (_, None) => format!("{field} is gone"),
                _ => format!("{field} {}", if after > before { "grew" } else { "shrank" }),
            }
        });
        let more = changed.len().checked_sub(FIELDS_NAMED).filter(|more| *more > 0);
        (!changed.is_empty())
            .then(|| named.chain(more.map(|more| format!("and {more} more"))).join(", "))
    }
}
