//! `toolcost init`.

use std::path::PathBuf;

use toolcost_tasks::built_ins;
use toolcost_tasks::starter::{Subject, write_starter};

use super::exit::{Exit, print};

/// Write a new suite, for your own API or as an example
///
/// With no API named, the suite is a small example on the built-in airline, which runs as it is.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost init
  toolcost init shop --openapi openapi.yaml --base-url http://127.0.0.1:8000
  toolcost init shop --endpoint http://127.0.0.1:8000/graphql
  toolcost init shop -- npx my-mcp-server")]
pub(crate) struct Args {
    /// The folder to write, which also names the suite
    #[arg(value_name = "DIR", default_value = "my-api")]
    folder: PathBuf,
    /// Measure the REST API that this OpenAPI document describes
    #[arg(long, value_name = "FILE_OR_URL", requires = "base_url")]
    openapi: Option<String>,
    /// Where that API's requests go
    #[arg(long, value_name = "URL", requires = "openapi")]
    base_url: Option<String>,
    /// Measure the GraphQL API at this endpoint
    #[arg(long, value_name = "URL")]
    endpoint: Option<String>,
    /// That API's SDL [default: introspect the endpoint]
    #[arg(long, value_name = "FILE_OR_URL", requires = "endpoint")]
    schema: Option<String>,
    /// Measure the MCP server at this URL
    #[arg(long, value_name = "URL")]
    url: Option<String>,
    /// Measure the MCP server that this command starts
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<String>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Exit> {
    let subjects = args.subjects();
    let shown = write_starter(&built_ins(), &args.folder, subjects.clone())?;
    let shown = shown.display();
    print(match subjects.as_slice() {
        [] => format!(
            "Wrote an example suite to {shown}. Replay its scripts, which needs no key:\n  \
             toolcost run --suite {shown}\nThen put your own API and tasks in its suite.yaml."
        ),
        _ => format!(
            "Wrote a suite to {shown}. Put your tasks in its suite.yaml, then see what a run would \
             do:\n  toolcost run --suite {shown} --model claude-haiku-4-5 --dry-run"
        ),
    })?;
    Ok(Exit::Success)
}

impl Args {
    fn subjects(&self) -> Vec<Subject> {
        let rest = self.openapi.clone().zip(self.base_url.clone());
        let graph = |endpoint| Subject::GraphQl { schema: self.schema.clone(), endpoint };
        let subjects = [
            rest.map(|(spec, base_url)| Subject::OpenApi { spec, base_url }),
            self.endpoint.clone().map(graph),
            self.url.clone().map(Subject::Url),
            (!self.command.is_empty()).then(|| Subject::Command(self.command.clone())),
        ];
        subjects.into_iter().flatten().collect()
    }
}
