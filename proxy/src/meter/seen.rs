//! What is new in each call, given that every request repeats the conversation so far.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use sha2::{Digest, Sha256};

use super::Capture;
use crate::{
    AfterSearch, Block, BlockKind, CallRecord, InputEstimate, Log, LoggedCall, LoggedResult,
    OfferedTool, RECORD_VERSION, Reply, Request, Role, ToolIo, count_tokens,
};

const UNREADABLE_REQUEST: &str = "the request cannot be read, so its tool results are not recorded";

type TextHash = [u8; 32];

#[derive(Default)]
pub(super) struct Seen {
    calls: u32,
    turns: u32,
    tool_lists: HashSet<String>,
    texts: HashSet<TextHash>,
    ids: HashMap<String, IdHistory>,
}

/// What is known of one tool-call id. Some servers use an id again, in one reply or in the next.
#[derive(Default)]
struct IdHistory {
    /// The latest reply's calls with this id that still lack a result.
    unanswered: usize,
    results: Vec<TextHash>,
}

impl Seen {
    /// Goes on from the records that a folder already holds.
    pub(super) fn resuming(log: &Log) -> Self {
        let mut seen = Self {
            calls: log.calls.last().map_or(0, |call| call.seq),
            turns: log.turns().next_back().and_then(|call| call.turn).unwrap_or(0),
            tool_lists: log.calls.iter().filter_map(|call| call.tools_sha.clone()).collect(),
            texts: log
                .calls
                .iter()
                .flat_map(|call| &call.new_text)
                .map(|text| hash(text))
                .collect(),
            ids: HashMap::new(),
        };
        let waiting = log.tool_uses.iter().filter(|used| used.result.is_none());
        waiting.for_each(|used| seen.history(&used.call.tool_use_id).unanswered += 1);
        let answered = log.tool_uses.iter().filter_map(|used| used.result.as_ref());
        for result in answered.chain(&log.stray_results) {
            seen.history(&result.tool_use_id).results.push(hash(&result.text));
        }
        seen
    }

    pub(super) fn enter(&mut self, capture: Capture) -> (CallRecord, Vec<ToolIo>) {
        self.calls += 1;
        let reply = capture.read_reply();
        let mut record = CallRecord {
            version: RECORD_VERSION,
            seq: self.calls,
            turn: Some(self.turns + 1),
            started_at: capture.started_at,
            first_byte_ms: capture.head.as_ref().map(|head| milliseconds(head.after)),
            duration_ms: milliseconds(capture.duration),
            format: capture.format,
            label: capture.label,
            resent: capture.resent,
            status: capture.head.as_ref().map(|head| head.status.as_u16()),
            ..CallRecord::default()
        };
        let mut tool_io = Vec::new();
        if let Some(mut request) = capture.read_request() {
            let carries_results = request
                .blocks
                .iter()
                .any(|block| matches!(block.kind, BlockKind::ToolResult { .. }));
            if !request.offers_tools() && !carries_results && reply.calls.is_empty() {
                record.turn = None;
            }
            self.describe(&request, &mut record);
            for round in &reply.searches {
                request.add_search(round);
                record.after_searches.push(AfterSearch {
                    prompt_tokens: request.prompt_tokens(),
                    estimated_input_tokens: InputEstimate::of(&request, record.format)
                        .map(|estimate| estimate.whole),
                    loaded_tools: request.loaded_tools(),
                });
            }
            tool_io = self.new_results(request.blocks, &mut record);
        }
        tool_io.extend(self.enter_reply(reply, &mut record));
        record.notice = record.usage_gap().map(|gap| gap.to_string());
        if record.prompt_tokens.is_none() {
            record.notice.get_or_insert_with(|| UNREADABLE_REQUEST.into());
        }
        self.turns += u32::from(record.is_turn());
        (record, tool_io)
    }

    fn describe(&mut self, request: &Request, record: &mut CallRecord) {
        record.streamed = request.stream;
        record.requested_model.clone_from(&request.model);
        record.temperature = request.temperature;
        record.max_tokens = request.max_tokens;
        let estimate = InputEstimate::of(request, record.format);
        record.estimated_input_tokens = estimate.map(|estimate| estimate.whole);
        record.estimated_prefix_tokens = estimate.map(|estimate| estimate.prefix);
        record.tools_sha = request.fingerprint(Block::is_resident_tool);
        record.deferred_tools = request.deferred.len();
        record.loaded_tools = request.loaded_tools();
        record.sys_sha = request.fingerprint(|block| block.message.is_none() && !block.is_tool());
        record.msg0_sha = request.fingerprint(|block| block.message == Some(0));
        record.bp_at = request.breakpoints().map(|(position, _)| position as u32).collect();
        let last_message = request.blocks.last().and_then(|block| block.message);
        record.messages = Some(last_message.map_or(0, |last| last + 1));
        record.prompt_tokens = Some(request.prompt_tokens());
        if record.tools_sha.clone().is_some_and(|sha| self.tool_lists.insert(sha)) {
            let resident = request.blocks.iter().filter(|block| !block.is_loaded);
            record.new_tools = resident.filter_map(offered_tool).collect();
        }
        let new_texts: Vec<_> = (request.blocks.iter())
            .filter(|block| block.kind == BlockKind::Text && block.role != Role::Assistant)
            .filter(|block| self.texts.insert(hash(&block.text)))
            .collect();
        record.new_system_texts = new_texts.iter().filter(|block| block.message.is_none()).count();
        record.new_text = new_texts.iter().map(|block| block.text.clone()).collect();
    }

    /// Goes from the last block to the first, since it is an id's last results that are new.
    fn new_results(&mut self, blocks: Vec<Block>, record: &mut CallRecord) -> Vec<ToolIo> {
        let mut results = Vec::new();
        for block in blocks.into_iter().rev() {
            let BlockKind::ToolResult { id, is_error } = block.kind else { continue };
            let (history, text_hash) = (self.history(&id), hash(&block.text));
            if history.unanswered > 0 || history.results.is_empty() {
                history.unanswered = history.unanswered.saturating_sub(1);
                results.push(ToolIo::Result(LoggedResult {
                    seq: record.seq,
                    turn: record.turn.unwrap_or_default(),
                    tool_use_id: id,
                    is_error,
                    tokens: count_tokens(&block.text),
                    has_media: block.has_media,
                    text: block.text,
                }));
            } else if history.results.contains(&text_hash) {
                continue;
            } else {
                record.rewritten_results.insert(0, id);
            }
            history.results.push(text_hash);
        }
        results.reverse();
        results
    }

    fn enter_reply(&mut self, reply: Reply, record: &mut CallRecord) -> Vec<ToolIo> {
        record.reply_tokens = reply.fault.is_none().then(|| reply.tokens());
        record.tool_calls = reply.calls.len() as u32;
        record.fault = reply.fault;
        record.model = reply.model;
        record.provider_usage = reply.usage;
        record.service_tier = reply.service_tier;
        record.paid_tools = reply.paid_tools;
        record.provider_stop_reason = reply.provider_stop_reason;
        record.text = reply.text;
        reply.calls.iter().for_each(|call| self.history(&call.id).unanswered = 0);
        let (seq, turn) = (record.seq, record.turn.unwrap_or_default());
        let calls = reply.calls.into_iter().map(|call| {
            self.history(&call.id).unanswered += 1;
            LoggedCall { seq, turn, tool_use_id: call.id, name: call.name, input: call.input }
        });
        calls.map(ToolIo::Call).collect()
    }

    fn history(&mut self, id: &str) -> &mut IdHistory {
        self.ids.entry(id.to_owned()).or_default()
    }
}

fn offered_tool(block: &Block) -> Option<OfferedTool> {
    let BlockKind::Tool { name, description, .. } = &block.kind else { return None };
    Some(OfferedTool {
        name: name.clone(),
        description: description.clone(),
        tokens: block.tokens(),
    })
}

fn hash(text: &str) -> TextHash {
    Sha256::digest(text).into()
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1000.0
}
