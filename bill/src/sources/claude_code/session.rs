//! Follows one conversation of Claude Code through its lines.

use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::FxHashMap;
use serde_json::Value;
use toolcost_proxy::WireFormat;

use super::closing::{ByModel, Closing};
use super::habits::HABITS;
use super::line::{Attachment, Line, Message, REPEATS, Rendered, Shape, parse};
use super::replies::{Replies, ReplyLine, may_have_stub};
use crate::conversation::{
    Billing, CallId, Content, Conversation, ModelCall, Piece, Request, SourceKind, ToolName,
};
use crate::transcript::builder::Builder;
use crate::transcript::content::{Body, definition, items, take};
use crate::transcript::skipped::{Cause, pass_over};

/// The model's name on a reply that Claude Code made up, such as for an error.
const NO_MODEL: &str = "<synthetic>";

/// A place from which a request can go on. Rewinding and sub-agents make several.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Branch {
    Start(usize),
    After(usize),
}

pub(super) struct Session {
    builder: Builder,
    /// Whether all of it is a sub-agent's, copied into its parent's file.
    is_copied_sub_agent: bool,
    replies: Replies,
    by_uuid: FxHashMap<String, Branch>,
    /// The latest branch of the main agent, under no name, and of each sub-agent in a stream.
    latest: FxHashMap<String, Branch>,
    starts: usize,
    /// What the next request on each branch will add.
    waiting: FxHashMap<Branch, Vec<Piece>>,
    shapes: FxHashMap<String, Arc<[Piece]>>,
    next_prefix: Option<Arc<[Piece]>>,
    side_model: Option<String>,
    time: Option<Timestamp>,
    /// The last closing figures, and how many calls they cover.
    closed: (ByModel, usize),
    /// Each `cost-state`, and the time of the line before it.
    totals: Vec<(Closing, Option<Timestamp>)>,
}

impl Session {
    pub(super) fn new(source: SourceKind) -> Self {
        Self {
            builder: Builder::new(source),
            is_copied_sub_agent: false,
            replies: Replies::default(),
            by_uuid: FxHashMap::default(),
            latest: FxHashMap::default(),
            starts: 0,
            waiting: FxHashMap::default(),
            shapes: FxHashMap::default(),
            next_prefix: None,
            side_model: None,
            time: None,
            closed: Default::default(),
            totals: Vec::new(),
        }
    }

    pub(super) fn copy_of_sub_agent(&self) -> Self {
        let mut sub_agent =
            Self { is_copied_sub_agent: true, ..Self::new(self.builder.origin.source) };
        sub_agent.builder.origin = self.builder.origin.clone();
        sub_agent
    }

    /// A `progress` line can be a link in the chain, though its own parent may be long past.
    pub(super) fn pass_through(&mut self, line: &Line) {
        if let Some((uuid, latest)) = line.uuid.zip(self.latest.get("")) {
            self.by_uuid.insert(uuid.to_owned(), *latest);
        }
    }

    pub(super) fn read(&mut self, mut line: Line, json: &str) -> Result<(), Cause> {
        self.note_origin(&mut line);
        let mut branch = self.branch_of(&line);
        let mut outcome = Ok(());
        match line.kind {
            "assistant" => branch = self.reply(&mut line, branch)?,
            "user" => branch = self.message(&line, branch)?,
            "attachment" => self.attachment(&line, branch)?,
            "api-request-shape" => self.shape(&line)?,
            "api-request" => {
                self.next_prefix = line.shape_hash.and_then(|hash| self.shapes.get(hash).cloned());
            }
            "system" if line.subtype == Some("compact_boundary") => branch = self.start(),
            "system" => self.note_servers(&line)?,
            "result" if line.uuid.is_some_and(|uuid| self.by_uuid.contains_key(uuid)) => {}
            "result" => self.close(serde_json::from_str(json)?),
            "cost-state" => self.totals.push((serde_json::from_str(json)?, self.time)),
            kind if REPEATS.contains(&kind) => {}
            _ => outcome = pass_over(json),
        }
        // Any kind of line can be a link in the chain.
        if let Some(uuid) = line.uuid {
            self.by_uuid.insert(uuid.to_owned(), branch);
        }
        self.latest.insert(line.parent_tool_use_id.unwrap_or_default().to_owned(), branch);
        outcome
    }

    pub(super) fn finish(mut self) -> Conversation {
        // In older streams only tool results have a time.
        let mut later = self.time;
        for call in self.builder.calls.iter_mut().rev() {
            later = call.started_at.or(later);
            call.started_at = later;
        }
        for (totals, time) in self.totals {
            let totals = totals.running_totals(self.builder.origin.id.as_deref());
            self.builder.calls.extend(totals.map(|total| ModelCall { started_at: time, ..total }));
        }
        self.builder.finish()
    }

    fn note_origin(&mut self, line: &mut Line) {
        let origin = &mut self.builder.origin;
        let id = line.stream_id().or(line.session_id);
        // An older fork starts with its parent's lines, under its parent's id.
        if let Some(id) = id.filter(|id| Some(*id) != origin.id.as_deref()) {
            origin.id = Some(id.to_owned());
            if line.stream_id().is_none() {
                self.builder.calls.iter_mut().for_each(|call| call.billing = Billing::Copy);
            }
        }
        origin.project = origin.project.take().or_else(|| Some(line.cwd.take()?.0.into_owned()));
        self.time = line.time().or(self.time);
    }

    fn branch_of(&mut self, line: &Line) -> Branch {
        let is_first = line.is_sidechain.is_some() && line.parent_uuid.is_none();
        let parent = line.parent_uuid.and_then(|parent| self.by_uuid.get(parent));
        let latest = || self.latest.get(line.parent_tool_use_id.unwrap_or_default());
        parent.or_else(latest).copied().filter(|_| !is_first).unwrap_or_else(|| self.start())
    }

    fn start(&mut self) -> Branch {
        self.starts += 1;
        Branch::Start(self.starts)
    }

    fn add(&mut self, branch: Branch, pieces: impl IntoIterator<Item = Piece>) {
        self.waiting.entry(branch).or_default().extend(pieces);
    }

    /// A reply has a line for each block, and each repeats the usage as it stood then. The usage with
    /// the most output is kept.
    fn reply(&mut self, line: &mut Line, branch: Branch) -> Result<Branch, Cause> {
        let message: Message = parse(line.message)?.ok_or(Cause::Misshapen)?;
        if message.model.as_deref() == Some(NO_MODEL) {
            return Ok(branch);
        }
        let reported = message.usage.into();
        let usage = WireFormat::Messages.usage(&reported);
        let message_id = message.id.as_deref().unwrap_or_default();
        let ids = ReplyLine {
            message_id,
            request_id: line.request_id,
            uuid: line.uuid,
            conversation: line.stream_id().or(line.session_id),
            prompt_tokens: usage.map(|usage| usage.prompt()),
            is_in_stream: line.stream_id().is_some(),
        };
        let goes_on = |at: usize| {
            let has_nothing_between =
                branch == Branch::After(at) && self.waiting.get(&branch).is_none_or(Vec::is_empty);
            has_nothing_between
                || ids.prompt_tokens == self.builder.calls[at].usage.map(|usage| usage.prompt())
        };
        let earlier_line = line.uuid.and_then(|uuid| self.by_uuid.get(uuid));
        let at = match (earlier_line, self.replies.find(&ids, goes_on)) {
            (Some(&Branch::After(at)), _) | (_, Some(at)) => at,
            _ => {
                let is_copy = line.request_session_id.is_some_and(|of| Some(of) != line.session_id);
                let (id, id_in_copies) = self.replies.add(&ids, self.builder.calls.len());
                let call = ModelCall {
                    id,
                    id_in_copies,
                    billing: if is_copy || self.is_copied_sub_agent {
                        Billing::Copy
                    } else {
                        Billing::Call
                    },
                    has_stub_output: line.stream_id().is_some() || may_have_stub(line),
                    is_sub_agent: self.is_sub_agent(line),
                    started_at: self.time,
                    requested_model: line.requested_model.take(),
                    served_model: message.model,
                    request: self.request(branch),
                    ..ModelCall::default()
                };
                self.builder.call(call)
            }
        };
        let call = &mut self.builder.calls[at];
        call.has_stub_output &= message.stop_reason.is_none() || line.stream_id().is_some();
        if usage.map(|usage| usage.output) > call.usage.map(|usage| usage.output) {
            (call.usage, call.extras) = (usage, WireFormat::Messages.extras(&reported));
        }
        if line.uuid.is_none_or(|uuid| !self.by_uuid.contains_key(uuid)) {
            blocks(message.content).into_iter().for_each(|block| self.reply_block(at, block));
        }
        Ok(Branch::After(at))
    }

    fn is_sub_agent(&self, line: &Line) -> bool {
        self.is_copied_sub_agent
            || line.is_sidechain == Some(true)
            || line.parent_tool_use_id.is_some()
    }

    fn reply_block(&mut self, at: usize, mut block: Value) {
        let input = take(&mut block, "input");
        let text = |member: &str| block[member].as_str().unwrap_or_default();
        match text("type") {
            "text" => self.builder.say(at, text("text")),
            "thinking" => self.builder.calls[at].thinking.push_str(text("thinking")),
            "tool_use" => self.builder.use_tool(at, text("id"), text("name"), input),
            _ => {}
        }
    }

    fn request(&mut self, branch: Branch) -> Request {
        let follows = if let Branch::After(call) = branch { Some(call) } else { None };
        let waiting = self.waiting.entry(branch).or_default();
        let added = std::mem::take(waiting);
        // If the user rewinds to here, the results stay and the rest is replaced.
        waiting.extend(added.iter().filter(|piece| matches!(piece, Piece::Result(_))).cloned());
        Request { follows, prefix: self.next_prefix.take(), added }
    }

    fn message(&mut self, line: &Line, mut branch: Branch) -> Result<Branch, Cause> {
        let message: Message = parse(line.message)?.ok_or(Cause::Misshapen)?;
        if let Some(known) = line.uuid.and_then(|uuid| self.by_uuid.get(uuid)) {
            return Ok(*known);
        }
        let is_sub_agent = self.is_sub_agent(line);
        for mut block in blocks(message.content) {
            if block["type"] == "tool_result" {
                let body = Body::new(take(&mut block, "content"));
                let id = block["tool_use_id"].as_str().unwrap_or_default();
                branch = self.builder.caller(id).map_or(branch, Branch::After);
                let pieces = self.builder.result(id, body, block["is_error"] == true);
                self.add(branch, pieces);
                continue;
            }
            let body = Body::new(Value::Array(vec![block]));
            let kind = if line.is_meta == Some(true) || HABITS.is_injected(&body.text) {
                Piece::System
            } else if is_sub_agent || line.is_compact_summary == Some(true) {
                Piece::Output
            } else {
                Piece::User
            };
            self.add(branch, body.pieces(kind));
        }
        Ok(branch)
    }

    fn attachment(&mut self, line: &Line, branch: Branch) -> Result<(), Cause> {
        let attachment: Attachment = parse(line.attachment)?.ok_or(Cause::Misshapen)?;
        let rendered: Vec<Rendered> = parse(line.rendered)?.unwrap_or_default();
        let names = attachment.added_names.into_iter();
        let pieces = match attachment.kind.as_str() {
            "model_call" => {
                self.side_model =
                    attachment.sent.and_then(|sent| sent.model).or(self.side_model.take());
                attachment.came.into_iter().for_each(|came| self.side_call(line, came.usage));
                return Ok(());
            }
            "deferred_tools_delta" => names
                .map(|name| Piece::Definition(ToolName::parse(&name), Content::Text(name + "\n")))
                .collect_vec(),
            "mcp_instructions_delta" => (names.zip(attachment.added_blocks))
                .map(|(name, text)| {
                    Piece::Instructions(as_in_tool_names(&name), Content::Text(text))
                })
                .collect(),
            other => {
                let kind = match other {
                    "instructions" | "nested_memory" => Piece::InstructionFiles,
                    "skill_listing" => Piece::Skills,
                    _ => Piece::System,
                };
                rendered.into_iter().flat_map(|one| Body::new(one.content).pieces(kind)).collect()
            }
        };
        self.add(branch, pieces);
        Ok(())
    }

    fn side_call(&mut self, line: &Line, usage: Value) {
        let reported = usage.into();
        self.builder.call(ModelCall {
            id: CallId::new(line.uuid),
            started_at: self.time,
            requested_model: self.side_model.clone(),
            usage: WireFormat::Messages.usage(&reported),
            extras: WireFormat::Messages.extras(&reported),
            ..ModelCall::default()
        });
    }

    fn shape(&mut self, line: &Line) -> Result<(), Cause> {
        let hash = line.shape_hash.ok_or(Cause::Misshapen)?;
        if !self.shapes.contains_key(hash) {
            let Shape { system, tools } = parse(line.shape)?.ok_or(Cause::Misshapen)?;
            let tools = tools.into_iter().filter_map(definition);
            let prefix = tools.chain(Body::new(system).pieces(Piece::System)).collect();
            self.shapes.insert(hash.to_owned(), prefix);
        }
        Ok(())
    }

    fn note_servers(&mut self, line: &Line) -> Result<(), Cause> {
        let tools: Vec<String> = parse(line.tools)?.unwrap_or_default();
        let servers = tools.iter().filter_map(|name| ToolName::parse(name).server);
        self.builder.origin.servers.extend(servers.dedup());
        Ok(())
    }

    fn close(&mut self, closing: Closing) {
        let (earlier, covered) = &self.closed;
        let calls = &mut self.builder.calls[*covered..];
        calls.iter_mut().for_each(|call| call.has_stub_output = false);
        for remainder in closing.remainders(calls, earlier) {
            self.builder.call(ModelCall { started_at: self.time, ..remainder });
        }
        self.closed = (closing.so_far, self.builder.calls.len());
    }
}

fn blocks(content: Value) -> Vec<Value> {
    match content {
        Value::String(text) => {
            vec![Value::from_iter([("type", "text".to_owned()), ("text", text)])]
        }
        blocks => items(blocks),
    }
}

fn as_in_tool_names(server: &str) -> String {
    server.replace(|c: char| !c.is_ascii_alphanumeric() && c != '-', "_")
}
