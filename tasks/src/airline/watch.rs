//! Notes the calls that agents make: for the live view, and in the log if there is one.

use std::sync::{Arc, Once};
use std::time::Instant;

use async_trait::async_trait;
use jiff::Timestamp;
use toolcost_bill::call_log::{CallLogWriter, LoggedCall};
use toolcost_engine::with_causes;
use toolcost_mcp_servers::{CallError, JsonObject, Reply, Tool, ToolSet};

use super::attempts::Attempts;
use super::recent_calls::RecentCalls;
use super::servers::Server;

pub(super) struct Watch {
    pub(super) recent: RecentCalls,
    pub(super) attempts: Attempts,
    pub(super) log: Option<CallLogWriter>,
    warning: Once,
}

impl Watch {
    pub(super) fn new(log: Option<CallLogWriter>) -> Arc<Self> {
        Arc::new(Self {
            recent: RecentCalls::new(),
            attempts: Attempts::default(),
            log,
            warning: Once::new(),
        })
    }

    /// The server's tools, with every call noted.
    pub(super) fn over(self: &Arc<Self>, server: &Server) -> Arc<dyn ToolSet> {
        let (tools, server) = (server.tools.clone(), server.counted_as.clone());
        Arc::new(Watched { tools, server, watch: self.clone() })
    }

    fn note(&self, mut call: LoggedCall) {
        let recent = self.recent.add(&call);
        self.attempts.note(&recent);
        // The bill tells calls apart by their times.
        call.time = Timestamp::from_microsecond(recent.id).unwrap_or(call.time);
        if let Some(Err(error)) = self.log.as_ref().map(|log| log.append(&call)) {
            self.warning.call_once(|| {
                tracing::warn!(
                    "{}. Calls are still answered, but no longer recorded",
                    with_causes(&error)
                );
            });
        }
    }
}

struct Watched {
    tools: Arc<dyn ToolSet>,
    server: String,
    watch: Arc<Watch>,
}

#[async_trait]
impl ToolSet for Watched {
    fn tools(&self) -> &[Tool] {
        self.tools.tools()
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let started = Instant::now();
        let result = self.tools.call(name, arguments.clone()).await;
        // A call with no result is noted with the message that the agent is sent.
        let Reply { text, is_error } = result.clone().unwrap_or_else(|error| {
            Reply::error(Tool::named(name, self.tools()).err().unwrap_or(error.to_string()))
        });
        let call = LoggedCall {
            time: Timestamp::now(),
            server: self.server.clone(),
            tool: name.to_owned(),
            arguments,
            text,
            is_error,
            duration_ms: started.elapsed().as_secs_f64() * 1e3,
        };
        // Waited for, so that an agent that has its result finds the call in the log.
        let watch = self.watch.clone();
        if let Err(error) = tokio::task::spawn_blocking(move || watch.note(call)).await {
            tracing::warn!("a call could not be recorded: {error}");
        }
        result
    }
}
