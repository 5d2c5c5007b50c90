//! Lets a stopped run's calls finish, so that no write lands after the check or the reset.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use tokio::time::timeout;
use tokio_util::task::TaskTracker;
use toolcost_mcp_servers::{CallError, JsonObject, Reply, Tool, ToolSet};

const MAX_WAIT: Duration = Duration::from_secs(60);

pub(super) struct PendingCalls {
    tools: Arc<dyn ToolSet>,
    calls: TaskTracker,
}

impl PendingCalls {
    pub(super) fn new(tools: Arc<dyn ToolSet>) -> Self {
        Self { tools, calls: TaskTracker::new() }
    }

    /// Takes no more calls, and waits for those under way. Fails if one does not end.
    pub(super) async fn finish(&self) -> Result<(), String> {
        self.calls.close();
        timeout(MAX_WAIT, self.calls.wait()).await.map_err(|_| {
            format!("a call had not ended after {MAX_WAIT:?}, and might change the data under later runs")
        })
    }
}

#[async_trait]
impl ToolSet for PendingCalls {
    fn tools(&self) -> &[Tool] {
        self.tools.tools()
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        if self.calls.is_closed() {
            return Err(CallError::Unusable("the run is over".into()));
        }
        let (tools, name) = (self.tools.clone(), name.to_owned());
        let call = self.calls.spawn(async move { tools.call(&name, arguments).await });
        call.await.map_err(|crash| CallError::Unusable(crash.to_string()))?
    }
}
