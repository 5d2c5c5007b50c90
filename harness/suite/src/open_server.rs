//! A condition's server, ready for calls.

use std::ops::Deref;
use std::sync::Arc;

use toolcost_fields::trim::Rules;
use toolcost_mcp_servers::task_tools::{Offer, ToolFile, WithTaskTools};
use toolcost_mcp_servers::{LoadError, Packaging, ToolSet, Toolbox, Wrapped};
use toolcost_wrapper::policy::{Lean, Policy};

use crate::briefing::Briefing;

/// Dropping it ends any process that it started.
#[derive(Clone)]
pub struct OpenServer {
    tools: Tools,
    packaging: Option<Arc<dyn Packaging>>,
}

#[derive(Clone)]
enum Tools {
    Plain(Arc<dyn ToolSet>),
    Wrapped(Arc<Wrapped>),
}

impl OpenServer {
    pub fn new(tools: Arc<dyn ToolSet>, packaging: Option<Arc<dyn Packaging>>) -> Self {
        Self { tools: Tools::Plain(tools), packaging }
    }

    /// One of our own servers over an API's document.
    pub(crate) fn from_toolbox(toolbox: Arc<Toolbox>) -> Self {
        let packaging = toolbox.packaging();
        Self::new(toolbox, packaging)
    }

    pub fn shared_tools(&self) -> Arc<dyn ToolSet> {
        match &self.tools {
            Tools::Plain(tools) => tools.clone(),
            Tools::Wrapped(tools) => tools.clone(),
        }
    }

    pub fn briefing(&self) -> Briefing {
        let originals = match &self.tools {
            Tools::Plain(_) => Arc::default(),
            Tools::Wrapped(tools) => tools.originals(),
        };
        Briefing { tools: self.tools().into(), packaging: self.packaging.clone(), originals }
    }

    /// The same server, with its calls going through another tool set.
    pub(crate) fn behind(&self, outer: Arc<dyn ToolSet>) -> Self {
        Self::new(outer, self.packaging.clone())
    }

    pub(crate) async fn with_task_tools(
        &self,
        files: &[ToolFile],
        offer: Offer,
    ) -> Result<Self, LoadError> {
        let api = self.packaging.as_deref().map(Packaging::callee);
        Ok(self.behind(Arc::new(WithTaskTools::new(self.shared_tools(), api, files, offer).await?)))
    }

    pub(crate) fn wrapped(&self, rules: Rules, lean: Lean) -> Self {
        let wrapped =
            Wrapped::new(self.shared_tools(), Policy::without_warnings(rules).with_lean(lean));
        Self { tools: Tools::Wrapped(wrapped.into()), packaging: self.packaging.clone() }
    }

    /// The server with no wrapper, if this one lets the model choose fields.
    pub(crate) fn before_selection(&self) -> Option<Self> {
        let Tools::Wrapped(tools) = &self.tools else { return None };
        tools.lean().selects.then(|| self.behind(tools.inner()))
    }

    /// The same server for another client, which cannot recover this one's trimmed results.
    pub(crate) fn new_session(&self) -> Self {
        let tools = match &self.tools {
            Tools::Plain(tools) => Tools::Plain(tools.clone()),
            Tools::Wrapped(tools) => Tools::Wrapped(tools.new_session().into()),
        };
        Self { tools, packaging: self.packaging.clone() }
    }
}

impl Deref for OpenServer {
    type Target = dyn ToolSet;

    fn deref(&self) -> &Self::Target {
        match &self.tools {
            Tools::Plain(tools) => &**tools,
            Tools::Wrapped(tools) => &**tools,
        }
    }
}
