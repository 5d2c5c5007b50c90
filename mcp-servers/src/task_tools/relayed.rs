//! Task tools beside those of a server that the wrapper relays.

use async_trait::async_trait;
use serde_json::{Value, json};
use toolcost_wrapper::relay::{AddedTools, ServerCalls};

use super::file::ToolFile;
use super::run::{Offer, TaskTools};
use super::server_callee::ServerCallee;
use crate::reply::to_reply;
use crate::{JsonObject, LoadError, Reply, Tool};

pub struct Relayed {
    task_tools: TaskTools,
    is_alone: bool,
}

impl Relayed {
    /// `tools` are the server's.
    pub async fn new(tools: &[Tool], files: &[ToolFile], offer: Offer) -> Result<Self, LoadError> {
        let unconnected = ServerCallee {
            tools,
            call: |_, _| async { Err::<Reply, _>("The server is not connected.".to_owned()) },
        };
        let task_tools =
            TaskTools::check(files, &unconnected, if offer.is_alone { &[] } else { tools }, offer)
                .await?;
        Ok(Self { task_tools, is_alone: offer.is_alone })
    }
}

#[async_trait]
impl AddedTools for Relayed {
    fn definitions(&self) -> Vec<Value> {
        self.task_tools.tools().map(Tool::definition).collect()
    }

    fn has(&self, name: &str) -> bool {
        self.task_tools.tools().any(|tool| tool.name == name)
    }

    fn are_alone(&self) -> bool {
        self.is_alone
    }

    async fn call(&self, name: &str, arguments: JsonObject, server: &ServerCalls) -> Value {
        let call = |name: String, arguments| async move {
            let result = server.call(&name, arguments).await?;
            // Such as a question for the user, which only the agent could ask.
            let unfinished = |_| format!("{name} gave no finished result. Call it directly.");
            serde_json::from_value(result).map(to_reply).map_err(unfinished)
        };
        json!(self.task_tools.call(name, arguments, &ServerCallee { tools: &[], call }).await)
    }
}
