//! Puts a conversation together from its calls, tool calls and results, as they are read.

use std::collections::HashMap;

use serde_json::Value;
use toolcost_proxy::{Usage, UsageGap};

use super::content::Body;
use crate::conversation::{
    Billing, Content, Conversation, ModelCall, Origin, Piece, ResultKind, ToolCall, ToolName,
    ToolResult,
};

/// The name of a tool whose call is lost, as on a damaged line.
const UNKNOWN_TOOL: &str = "(unknown tool)";

#[derive(Default)]
pub(super) struct Builder {
    pub(super) origin: Origin,
    pub(super) calls: Vec<ModelCall>,
    tool_calls: Vec<ToolCall>,
    by_id: HashMap<String, usize>,
}

impl Builder {
    /// Adds a model call, and returns its place.
    pub(super) fn call(&mut self, call: ModelCall) -> usize {
        let number = self.calls.len() as u32 + 1;
        self.calls.push(ModelCall { seq: number, turn: Some(number), ..call });
        self.calls.len() - 1
    }

    pub(super) fn say(&mut self, call: usize, text: &str) {
        let reply = &mut self.calls[call].reply;
        if !reply.is_empty() {
            reply.push('\n');
        }
        reply.push_str(text);
    }

    /// Adds a tool call to a reply, unless a repeated line has added it already.
    pub(super) fn use_tool(&mut self, call: usize, id: &str, tool: ToolName, input: Value) {
        if id.is_empty() || self.caller(id) != Some(call) {
            self.add_tool_call(call as u32 + 1, id, tool, input);
        }
    }

    fn add_tool_call(&mut self, turn: u32, id: &str, tool: ToolName, input: Value) -> usize {
        self.by_id.insert(id.to_owned(), self.tool_calls.len());
        self.tool_calls.push(ToolCall {
            turn,
            tool: tool.name,
            server: tool.server,
            input,
            kind: ResultKind::Data,
            is_error: false,
            result: None,
        });
        self.tool_calls.len() - 1
    }

    /// The place of the model call that made a tool call.
    pub(super) fn caller(&self, id: &str) -> Option<usize> {
        (self.tool_calls[*self.by_id.get(id)?].turn as usize).checked_sub(1)
    }

    pub(super) fn mark_error(&mut self, id: &str) {
        if let Some(at) = self.by_id.get(id) {
            self.tool_calls[*at].is_error = true;
        }
    }

    /// Gives a tool call its result, and returns what that adds to the next request.
    pub(super) fn result(&mut self, id: &str, mut body: Body, is_error: bool) -> Vec<Piece> {
        let at = self.by_id.get(id).copied().unwrap_or_else(|| {
            self.add_tool_call(0, id, ToolName::parse(UNKNOWN_TOOL), Value::Null)
        });
        let call = &mut self.tool_calls[at];
        if call.result.is_some() {
            return Vec::new();
        }
        call.is_error |= is_error;
        let reminders = body.text.split_off(before_reminders(&body.text));
        let reminders = (!reminders.is_empty()).then_some(Piece::System(Content::Text(reminders)));
        call.result = Some(ToolResult {
            seq: 0,
            turn: 0,
            // The bill takes a result's tokens from the usage.
            tokens: 0,
            body_tokens: 0,
            body: 0..body.text.len(),
            is_clipped: has_overflowed(&body.text),
            has_media: body.has_media,
            hides_error: false,
            text: body.text,
        });
        let loaded = body.references.iter();
        let loaded = loaded.map(|name| Piece::Definition(ToolName::parse(name), Content::Unseen));
        [Piece::Result(at)].into_iter().chain(loaded).chain(reminders).collect()
    }

    pub(super) fn finish(mut self) -> Conversation {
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
            ..Conversation::default()
        }
    }
}

/// The length of a result without the reminders that Claude Code has put at its end.
fn before_reminders(mut text: &str) -> usize {
    while let Some(open) = text.trim_end().strip_suffix("</system-reminder>")
        && let Some(start) = open.rfind("<system-reminder>")
    {
        text = text[..start].trim_end();
    }
    text.len()
}

/// Whether this is what Claude Code or Codex leaves of a result that is too large.
fn has_overflowed(text: &str) -> bool {
    let start = &text[..text.floor_char_boundary(200)];
    let follows_count = |marker| {
        text.match_indices(marker)
            .any(|(at, _)| text[..at].trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('…'))
    };
    start.starts_with("<persisted-output>")
        || start.contains("exceeds maximum allowed tokens")
        || text.contains(" truncated…")
            && [" chars truncated…", " tokens truncated…"].into_iter().any(follows_count)
}

/// Usage from a prompt total that includes the cached tokens.
pub(super) fn usage_within(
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
