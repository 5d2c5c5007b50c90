//! What drives the model: the built-in loop, or an outside program described by a template.

mod builtin;
mod error;
mod input;
mod outside;
mod own_search;
mod sub_agent;
mod template;
mod text;

use std::path::Path;
use std::sync::Arc;

use toolcost_analysis::record::BUILT_IN_AGENT;

use crate::model::Model;
use error::AgentError;
use outside::OutsideAgent;

pub(crate) use builtin::Memory;
pub(crate) use input::AgentInput;
pub(crate) use sub_agent::SubAgentCount;

#[derive(Clone, Debug)]
pub enum Agent {
    BuiltIn,
    Outside(Arc<OutsideAgent>),
}

impl Agent {
    /// Finds an agent by its name, or by the path of its template.
    pub async fn load(name: &str) -> Result<Self, AgentError> {
        if name.trim().to_lowercase().replace('-', "") == BUILT_IN_AGENT {
            return Ok(Self::BuiltIn);
        }
        Ok(Self::Outside(OutsideAgent::locate(template::Template::load(name)?).await?.into()))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::BuiltIn => BUILT_IN_AGENT,
            Self::Outside(agent) => &agent.template.name,
        }
    }

    pub(crate) fn check_speaks_to(&self, model: &Model) -> Result<(), AgentError> {
        let Self::Outside(agent) = self else { return Ok(()) };
        if agent.template.variables_for(model).is_some() {
            return Ok(());
        }
        let provider = model.provider();
        Err(AgentError::NoProvider { agent: self.name().into(), model: model.name(), provider })
    }

    pub(crate) fn has_tool_search(&self) -> bool {
        match self {
            Self::BuiltIn => true,
            Self::Outside(agent) => agent.template.tool_search.is_some(),
        }
    }

    /// A digest of an outside agent's template and version.
    pub(crate) fn digest(&self) -> Option<String> {
        match self {
            Self::BuiltIn => None,
            Self::Outside(agent) => Some(agent.digest()),
        }
    }

    /// The agent's version, and its settings that bear on the figures.
    pub fn notes(&self, defers_tools: bool) -> Vec<String> {
        match self {
            Self::BuiltIn => Vec::new(),
            Self::Outside(agent) => agent.notes(defers_tools),
        }
    }

    /// Works until the agent stops by itself; dropping the future stops it at once. What came of
    /// the work is read from the wire: an error here only explains a conversation that broke off.
    pub(crate) async fn work(
        &self,
        input: AgentInput<'_>,
        memory: &mut Memory,
        folder: &Path,
    ) -> Result<(), AgentError> {
        match self {
            Self::BuiltIn => builtin::work(&input, memory).await,
            Self::Outside(agent) => agent.work(input, folder).await,
        }
    }
}
