//! Checks task tools against an API, and runs them on it.

use itertools::Itertools;
use rmcp::model::{CallToolResult, ContentBlock};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use toolcost_fields::trim::RECOVERY_TOOL;
use toolcost_text::excerpt;

use super::definition::Definition;
use super::file::{FUNCTION, ToolFile};
use super::requests::{self, MadeRequest, Writes};
use crate::callee::Callee;
use crate::reply::to_result;
use crate::response::Response;
use crate::sandbox::{Author, Job, Runner, ScriptCall, UNFINISHED_LISTS, WaitingCall};
use crate::{JsonObject, LoadError, Reply, ScriptError, Tool, write_stop};

/// How task tools are offered.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Offer {
    /// Without it, the tools that write are left out.
    pub allows_writes: bool,
    /// Whether the server's own tools are left out.
    pub is_alone: bool,
}

pub struct TaskTools {
    definitions: Vec<Definition>,
    runner: Runner,
}

impl TaskTools {
    /// `own` are the server's tools, whose names are taken.
    pub(super) async fn check(
        files: &[ToolFile],
        api: &dyn Callee,
        own: &[Tool],
        offer: Offer,
    ) -> Result<Self, LoadError> {
        let (runner, mut definitions, mut left_out) = (Runner::default(), Vec::new(), Vec::new());
        for (at, file) in files.iter().enumerate() {
            let others =
                own.iter().map(|tool| &tool.name).chain(files[..at].iter().map(|file| &file.name));
            if file.name == RECOVERY_TOOL || { others }.contains(&file.name) {
                return Err(LoadError::new(
                    &file.shown,
                    format!("another tool is named {}. Rename this file", file.name),
                ));
            }
            let definition = Definition::check(file.clone(), api, &runner).await?;
            match definition.writing.first().filter(|_| !offer.allows_writes) {
                None => definitions.push(definition),
                Some(name) => left_out.push(file.fault_at(
                    "const uses",
                    format!("{name} may write. Let task tools write with --allow-writes, or with `allow_writes: true` in a suite"),
                )),
            }
        }
        if let Some(cause) = left_out.first().filter(|_| definitions.is_empty()) {
            return Err(cause.clone());
        }
        left_out.iter().for_each(|cause| tracing::warn!("a task tool is left out: {cause}"));
        Ok(Self { definitions, runner })
    }

    pub(super) fn tools(&self) -> impl Iterator<Item = &Tool> {
        self.definitions.iter().map(|definition| &definition.tool)
    }

    /// `None` if no task tool has this name.
    pub(super) async fn call(
        &self,
        name: &str,
        arguments: JsonObject,
        api: &dyn Callee,
    ) -> Option<CallToolResult> {
        let definition = self.definitions.iter().find(|definition| definition.tool.name == name)?;
        let call = Call { definition, api, writes: Writes::default() };
        Some(match definition.conform(arguments) {
            Ok(arguments) => call.run(&self.runner, &arguments).await,
            Err(cause) => to_result(Reply::error(cause)),
        })
    }
}

struct Call<'a> {
    definition: &'a Definition,
    api: &'a dyn Callee,
    writes: Writes,
}

#[derive(Deserialize)]
struct Returned {
    answer: Box<RawValue>,
    /// The calls whose lists had more pages than were read.
    unfinished: Vec<String>,
}

impl Call<'_> {
    async fn run(&self, runner: &Runner, arguments: &Value) -> CallToolResult {
        let Definition { file, writing, .. } = self.definition;
        let arguments = Value::from(arguments.to_string());
        let code = format!(
            "{}\n;return {{ answer: await {FUNCTION}(JSON.parse({arguments})) ?? null, unfinished: {UNFINISHED_LISTS}() }}",
            file.code
        );
        let returned =
            runner.run(Job { code, author: Author::TaskTool }, |call| self.send(call)).await;
        let returned = returned.map_err(ScriptError::from).and_then(|json| {
            serde_json::from_str(&json)
                .map_err(|_| ScriptError { line: None, cause: "it returned a function".into() })
        });
        match returned {
            Ok(Returned { answer, unfinished }) => {
                let names = unfinished.iter().unique().map(|name| excerpt(name, 80)).join(", ");
                let notice = (!names.is_empty()).then(|| {
                    format!("[Incomplete: {names} had more records than this tool read.]")
                });
                CallToolResult::success(
                    [answer.get().to_owned()]
                        .into_iter()
                        .chain(notice)
                        .map(ContentBlock::text)
                        .collect(),
                )
            }
            Err(ScriptError { line, cause }) => {
                let line = line.map(|line| format!(" at line {line}")).unwrap_or_default();
                let writes = if writing.is_empty() { String::new() } else { self.writes.report() };
                to_result(Reply::error(format!("{} failed{line}: {cause}{writes}", file.name)))
            }
        }
    }

    async fn send(&self, call: WaitingCall) -> Result<Response, String> {
        let Definition { uses, writing, .. } = self.definition;
        let call = ScriptCall::read(&call)?;
        let permits = self.api.permit(&call, uses)?;
        let writes =
            writing.iter().filter(|name| permits.contains(&name.as_str())).cloned().collect_vec();
        let (name, arguments) =
            (permits.iter().unique().join(", "), Value::from(call.clone().into_parts().1));
        write_stop::check(|| writes.clone())?;
        let write = (!writes.is_empty()).then(|| self.writes.start(&name, &arguments));
        let response = self.api.send(call).await;
        write.filter(|_| response.is_ok()).into_iter().for_each(|write| self.writes.succeed(write));
        let (Ok(Response { body: text, .. }) | Err(text)) = &response;
        requests::note(|| MadeRequest { name, arguments, text: text.clone() });
        response
    }
}
