//! Keeps a task with no `state` from changing the user's data, which nothing would restore.

use std::sync::{Arc, Once};

use async_trait::async_trait;
use toolcost_mcp_servers::{
    CallError, JsonObject, Reply, Tool, ToolSet, without_writes, write_refusal,
};
use toolcost_suite::Suite;

use crate::matrix::Job;

pub(super) struct ReadOnly {
    tools: Arc<dyn ToolSet>,
    declared_reads: Arc<[String]>,
    /// Whether the requests are made in this process. Otherwise only the tools can be judged.
    shows_requests: bool,
    task: String,
    /// A script that writes is a fault of the suite. A real model is refused, and goes on.
    is_scripted: bool,
    warning: Once,
}

impl ReadOnly {
    /// The tools as they are, for a task that writes or an API of our own.
    pub(super) fn unless_writing(
        tools: Arc<dyn ToolSet>,
        job: &Job,
        suite: &Suite,
    ) -> Arc<dyn ToolSet> {
        if job.writes() || job.condition.built_in_api().is_some() {
            return tools;
        }
        Arc::new(Self {
            tools,
            declared_reads: suite.declared_reads.clone(),
            shows_requests: job.condition.shows_traffic(),
            task: job.key.task_id.clone(),
            is_scripted: job.is_scripted(),
            warning: Once::new(),
        })
    }

    fn is_writing_tool(&self, name: &str, arguments: &JsonObject) -> bool {
        let tool = self.tools().iter().find(|tool| tool.name == name);
        !self.shows_requests
            && !self.declared_reads.iter().any(|declared| declared == name)
            && tool.is_some_and(|tool| tool.seems_to_write(&arguments.clone().into()))
    }
}

#[async_trait]
impl ToolSet for ReadOnly {
    fn tools(&self) -> &[Tool] {
        self.tools.tools()
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let (result, stopped) = if self.is_writing_tool(name, &arguments) {
            (Ok(Reply::error(write_refusal(name))), Some(name.to_owned()))
        } else {
            without_writes(self.declared_reads.clone(), self.tools.call(name, arguments)).await
        };
        let Some(operation) = stopped else { return result };
        let message = format!(
            "{operation} was stopped, as it may change your data. If {} is meant to write, give it a \
             `state` and the suite a `reset`. If the call only reads, add `only_reads: [{operation}]` to the suite",
            self.task
        );
        if self.is_scripted {
            return Err(CallError::Unusable(message));
        }
        self.warning.call_once(|| tracing::warn!("{message}"));
        result
    }
}
