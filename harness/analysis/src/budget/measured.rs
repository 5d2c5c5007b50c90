//! Takes a budget's figures from run records.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use indexmap::IndexMap;
use itertools::Itertools;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use serde_saphyr::FlowMap;
use toolcost_proxy::count_tool_tokens;
use toolcost_suite::Suite;

use super::file::{Budget, CellBudget, RunBudget, Scope, ToolUsage, Total};
use crate::grade::{Field, grade};
use crate::metrics::Outcome;
use crate::price::PriceTable;
use crate::record::{OutDir, RecordError, Run, RunKey};

/// A budget as it stands now.
pub struct Measured {
    pub budget: Budget,
    /// Runs that did not bring back the expected facts, each with the reason.
    pub failures: Vec<String>,
    /// The fields in each run's results, by [`run_name`].
    pub(super) fields: HashMap<String, BTreeSet<Field>>,
}

/// What one run adds to a budget.
struct Reading {
    failure: Option<String>,
    definitions: BTreeMap<String, u64>,
    tools: BTreeMap<String, ToolUsage>,
    fields: BTreeMap<Field, u64>,
}

pub(super) fn run_name(cell: &str, task: &str, model: &str) -> String {
    format!("{task} on {cell} ({model})")
}

/// Reads these runs of a suite, from the folder in which they were made.
pub fn read_runs<'a>(
    suite: &Suite,
    scope: Scope,
    keys: impl Iterator<Item = &'a RunKey>,
    out: &OutDir,
    prices: &PriceTable,
) -> Result<Measured, RecordError> {
    let (folder, order) = (out.suite(&suite.name), suite.cells());
    let keys =
        keys.sorted_by_key(|key| order.iter().position(|cell| *cell == key.cell)).collect_vec();
    let readings =
        keys.par_iter().map(|key| Run::load(&folder.run(key)).map(|run| Reading::of(&run, prices)));
    let readings: Vec<_> = readings.collect();

    let mut cells = IndexMap::<_, CellBudget>::new();
    let (mut failures, mut fields) = (Vec::new(), HashMap::new());
    for (RunKey { cell, task_id, model, .. }, reading) in keys.into_iter().zip(readings) {
        let reading = reading?;
        let name = run_name(&cell.to_string(), task_id, model);
        failures.extend(reading.failure.as_ref().map(|failure| format!("{name}: {failure}")));
        let cell = cells.entry(cell.to_string()).or_default();
        for (Field { tool, path }, bytes) in &reading.fields {
            *cell.fields.entry(tool.clone()).or_default().entry(path.clone()).or_default() += bytes;
        }
        cell.runs.entry(model.clone()).or_default().insert(task_id.clone(), reading.budget());
        cell.definitions = reading.definitions;
        fields.insert(name, reading.fields.into_keys().collect());
    }
    let budget = Budget::new(&suite.name, scope, suite.compare.baseline.as_deref(), cells);
    Ok(Measured { budget, failures, fields })
}

impl Reading {
    fn of(run: &Run, prices: &PriceTable) -> Self {
        let conversation = run.conversation();
        let grading = grade(&conversation, &run.task, &prices.into());
        let figures = &grading.figures;
        let detail = figures.detail.as_deref().unwrap_or_default();
        let error = conversation.tool_calls.iter().find(|call| call.is_error).and_then(|call| {
            let text = call.result.as_ref()?.text.chars().take(200).collect::<String>();
            Some(format!(" ({} failed: {text})", call.tool))
        });
        let failure = match figures.outcome {
            Outcome::Correct if figures.answer_grounded != Some(false) => None,
            Outcome::Correct => Some(format!("the expected facts did not come back: {detail}")),
            // A script that cannot go on says why in place of an answer.
            Outcome::Unparsable => Some(conversation.answer().unwrap_or(detail).to_owned()),
            outcome => Some(format!("the run ended as {outcome}: {detail}")),
        };
        let mut tools = BTreeMap::<_, ToolUsage>::new();
        for call in &conversation.tool_calls {
            let used = tools.entry(call.tool.to_owned()).or_default();
            used.calls += 1;
            used.result_tokens += call.result.as_ref().map_or(0, |result| result.tokens);
        }
        let definitions = conversation.server_tools.iter().map(|tool| {
            (
                tool.name.clone(),
                count_tool_tokens(&tool.model_name(), &tool.description, &tool.input_schema),
            )
        });
        Self {
            failure: failure.map(|failure| failure + &error.unwrap_or_default()),
            definitions: definitions.collect(),
            tools,
            fields: grading.field_bytes(),
        }
    }

    fn budget(&self) -> RunBudget {
        let total = Total {
            calls: self.tools.values().map(|used| used.calls).sum(),
            definition_tokens: self.definitions.values().sum(),
            result_tokens: self.tools.values().map(|used| used.result_tokens).sum(),
            ratio: None,
        };
        let tools = self.tools.iter().map(|(tool, used)| (tool.clone(), FlowMap(*used)));
        RunBudget { total: FlowMap(total), tools: tools.collect() }
    }
}
