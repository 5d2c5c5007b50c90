//! The policy's settings, and the tool list that follows from them.

use std::collections::HashMap;
use std::sync::{Arc, Weak};

use parking_lot::{Mutex, RwLock};
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Value, json};
use toolcost_fields::trim::{
    FIELDS_ARGUMENT, RECOVERY_TOOL, Rule, Rules, Store, Trimmer, is_same_tool,
};
use toolcost_text::choices;

use super::archive::Archive;
use super::lean::{Lean, fields_argument, paths_in_output};
use super::recovery::{recovery_tool, recovery_tool_with_parts};
use super::schema::loosen;
use crate::raw_json::Members;

pub struct Policy {
    pub(super) trimmer: Trimmer,
    pub(super) lean: Lean,
    pub(super) archive: Option<Archive>,
    /// The server's tools, as far as any client has listed them.
    listed: RwLock<HashMap<String, Arc<ListedTool>>>,
    /// The results of clients that are still there, which the archive gives to no other.
    pub(super) private_stores: Mutex<Vec<Weak<Store>>>,
}

/// What `tools/list` said of a tool. By default, as for an unlisted tool, it may write and takes any argument.
#[derive(Default)]
pub(super) struct ListedTool {
    pub(super) is_read_only: bool,
    pub(super) input_schema: Value,
}

/// What the paths of a tool's results are known to be.
pub enum ResultPaths {
    /// Those of its output schema, if it has one.
    AsListed,
    Known(Vec<String>),
    /// Its results have no fields to choose from.
    NoFields,
}

impl Policy {
    /// It keeps results in memory only, which is enough for a run.
    pub fn new(rules: Rules) -> Self {
        let (listed, private_stores) = Default::default();
        Self {
            trimmer: Trimmer::new(rules),
            lean: Lean::default(),
            archive: None,
            listed,
            private_stores,
        }
    }

    /// For a run, in which each task sees only a few of the fields that the rules name.
    pub fn without_warnings(rules: Rules) -> Self {
        Self { trimmer: Trimmer::quiet(rules), ..Self::new(Rules::default()) }
    }

    #[must_use]
    pub fn with_lean(self, lean: Lean) -> Self {
        Self { lean, ..self }
    }

    pub fn lean(&self) -> Lean {
        self.lean
    }

    /// Whether a model may need the recovery tool.
    pub(super) fn withholds(&self) -> bool {
        self.rules().withholds() || self.lean.is_on()
    }

    #[must_use]
    pub fn with_archive(self, archive: Archive) -> Self {
        Self { archive: Some(archive), ..self }
    }

    pub(super) fn rules(&self) -> &Rules {
        self.trimmer.rules()
    }

    /// With no rule, every message passes unread.
    pub(crate) fn has_rules(&self) -> bool {
        !self.rules().tools.is_empty() || self.lean.is_on()
    }

    /// The tool's rule, with its name there. That may be an agent's spelling of the tool's name,
    /// unless another tool is spelled so.
    pub(super) fn rule_for(&self, tool: &str) -> Option<(&String, &Rule)> {
        let rules = &self.rules().tools;
        rules.get_key_value(tool).or_else(|| {
            let listed = self.listed.read();
            rules.iter().find(|(name, _)| is_same_tool(name, tool) && !listed.contains_key(*name))
        })
    }

    pub(super) fn listed(&self, tool: &str) -> Arc<ListedTool> {
        self.listed.read().get(tool).cloned().unwrap_or_default()
    }

    /// Whether the wrapper answers this tool's calls itself. It replaces any tool of that name.
    pub(super) fn is_own_tool(&self, name: &str) -> bool {
        name == RECOVERY_TOOL && self.withholds()
    }

    /// Rewrites one page of MCP's tool definitions.
    pub fn rewrite_tools(
        &self,
        page: &[&RawValue],
        is_last_page: bool,
        paths_of: &dyn Fn(&str) -> ResultPaths,
    ) -> Vec<Box<RawValue>> {
        let definitions = page.iter().filter_map(|tool| Members::parse(tool.get()));
        self.listed.write().extend(definitions.filter_map(|tool| {
            let hint = tool.inner("annotations").and_then(|hints| hints.read("readOnlyHint"));
            let input_schema = tool.read("inputSchema").unwrap_or_default();
            Some((
                tool.read("name")?,
                ListedTool { is_read_only: hint == Some(true), input_schema }.into(),
            ))
        }));
        let mut rewritten: Vec<_> =
            page.iter().filter_map(|tool| self.rewrite_tool(tool, paths_of)).collect();
        if is_last_page && self.withholds() {
            let tool = if self.lean.is_on() { recovery_tool_with_parts() } else { recovery_tool() };
            rewritten.extend(to_raw_value(&json!({
                "name": tool.name,
                "description": tool.description,
                "inputSchema": tool.input_schema,
                "annotations": {"readOnlyHint": true},
            })));
        }
        rewritten
    }

    /// `None` if it is not to be listed.
    fn rewrite_tool(
        &self,
        definition: &RawValue,
        paths_of: &dyn Fn(&str) -> ResultPaths,
    ) -> Option<Box<RawValue>> {
        let tool = Members::parse(definition.get()).unwrap_or_default();
        let name: String = tool.read("name").unwrap_or_default();
        let rule = self.rule_for(&name).map(|(_, rule)| rule);
        if self.is_own_tool(&name) || rule == Some(&Rule::Hide) {
            return None;
        }
        let selectable =
            self.lean.selects.then(|| with_fields_argument(&tool, paths_of(&name))).flatten();
        let definition = selectable.as_deref().unwrap_or(definition);
        let may_change = self.lean.is_on() || rule.is_some_and(|rule| !rule.paths().is_empty());
        if !may_change || tool.raw("outputSchema").is_none() {
            return Some(definition.to_owned());
        }
        let mut schema = tool.read("outputSchema").unwrap_or(json!({"type": "object"}));
        loosen(&mut schema);
        Members::parse(definition.get())?.with("outputSchema", &to_raw_value(&schema).ok()?)
    }

    /// Warns of the rules for tools that the server has not listed.
    pub fn warn_of_unknown_tools(&self) {
        let listed = self.listed.read();
        let mut names: Vec<_> = listed.keys().collect();
        names.sort();
        let is_unknown = |name: &&String| !names.iter().any(|tool| is_same_tool(name, tool));
        for name in self.rules().tools.keys().filter(is_unknown) {
            tracing::warn!("the trim rule for {name} matches no tool. {}", choices(name, &names));
        }
    }
}

/// `None` for a tool that is declared to write, or that has an argument of that name.
fn with_fields_argument(tool: &Members, paths: ResultPaths) -> Option<Box<RawValue>> {
    let hint = |name| tool.inner("annotations").and_then(|hints| hints.read::<bool>(name));
    let schema = tool.inner("inputSchema")?;
    let properties = schema.inner("properties").unwrap_or_default();
    let writes = hint("readOnlyHint").map_or(hint("destructiveHint") == Some(true), |reads| !reads);
    let paths = match paths {
        _ if writes || properties.raw(FIELDS_ARGUMENT).is_some() => return None,
        ResultPaths::NoFields => return None,
        ResultPaths::Known(paths) => paths,
        ResultPaths::AsListed => paths_in_output(&tool.read("outputSchema").unwrap_or_default()),
    };
    let properties =
        properties.with(FIELDS_ARGUMENT, &to_raw_value(&fields_argument(&paths)).ok()?)?;
    tool.with("inputSchema", &schema.with("properties", &properties)?)
}
