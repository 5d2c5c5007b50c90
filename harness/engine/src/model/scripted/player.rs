//! Follows one run's plan, with what only the server's side knows.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use async_trait::async_trait;
use toolcost_analysis::conversation::Replay;
use toolcost_mcp_servers::{CallError, JsonObject, Reply, Tool, ToolSet};
use toolcost_suite::{Exchange, Plan, Reads, ShownTool, Step};

/// The run's calls must go through it, as it notes which fail. Some agents and wire formats do not
/// tell the model.
pub(crate) struct Player {
    plan: Plan,
    tools: Arc<dyn ToolSet>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Each error's tool and text.
    errors: Vec<(String, String)>,
    read: Option<Reads>,
}

impl Player {
    pub(crate) fn new(plan: Plan, tools: Arc<dyn ToolSet>) -> Self {
        Self { plan, tools, state: Mutex::default() }
    }

    pub(crate) fn replay(&self) -> Replay {
        Replay { kind: self.plan.kind, read: self.state().read.clone() }
    }

    pub(super) async fn next(&self, shown: &[ShownTool], mut exchanges: Vec<Exchange>) -> Step {
        for Exchange { name, result, is_error, .. } in &mut exchanges {
            let is_it = |(tool, text): &(String, String)| {
                Tool::stands_for(name, tool)
                    && result.contains(text)
                    && text.is_empty() == result.trim().is_empty()
            };
            *is_error |= self.state().errors.iter().any(is_it);
        }
        let step = self.plan.next(&*self.tools, shown, &exchanges).await;
        if let Step::Answer { read, .. } = &step {
            self.state().read.clone_from(read);
        }
        step
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[async_trait]
impl ToolSet for Player {
    fn tools(&self) -> &[Tool] {
        self.tools.tools()
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let reply = self.tools.call(name, arguments).await?;
        if reply.is_error {
            self.state().errors.push((name.into(), reply.text.trim().into()));
        }
        Ok(reply)
    }
}
