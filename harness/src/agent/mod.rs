//! What drives the model: the built-in loop, or an outside program described by a template.

mod builtin;
mod outside;
mod template;
mod text;

use std::path::Path;
use std::sync::Arc;

use anyhow::ensure;
use toolcost_analysis::record::BUILT_IN_AGENT;
use toolcost_mcp_servers::ToolSet;

use crate::model::{Connection, Model};
use crate::trial::Limits;
use outside::OutsideAgent;

#[derive(Clone, Debug)]
pub(crate) enum Agent {
    BuiltIn,
    Outside(Arc<OutsideAgent>),
}

/// One question, and the means to answer it.
pub(crate) struct Job<'a> {
    pub(crate) model: &'a Model,
    pub(crate) connection: &'a Connection,
    pub(crate) tools: Arc<dyn ToolSet>,
    pub(crate) system: &'a str,
    pub(crate) prompt: &'a str,
    pub(crate) limits: Limits,
    /// The run's folder, where an outside agent's output is kept.
    pub(crate) folder: &'a Path,
}

impl Agent {
    /// Finds an agent by its name, or by the path of its template.
    pub(crate) async fn load(name: &str) -> anyhow::Result<Self> {
        if name.trim().to_lowercase().replace('-', "") == BUILT_IN_AGENT {
            return Ok(Self::BuiltIn);
        }
        Ok(Self::Outside(OutsideAgent::locate(template::Template::load(name)?).await?.into()))
    }

    pub(crate) fn name(&self) -> &str {
        match self {
            Self::BuiltIn => BUILT_IN_AGENT,
            Self::Outside(agent) => &agent.template.name,
        }
    }

    pub(crate) fn check_speaks_to(&self, model: &Model) -> anyhow::Result<()> {
        let Self::Outside(agent) = self else { return Ok(()) };
        let provider = model.provider();
        ensure!(
            agent.template.providers.contains_key(&provider),
            "{} cannot call {}: its template has no `{provider}` under `providers`",
            self.name(),
            model.name()
        );
        Ok(())
    }

    /// The agent's version, and its settings that bear on the figures.
    pub(crate) fn notes(&self) -> Vec<String> {
        match self {
            Self::BuiltIn => Vec::new(),
            Self::Outside(agent) => agent.notes(),
        }
    }

    /// Works until the agent stops of itself; dropping the future stops it at once. What came of
    /// the work is read from the wire: an error here only explains a conversation that broke off.
    pub(crate) async fn work(&self, job: Job<'_>) -> anyhow::Result<()> {
        match self {
            Self::BuiltIn => builtin::work(job).await,
            Self::Outside(agent) => agent.work(job).await,
        }
    }
}
