//! A cell's tools, which its runs share until one of them finds the server broken.

use sha2::{Digest, Sha256};
use toolcost_proxy::WireFormat;
use toolcost_suite::{AgentSettings, Gateway, OpenServer, Reach, Trim};

use crate::agent::Agent;
use crate::built_in::Backends;
use crate::error::{Error, OrUsageError, UsageError};
use crate::matrix::Job;
use crate::setup::Setup;

#[derive(Clone)]
pub(super) struct CellTools {
    pub(super) tools: OpenServer,
    pub(super) hash: String,
    pub(super) gateway: Option<Gateway>,
    /// Whether a run has left the server dead, or perhaps still busy with a call.
    pub(super) needs_restart: bool,
}

impl CellTools {
    pub(super) async fn open(job: &Job, backends: &Backends) -> Result<Self, UsageError> {
        let tools =
            backends.open(&job.condition, job.key.cell.profile, Reach::ByItsTransport).await?;
        let listed =
            Sha256::new().chain_update(serde_json::to_vec(tools.tools()).or_usage_error()?);
        let rules = job.condition.trim.as_ref().map(Trim::identity).unwrap_or_default();
        // Plain settings add nothing, so that earlier runs still match.
        let AgentSettings { tool_search, sub_agent } = job.condition.agent;
        let settings = [tool_search.then_some("tool search"), sub_agent.then_some("sub-agent")];
        let settings: String = settings.into_iter().flatten().collect();
        let limit = job.condition.lean.max_reply_bytes.map(|bytes| bytes.to_string());
        let listed = listed.chain_update(limit.unwrap_or_default());
        let files = job.condition.task_tools.iter().flat_map(|served| served.files.iter());
        let listed = files.fold(listed, |hash, file| hash.chain_update(file.identity()));
        let hash = hex::encode(listed.chain_update(rules).chain_update(settings).finalize());
        Ok(Self { tools, hash, gateway: backends.gateway(&job.condition), needs_restart: false })
    }

    /// Starts a fresh server if this one needs it.
    pub(super) async fn ready(&mut self, job: &Job, backends: &Backends) -> Result<Self, Error> {
        if self.needs_restart {
            let failed = |cause| Error::Restart { cell: job.key.cell.to_string(), cause };
            let fresh = Self::open(job, backends).await.map_err(|error| failed(error.0))?;
            if fresh.hash != self.hash {
                return Err(failed("it lists other tools than before".into()));
            }
            *self = fresh;
        }
        Ok(self.clone())
    }

    /// Fails if the provider is sure to refuse these tools.
    pub(super) fn check_fits(&self, job: &Job, setup: &Setup) -> Result<(), UsageError> {
        let (tools, most) = (self.tools.tools().len(), setup.limits.max_chat_tools);
        let speaks_chat = matches!(setup.agent, Agent::BuiltIn)
            && job.model.format() == WireFormat::ChatCompletions;
        if job.is_paid() && speaks_chat && tools > most && !job.condition.agent.tool_search {
            return Err(UsageError(format!(
                "{} has {tools} tools, and Chat Completions takes {most}. Offer fewer, pass --api \
                 responses, or pass --max-tools {tools} if your server takes more",
                job.key.cell
            )));
        }
        Ok(())
    }
}
