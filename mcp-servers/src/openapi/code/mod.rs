//! The `run_code` tool: a model's JavaScript calls the API, and only what it returns is shown.

mod engine;

use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use serde::Deserialize;
use serde_json::json;
use tokio::sync::{Semaphore, mpsc};
use tokio::time::timeout;

use self::engine::{Event, MAX_COMPUTING, MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES, MAX_REQUESTS, Stop};
use super::request::Requester;
use crate::arguments::typed;
use crate::toolbox::{ToolText, Toolbox};
use crate::{Tool, ToolKind};

/// The whole of a call, waiting for the API included.
const MAX_DURATION: Duration = Duration::from_secs(60);
/// With the memory limit, this bounds what one server's scripts can hold.
const MAX_RUNNING: usize = 8;
const PARALLEL_REQUESTS: usize = 16;

#[derive(Deserialize)]
struct Arguments {
    code: String,
}

pub(crate) fn add_tool(toolbox: &mut Toolbox, requester: Requester) {
    let description = format!(
        "Runs JavaScript as the body of an async function and returns the JSON of its return value; nothing \
         else is shown. `await request({{{}}})` sends {} and gives the parsed response, or throws on an error \
         status; query is an object. Promise.all runs requests in parallel. There is no other network, file \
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
    let running = Arc::new(Semaphore::new(MAX_RUNNING));
    toolbox.add(Tool::new("run_code", description, schema, ToolKind::Computed), move |arguments| {
        let (requester, running) = (requester.clone(), running.clone());
        async move {
            let Arguments { code } = typed(arguments)?;
            let late = |_| {
                Err(format!(
                    "The code did not finish within {MAX_DURATION:?}. Make fewer requests."
                ))
            };
            timeout(MAX_DURATION, run(code, &requester, running)).await.unwrap_or_else(late)
        }
    });
}

/// Runs the code on a thread of its own, and makes its requests for it.
async fn run(code: String, requester: &Requester, running: Arc<Semaphore>) -> ToolText {
    let turn = running.acquire_owned().await;
    let (events, mut inbox) = mpsc::unbounded_channel();
    engine::spawn(code, events, turn)
        .map_err(|error| format!("The code could not be started: {error}."))?;
    loop {
        // The engine cannot interrupt every built-in function, so the caller keeps time as well.
        match timeout(MAX_COMPUTING * 2, inbox.recv()).await {
            Ok(Some(Event::Requests(calls, answer))) => {
                drop(answer.send(send_all(calls, requester).await?))
            }
            Ok(Some(Event::Finished(result))) => return result.map_err(|stop| stop.to_string()),
            Ok(None) => return Err("The JavaScript engine failed.".into()),
            Err(_) => return Err(Stop::Time.to_string()),
        }
    }
}

async fn send_all(calls: Vec<String>, requester: &Requester) -> Result<Vec<ToolText>, String> {
    let send = |call: String| async move {
        let usage = |_| format!("request takes one object: {{{}}}.", requester.argument_names());
        requester.check_and_send(serde_json::from_str(&call).map_err(usage)?).await
    };
    let mut responses = stream::iter(calls).map(send).buffered(PARALLEL_REQUESTS);
    let (mut all, mut bytes) = (Vec::new(), 0);
    while let Some(response) = responses.next().await {
        let (Ok(text) | Err(text)) = &response;
        bytes += text.len();
        if bytes > MAX_MEMORY_BYTES {
            return Err(Stop::Memory.to_string());
        }
        all.push(response);
    }
    Ok(all)
}
