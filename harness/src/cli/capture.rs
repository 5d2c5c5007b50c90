//! `toolcost capture`.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use indexmap::IndexSet;
use itertools::Itertools;
use serde_json::json;
use toolcost_analysis::record::{OutDir, RecordError, Results, write_json};
use toolcost_field_spec::{FixtureConfig, Fixtures};
use toolcost_mcp_servers::ToolSet;
use toolcost_services::BackendConfig;
use toolcost_tasks::{Plan, Strategy, Suite, Truth};

use super::{Exit, OrWrongCall, WrongCall, print};
use crate::capture::{Pinned, samples};
use crate::matrix::Selection;
use crate::stack::{Layout, Stack};
use crate::surface;

/// Record each cell's tools and sample replies, and fail if the tools differ from the pinned ones
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost capture
  toolcost capture --suite my-api --update")]
pub(crate) struct Args {
    /// airline, github, or the folder of your own suite
    #[arg(long, default_value = "airline")]
    suite: PathBuf,
    /// Conditions or cells [default: those that run by default]
    #[arg(long, value_name = "LIST", num_args = 1..)]
    conditions: Vec<String>,
    /// Pin today's tools in the suite's surfaces/ folder
    #[arg(long)]
    update: bool,
    /// The folder that gets results/
    #[arg(long, value_name = "DIR", default_value = ".")]
    out: PathBuf,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    let suite = Suite::load(&args.suite).or_wrong_call()?;
    let selection = Selection { conditions: args.conditions, ..Selection::default() };
    let cells = selection.cells(&suite)?.chosen;
    let (mut fixtures, mut stack) = (None, None);
    if cells.iter().any(|(condition, _)| condition.surface.is_airline()) {
        let data = fixtures.insert(Arc::new(Fixtures::generate(FixtureConfig::default())?));
        stack = Some(Stack::start(BackendConfig::new(data.clone()), Layout::EMBEDDED).await?);
    }
    // Tools can be captured before a suite's answers are known.
    let fetched = crate::github::answers(&suite).unwrap_or_default();
    let truth = Truth { fixtures: fixtures.as_deref(), fetched: fetched.as_ref() };
    let instances = suite.instances(truth).unwrap_or_default();

    let folder = OutDir::new(args.out).results(Results::Capture(&suite.name));
    folder.create()?;
    let mut drift = IndexSet::new();
    for (condition, cell) in &cells {
        let tools =
            surface::tools(condition, cell.profile, stack.as_ref()).await.or_wrong_call()?;
        let plan = instances.iter().find_map(|task| Plan::find(condition, task, Strategy::Expert));
        let samples = match plan {
            Some(plan) => samples(&*tools, &plan).await?,
            None => Vec::new(),
        };
        let capture = json!({ "version": 1, "tools": tools.tools(), "samples": samples });
        write_json(&folder.path().join(format!("{cell}.json")), &capture)?;
        if args.update {
            pin(&suite, &condition.id, &*tools)?;
        }
        let changes = changes(&suite, &condition.id, &*tools)?;
        drift.extend(changes.iter().map(|change| format!("{}: {change}", condition.id)));
    }
    print(format!("Captured {} cells in {}", cells.len(), folder.path().display()))?;
    if drift.is_empty() {
        print("Every tool surface is as pinned.")?;
        return Ok(Exit::Success);
    }
    print(format!("{}\nIf that is meant, pin it with --update.", drift.iter().join("\n")))?;
    Ok(Exit::Failed)
}

fn pinned_file(condition: &str) -> String {
    format!("surfaces/{condition}.json")
}

fn pin(suite: &Suite, condition: &str, tools: &dyn ToolSet) -> anyhow::Result<()> {
    let folder = suite.folder().ok_or_else(|| {
        let name = &suite.name;
        WrongCall(format!("the {name} suite is built in. In a checkout, pass --suite tasks/{name}"))
    })?;
    fs::create_dir_all(folder.join("surfaces")).map_err(RecordError::write(folder))?;
    Ok(write_json(&folder.join(pinned_file(condition)), &Pinned::of(tools))?)
}

fn changes(suite: &Suite, condition: &str, tools: &dyn ToolSet) -> anyhow::Result<Vec<String>> {
    let file = pinned_file(condition);
    let unreadable = || format!("cannot read the suite's {file}; --update rewrites it");
    match suite.file(&file).with_context(unreadable)? {
        Some(bytes) => Ok(Pinned::parse(&bytes).with_context(unreadable)?.drift(tools.tools())),
        None => Ok(vec!["its tools are not pinned yet".to_owned()]),
    }
}
