//! `toolcost init`.

use std::path::PathBuf;

use toolcost_report::plain;
use toolcost_tasks::built_ins;
use toolcost_tasks::starter::{Starter, Subject, write_starter};

use super::any_api::Headers;
use super::exit::{Exit, print};
use super::notice::notice;

/// Write a new suite, for your own API or as an example
///
/// With no API named, the suite is a small example on the built-in airline, which runs as it is.
/// With an API, it makes a few calls that only read, to write a first task and its script.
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
    #[command(flatten)]
    headers: Headers,
    /// Measure the MCP server that this command starts
    #[arg(last = true, value_name = "COMMAND")]
    command: Vec<String>,
}

pub(crate) async fn run(args: &Args) -> anyhow::Result<Exit> {
    let (subjects, headers) = (args.subjects(), args.headers.as_typed()?);
    let is_example = subjects.is_empty();
    let Starter { path, example } =
        write_starter(&built_ins(), &args.folder, subjects, &headers).await?;
    let shown = path.display();
    print(match example {
        None if is_example => format!(
            "Wrote an example suite to {shown}. Run its scripts, which needs no key:\n  \
             toolcost run --suite {shown}\nThen put your own API and tasks in its suite.yaml, \
             and a script for each task in scripts/."
        ),
        None => format!(
            "Wrote a suite to {shown}. Put your tasks in its suite.yaml, then see what a run would \
             do:\n  toolcost run --suite {shown} --model claude-haiku-4-5 --dry-run"
        ),
        Some(Ok(())) => format!(
            "Wrote a suite to {shown}, with an example task and its script. Replay it, which needs \
             no key:\n  toolcost run --suite {shown}\nThen put your own tasks in its suite.yaml, \
             and a script for each in scripts/."
        ),
        Some(Err(cause)) => format!(
            "Wrote a suite to {shown}. Its example task has no answer, as the API gave none: {}\n\
             Put your tasks in its suite.yaml, and a script for each in scripts/. Then:\n  \
             toolcost run --suite {shown}",
            plain(&cause)
        ),
    })?;
    if headers.iter().any(|(_, value)| !value.contains("${")) {
        notice(
            "suite.yaml holds your headers as typed. Before you commit it, replace any secret with ${NAME}.",
        );
    }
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
