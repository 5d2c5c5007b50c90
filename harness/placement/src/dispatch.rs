//! The one point that every call passes, whichever side its body runs on.

use std::sync::Arc;
use std::time::{Duration, Instant};

use async_trait::async_trait;
use parking_lot::Mutex;
use serde::Serialize;
use strum::Display;
use toolcost_mcp_servers::{CallError, JsonObject, Reply, Tool, ToolSet};
use toolcost_proxy::count_tokens;

use crate::Placement;
use crate::capability::{ARGUMENT, TOOL};
use crate::failure::{ErrorClass, Failure};
use crate::hosting::Host;

/// How long the agent waits for a tool.
pub(super) const DEADLINE: Duration = Duration::from_secs(3);
const FORMAT_VERSION: u32 = 1;

/// One line of `calls.jsonl`.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Call {
    version: u32,
    pub(super) session_id: String,
    pub(super) phase: Phase,
    tool_name: String,
    pub(super) implementation: Placement,
    pub(super) latency_ms: f64,
    outcome: CallStatus,
    pub(super) error_class: Option<ErrorClass>,
    /// `None` when no result came.
    pub(super) result_tokens: Option<u64>,
    pub(super) result_bytes: Option<usize>,
    #[serde(skip)]
    pub(super) result: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(super) enum Phase {
    /// Opens connections and fills caches, and counts toward nothing.
    WarmUp,
    Replay,
    SlowBackend,
    RefusedCredential,
    KilledServer,
    Injection,
    /// A real model's own call.
    Model,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum CallStatus {
    Ok,
    Error,
    Timeout,
}

/// Every call so far, in the order in which they ended.
#[derive(Clone, Default)]
pub(super) struct CallLog(Arc<Mutex<Vec<Call>>>);

impl CallLog {
    pub(super) fn session(&self, host: &Host, phase: Phase, id: impl Into<String>) -> LoggedTools {
        LoggedTools {
            call_log: self.clone(),
            tools: Arc::clone(&host.tools),
            placement: host.placement,
            phase,
            id: id.into(),
        }
    }

    pub(super) fn calls(&self) -> Vec<Call> {
        self.0.lock().clone()
    }
}

/// One conversation's way to one placement's tools.
pub(super) struct LoggedTools {
    call_log: CallLog,
    tools: Arc<dyn ToolSet>,
    placement: Placement,
    phase: Phase,
    id: String,
}

impl LoggedTools {
    /// Asks the question, and gives the text that the agent would put in its context.
    pub(super) async fn ask(&self, aircraft: &str) -> Option<String> {
        let reply =
            self.call(TOOL, JsonObject::from_iter([(ARGUMENT.into(), aircraft.into())])).await;
        reply.ok().map(|reply| reply.text)
    }
}

#[async_trait]
impl ToolSet for LoggedTools {
    fn tools(&self) -> &[Tool] {
        self.tools.tools()
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let started = Instant::now();
        let ended = tokio::time::timeout(DEADLINE, self.tools.call(name, arguments)).await.ok();
        let latency_ms = started.elapsed().as_secs_f64() * 1e3;
        let error_class = match &ended {
            None => Some(ErrorClass::DeadlineExceeded),
            Some(Err(CallError::Transport(_) | CallError::Unusable(_))) => {
                Some(ErrorClass::ServerUnreachable)
            }
            Some(Err(CallError::UnknownTool(_))) => Some(ErrorClass::UnknownTool),
            Some(Ok(reply)) => reply.is_error.then(|| {
                serde_json::from_str::<Failure>(&reply.text)
                    .map_or(ErrorClass::ToolError, |failure| failure.error)
            }),
        };
        let result =
            ended.as_ref().and_then(|ended| ended.as_ref().ok()).map(|reply| reply.text.clone());
        let call = Call {
            version: FORMAT_VERSION,
            session_id: self.id.clone(),
            phase: self.phase,
            tool_name: name.into(),
            implementation: self.placement,
            latency_ms,
            outcome: match error_class {
                None => CallStatus::Ok,
                Some(ErrorClass::DeadlineExceeded) => CallStatus::Timeout,
                Some(_) => CallStatus::Error,
            },
            error_class,
            result_tokens: result.as_deref().map(count_tokens),
            result_bytes: result.as_ref().map(String::len),
            result,
        };
        self.call_log.0.lock().push(call);
        ended.unwrap_or_else(|| {
            Ok(Reply::error(format!("The tool did not answer within {DEADLINE:?}.")))
        })
    }
}
