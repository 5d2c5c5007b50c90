//! Takes a budget's figures from run records.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use indexmap::IndexMap;
use itertools::Itertools;
use rayon::iter::{IntoParallelRefIterator, ParallelIterator};
use serde_saphyr::FlowMap;
use toolcost_fields::decode::{folded_paths, folded_sizes};
use toolcost_proxy::count_tool_tokens;
use toolcost_suite::{Place, PlanKind, Suite, missing_facts};

use super::file::{Budget, CellBudget, FieldSizes, RunBudget, Scope, ToolUsage, Total};
use crate::grade::{Field, Values, grade};
use crate::metrics::Outcome;
use crate::price::PriceTable;
use crate::record::{OutDir, RecordError, Run, RunKey};

/// A budget as it stands now.
pub struct Measured {
    pub budget: Budget,
    /// Runs that failed, each with the reason.
    pub failures: Vec<String>,
    /// The fields in each run's results, by [`run_name`].
    pub(super) fields: HashMap<String, BTreeSet<Field>>,
    /// By cell, the sizes of the fields in each result's leading JSON value alone.
    leading_fields: HashMap<String, FieldSizes>,
}

impl Measured {
    /// A stored budget with its fields as they are counted today. An older one may list every key
    /// of a map, and may know only the first of a result's JSON values.
    pub(super) fn comparable(&self, stored: &Budget) -> Budget {
        let mut stored = stored.clone();
        stored.facts_elsewhere.clone_from(&self.budget.facts_elsewhere);
        for (name, cell) in &mut stored.cells {
            fold(&mut cell.fields);
            let Some((now, leading)) =
                self.budget.cells.get(name).zip(self.leading_fields.get(name))
            else {
                continue;
            };
            for (tool, sizes) in &now.fields {
                if cell.fields.get(tool) == leading.get(tool) {
                    cell.fields.insert(tool.clone(), sizes.clone());
                }
            }
        }
        stored
    }
}

fn add(sizes: &mut FieldSizes, more: &BTreeMap<Field, u64>) {
    for (Field { tool, path }, bytes) in more {
        *sizes.entry(tool.clone()).or_default().entry(path.clone()).or_default() += bytes;
    }
}

fn fold(fields: &mut FieldSizes) {
    fields.values_mut().for_each(|sizes| *sizes = folded_sizes(sizes));
}

/// What one run adds to a budget.
struct Reading {
    failure: Option<String>,
    /// For a YAML script.
    facts_elsewhere: Option<Vec<String>>,
    definitions: BTreeMap<String, u64>,
    tools: BTreeMap<String, ToolUsage>,
    fields: BTreeMap<Field, u64>,
    leading_fields: BTreeMap<Field, u64>,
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
    let (mut failures, mut runs) = (Vec::new(), Vec::new());
    let mut facts_elsewhere = None;
    let mut leading_fields = HashMap::<_, FieldSizes>::new();
    for (RunKey { cell, task_id, model, .. }, reading) in keys.into_iter().zip(readings) {
        let reading = reading?;
        let name = run_name(&cell.to_string(), task_id, model);
        failures.extend(reading.failure.as_ref().map(|failure| format!("{name}: {failure}")));
        if let Some(facts) = &reading.facts_elsewhere {
            let named = facts.iter().map(|fact| format!("{name}: {fact}"));
            facts_elsewhere.get_or_insert_with(Vec::new).extend(named);
        }
        let cell_name = cell.to_string();
        let cell = cells.entry(cell_name.clone()).or_default();
        add(&mut cell.fields, &reading.fields);
        add(leading_fields.entry(cell_name.clone()).or_default(), &reading.leading_fields);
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
    cells
        .values_mut()
        .map(|cell| &mut cell.fields)
        .chain(leading_fields.values_mut())
        .for_each(fold);
    let mut budget = Budget::new(&suite.name, scope, suite.compare.baseline.as_deref(), cells);
    budget.facts_elsewhere = facts_elsewhere;
    Ok(Measured { budget, failures, fields, leading_fields })
}

impl Reading {
    fn of(run: &Run, prices: &PriceTable) -> Self {
        let conversation = run.conversation();
        let grading = grade(&conversation, &run.task, &prices.into());
        let figures = &grading.figures;
        let detail = figures.detail.as_deref().unwrap_or_default();
        let failure = match figures.outcome {
            Outcome::Correct if figures.answer_grounded != Some(false) => None,
            Outcome::Correct => Some(format!("the expected facts did not come back: {detail}")),
            Outcome::ScriptFailed | Outcome::Wrong | Outcome::Unparsable => Some(detail.to_owned()),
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
        let is_list = conversation.replay().is_some_and(|replay| replay.kind == PlanKind::Calls);
        let results = conversation.results().map(|result| result.text.as_str()).collect_vec();
        Self {
            facts_elsewhere: (is_list && failure.is_none())
                .then(|| missing_facts(&run.task, &results, Place::Own)),
            failure,
            definitions: definitions.collect(),
            tools,
            fields: grading.field_bytes(Values::All),
            leading_fields: grading.field_bytes(Values::Leading),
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
