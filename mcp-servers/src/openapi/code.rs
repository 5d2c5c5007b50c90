//! The `run_code` tool: a model's JavaScript calls the API, and only what it returns is shown.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::json;

use super::per_operation::Operations;
use super::request::Requester;
use crate::arguments::typed;
use crate::response::Response;
use crate::sandbox::{
    Author, Job, MAX_COMPUTING, MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES, MAX_REQUESTS, Runner,
    ScriptCall, Via, WaitingCall,
};
use crate::toolbox::Toolbox;
use crate::{Tool, ToolKind};

pub(super) const TOOL: &str = "run_code";

#[derive(Deserialize)]
struct Arguments {
    code: String,
}

/// The two ways in which code calls the API.
#[derive(Clone)]
struct Caller {
    requester: Requester,
    operations: Arc<Operations>,
    runner: Arc<Runner>,
}

pub(super) fn add_tool(toolbox: &mut Toolbox, operations: Arc<Operations>) {
    let requester = Requester::new(operations.api.clone());
    let description = format!(
        "Runs JavaScript as the body of an async function and returns the JSON of its return value; nothing \
         else is shown. `await request({{{}}})` sends {} and gives the parsed response, or throws on an error \
         status; query is an object. Promise.all runs requests in parallel. `await api.NAME(arguments)` does \
         the same by an operation's name, with its parameters and any `body` in one object. \
         paging(response) gives its paging headers, such as x-total-count and link. Integers beyond \
         2^53 are BigInt. There is no other network, file \
         or module access. Limits: {} s of computing, {} MiB, {MAX_REQUESTS} requests, {} KB returned. Find \
         paths and parameters with openapi_search and openapi_describe.",
        requester.argument_names(),
        requester.purpose(),
        MAX_COMPUTING.as_secs(),
        MAX_MEMORY_BYTES >> 20,
        MAX_OUTPUT_BYTES / 1000,
    );
    let schema =
        json!({"type": "object", "properties": {"code": {"type": "string"}}, "required": ["code"]});
    let caller = Caller { requester, operations, runner: Arc::default() };
    toolbox.add(Tool::new(TOOL, description, schema, ToolKind::Computed), move |arguments| {
        let caller = caller.clone();
        async move {
            let Arguments { code } = typed(arguments)?;
            let job = Job { code, author: Author::Model };
            caller.runner.run(job, |call| caller.send(call)).await.map_err(|stop| stop.to_string())
        }
    });
}

impl Caller {
    async fn send(&self, call: WaitingCall) -> Result<Response, String> {
        if call.via == Via::Api
            && let ScriptCall::Api(name, arguments) = ScriptCall::read(&call)?
        {
            let position = self.operations.find(&name)?;
            return self.operations.send(position, arguments).await.map(Response::decoded);
        }
        let usage =
            || format!("request takes one object: {{{}}}.", self.requester.argument_names());
        self.requester.check_and_send(call.arguments().ok_or_else(usage)?).await
    }
}
