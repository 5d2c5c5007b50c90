//! The `run_code` tool: a model's JavaScript calls the API, and only what it returns is shown.

mod engine;
mod integers;
mod protocol;
mod worker;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use futures::{StreamExt, stream};
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStdin, Command};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use self::protocol::{
    Event, Job, MAX_COMPUTING, MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES, MAX_REQUESTS, Stop,
};
pub use self::worker::{CODE_WORKER_ARGUMENT, code_worker};
use super::request::Requester;
use crate::arguments::typed;
use crate::response::Response;
use crate::toolbox::{ToolText, Toolbox};
use crate::{Defaults, Options, Tool, ToolKind};

/// The whole of a call, waiting for the API included.
const MAX_DURATION: Duration = Duration::from_secs(60);
/// With the memory limit, this bounds what one server's scripts can hold.
const MAX_RUNNING: usize = 8;
const PARALLEL_REQUESTS: usize = 16;

#[derive(Deserialize)]
struct Arguments {
    code: String,
}

pub(crate) fn add_tool(toolbox: &mut Toolbox, requester: Requester, options: &Options) {
    let defaults = options.defaults;
    let more = match defaults {
        Defaults::Version1 => "",
        Defaults::Version2 => {
            "paging(response) gives its paging headers, such as x-total-count and link. Integers beyond 2^53 are BigInt. "
        }
    };
    let description = format!(
        "Runs JavaScript as the body of an async function and returns the JSON of its return value; nothing \
         else is shown. `await request({{{}}})` sends {} and gives the parsed response, or throws on an error \
         status; query is an object. Promise.all runs requests in parallel. {more}There is no other network, file \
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
    let worker: Arc<Path> = options.code_worker.clone().unwrap_or_else(this_program).into();
    toolbox.add(Tool::new("run_code", description, schema, ToolKind::Computed), move |arguments| {
        let (requester, running, worker) = (requester.clone(), running.clone(), worker.clone());
        async move {
            let Arguments { code } = typed(arguments)?;
            let job = Job { code, defaults };
            let late = |_| {
                Err(format!(
                    "The code did not finish within {MAX_DURATION:?}. Make fewer requests."
                ))
            };
            timeout(MAX_DURATION, run(&job, &worker, &requester, &running))
                .await
                .unwrap_or_else(late)
        }
    });
}

/// On Linux this path holds even after an upgrade has replaced the program's file.
fn this_program() -> PathBuf {
    let linked = Path::new("/proc/self/exe");
    if linked.exists() { linked.into() } else { std::env::current_exe().unwrap_or_default() }
}

/// Runs the code in a process of its own, and makes its requests for it. However this ends, the
/// process is killed. It has none of the server's variables, which may hold the API's key.
async fn run(job: &Job, worker: &Path, requester: &Requester, running: &Semaphore) -> ToolText {
    let _turn = running.acquire().await;
    let failed = |error: io::Error| format!("The JavaScript engine failed: {error}.");
    let mut command = Command::new(worker);
    command.arg(CODE_WORKER_ARGUMENT).env_clear().kill_on_drop(true);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().map_err(failed)?;
    let ended = || failed(io::Error::other("its process ended"));
    let (mut input, output) = child.stdin.take().zip(child.stdout.take()).ok_or_else(ended)?;
    let mut events = BufReader::new(output).lines();
    tell(&mut input, job).await.map_err(failed)?;
    loop {
        // The engine keeps time itself, except inside a built-in function.
        let line = timeout(MAX_COMPUTING * 2, events.next_line()).await;
        let line = line.map_err(|_| Stop::Time.to_string())?.map_err(failed)?.ok_or_else(ended)?;
        match serde_json::from_str(&line).map_err(|error| failed(error.into()))? {
            Event::Requests(calls) => {
                tell(&mut input, &send_all(calls, requester).await?).await.map_err(failed)?;
            }
            Event::Finished(result) => return result.map_err(|stop| stop.to_string()),
        }
    }
}

async fn tell(input: &mut ChildStdin, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    input.write_all(&line).await
}

async fn send_all(
    calls: Vec<String>,
    requester: &Requester,
) -> Result<Vec<Result<Response, String>>, String> {
    let send = |call: String| async move {
        let usage = |_| format!("request takes one object: {{{}}}.", requester.argument_names());
        requester
            .check_and_send(serde_json::from_str(&integers::within_64_bits(&call)).map_err(usage)?)
            .await
    };
    let mut responses = stream::iter(calls).map(send).buffered(PARALLEL_REQUESTS);
    let (mut all, mut bytes) = (Vec::new(), 0);
    while let Some(response) = responses.next().await {
        let (Ok(Response { body: text, .. }) | Err(text)) = &response;
        bytes += text.len();
        if bytes > MAX_MEMORY_BYTES {
            return Err(Stop::Memory.to_string());
        }
        all.push(response);
    }
    Ok(all)
}
