//! Takes a budget's figures from run records.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use indexmap::IndexMap;
use itertools::Itertools;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use serde_saphyr::FlowMap;
use toolcost_bill::price::PriceTable;
use toolcost_fields::decode::{folded_paths, folded_sizes};
use toolcost_proxy::count_tool_tokens;
use toolcost_suite::Suite;

use super::file::{Budget, CellBudget, FieldSizes, RunBudget, Scope, ToolUsage, Total};
use crate::grade::{Field, grade};
use crate::metrics::Outcome;
use crate::record::{OutDir, RecordError, Run, RunKey};

/// A budget as it stands now.
pub struct Measured {
    pub budget: Budget,
    /// Runs that failed, each with the reason.
    pub failures: Vec<String>,
    /// The fields in each run's results, by [`run_name`].
    pub(super) fields: HashMap<String, BTreeSet<Field>>,
}

fn add(sizes: &mut FieldSizes, more: &BTreeMap<Field, u64>) {
    for (Field { tool, path }, bytes) in more {
        *sizes.entry(tool.clone()).or_default().entry(path.clone()).or_default() += bytes;
    }
}

/// What one run adds to a budget.
struct Reading {
    failure: Option<String>,
    definitions: BTreeMap<String, u64>,
    tools: BTreeMap<String, ToolUsage>,
    fields: BTreeMap<Field, u64>,
}

pub(super) fn run_name(cell: &str, task: &str, model: &str) -> String {
    format!("task {task} on {cell} ({model})")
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
    let (mut failures, mut runs) = (Vec::new(), Vec::new());
    for (RunKey { cell, task_id, model, .. }, reading) in keys.into_iter().zip(readings) {
        let reading = reading?;
        let name = run_name(&cell.to_string(), task_id, model);
        failures.extend(reading.failure.as_ref().map(|failure| format!("{name}: {failure}")));
        let cell_name = cell.to_string();
        let cell = cells.entry(cell_name.clone()).or_default();
        add(&mut cell.fields, &reading.fields);
        cell.runs.entry(model.clone()).or_default().insert(task_id.clone(), reading.budget());
        cell.definitions = reading.definitions;
        runs.push((cell_name, name, reading.fields));
    }
    // Whether keys are a map's shows over all of a cell's runs, so each run's paths fold as those do.
    let tools =
        cells.iter().flat_map(|(name, cell)| cell.fields.iter().map(move |tool| (name, tool)));
    let folded: HashMap<_, _> = tools
        .map(|(cell, (tool, sizes))| {
            ((cell.as_str(), tool.as_str()), folded_paths(sizes.keys().map(String::as_str)))
        })
        .collect();
    let fields = runs.iter().map(|(cell, name, fields)| {
        let fold = |Field { tool, path }: &Field| {
            let path = folded.get(&(cell.as_str(), tool.as_str()))?.get(path.as_str())?.clone();
            Some(Field { tool: tool.clone(), path })
        };
        (name.clone(), fields.keys().filter_map(fold).collect())
    });
    let fields = fields.collect();
    for sizes in cells.values_mut().flat_map(|cell| cell.fields.values_mut()) {
        *sizes = folded_sizes(sizes);
    }
    let budget = Budget::new(&suite.name, scope, suite.compare.baseline.as_deref(), cells);
    Ok(Measured { budget, failures, fields })
}

impl Reading {
    fn of(run: &Run, prices: &PriceTable) -> Self {
        let observed = run.observe(prices);
        let grading = grade(&observed, &run.task, &prices.into());
        let figures = &grading.figures;
        let detail = figures.detail.as_deref().unwrap_or_default();
        let failure = match figures.outcome {
            Outcome::Correct if figures.answer_grounded != Some(false) => None,
            Outcome::Correct => Some(format!("the expected facts did not come back: {detail}")),
            Outcome::ScriptFailed | Outcome::Wrong | Outcome::Unparsable => Some(detail.to_owned()),
            outcome => Some(format!("the run ended as {outcome}: {detail}")),
        };
        let mut tools = BTreeMap::<_, ToolUsage>::new();
        for call in &observed.tool_calls {
            let used = tools.entry(call.tool.to_owned()).or_default();
            used.calls += 1;
            used.result_tokens += call.result.as_ref().map_or(0, |result| result.tokens);
        }
        let definitions = observed.server_tools.iter().map(|tool| {
            (
                tool.name.clone(),
                count_tool_tokens(&tool.model_name(), &tool.description, &tool.input_schema),
            )
        });
        Self { failure, definitions: definitions.collect(), tools, fields: grading.field_bytes() }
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
