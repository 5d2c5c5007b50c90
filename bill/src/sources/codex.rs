//! Codex's rollouts. They hold no tool definitions, so those stay unknown.

use std::path::PathBuf;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use toolcost_proxy::Usage;

use crate::conversation::{
    Billing, CallId, Content, Conversation, ModelCall, Overflow, Piece, RecordedBy, Request,
    SourceKind, ToolName,
};
use crate::transcript::builder::{Builder, usage_from_whole_prompt};
use crate::transcript::content::{Body, items, take, unquoted};
use crate::transcript::habits::Habits;
use crate::transcript::reader::{FileContext, Reader, Source, TopLevel, agent_homes};
use crate::transcript::skipped::Cause;

pub(super) const SOURCE: Source = Source {
    default_folders,
    habits: Habits {
        injected_starts: &["<environment_context>", "<user_instructions>", "# AGENTS.md"],
        opaque_tools: &[
            "apply_patch",
            "exec",
            "exec_command",
            "local_shell",
            "shell",
            "shell_command",
            "write_stdin",
        ],
        data_start: after_timing,
        overflow,
        ..Habits::NONE
    },
    ..Source::new("Codex's transcripts", &[KIND], recognise)
};

const KIND: SourceKind = SourceKind { recorded_by: RecordedBy::Agent, id: "codex", name: "Codex" };

const LINE_TYPES: [&str; 7] = [
    "session_meta",
    "turn_context",
    "response_item",
    "event_msg",
    "token_usage_record",
    "compacted",
    "world_state",
];

fn default_folders() -> Vec<PathBuf> {
    let homes = agent_homes(Some("CODEX_HOME"), &[".codex"]).into_iter();
    homes.flat_map(|home| [home.join("sessions"), home.join("archived_sessions")]).collect()
}

fn recognise(members: &TopLevel) -> Option<Box<dyn Reader>> {
    let is_known = LINE_TYPES.contains(&members.get("type")?) && members.has("payload");
    is_known.then(|| Box::new(Rollout::new()) as _)
}

/// Codex puts the time that a call took before its result.
fn after_timing(result: &str) -> Option<usize> {
    const HEADING_END: &str = "Output:";
    let is_timed =
        ["Wall time:", "Chunk ID:", "Exit code:"].iter().any(|start| result.starts_with(start));
    Some(is_timed.then(|| result.find(HEADING_END))?? + HEADING_END.len())
}

/// Codex cuts the middle out of a long result, and writes `…123 tokens truncated…` there.
fn overflow(result: &str) -> Option<Overflow> {
    let follows_count = |marker| {
        let mut before = result.match_indices(marker).map(|(at, _)| &result[..at]);
        before.any(|text| text.trim_end_matches(|c: char| c.is_ascii_digit()).ends_with('…'))
    };
    let is_cut = result.contains(" truncated…")
        && [" chars truncated…", " tokens truncated…"].into_iter().any(follows_count);
    is_cut.then_some(Overflow::Cut)
}

#[derive(Deserialize)]
struct Line<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    timestamp: Option<&'a str>,
    #[serde(borrow)]
    payload: Option<&'a RawValue>,
}

/// Events repeat whole results, so only these members of them are parsed.
#[derive(Deserialize)]
struct Event {
    #[serde(rename = "type")]
    kind: String,
    info: Option<Value>,
    item: Option<Completed>,
}

#[derive(Deserialize)]
struct Completed {
    id: Option<String>,
    status: Option<Value>,
    server: Option<Value>,
    tool: Option<Value>,
}

#[derive(Clone, Copy, PartialEq, Hash, Deserialize)]
struct Tokens {
    /// With the cached ones.
    input_tokens: u64,
    output_tokens: u64,
    cached_input_tokens: Option<u64>,
    cache_write_input_tokens: Option<u64>,
}

impl Tokens {
    fn usage(self) -> Usage {
        let (read, written) = (self.cached_input_tokens, self.cache_write_input_tokens);
        usage_from_whole_prompt(self.input_tokens, self.output_tokens, read, written)
    }
}

struct Rollout {
    builder: Builder,
    instructions: Option<String>,
    is_fork: bool,
    model: Option<String>,
    tier: Option<String>,
    time: Option<Timestamp>,
    next: Request,
    /// The call whose reply is being read.
    open: Option<usize>,
    /// Later versions record each call's usage with its id, and repeat it in an event.
    has_usage_records: bool,
    total: Option<Tokens>,
    /// A digest of the replies so far, which a fork repeats and no other conversation does.
    history: CallId,
}

impl Reader for Rollout {
    fn read(&mut self, json: &str) -> Result<(), Cause> {
        let line: Line = serde_json::from_str(json)?;
        let payload = line.payload.filter(|_| LINE_TYPES.contains(&line.kind));
        let payload = payload.ok_or(Cause::UnknownKind)?.get();
        self.time = line.timestamp.and_then(|time| time.parse().ok()).or(self.time);
        let value = || serde_json::from_str::<Value>(payload);
        match line.kind {
            "session_meta" => self.begin(&value()?),
            "turn_context" => {
                let context = value()?;
                self.model = text(&context["model"]).or(self.model.take());
                self.tier = text(&context["service_tier"]);
            }
            "response_item" => self.item(value()?),
            "token_usage_record" => self.usage_record(&value()?)?,
            "event_msg" => self.event(serde_json::from_str(payload)?)?,
            "compacted" => self.compact(value()?),
            _ => {}
        }
        Ok(())
    }

    fn finish(self: Box<Self>, _: FileContext) -> Vec<Conversation> {
        vec![self.builder.finish()]
    }
}

impl Rollout {
    fn new() -> Self {
        Self {
            builder: Builder::new(KIND),
            instructions: None,
            is_fork: false,
            model: None,
            tier: None,
            time: None,
            next: Request::default(),
            open: None,
            has_usage_records: false,
            total: None,
            history: CallId::default(),
        }
    }

    /// A fork may repeat its parent's first line after its own.
    fn begin(&mut self, meta: &Value) {
        let origin = &mut self.builder.origin;
        if origin.id.is_none() {
            let parent = &meta["source"]["subagent"]["thread_spawn"]["parent_thread_id"];
            origin.id = text(parent).or(text(&meta["id"]));
            origin.project = text(&meta["cwd"]);
            self.is_fork = meta["forked_from_id"].is_string();
            self.instructions = text(&meta["base_instructions"]["text"]);
            self.start_afresh();
        }
    }

    fn start_afresh(&mut self) {
        let instructions = self.instructions.clone().map(Content::Text).map(Piece::System);
        self.next = Request { added: Vec::from_iter(instructions), ..Request::default() };
        self.open = None;
    }

    fn compact(&mut self, mut compacted: Value) {
        self.start_afresh();
        let summary = text(&compacted["message"]).unwrap_or_default();
        for mut item in items(take(&mut compacted, "replacement_history")) {
            let body = Body::new(take(&mut item, "content"));
            if body.text != summary {
                self.add_message(&item["role"], body);
            }
        }
        self.next.added.push(Piece::Output(Content::Text(summary)));
    }

    fn add_message(&mut self, role: &Value, body: Body) {
        let kind = match role.as_str() {
            Some("assistant") => Piece::Output,
            Some("user") => Piece::User,
            _ => Piece::System,
        };
        self.next.added.extend(body.pieces(kind));
    }

    fn item(&mut self, mut item: Value) {
        let kind = text(&item["type"]).unwrap_or_default();
        let call_id = text(&item["call_id"]).unwrap_or_default();
        let body = Body::new(take(&mut item, "content"));
        if kind == "message" && item["role"] != "assistant" {
            // Early versions write a call's usage before its reply, which a new message then ends.
            self.open = None;
            self.add_message(&item["role"], body);
        } else if kind.ends_with("_output") {
            let mut body = Body::from_result(take(&mut item, "output"));
            body.references = loaded_tools(&item["tools"]);
            let pieces = self.builder.result(&call_id, body, false);
            self.next.added.extend(pieces);
        } else if matches!(kind.as_str(), "message" | "reasoning") || kind.ends_with("_call") {
            let sealed = item["encrypted_content"].as_str();
            self.history = CallId::new((self.history, &call_id, &body.text, sealed));
            let at = self.open.unwrap_or_else(|| self.open_call());
            if kind == "message" {
                self.builder.say(at, &body.text);
            } else if !call_id.is_empty() {
                let input = ["arguments", "input", "action"].map(|name| take(&mut item, name));
                let input = input.into_iter().find(|input| !input.is_null()).unwrap_or_default();
                let name = item["name"].as_str().unwrap_or(kind.trim_end_matches("_call"));
                let tool = in_namespace(&item["namespace"], name);
                self.builder.use_tool(at, &call_id, &tool, unquoted(input));
            }
        }
    }

    fn open_call(&mut self) -> usize {
        let mut call = ModelCall {
            id: self.history,
            billing: if self.is_fork { Billing::Copy } else { Billing::Call },
            started_at: self.time,
            requested_model: self.model.clone(),
            request: std::mem::take(&mut self.next),
            ..ModelCall::default()
        };
        call.extras.add_tier(self.tier.as_deref());
        let at = self.builder.call(call);
        (self.next.follows, self.open) = (Some(at), Some(at));
        at
    }

    /// Usage ends the reply that it follows. With none before it, it starts one.
    fn set_usage(&mut self, id: CallId, tokens: Tokens) -> usize {
        let waiting = self.open.take().filter(|at| self.builder.calls[*at].usage.is_none());
        let at = waiting.unwrap_or_else(|| self.open_call());
        let call = &mut self.builder.calls[at];
        (call.id, call.usage) = (id, Some(tokens.usage()));
        at
    }

    fn usage_record(&mut self, record: &Value) -> Result<(), Cause> {
        let tokens = Tokens::deserialize(&record["usage"])?;
        let id = match record["response_id"].as_str().filter(|id| !id.is_empty()) {
            Some(id) => CallId::new(id),
            None => CallId::new((self.history, tokens)),
        };
        let at = self.set_usage(id, tokens);
        let call = &mut self.builder.calls[at];
        call.served_model = text(&record["model"]);
        call.extras.add_tier(record["service_tier"].as_str());
        (self.has_usage_records, self.open) = (true, None);
        Ok(())
    }

    fn event(&mut self, event: Event) -> Result<(), Cause> {
        if let Some(Completed { id: Some(id), status, server, tool }) = event.item {
            if status.is_some_and(|status| status == "failed") {
                self.builder.mark_error(&id);
            }
            if let Some((Value::String(server), Value::String(name))) = server.zip(tool) {
                self.builder.name_tool(&id, ToolName { name, server: Some(server) });
            }
        }
        let info = event.info.filter(|_| event.kind == "token_count" && !self.has_usage_records);
        let Some(info) = info else { return Ok(()) };
        let total = Tokens::deserialize(&info["total_token_usage"])?;
        let last = Tokens::deserialize(&info["last_token_usage"])?;
        // The event is sent again whenever rate limits change.
        if self.total.replace(total) != Some(total) && last.input_tokens > 0 {
            self.set_usage(CallId::new((self.history, total, last)), last);
        }
        Ok(())
    }
}

fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

fn in_namespace(namespace: &Value, name: &str) -> String {
    match namespace.as_str().filter(|namespace| namespace.starts_with("mcp__")) {
        Some(namespace) => format!("{}__{name}", namespace.trim_end_matches('_')),
        None => name.to_owned(),
    }
}

/// The names in the output of a tool search, where a namespace holds tools of its own.
fn loaded_tools(tools: &Value) -> Vec<String> {
    let names = tools.as_array().into_iter().flatten().flat_map(|tool| {
        let inner = tool["tools"].as_array().map_or(std::slice::from_ref(tool), Vec::as_slice);
        let namespace = if tool["tools"].is_array() { &tool["name"] } else { &Value::Null };
        inner.iter().filter_map(move |inner| Some(in_namespace(namespace, inner["name"].as_str()?)))
    });
    names.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transcript::testing::{assert_carries_the_result, conversation, usages};

    #[test]
    fn a_repeated_count_is_one_call_and_cached_tokens_are_inside_the_input() {
        let read = conversation(&SOURCE, "codex.jsonl");
        assert_eq!(usages(&read), [[3000, 0, 0, 30], [136, 2944, 0, 5]]);
        assert_eq!(read.model_calls[0].requested_model.as_deref(), Some("gpt-5"));
        assert_carries_the_result(&read);
    }

    #[test]
    fn the_environment_is_the_systems_text_and_the_question_the_users() {
        let read = conversation(&SOURCE, "codex.jsonl");
        let added = read.model_calls[0].request.added.as_slice();
        assert!(matches!(added, [Piece::System(_), Piece::User(_)]), "{added:?}");
    }

    #[test]
    fn only_a_count_before_the_marker_shows_a_cut() {
        assert_eq!(overflow("start…1200 tokens truncated…end"), Some(Overflow::Cut));
        assert_eq!(overflow("the log says: some tokens truncated… maybe"), None);
    }
}
