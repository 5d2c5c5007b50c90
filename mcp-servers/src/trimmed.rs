//! A tool set behind trim rules.

use std::sync::Arc;

use async_trait::async_trait;
use itertools::Itertools;
use toolcost_fields::trim::Original;
use toolcost_fields::trim::{RECOVERY_TOOL, Rules, Store, Trimmer};

use crate::packaging::Packaging;
use crate::recovery::{check_tools, recover, recovery_tool};
use crate::{CallError, JsonObject, Reply, Tool, ToolSet};

pub struct Trimmed {
    inner: Arc<dyn ToolSet>,
    tools: Vec<Tool>,
    trimmer: Trimmer,
    store: Store,
}

impl Trimmed {
    pub fn around(inner: Arc<dyn ToolSet>, rules: Rules) -> Arc<dyn ToolSet> {
        let added = rules.withholds().then(recovery_tool);
        let is_listed = |tool: &&Tool| {
            !rules.hides(&tool.name) && added.as_ref().is_none_or(|added| added.name != tool.name)
        };
        let mut tools = inner.tools().iter().filter(is_listed).cloned().collect_vec();
        tools.extend(added);
        let trimmer = Trimmer::new(rules);
        check_tools(
            trimmer.rules(),
            &inner.tools().iter().map(|tool| tool.name.as_str()).collect_vec(),
        );
        Arc::new(Self { inner, tools, trimmer, store: Store::default() })
    }
}

#[async_trait]
impl ToolSet for Trimmed {
    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    fn packaging(&self) -> Option<&dyn Packaging> {
        self.inner.packaging()
    }

    fn untrimmed(&self, id: &str) -> Option<Arc<Original>> {
        self.store.get(id)
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let rules = self.trimmer.rules();
        if name == RECOVERY_TOOL && rules.withholds() {
            return Ok(recover(&self.store, rules.encoding, &arguments));
        }
        if rules.hides(name) {
            return Err(CallError::UnknownTool(name.into()));
        }
        let reply = self.inner.call(name, arguments.clone()).await?;
        let trimmed = (!reply.is_error)
            .then(|| self.trimmer.trim(name, &arguments, &reply.text, &self.store));
        Ok(trimmed.flatten().map_or(reply, Reply::ok))
    }
}
