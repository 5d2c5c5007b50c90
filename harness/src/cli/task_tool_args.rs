//! The flags that add task tools to an API or a server.

use std::path::PathBuf;
use std::sync::Arc;

use toolcost_engine::{OrUsageError, UsageError};
use toolcost_mcp_servers::task_tools::{Offer, Relayed, ToolFile, WithTaskTools};
use toolcost_mcp_servers::{Callee, Tool, ToolSet};

#[derive(clap::Args)]
#[command(next_help_heading = "Task tools")]
pub(super) struct TaskToolArgs {
    /// Also offer each .js file in this folder as a tool
    #[arg(long, value_name = "DIR")]
    task_tools: Option<PathBuf>,
    /// Offer the task tools alone, and hide the others
    #[arg(long, requires = "task_tools")]
    only_task_tools: bool,
    /// Offer methods other than GET and HEAD, mutations, and task tools that write
    #[arg(long, help_heading = "Your own API")]
    pub(super) allow_writes: bool,
}

impl TaskToolArgs {
    pub(super) fn is_given(&self) -> bool {
        self.task_tools.is_some()
    }

    /// The flags would do nothing for a cell, and `--allow-writes` nothing for a server alone.
    pub(super) fn check_for_server(&self, is_cell: bool) -> Result<(), UsageError> {
        match (self.is_given(), self.allow_writes) {
            (true, _) | (_, true) if is_cell => Err(UsageError("a condition takes `task_tools` and `allow_writes` from its suite, not from flags".into())),
            (false, true) => Err(UsageError("--allow-writes changes nothing about a server's own tools. Remove it, or add --task-tools".into())),
            _ => Ok(()),
        }
    }

    fn files(&self) -> Result<Vec<ToolFile>, UsageError> {
        self.task_tools.as_deref().map_or(Ok(Vec::new()), ToolFile::read_folder).or_usage_error()
    }

    fn offer(&self) -> Offer {
        Offer { allows_writes: self.allow_writes, is_alone: self.only_task_tools }
    }

    /// `api` is the API behind the server, if that is one of our own.
    pub(super) async fn add_to(
        &self,
        server: Arc<dyn ToolSet>,
        api: Option<Arc<dyn Callee>>,
    ) -> Result<Arc<dyn ToolSet>, UsageError> {
        if !self.is_given() {
            return Ok(server);
        }
        Ok(Arc::new(
            WithTaskTools::new(server, api, &self.files()?, self.offer()).await.or_usage_error()?,
        ))
    }

    /// For a relayed server that has these tools.
    pub(super) async fn relayed(&self, tools: &[Tool]) -> Result<Arc<Relayed>, UsageError> {
        Relayed::new(tools, &self.files()?, self.offer()).await.map(Arc::new).or_usage_error()
    }
}
