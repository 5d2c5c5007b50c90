//! Tool surfaces as files, and how one differs from its pinned copy.

use std::fs;

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use toolcost_analysis::record::{OutDir, RecordError, Results, ResultsDir, write_json};
use toolcost_mcp_servers::{Reply, Tool, without_writes};
use toolcost_suite::{
    BoxError, Condition, Exchange, OpenServer, Plan, PlannedCall, Reach, Strategy, Suite,
};

use crate::built_in::BuiltIns;
use crate::error::{Error, UsageError};
use crate::matrix::{DEFAULT_SEED, Selection};

/// The format of a file that lists tools.
const VERSION: u32 = 1;
/// The format of a pinned file that refers to another condition's tools.
const SAME_AS_VERSION: u32 = 2;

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

    let mut surfaces = Vec::new();
    for (condition, cell) in &cells {
        let tools = backends.open(condition, cell.profile, Reach::Directly).await?;
        let mut reading = instances.iter().filter(|task| task.state.is_none());
        let samples = match reading.find_map(|task| condition.plan(task, Strategy::Expert)) {
            Some(plan) => samples(suite, condition, &tools, &plan).await?,
            None => Vec::new(),
        };
        let capture = json!({ "version": VERSION, "tools": tools.tools(), "samples": samples });
        write_json(&folder.path().join(format!("{cell}.json")), &capture)?;
        surfaces.push((condition.id.as_str(), tools.tools().to_vec()));
    }
    if update {
        pin(suite, surfaces.iter().cloned().collect())?;
    }

    let mut drift = IndexSet::new();
    for (condition, tools) in &surfaces {
        let changes = match pinned_tools(suite, condition)? {
            Some(pinned) => changes(&pinned, tools),
            None => vec!["its tools are not pinned yet".to_owned()],
        };
        drift.extend(changes.iter().map(|change| format!("{condition}: {change}")));
    }
    Ok(Captured { cells: cells.len(), folder, drift })
}

/// A condition's file in a suite's `surfaces/` folder.
#[derive(Serialize, Deserialize)]
struct PinnedFile {
    version: u32,
    #[serde(flatten)]
    surface: Surface,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Surface {
    Tools(Vec<Tool>),
    /// The id of the condition whose file lists the same tools.
    SameAs(String),
}

fn pinned_file(condition: &str) -> String {
    format!("surfaces/{condition}.json")
}

/// Pins these conditions' tools. Of the conditions with the same tools, the suite's first lists them.
///
/// Every other condition keeps the tools that it had pinned, even if it referred to one of these.
fn pin(suite: &Suite, mut captured: IndexMap<&str, Vec<Tool>>) -> Result<(), Error> {
    let folder = suite.folder().ok_or_else(|| {
        let name = &suite.name;
        UsageError(format!(
            "the {name} suite is built in. In a checkout, pass --suite tasks/{name}"
        ))
    })?;
    let mut first_with_tools = IndexMap::new();
    let mut files = Vec::new();
    for condition in suite.conditions.iter().map(|condition| condition.id.as_str()) {
        let tools = match captured.swap_remove(condition) {
            Some(tools) => Some(tools),
            None => pinned_tools(suite, condition)?,
        };
        let Some(tools) = tools else { continue };
        // Compared as text, since the order of a schema's keys is in the prompt too.
        let first = *first_with_tools.entry(json!(tools).to_string()).or_insert(condition);
        let file = if first == condition {
            PinnedFile { version: VERSION, surface: Surface::Tools(tools) }
        } else {
            PinnedFile { version: SAME_AS_VERSION, surface: Surface::SameAs(first.to_owned()) }
        };
        files.push((folder.join(pinned_file(condition)), file));
    }
    fs::create_dir_all(folder.join("surfaces")).map_err(RecordError::write(folder))?;
    Ok(files.iter().try_for_each(|(path, file)| write_json(path, file))?)
}

/// `None` if the condition's tools are not pinned yet.
fn pinned_tools(suite: &Suite, condition: &str) -> Result<Option<Vec<Tool>>, Error> {
    let unreadable =
        |condition: &str, source| Error::PinnedTools { file: pinned_file(condition), source };
    let read = |condition: &str| {
        read_surface(suite, condition).map_err(|source| unreadable(condition, source))
    };
    match read(condition)? {
        None => Ok(None),
        Some(Surface::Tools(tools)) => Ok(Some(tools)),
        Some(Surface::SameAs(other)) => match read(&other)? {
            Some(Surface::Tools(tools)) => Ok(Some(tools)),
            None | Some(Surface::SameAs(_)) => {
                let cause = format!("it refers to {other}, whose tools are not listed");
                Err(unreadable(condition, cause.into()))
            }
        },
    }
}

fn read_surface(suite: &Suite, condition: &str) -> Result<Option<Surface>, BoxError> {
    let Some(bytes) = suite.file(&pinned_file(condition))? else { return Ok(None) };
    let file: Value = serde_json::from_slice(&bytes)?;
    if file["version"].as_u64() > Some(SAME_AS_VERSION.into()) {
        return Err("its version is newer than this toolcost reads".into());
    }
    Ok(Some(serde_json::from_value::<PinnedFile>(file)?.surface))
}

/// Every way in which the tools differ from the pinned ones. Order counts, since it is in the prompt.
fn changes(pinned: &[Tool], now: &[Tool]) -> Vec<String> {
    let gone = pinned.iter().filter(|was| now.iter().all(|tool| tool.name != was.name));
    let mut changes: Vec<_> = gone.map(|tool| format!("{} was removed", tool.name)).collect();
    for tool in now {
        let Some(was) = pinned.iter().find(|was| was.name == tool.name) else {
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
    let is_in_order = pinned.iter().map(|tool| &tool.name).eq(now.iter().map(|tool| &tool.name));
    if changes.is_empty() && !is_in_order {
        changes.push("the tools are in another order".to_owned());
    }
    changes
}

/// A call, and what came back.
#[derive(Serialize)]
struct Sample {
    tool: String,
    arguments: Value,
    #[serde(flatten)]
    reply: Reply,
}

/// The calls that a plan makes, with their replies. No write is sent, as nothing would undo it.
async fn samples(
    suite: &Suite,
    condition: &Condition,
    tools: &OpenServer,
    plan: &Plan,
) -> Result<Vec<Sample>, Error> {
    let is_allowed = |call: &PlannedCall| {
        condition.shows_traffic()
            || suite.declared_reads.contains(&call.name)
            || !Tool::named(&call.name, tools.tools())
                .is_ok_and(|tool| tool.seems_to_write(&call.input))
    };
    let followed =
        without_writes(suite.declared_reads.clone(), plan.follow_while(tools, is_allowed));
    let (exchanges, _) = followed.await.0?;
    let sample = |Exchange { name, input, result, is_error }| Sample {
        tool: name,
        arguments: input,
        reply: Reply { text: result, is_error },
    };
    Ok(exchanges.into_iter().map(sample).collect())
}
