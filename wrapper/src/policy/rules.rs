//! The policy's settings, and the tool list that follows from them.

use serde_json::{Value, json};
use toolcost_fields::trim::{RECOVERY_TOOL, Rules, Trimmer};
use toolcost_text::choices;

use super::recovery::recovery_tool;
use super::schema::loosen;

pub struct Policy {
    pub(super) trimmer: Trimmer,
}

impl Policy {
    pub fn new(rules: Rules) -> Self {
        Self { trimmer: Trimmer::new(rules) }
    }

    pub(super) fn rules(&self) -> &Rules {
        self.trimmer.rules()
    }

    pub(crate) fn changes_tool_list(&self) -> bool {
        !self.rules().tools.is_empty()
    }

    /// Whether the wrapper answers this tool's calls itself. It replaces any tool of that name.
    pub(super) fn is_own_tool(&self, name: &str) -> bool {
        name == RECOVERY_TOOL && self.rules().withholds()
    }

    /// Rewrites one page of MCP's tool definitions.
    pub fn rewrite_tools(&self, page: &mut Vec<Value>, is_last_page: bool) {
        page.retain_mut(|tool| {
            let name = tool["name"].as_str().unwrap_or_default();
            let is_listed = !self.rules().hides(name) && !self.is_own_tool(name);
            if self.trimmer.has_rule(name) {
                tool.get_mut("outputSchema").into_iter().for_each(loosen);
            }
            is_listed
        });
        if is_last_page && self.rules().withholds() {
            let tool = recovery_tool();
            page.push(json!({
                "name": tool.name,
                "description": tool.description,
                "inputSchema": tool.input_schema,
                "annotations": {"readOnlyHint": true},
            }));
        }
    }

    /// Warns of the rules for tools that the server does not have.
    pub fn warn_of_unknown_tools(&self, listed: &[String]) {
        for name in self.rules().tools.keys().filter(|name| !listed.contains(name)) {
            tracing::warn!("the trim rule for {name} matches no tool. {}", choices(name, listed));
        }
    }
}
