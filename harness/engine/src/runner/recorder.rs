//! Writes `mcp.jsonl` as one run's calls are answered.

use std::fs::File;
use std::io::{self, Write};
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use async_trait::async_trait;
use parking_lot::Mutex;
use toolcost_analysis::observed::BackendWork;
use toolcost_analysis::record::ServedCall;
use toolcost_mcp_servers::{CallError, JsonObject, Reply, Tool, ToolSet, with_traffic};

use crate::matrix::Job;
use crate::setup::Setup;

pub(super) struct Recorder {
    tools: Arc<dyn ToolSet>,
    shows_traffic: bool,
    /// A real model would work around an API that is down, and be scored on that.
    is_paid: bool,
    refuses_writes: bool,
    file: Mutex<File>,
    calls: AtomicU32,
    question: Mutex<Option<u32>>,
    write_error: OnceLock<io::Error>,
}

impl Recorder {
    pub(super) fn new(tools: Arc<dyn ToolSet>, job: &Job, setup: &Setup, file: File) -> Self {
        let refuses_writes = setup.refuses_writes && job.condition.built_in_api().is_none();
        let (shows_traffic, is_paid) = (job.condition.shows_traffic(), job.is_paid());
        let (file, calls, write_error) = (Mutex::new(file), AtomicU32::new(0), OnceLock::new());
        Self {
            question: Mutex::default(),
            tools,
            shows_traffic,
            is_paid,
            refuses_writes,
            file,
            calls,
            write_error,
        }
    }

    pub(super) fn start_question(&self, position: Option<u32>) {
        *self.question.lock() = position;
    }

    /// Why the record is incomplete, if it is.
    pub(super) fn write_error(&self) -> Option<&io::Error> {
        self.write_error.get()
    }

    /// One write per line, so that a kill leaves whole lines.
    fn append(&self, call: &ServedCall) -> io::Result<()> {
        let mut line = serde_json::to_vec(call)?;
        line.push(b'\n');
        self.file.lock().write_all(&line)
    }
}

#[async_trait]
impl ToolSet for Recorder {
    fn tools(&self) -> &[Tool] {
        self.tools.tools()
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        if self.refuses_writes
            && self.tools().iter().any(|tool| tool.name == name && !tool.is_read_only())
        {
            return Err(CallError::Unusable(format!(
                "{name} is not declared read-only, and might change your data"
            )));
        }
        let index = self.calls.fetch_add(1, Ordering::Relaxed);
        let started = Instant::now();
        let (result, traffic) = with_traffic(self.tools.call(name, arguments.clone())).await;
        let duration_ms = started.elapsed().as_secs_f64() * 1e3;
        let Reply { text, is_error } =
            result.clone().unwrap_or_else(|error| Reply::error(error.to_string()));
        let backend = self.shows_traffic.then_some(BackendWork {
            requests: traffic.requests,
            response_bytes: traffic.response_bytes,
        });
        let tool = name.to_owned();
        let question = *self.question.lock();
        let call =
            ServedCall { index, question, tool, arguments, text, is_error, duration_ms, backend };
        if let Err(error) = self.append(&call) {
            // Going on would pay for a run that cannot be graded.
            let error = self.write_error.get_or_init(|| error);
            return Err(CallError::Unusable(format!("a result cannot be recorded: {error}")));
        }
        if self.is_paid && traffic.was_unreachable {
            return Err(CallError::Unusable(format!("{:.300}", call.text)));
        }
        result
    }
}
