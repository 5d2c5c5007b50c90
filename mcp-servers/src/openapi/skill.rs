//! The `skill` mode: a command for each operation, and a skill that says how to use them.

use std::sync::{Arc, OnceLock};

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_text::excerpt;

use super::api::Api;
use super::describe::describe;
use super::per_operation::Operations;
use super::search::{Search, summary_line};
use crate::arguments::conform;
use crate::command_line::{RUN_TOOL, SKILL_TOOL};
use crate::command_words::{ARGUMENT, Command, Flag, PROGRAM};
use crate::response::Response;
use crate::search::{DescribeArguments, SearchArguments};
use crate::toolbox::Toolbox;
use crate::{JsonObject, Tool, ToolKind, sandbox};

/// A skill lists up to so many commands. With more, they are searched for.
const MOST_LISTED: usize = 30;

const USAGE: &str = "\
api COMMAND --NAME VALUE ...  Calls the API and prints its JSON. Write a list with commas, and an object or --body as JSON.
api COMMAND ... --jq FILTER   Prints only what the jq filter gives. Use it to keep results small.
api COMMAND --help            Shows its flags and its response. It takes a schema's name too.
api --search WORDS            Finds commands.
Quote as in a shell. There are no pipes, variables or other programs.";

pub(super) fn add_tools(toolbox: &mut Toolbox, operations: Arc<Operations>) {
    let services = operations.api.services.iter();
    let titles = services.map(|service| service.spec.title().unwrap_or(&service.name)).join(", ");
    let description = format!(
        "Reads the skill for the `{PROGRAM}` command line ({}). Read it before your first command.",
        excerpt(&titles, 200)
    );
    let schema = json!({"type": "object", "properties": {}});
    let body = skill(&operations.api);
    let read = Tool::new(SKILL_TOOL, description, schema, ToolKind::Discovery);
    toolbox.add_lookup(read, move |_: JsonObject| Ok(body.clone()));

    let schema = json!({
        "type": "object",
        "properties": {ARGUMENT: {"type": "string"}},
        "required": [ARGUMENT],
    });
    let description = format!("Runs one `{PROGRAM}` command. There is no shell.");
    let run = Tool::new(RUN_TOOL, description, schema, ToolKind::DataExceptHelp);
    let (schema, search) = (run.input_schema.clone(), OnceLock::new());
    let program = Arc::new(Program { operations, search });
    toolbox.add_unchecked(run, move |arguments| {
        let (program, arguments) = (program.clone(), conform(arguments, &schema));
        async move { program.run(arguments?[ARGUMENT].as_str().unwrap_or_default()).await }
    });
}

fn skill(api: &Api) -> String {
    match api.endpoints.len() {
        ..=MOST_LISTED => {
            let lines = api.endpoints.iter().map(|endpoint| summary_line(api, endpoint));
            format!("{USAGE}\n\nCommands:\n{}", lines.format("\n"))
        }
        count => format!("{USAGE}\n\nThere are {count} commands, so search for them."),
    }
}

struct Program {
    operations: Arc<Operations>,
    search: OnceLock<Search>,
}

impl Program {
    async fn run(&self, line: &str) -> Result<Response, String> {
        let api = &self.operations.api;
        let text = match Command::parse(line)? {
            Command::Help(names) if names.is_empty() => skill(api),
            Command::Help(names) => describe(api, &DescribeArguments { names })?,
            Command::Search { query, limit } => {
                let search = self.search.get_or_init(|| Search::new(api.clone()));
                search.run(&SearchArguments { query, limit })
            }
            Command::Operation { name, words } => return self.call(&name, &words).await,
        };
        Ok(text.into())
    }

    async fn call(&self, name: &str, words: &[String]) -> Result<Response, String> {
        let position = self.operations.find(name)?;
        let tool = self.operations.tool(position);
        let (mut arguments, mut filter) = (JsonObject::new(), None);
        let is_switch = |name: &str| tool.argument_from(name, "true").is_boolean();
        for Flag { name, value } in
            Flag::parse_all(words, |name| tool.has_argument(name) && is_switch(name))?
        {
            if name == "jq" && !tool.has_argument(&name) {
                if filter.replace(value).is_some() {
                    return Err("--jq is given twice. Join the filters with |.".into());
                }
                continue;
            }
            let value = tool.argument_from(&name, &value);
            match (arguments.get_mut(&name), value) {
                (None, value) => drop(arguments.insert(name, value)),
                (Some(Value::Array(items)), Value::Array(more)) => items.extend(more),
                _ => return Err(format!("--{} is given twice.", excerpt(&name, 80))),
            }
        }
        // A slip in the filter must not be found only after the write.
        if let Some(filter) = filter.as_ref().filter(|_| !tool.is_read_only()) {
            sandbox::filter(format!("empty | ({filter}\n)"), "null".into()).await?;
        }
        let mut response = self.operations.send(position, arguments).await?;
        if let Some(filter) = filter {
            let failed = |cause| match tool.is_read_only() {
                true => cause,
                false => format!("{cause} The command itself succeeded, so do not repeat it."),
            };
            response.body = sandbox::filter(filter, response.body).await.map_err(failed)?;
        }
        Ok(response)
    }
}
