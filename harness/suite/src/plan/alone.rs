//! Follows a plan with no model and no agent, where nothing is to be billed.

use futures::{StreamExt, TryStreamExt, stream};
use toolcost_mcp_servers::{CallError, Reply, Tool, ToolSet};

use super::{Exchange, Plan, PlannedCall, ShownTool, Step};

const PARALLEL_CALLS: usize = 16;

impl Plan {
    /// The calls that it made, and its answer's JSON or its reason for giving up.
    pub async fn follow_alone(
        &self,
        server: &dyn ToolSet,
    ) -> Result<(Vec<Exchange>, Result<String, String>), CallError> {
        let show = |tool: &Tool| ShownTool {
            name: tool.name.clone(),
            description: tool.description.clone(),
            input_schema: (*tool.input_schema).clone().into(),
        };
        let shown: Vec<_> = server.tools().iter().map(show).collect();
        let mut exchanges = Vec::new();
        loop {
            let calls = match self.next(server, &shown, &exchanges).await {
                Step::Calls(calls) => calls,
                Step::Answer { text, .. } => return Ok((exchanges, Ok(text))),
                Step::GiveUp(reason) => return Ok((exchanges, Err(reason))),
            };
            let made = stream::iter(calls).map(|call| make(server, call)).buffered(PARALLEL_CALLS);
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
