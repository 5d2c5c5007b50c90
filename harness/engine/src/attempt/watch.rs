//! Notices when an attempt's tools fail as a whole, which the model must not be left to work around.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Instant;

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::sync::SetOnce;
use toolcost_mcp_servers::{CallError, JsonObject, Reply, Tool, ToolSet};

use super::ending::Stop;
use crate::limits::Limits;

pub(super) struct WatchedTools {
    tools: Arc<dyn ToolSet>,
    lost: SetOnce<String>,
    calls: AtomicU64,
    /// The calls that have no result yet, the oldest first.
    waiting: Mutex<BTreeMap<u64, (String, Instant)>>,
}

impl WatchedTools {
    pub(super) fn new(tools: Arc<dyn ToolSet>) -> Self {
        Self { tools, lost: SetOnce::new(), calls: AtomicU64::new(0), waiting: Mutex::default() }
    }

    /// Ends with the cause, once a call could not be made.
    pub(super) async fn lost(&self) -> String {
        self.lost.wait().await.clone()
    }

    /// The server is to blame if a call has long had no result. A call that the agent gave up on
    /// still has none.
    pub(super) fn blame_for_timeout(&self, limits: Limits) -> Stop {
        match self.waiting.lock().values().next().map(|(tool, since)| (tool, since.elapsed())) {
            Some((tool, wait)) if limits.is_stall(wait) => {
                Stop::ToolsLost(format!("the MCP server gave no result of {tool} in {wait:.0?}"))
            }
            _ => Stop::TimedOut,
        }
    }
}

#[async_trait]
impl ToolSet for WatchedTools {
    fn tools(&self) -> &[Tool] {
        self.tools.tools()
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let call = self.calls.fetch_add(1, Ordering::Relaxed);
        self.waiting.lock().insert(call, (name.to_owned(), Instant::now()));
        let result = self.tools.call(name, arguments).await;
        self.waiting.lock().remove(&call);
        match &result {
            Ok(_) | Err(CallError::UnknownTool(_)) => {}
            Err(error) => drop(self.lost.set(error.to_string())),
        }
        result
    }
}
