//! Tool surfaces as files, and how one differs from its pinned copy.

use std::fs;

use indexmap::IndexSet;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toolcost_analysis::record::{OutDir, RecordError, Results, ResultsDir, write_json};
use toolcost_mcp_servers::{Reply, Tool, ToolSet};
use toolcost_suite::{BoxError, Exchange, OpenServer, Plan, Reach, Strategy, Suite};

use crate::built_in::BuiltIns;
use crate::error::{Error, UsageError};
use crate::matrix::{DEFAULT_SEED, Selection};

const VERSION: u32 = 1;

/// What `toolcost capture` found.
pub struct Captured {
    pub cells: usize,
    pub folder: ResultsDir,
    /// Each way in which a condition's tools differ from the pinned ones.
    pub drift: IndexSet<String>,
}

/// Records each selected cell's tools and sample replies. With `update`, it pins them first.
pub async fn capture(
    built_ins: &BuiltIns,
    suite: &Suite,
    selection: &Selection,
    out: &OutDir,
    update: bool,
) -> Result<Captured, Error> {
    let cells = selection.cells(suite)?.chosen;
    let in_use = built_ins.in_use(cells.iter().map(|(condition, _)| *condition), []);
    let backends = in_use.start(DEFAULT_SEED).await?;
    // Tools can be captured before a suite's answers are known.
    let instances = suite.instances(&built_ins.generate(suite, DEFAULT_SEED)).unwrap_or_default();
    let folder = out.results(Results::Capture(&suite.name));
    folder.create()?;

    let mut drift = IndexSet::new();
    for (condition, cell) in &cells {
        let tools = backends.open(condition, cell.profile, Reach::Directly).await?;
        let mut reading = instances.iter().filter(|task| task.state.is_none());
        let samples = match reading.find_map(|task| condition.plan(task, Strategy::Expert)) {
            Some(plan) => samples(&tools, &plan).await?,
            None => Vec::new(),
        };
        let capture = json!({ "version": VERSION, "tools": tools.tools(), "samples": samples });
        write_json(&folder.path().join(format!("{cell}.json")), &capture)?;
        if update {
            pin(suite, &condition.id, &*tools)?;
        }
        let changes = changes(suite, &condition.id, &*tools)?;
        drift.extend(changes.iter().map(|change| format!("{}: {change}", condition.id)));
    }
    Ok(Captured { cells: cells.len(), folder, drift })
}

fn pinned_file(condition: &str) -> String {
    format!("surfaces/{condition}.json")
}

fn pin(suite: &Suite, condition: &str, tools: &dyn ToolSet) -> Result<(), Error> {
    let folder = suite.folder().ok_or_else(|| {
        let name = &suite.name;
        UsageError(format!(
            "the {name} suite is built in. In a checkout, pass --suite tasks/{name}"
        ))
    })?;
    fs::create_dir_all(folder.join("surfaces")).map_err(RecordError::write(folder))?;
    Ok(write_json(&folder.join(pinned_file(condition)), &Pinned::of(tools))?)
}

fn changes(suite: &Suite, condition: &str, tools: &dyn ToolSet) -> Result<Vec<String>, Error> {
    let file = pinned_file(condition);
    let unreadable = |source| Error::PinnedTools { file: file.clone(), source };
    match suite.file(&file).map_err(|cause| unreadable(cause.into()))? {
        Some(bytes) => Ok(Pinned::parse(&bytes).map_err(unreadable)?.drift(tools.tools())),
        None => Ok(vec!["its tools are not pinned yet".to_owned()]),
    }
}

/// A condition's tools, as pinned in a suite's `surfaces/` folder.
#[derive(Serialize, Deserialize)]
struct Pinned {
    version: u32,
    tools: Vec<Tool>,
}

impl Pinned {
    fn of(tools: &dyn ToolSet) -> Self {
        Self { version: VERSION, tools: tools.tools().to_vec() }
    }

    fn parse(bytes: &[u8]) -> Result<Self, BoxError> {
        let pinned: Self = serde_json::from_slice(bytes)?;
        if pinned.version > VERSION {
            return Err("its version is newer than this toolcost reads".into());
        }
        Ok(pinned)
    }

    /// Every way in which the tools are no longer these. Order counts, since it is in the prompt.
    fn drift(&self, now: &[Tool]) -> Vec<String> {
        let named = |tools: &[Tool], name: &str| tools.iter().position(|tool| tool.name == name);
        let gone = self.tools.iter().filter(|tool| named(now, &tool.name).is_none());
        let mut changes: Vec<_> = gone.map(|tool| format!("{} was removed", tool.name)).collect();
        for tool in now {
            let Some(was) = named(&self.tools, &tool.name).map(|index| &self.tools[index]) else {
                changes.push(format!("{} was added", tool.name));
                continue;
            };
            let schema = |tool: &Tool| Value::from((*tool.input_schema).clone()).to_string();
            let parts = [
                ("description", was.description != tool.description),
                ("input schema", schema(was) != schema(tool)),
                ("kind", was.kind != tool.kind),
            ];
            let changed = parts.into_iter().filter(|(_, changed)| *changed);
            changes.extend(changed.map(|(part, _)| format!("{}'s {part} changed", tool.name)));
        }
        let is_in_order =
            self.tools.iter().map(|tool| &tool.name).eq(now.iter().map(|tool| &tool.name));
        if changes.is_empty() && !is_in_order {
            changes.push("the tools are in another order".to_owned());
        }
        changes
    }
}

/// A call, and what came back.
#[derive(Serialize)]
struct Sample {
    tool: String,
    arguments: Value,
    #[serde(flatten)]
    reply: Reply,
}

/// The calls that a plan makes, with their replies.
async fn samples(tools: &OpenServer, plan: &Plan) -> Result<Vec<Sample>, Error> {
    let (exchanges, _) = plan.follow_alone(tools).await?;
    let sample = |Exchange { name, input, result, is_error }| Sample {
        tool: name,
        arguments: input,
        reply: Reply { text: result, is_error },
    };
    Ok(exchanges.into_iter().map(sample).collect())
}
