//! Follows one rollout through its lines.

use std::sync::Arc;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use toolcost_proxy::{Usage, token_count};

use super::script::{ScriptCall, share_out};
use crate::conversation::{
    Billing, CallId, Content, Conversation, ModelCall, Piece, RecordedBy, Request, SourceKind,
    ToolName,
};
use crate::transcript::builder::{Builder, looks_random, usage_from_whole_prompt};
use crate::transcript::content::{Body, definition, items, take, unquoted};
use crate::transcript::reader::{FileContext, Reader};
use crate::transcript::skipped::{Cause, pass_over};

pub(super) const KIND: SourceKind =
    SourceKind { recorded_by: RecordedBy::Agent, id: "codex", name: "Codex" };

pub(super) const LINE_TYPES: [&str; 7] = [
    "session_meta",
    "turn_context",
    "response_item",
    "event_msg",
    "token_usage_record",
    "compacted",
    "world_state",
];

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
    thread_settings: Option<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Completed {
    id: Option<String>,
    status: Value,
    server: Value,
    tool: Value,
    arguments: Value,
    result: Value,
}

fn usage_in(counts: &Value) -> Result<Usage, Cause> {
    let count = |name: &str| match &counts[name] {
        Value::Null => Ok(None),
        given => token_count(given).map(Some).ok_or(Cause::Misshapen),
    };
    let (prompt, output) =
        count("input_tokens")?.zip(count("output_tokens")?).ok_or(Cause::Misshapen)?;
    let (read, written) = (count("cached_input_tokens")?, count("cache_write_input_tokens")?);
    Ok(usage_from_whole_prompt(prompt, output, read, written))
}

/// The same for the same counts.
fn digest(usage: Usage) -> CallId {
    CallId::new((usage.prompt(), usage.cache_read.unwrap_or(0), usage.output))
}

pub(super) struct Rollout {
    builder: Builder,
    instructions: Option<String>,
    /// The tool definitions, in the versions that record them.
    definitions: Option<Arc<[Piece]>>,
    is_fork: bool,
    is_sub_agent: bool,
    /// The id of the conversation that this one goes back to, through any forks.
    root: String,
    /// A digest of the last message to the model.
    last_prompt: CallId,
    model: Option<String>,
    tier: Option<String>,
    time: Option<Timestamp>,
    next: Request,
    /// The call whose reply is being read.
    open: Option<usize>,
    /// Later versions record each call's usage with its id, and then repeat it in an event.
    awaits_event: Option<usize>,
    has_usage_records: bool,
    total: Option<CallId>,
    /// The last script, and the MCP calls that it has made since its last output.
    script: String,
    script_calls: Vec<ScriptCall>,
}

impl Reader for Rollout {
    fn read(&mut self, json: &str) -> Result<(), Cause> {
        let line: Line = serde_json::from_str(json)?;
        let Some(payload) = line.payload.filter(|_| LINE_TYPES.contains(&line.kind)) else {
            return pass_over(json);
        };
        self.time = line.timestamp.and_then(|time| time.parse().ok()).or(self.time);
        let value = || serde_json::from_str::<Value>(payload.get());
        match line.kind {
            "session_meta" => self.begin(&value()?),
            "turn_context" => self.settings(&value()?),
            "response_item" => self.item(value()?),
            "token_usage_record" => self.usage_record(&value()?)?,
            "event_msg" => self.event(serde_json::from_str(payload.get())?)?,
            "compacted" => self.compact(value()?),
            _ => {}
        }
        Ok(())
    }

    fn finish(mut self: Box<Self>, _: FileContext) -> Vec<Conversation> {
        // A sub-agent's copy of its parent's replies has no usage. Its own last call may lack one too.
        let before_last = self.builder.calls.iter_mut().rev().skip(1);
        for copy in before_last.filter(|call| self.is_fork && call.usage.is_none()) {
            copy.billing = Billing::Free;
        }
        vec![self.builder.finish()]
    }
}

impl Rollout {
    pub(super) fn new() -> Self {
        Self {
            builder: Builder::new(KIND),
            instructions: None,
            definitions: None,
            is_fork: false,
            is_sub_agent: false,
            root: String::new(),
            last_prompt: CallId::default(),
            model: None,
            tier: None,
            time: None,
            next: Request::default(),
            open: None,
            awaits_event: None,
            has_usage_records: false,
            total: None,
            script: String::new(),
            script_calls: Vec::new(),
        }
    }

    /// A fork may repeat its parent's first line after its own.
    fn begin(&mut self, meta: &Value) {
        self.root = text(&meta["forked_from_id"]).or(text(&meta["id"])).unwrap_or_default();
        let origin = &mut self.builder.origin;
        if origin.id.is_none() {
            let parent = text(&meta["source"]["subagent"]["thread_spawn"]["parent_thread_id"]);
            self.is_sub_agent = parent.is_some();
            let main_agent = parent.map(|parent| {
                text(&meta["session_id"]).filter(|id| meta["id"] != *id).unwrap_or(parent)
            });
            origin.id = main_agent.or(text(&meta["id"]));
            origin.project = text(&meta["cwd"]);
            self.is_fork = meta["forked_from_id"].is_string();
            self.instructions = text(&meta["base_instructions"]["text"]);
            self.start_afresh();
        }
    }

    /// A turn's context leaves the tier out, and the thread's settings leave out the ordinary one.
    fn settings(&mut self, settings: &Value) {
        self.model = text(&settings["model"]).or(self.model.take());
        if let Some(tier) = settings.get("service_tier") {
            self.tier = text(tier);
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
            let content = take(&mut item, "content");
            if Body::new(content.clone()).text != summary {
                self.add_message(&item["role"], content);
            }
        }
        self.next.added.push(Piece::Output(Content::Text(summary)));
    }

    fn add_message(&mut self, role: &Value, content: Value) {
        let blocks = if content.is_array() {
            items(content).into_iter().map(|block| Value::Array(vec![block])).collect()
        } else {
            vec![content]
        };
        for body in blocks.into_iter().map(Body::new) {
            let kind = match role.as_str() {
                // The first line has them too, and they are sent once.
                _ if self.next.follows.is_none()
                    && Some(&body.text) == self.instructions.as_ref() =>
                {
                    continue;
                }
                _ if body.text.starts_with("<skills_instructions>") => Piece::Skills,
                _ if body.text.starts_with("# AGENTS.md") => Piece::InstructionFiles,
                Some("user") => Piece::User,
                // With no role, it is another agent's message.
                Some("assistant") | None => Piece::Output,
                _ => Piece::System,
            };
            if role.is_null() || role == "user" {
                self.last_prompt = CallId::new(&body.text);
            }
            self.next.added.extend(body.pieces(kind));
        }
    }

    fn item(&mut self, mut item: Value) {
        let kind = text(&item["type"]).unwrap_or_default();
        let call_id = text(&item["call_id"]).unwrap_or_default();
        let content = take(&mut item, "content");
        if kind == "agent_message" || kind == "message" && item["role"] != "assistant" {
            // Early versions write a call's usage before its reply, which a new message then ends.
            self.open = None;
            self.add_message(&item["role"], content);
        } else if kind == "additional_tools" {
            let tools = each_tool(take(&mut item, "tools")).filter_map(definition);
            match self.definitions {
                None => self.definitions = Some(tools.collect()),
                Some(_) => self.next.added.extend(tools),
            }
        } else if kind.ends_with("_output") {
            self.output(&call_id, item);
        } else if matches!(kind.as_str(), "message" | "reasoning") || kind.ends_with("_call") {
            let at = self.open.unwrap_or_else(|| self.open_call());
            if kind == "message" {
                self.builder.say(at, &Body::new(content).text);
            } else if !call_id.is_empty() {
                let input = ["arguments", "input", "action"].map(|name| take(&mut item, name));
                let input = input.into_iter().find(|input| !input.is_null()).unwrap_or_default();
                let name = item["name"].as_str().unwrap_or(kind.trim_end_matches("_call"));
                if name == "exec" {
                    self.script = text(&input).unwrap_or_default();
                }
                let tool = in_namespace(&item["namespace"], name);
                self.builder.use_tool(at, &call_id, &tool, unquoted(input));
            }
        }
    }

    fn output(&mut self, call_id: &str, mut item: Value) {
        let mut output = take(&mut item, "output");
        let start = output.as_str().or(output[0]["text"].as_str()).unwrap_or_default();
        if start.starts_with("Script ") && !self.script_calls.is_empty() {
            for made in share_out(&self.script, &mut output, std::mem::take(&mut self.script_calls))
            {
                self.next.added.push(self.builder.script_call(call_id, made));
            }
        }
        let mut body = Body::from_result(output);
        body.references =
            each_tool(take(&mut item, "tools")).filter_map(|tool| text(&tool["name"])).collect();
        let pieces = self.builder.result(call_id, body, false);
        self.next.added.extend(pieces);
    }

    fn open_call(&mut self) -> usize {
        let mut request = std::mem::take(&mut self.next);
        request.prefix = self.definitions.clone().filter(|_| request.follows.is_none());
        let mut call = ModelCall {
            id: CallId::new((&self.root, self.last_prompt, self.total, self.builder.calls.len())),
            billing: if self.is_fork { Billing::Copy } else { Billing::Call },
            is_sub_agent: self.is_sub_agent,
            started_at: self.time,
            requested_model: self.model.clone(),
            request,
            ..ModelCall::default()
        };
        call.extras.add_tier(self.tier.as_deref().map(as_priced));
        let at = self.builder.call(call);
        (self.next.follows, self.open) = (Some(at), Some(at));
        at
    }

    /// Usage ends the reply that it follows. With none before it, it starts one.
    fn set_usage(&mut self, usage: Usage) -> usize {
        let waiting = self.open.take().filter(|at| self.builder.calls[*at].usage.is_none());
        let at = waiting.unwrap_or_else(|| self.open_call());
        self.builder.calls[at].usage = Some(usage);
        at
    }

    fn usage_record(&mut self, record: &Value) -> Result<(), Cause> {
        let usage = usage_in(&record["usage"])?;
        let at = self.set_usage(usage);
        let call = &mut self.builder.calls[at];
        call.id = match record["response_id"].as_str() {
            Some(id) if looks_random(id) => CallId::new(id),
            id => {
                let thread = record["thread_id"].as_str().unwrap_or(&self.root);
                CallId::new((thread, id, self.total, digest(usage)))
            }
        };
        call.served_model = text(&record["model"]);
        if let Some(served) = record["service_tier"].as_str() {
            call.extras.tiers.clear();
            call.extras.add_tier(Some(as_priced(served)));
        }
        (self.has_usage_records, self.awaits_event, self.open) = (true, Some(at), None);
        Ok(())
    }

    fn event(&mut self, event: Event) -> Result<(), Cause> {
        if let Some(settings) = event.thread_settings {
            self.tier = None;
            self.settings(&settings);
        }
        event.item.into_iter().for_each(|item| self.completed(item));
        let Some(info) = event.info.filter(|_| event.kind == "token_count") else { return Ok(()) };
        let total = digest(usage_in(&info["total_token_usage"])?);
        let last = usage_in(&info["last_token_usage"])?;
        // The event is sent again whenever rate limits change.
        if self.total.replace(total) == Some(total) || last.prompt() == 0 {
            return Ok(());
        }
        // A sub-agent's copy keeps these events and the messages, and may drop all else.
        let id = CallId::new((self.last_prompt, total, digest(last)));
        if !self.has_usage_records {
            let at = self.set_usage(last);
            let call = &mut self.builder.calls[at];
            // Only a fork repeats calls. Others that look alike were made twice.
            (call.id, call.id_in_copies) =
                if self.is_fork { (id, None) } else { (CallId::new((&self.root, id)), Some(id)) };
        } else if let Some(at) = self.awaits_event.take() {
            self.builder.calls[at].id_in_copies = Some(id);
        }
        Ok(())
    }

    fn completed(&mut self, Completed { id, status, server, tool, arguments, result }: Completed) {
        let (Some(id), has_failed) = (id, status == "failed") else { return };
        if has_failed {
            self.builder.mark_error(&id);
        }
        let (Value::String(server), Value::String(name)) = (server, tool) else { return };
        let tool = ToolName { name, server: Some(server) };
        match self.builder.caller(&id) {
            Some(_) => self.builder.name_tool(&id, tool),
            None => {
                self.script_calls.push(ScriptCall::new(id, tool, arguments, result, has_failed))
            }
        }
    }
}

/// Codex's Fast setting is the provider's priority tier.
fn as_priced(tier: &str) -> &str {
    if tier == "fast" { "priority" } else { tier }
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

/// The tools of a list in which a namespace holds tools of its own, each under its whole name.
fn each_tool(list: Value) -> impl Iterator<Item = Value> {
    items(list).into_iter().flat_map(|mut outer| {
        let Value::Array(mut inner) = take(&mut outer, "tools") else { return vec![outer] };
        for name in inner.iter_mut().filter_map(|tool| tool.get_mut("name")) {
            *name = in_namespace(&outer["name"], name.as_str().unwrap_or_default()).into();
        }
        inner
    })
}
