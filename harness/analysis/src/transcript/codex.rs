//! Codex's rollouts. They hold no tool definitions, so those stay unknown.

use std::path::Path;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use toolcost_proxy::Usage;

use super::builder::{Builder, usage_within};
use super::content::{Body, is_agent_text, items, take, unquoted};
use super::reader::{Marks, Reader};
use super::skipped::{Cause, Skipped};
use crate::conversation::{
    Billing, CallId, Content, Conversation, ModelCall, Piece, Request, Source, ToolName,
};

const KINDS: [&str; 7] = [
    "session_meta",
    "turn_context",
    "response_item",
    "event_msg",
    "token_usage_record",
    "compacted",
    "world_state",
];

pub(super) fn reader(marks: &Marks) -> Option<Box<dyn Reader>> {
    let is_known = KINDS.contains(&marks.kind.as_deref()?) && marks.payload.is_some();
    is_known.then(|| Box::<Rollout>::default() as _)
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
        usage_within(self.input_tokens, self.output_tokens, read, written)
    }
}

#[derive(Default)]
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
        let payload = line.payload.filter(|_| KINDS.contains(&line.kind));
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

    fn finish(mut self: Box<Self>, _: &Path, _: &mut Vec<Skipped>) -> Vec<Conversation> {
        self.builder.origin.source = Source::Codex;
        vec![self.builder.finish()]
    }
}

impl Rollout {
    /// A fork may repeat its parent's first line after its own.
    fn begin(&mut self, meta: &Value) {
        let origin = &mut self.builder.origin;
        if origin.id.is_empty() {
            let parent = &meta["source"]["subagent"]["thread_spawn"]["parent_thread_id"];
            origin.id = text(parent).or(text(&meta["id"])).unwrap_or_default();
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
            let body = Body::of(take(&mut item, "content"));
            if body.text != summary {
                self.add_message(&item["role"], body);
            }
        }
        self.next.added.push(Piece::Output(Content::Text(summary)));
    }

    fn add_message(&mut self, role: &Value, body: Body) {
        let kind = match role.as_str() {
            Some("assistant") => Piece::Output,
            Some("user") if !is_agent_text(&body.text) => Piece::User,
            _ => Piece::System,
        };
        self.next.added.extend(body.pieces(kind));
    }

    fn item(&mut self, mut item: Value) {
        let kind = text(&item["type"]).unwrap_or_default();
        let call_id = text(&item["call_id"]).unwrap_or_default();
        let body = Body::of(take(&mut item, "content"));
        if kind == "message" && item["role"] != "assistant" {
            // Early versions write a call's usage before its reply, which a new message then ends.
            self.open = None;
            self.add_message(&item["role"], body);
        } else if kind.ends_with("_output") {
            let mut body = Body::of_result(take(&mut item, "output"));
            body.references = loaded_tools(&item["tools"]);
            let pieces = self.builder.result(&call_id, body, false);
            self.next.added.extend(pieces);
        } else if matches!(kind.as_str(), "message" | "reasoning") || kind.ends_with("_call") {
            let sealed = item["encrypted_content"].as_str();
            self.history = CallId::of((self.history, &call_id, &body.text, sealed));
            let at = self.open.unwrap_or_else(|| self.open_call());
            if kind == "message" {
                self.builder.say(at, &body.text);
            } else if !call_id.is_empty() {
                let input = ["arguments", "input", "action"].map(|name| take(&mut item, name));
                let input = input.into_iter().find(|input| !input.is_null()).unwrap_or_default();
                let name = item["name"].as_str().unwrap_or(kind.trim_end_matches("_call"));
                let tool = ToolName::parse(&in_namespace(&item["namespace"], name));
                self.builder.use_tool(at, &call_id, tool, unquoted(input));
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
            Some(id) => CallId::of(id),
            None => CallId::of((self.history, tokens)),
        };
        let at = self.set_usage(id, tokens);
        let call = &mut self.builder.calls[at];
        call.served_model = text(&record["model"]);
        call.extras.add_tier(record["service_tier"].as_str());
        (self.has_usage_records, self.open) = (true, None);
        Ok(())
    }

    fn event(&mut self, event: Event) -> Result<(), Cause> {
        if let Some(Completed { id: Some(id), status: Some(status) }) = event.item
            && status == "failed"
        {
            self.builder.mark_error(&id);
        }
        let info = event.info.filter(|_| event.kind == "token_count" && !self.has_usage_records);
        let Some(info) = info else { return Ok(()) };
        let total = Tokens::deserialize(&info["total_token_usage"])?;
        let last = Tokens::deserialize(&info["last_token_usage"])?;
        // The event is sent again whenever rate limits change.
        if self.total.replace(total) != Some(total) && last.input_tokens > 0 {
            self.set_usage(CallId::of((self.history, total, last)), last);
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
