//! Takes a budget's figures from run records.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use anyhow::ensure;
use indexmap::IndexMap;
use itertools::Itertools;
use serde_saphyr::FlowMap;
use toolcost_field_spec::FixtureConfig;
use toolcost_proxy::count_tool_tokens;
use toolcost_tasks::{Strategy, Suite};

use super::file::{Budget, CellBudget, RunBudget, Scope, Total, Use};
use crate::grade::{Field, Graded, Outcome, grade};
use crate::matrix::{Matrix, Request, Selection};
use crate::price::PriceTable;
use crate::record::{OutDir, Run, RunKey};
use crate::report::each_run;
use crate::runner::Runner;
use crate::trial::Setup;

/// A budget as it stands now.
pub(crate) struct Measured {
    pub(crate) budget: Budget,
    /// Runs that did not bring back the expected facts, each with the reason.
    pub(crate) failures: Vec<String>,
    /// The fields in each run's results, by [`run_name`].
    pub(super) fields: HashMap<String, BTreeSet<Field>>,
}

/// What one run adds to a budget.
struct Reading {
    failure: Option<String>,
    definitions: BTreeMap<String, u64>,
    tools: BTreeMap<String, Use>,
    fields: BTreeMap<Field, u64>,
}

pub(super) fn run_name(cell: &str, task: &str, model: &str) -> String {
    format!("{task} on {cell} ({model})")
}

/// Makes the scope's runs, in a folder that is thrown away.
pub(crate) async fn measure(
    suite: &Arc<Suite>,
    scope: Scope,
    data: FixtureConfig,
) -> anyhow::Result<Measured> {
    let (setup, matrix) = plan(suite, &scope, data)?;
    let folder = tempfile::tempdir()?;
    let out = OutDir::new(folder.path());
    Runner::new(Arc::new(setup), out.clone()).measure(&matrix).await?;
    tokio::task::block_in_place(|| read(&matrix, scope, &out))
}

/// Reads the scope's runs from a folder in which `toolcost run` has made them.
pub(crate) fn read_runs(
    suite: &Arc<Suite>,
    scope: Scope,
    out: &OutDir,
) -> anyhow::Result<Measured> {
    let (_, matrix) = plan(suite, &scope, FixtureConfig::default())?;
    read(&matrix, scope, out)
}

fn plan(suite: &Arc<Suite>, scope: &Scope, data: FixtureConfig) -> anyhow::Result<(Setup, Matrix)> {
    let setup = Setup::scripted(&[Strategy::Expert, Strategy::Naive], PriceTable::load(None)?)?;
    let selection = Selection {
        conditions: scope.conditions.clone(),
        tasks: scope.tasks.clone(),
        ..Selection::default()
    };
    let request = Request { selection, seeds: vec![scope.seed], data, ..Request::default() };
    let mut matrix = Matrix::plan(Arc::clone(suite), &request, &setup)?;
    matrix.retain(|job| job.unable().is_none());
    ensure!(
        matrix.jobs().next().is_some(),
        "the suite lists all these tasks as ones that these conditions cannot answer"
    );
    Ok((setup, matrix))
}

fn read(matrix: &Matrix, scope: Scope, out: &OutDir) -> anyhow::Result<Measured> {
    let suite = &matrix.suite;
    let (prices, folder) = (PriceTable::load(None)?, out.suite(&suite.name));
    let order = suite.cells();
    let keys = matrix.jobs().map(|job| &job.key);
    let keys =
        keys.sorted_by_key(|key| order.iter().position(|cell| *cell == key.cell)).collect_vec();
    let readings = each_run(&keys, |key| {
        Run::load(&folder.run(key))
            .map(|run| grade(&run, &(&prices).into(), |graded| Reading::of(&graded)))
    });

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
    fn of(graded: &Graded) -> Self {
        let figures = &graded.row.figures;
        let detail = figures.detail.as_deref().unwrap_or_default();
        let error = graded.calls.iter().find(|call| call.is_error).and_then(|call| {
            let text = call.result.as_ref()?.wire.text.chars().take(200).collect::<String>();
            Some(format!(" ({} failed: {text})", call.tool))
        });
        let failure = match figures.outcome {
            Outcome::Correct if figures.answer_grounded != Some(false) => None,
            Outcome::Correct => Some(format!("the expected facts did not come back: {detail}")),
            // A script that cannot go on says why in place of an answer.
            Outcome::Unparsable => Some(graded.run.log.answer().unwrap_or(detail).to_owned()),
            outcome => Some(format!("the run ended as {outcome}: {detail}")),
        };
        let mut tools = BTreeMap::<_, Use>::new();
        for call in graded.calls {
            let used = tools.entry(call.tool.to_owned()).or_default();
            used.calls += 1;
            used.result_tokens += call.result.as_ref().map_or(0, |result| result.wire.tokens);
        }
        let definitions = graded.run.tools.iter().map(|tool| {
            (
                tool.name.clone(),
                count_tool_tokens(&tool.model_name(), &tool.description, &tool.input_schema),
            )
        });
        Self {
            failure: failure.map(|failure| failure + &error.unwrap_or_default()),
            definitions: definitions.collect(),
            tools,
            fields: graded.field_bytes(),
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
