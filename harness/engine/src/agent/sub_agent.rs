//! The tool by which an agent hands a question to the built-in loop, in a context of its own.

use std::sync::Arc;

use async_trait::async_trait;
use tokio::sync::Mutex;
use toolcost_mcp_servers::{CallError, JsonObject, Reply, Tool, ToolSet};
use toolcost_suite::sub_agent_tool;

use super::builtin::{self, Memory};
use super::error::AgentError;
use super::input::AgentInput;
use crate::error::with_causes;
use crate::limits::Limits;
use crate::model::{Model, ModelClient};

/// How many sub-agents a run has started. They work one at a time, so that none can pass a limit.
pub(crate) type SubAgentCount = Arc<Mutex<u32>>;

pub(super) struct SubAgent {
    listed: [Tool; 1],
    started: SubAgentCount,
    model: Model,
    client: ModelClient,
    tools: Arc<dyn ToolSet>,
    calls_directly: bool,
    defers_tools: bool,
    system: String,
    limits: Limits,
}

impl<'a> AgentInput<'a> {
    /// The same question for a parent whose one tool starts a sub-agent with these tools.
    pub(crate) fn for_parent(self, started: SubAgentCount) -> Self {
        let sub_agent = SubAgent {
            listed: [sub_agent_tool()],
            started,
            model: self.model.of_sub_agents().clone(),
            client: self.client.clone(),
            tools: self.tools,
            calls_directly: self.calls_directly,
            defers_tools: self.defers_tools,
            system: self.system.into(),
            limits: self.limits,
        };
        Self { tools: Arc::new(sub_agent), calls_directly: true, defers_tools: false, ..self }
    }
}

#[async_trait]
impl ToolSet for SubAgent {
    fn tools(&self) -> &[Tool] {
        &self.listed
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        Tool::named(name, &self.listed).map_err(|_| CallError::UnknownTool(name.into()))?;
        let prompt = arguments.get("prompt").and_then(|prompt| prompt.as_str());
        let Some(prompt) = prompt.filter(|prompt| !prompt.trim().is_empty()) else {
            return Ok(Reply::error("Give the question as `prompt`."));
        };
        let mut started = self.started.lock().await;
        *started += 1;
        let mut client = self.client.clone();
        client.label.sub_agent = Some(*started);
        let input = AgentInput {
            model: &self.model,
            client: &client,
            tools: self.tools.clone(),
            calls_directly: self.calls_directly,
            defers_tools: self.defers_tools,
            system: &self.system,
            prompt,
            limits: self.limits,
        };
        let mut memory = Memory::default();
        match builtin::work(&input, &mut memory).await {
            Ok(()) => {
                Ok(memory.answer.map_or(Reply::error("The sub-agent gave no answer."), Reply::ok))
            }
            Err(AgentError::Call(lost)) => Err(lost),
            Err(cause) => {
                Ok(Reply::error(format!("The sub-agent failed: {}", with_causes(&cause))))
            }
        }
    }
}
