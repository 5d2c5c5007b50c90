//! Puts a conversation together from its calls, tool calls and results, as they are read.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::Value;
use toolcost_proxy::{Usage, UsageGap};

use super::content::Body;
use crate::conversation::{
    Billing, Content, Conversation, ModelCall, Origin, Piece, SourceKind, ToolCall, ToolName,
    ToolResult,
};

/// The name of a tool whose call is lost, as on a damaged line.
const UNKNOWN_TOOL: &str = "(unknown tool)";

pub(crate) struct Builder {
    pub(crate) origin: Origin,
    pub(crate) calls: Vec<ModelCall>,
    pub(crate) tool_calls: Vec<ToolCall>,
    by_id: HashMap<String, usize>,
    /// For the names that the agent respelled, those that its settings and the server have.
    real_names: HashMap<ToolName, ToolName>,
}

impl Builder {
    pub(crate) fn new(source: SourceKind) -> Self {
        let origin = Origin::new(source);
        let (calls, tool_calls, by_id, real_names) = Default::default();
        Self { origin, calls, tool_calls, by_id, real_names }
    }

    /// Adds a model call, and returns its place.
    pub(crate) fn call(&mut self, call: ModelCall) -> usize {
        self.calls.push(call);
        self.calls.len() - 1
    }

    pub(crate) fn say(&mut self, call: usize, text: &str) {
        let reply = &mut self.calls[call].reply;
        if !reply.is_empty() {
            reply.push('\n');
        }
        reply.push_str(text);
    }

    /// Adds a tool call to a reply, unless a repeated line has added it already.
    pub(crate) fn use_tool(&mut self, call: usize, id: &str, shown_name: &str, input: Value) {
        if id.is_empty() || self.caller(id) != Some(call) {
            self.add_tool_call(Some(call), id, shown_name, input);
        }
    }

    /// Adds a call that the script of another tool call made, with what the model saw of its result.
    pub(crate) fn script_call(&mut self, script: &str, made: ToolCall) -> Piece {
        self.tool_calls.push(ToolCall { caller: self.caller(script), ..made });
        Piece::Result(self.tool_calls.len() - 1)
    }

    fn add_tool_call(
        &mut self,
        caller: Option<usize>,
        id: &str,
        shown_name: &str,
        input: Value,
    ) -> usize {
        self.by_id.insert(id.to_owned(), self.tool_calls.len());
        self.tool_calls.push(ToolCall {
            id: id.to_owned(),
            caller,
            tool: ToolName::parse(shown_name),
            shown_name: shown_name.to_owned(),
            input,
            // A tool that is not known may be a shell.
            is_opaque: caller.is_none(),
            is_from_script: false,
            is_error: false,
            result: None,
        });
        self.tool_calls.len() - 1
    }

    /// The place of the model call that made a tool call.
    pub(crate) fn caller(&self, id: &str) -> Option<usize> {
        self.tool_calls[*self.by_id.get(id)?].caller
    }

    pub(crate) fn mark_error(&mut self, id: &str) {
        if let Some(at) = self.by_id.get(id) {
            self.tool_calls[*at].is_error = true;
        }
    }

    /// Notes the real name of the MCP tool that a call went to.
    pub(crate) fn name_tool(&mut self, id: &str, real: ToolName) {
        let shown = self.by_id.get(id).map(|at| &self.tool_calls[*at].tool);
        if let Some(shown) = shown.filter(|shown| shown.server.is_some() && **shown != real) {
            self.real_names.insert(shown.clone(), real);
        }
    }

    fn use_real_names(&mut self) {
        let added = self.calls.iter_mut().flat_map(|call| &mut call.request.added);
        let defined = added.filter_map(|piece| match piece {
            Piece::Definition(tool, _) => Some(tool),
            _ => None,
        });
        for tool in defined.chain(self.tool_calls.iter_mut().map(|call| &mut call.tool)) {
            if let Some(real) = self.real_names.get(tool) {
                *tool = real.clone();
            } else if let Some((_, real)) =
                self.real_names.iter().find(|(shown, _)| shown.server == tool.server)
            {
                tool.server.clone_from(&real.server);
            }
        }
    }

    /// Gives a tool call its result, and returns what that adds to the next request.
    pub(crate) fn result(&mut self, id: &str, body: Body, is_error: bool) -> Vec<Piece> {
        let at = self
            .by_id
            .get(id)
            .copied()
            .unwrap_or_else(|| self.add_tool_call(None, id, UNKNOWN_TOOL, Value::Null));
        let call = &mut self.tool_calls[at];
        if call.result.is_some() {
            return Vec::new();
        }
        call.is_error |= is_error;
        let Body { text, has_media, references } = body;
        call.result = Some(ToolResult { has_media, ..ToolResult::new(text) });
        let loaded = references.iter();
        let loaded = loaded.map(|name| Piece::Definition(ToolName::parse(name), Content::Unseen));
        [Piece::Result(at)].into_iter().chain(loaded).collect()
    }

    pub(crate) fn finish(mut self) -> Conversation {
        self.use_real_names();
        for call in &mut self.calls {
            // No request is empty, so zeros stand for unknown.
            let is_known = |usage: &Usage| usage.prompt() > 0 || !call.billing.is_one_call();
            call.usage = call.usage.filter(is_known);
            if call.usage.is_none() && !matches!(call.billing, Billing::Free | Billing::InRemainder)
            {
                call.usage_gap.get_or_insert(UsageGap::NoUsage);
            }
        }
        Conversation {
            origin: self.origin,
            model_calls: self.calls,
            tool_calls: self.tool_calls,
            scripted: None,
        }
    }
}

/// Whether an id of a reply can be trusted to be the only one of its kind. A gateway may give none,
/// or number the replies of each conversation alike.
pub(crate) fn looks_random(id: &str) -> bool {
    id.len() >= 20 && id.bytes().rev().take(16).unique().count() >= 6
}

/// Usage from a prompt total that includes the cached tokens.
pub(crate) fn usage_from_whole_prompt(
    prompt: u64,
    output: u64,
    cache_read: Option<u64>,
    cache_write: Option<u64>,
) -> Usage {
    let cached = cache_read.unwrap_or(0).saturating_add(cache_write.unwrap_or(0));
    // A total that is smaller than its cached part can only be Anthropic's, which leaves that out.
    let input = prompt.checked_sub(cached).unwrap_or(prompt);
    Usage { input, output, cache_read, cache_write, ..Usage::default() }
}
