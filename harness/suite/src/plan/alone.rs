//! Follows a plan with no model and no agent, where nothing is to be billed.

use futures::{StreamExt, TryStreamExt, stream};
use toolcost_mcp_servers::{CallError, Reply, ToolSet};

use super::{Exchange, Plan, PlannedCall, ShownTool, Step};
use crate::open_server::OpenServer;

const PARALLEL_CALLS: usize = 16;

impl Plan {
    /// The calls that it made, and its answer's JSON or its reason for giving up.
    pub async fn follow_alone(
        &self,
        server: &OpenServer,
    ) -> Result<(Vec<Exchange>, Result<String, String>), CallError> {
        self.follow_while(server, |_| true).await
    }

    /// The same, but it gives up before a turn with a call that is not allowed.
    pub async fn follow_while(
        &self,
        server: &OpenServer,
        is_allowed: impl Fn(&PlannedCall) -> bool,
    ) -> Result<(Vec<Exchange>, Result<String, String>), CallError> {
        let shown: Vec<_> = server.tools().iter().map(ShownTool::from).collect();
        let (briefing, mut exchanges) = (server.briefing(), Vec::new());
        loop {
            let calls = match self.next(&briefing, &shown, &exchanges).await {
                Step::Calls(calls) if calls.iter().all(&is_allowed) => calls,
                Step::Calls(_) => return Ok((exchanges, Err("a call is not allowed".into()))),
                Step::Answer { text, .. } => return Ok((exchanges, Ok(text))),
                Step::GiveUp(reason) => return Ok((exchanges, Err(reason))),
            };
            let made =
                stream::iter(calls).map(|call| make(&**server, call)).buffered(PARALLEL_CALLS);
            exchanges.extend(made.try_collect::<Vec<_>>().await?);
        }
    }
}

async fn make(server: &dyn ToolSet, call: PlannedCall) -> Result<Exchange, CallError> {
    let PlannedCall { name, input } = call;
    let arguments = input.as_object().cloned().unwrap_or_default();
    let Reply { text, is_error } = server.call(&name, arguments).await?;
    Ok(Exchange { name, input, result: text, is_error })
}
