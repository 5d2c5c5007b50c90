//! Each run turn by turn, packed small enough to travel inside `report.html`.
//!
//! A trace is gzipped JSON. The results of one turn are a piece of their own, named by their
//! content, since many cells receive the same ones.

use std::collections::HashMap;
use std::io::Write;
use std::sync::{Mutex, PoisonError};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use itertools::{Itertools, izip};
use serde::Serialize;
use serde_json::Value;
use sha2::{Digest, Sha256};
use strum::EnumMessage;
use toolcost_analysis::conversation::{Billing, Conversation, ModelCall, ResultKind, ToolCall};
use toolcost_analysis::grade::{BillPart, Grading, ResultCost, Segment, Tokens};
use toolcost_proxy::{OfferedTool, Usage};
use toolcost_suite::{Expected, Instance};

/// Traces are kept up to this size, which bounds the page and the memory that a report takes.
pub(crate) const MOST_BYTES: usize = 48 << 20;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct TraceId(pub(crate) String);

#[derive(Default)]
pub(crate) struct Traces(Mutex<Store>);

#[derive(Default)]
struct Store {
    pieces: HashMap<TraceId, String>,
    bytes: usize,
}

/// The shapes below are those of the typedefs in `runs.js`.
#[derive(Serialize)]
struct Trace<'a> {
    question: &'a str,
    tools: Vec<&'a OfferedTool>,
    turns: Vec<Turn<'a>>,
    expected: &'a Expected,
    /// Each part, counted once and as billed.
    bill: Vec<(BillPart, i64, i64)>,
    doubts: Vec<&'a str>,
}

#[derive(Serialize)]
struct Turn<'a> {
    turn: Option<u32>,
    sub_agent: Option<u32>,
    /// Whether the provider then searched for tools, and read the context again.
    is_before_search: bool,
    fault: Option<String>,
    usage: Option<Usage>,
    usd: Option<f64>,
    /// What the system prompt and the user's messages newly hold.
    told: &'a [String],
    said: &'a str,
    calls: Vec<TracedCall<'a>>,
    results: Option<TraceId>,
}

#[derive(Serialize)]
struct TracedCall<'a> {
    tool: &'a str,
    input: &'a Value,
    is_error: bool,
    is_discovery: bool,
    tokens: Option<u64>,
    /// What its result cost on all the turns that carried it.
    usd: Option<f64>,
    usd_per_byte: Option<f64>,
}

/// A tool call, the parts of its result, and what that cost.
type GradedCall<'a> = (&'a ToolCall, &'a Vec<Segment>, &'a Option<ResultCost>);

impl Traces {
    /// `None` if there is nothing to show, or no room left.
    pub(crate) fn keep(
        &self,
        conversation: &Conversation,
        task: &Instance,
        grading: &Grading,
    ) -> Option<TraceId> {
        if conversation.model_calls.is_empty() {
            return None;
        }
        let calls = izip!(&conversation.tool_calls, &grading.segments, &grading.result_costs)
            .into_group_map_by(|(call, ..)| call.turn);
        let turns =
            conversation.model_calls.iter().zip(&grading.call_costs).map(|(record, usd)| {
                let calls = record
                    .turn
                    .filter(|_| record.is_turn() && record.billing != Billing::Pass)
                    .and_then(|turn| calls.get(&turn));
                self.turn(record, *usd, calls.map_or(&[], Vec::as_slice))
            });
        let bill = grading.bill.iter().flat_map(|bill| {
            let parts = bill.whole(Tokens::once).into_iter().zip(bill.whole(Tokens::carried));
            parts.map(|((part, once), (_, carried))| (part, once, carried))
        });
        self.store(&Trace {
            question: &task.prompt,
            tools: conversation.offered_tools().collect(),
            turns: turns.collect(),
            expected: &task.expected,
            bill: bill.collect(),
            doubts: grading.figures.flags.iter().filter_map(EnumMessage::get_message).collect(),
        })
    }

    /// Every piece as base64, in an order that does not depend on the threads.
    pub(crate) fn into_pieces(self) -> Vec<(TraceId, String)> {
        self.0
            .into_inner()
            .unwrap_or_else(PoisonError::into_inner)
            .pieces
            .into_iter()
            .sorted()
            .collect()
    }

    fn turn<'a>(
        &self,
        record: &'a ModelCall,
        usd: Option<f64>,
        calls: &[GradedCall<'a>],
    ) -> Turn<'a> {
        let traced = calls.iter().map(|(call, _, cost)| TracedCall {
            tool: &call.tool,
            input: &call.input,
            is_error: call.is_error,
            is_discovery: call.kind == ResultKind::Discovery,
            tokens: call.result.as_ref().map(|result| result.tokens),
            usd: cost.map(|cost| cost.usd),
            usd_per_byte: cost.map(|cost| cost.usd_per_byte),
        });
        let results = calls.iter().map(|(call, segments, _)| marked(call, segments)).collect_vec();
        Turn {
            turn: record.turn,
            sub_agent: record.label.sub_agent,
            is_before_search: record.billing == Billing::Pass,
            fault: record.fault.as_ref().map(ToString::to_string),
            usage: record.usage,
            usd,
            told: &record.new_text,
            said: &record.reply,
            calls: traced.collect(),
            results: if results.is_empty() { None } else { self.store(&results) },
        }
    }

    fn store(&self, piece: &impl Serialize) -> Option<TraceId> {
        let store = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if store().bytes > MOST_BYTES {
            return None;
        }
        let json = serde_json::to_vec(piece).ok()?;
        let id = TraceId(hex::encode(&Sha256::digest(&json)[..8]));
        if !store().pieces.contains_key(&id) {
            let mut packer = GzEncoder::new(Vec::new(), Compression::new(4));
            packer.write_all(&json).ok()?;
            let packed = BASE64_STANDARD.encode(packer.finish().ok()?);
            let mut store = store();
            store.bytes += packed.len();
            store.pieces.insert(id.clone(), packed);
        }
        Some(id)
    }
}

/// A result's whole text, in stretches of one part each.
fn marked<'a>(call: &'a ToolCall, segments: &[Segment]) -> Vec<(BillPart, &'a str)> {
    let Some(result) = &call.result else { return Vec::new() };
    let (text, body) = (result.text.as_str(), &result.body);
    let inside = segments.iter().map(|segment| {
        (segment.part, body.start + segment.bytes.start..body.start + segment.bytes.end)
    });
    std::iter::once((BillPart::Own, 0..body.start))
        .chain(inside)
        .chain([(BillPart::Own, body.end..text.len())])
        .filter(|(_, bytes)| !bytes.is_empty())
        .coalesce(|left, right| {
            if left.0 == right.0 {
                Ok((left.0, left.1.start..right.1.end))
            } else {
                Err((left, right))
            }
        })
        .map(|(part, bytes)| (part, &text[bytes]))
        .collect()
}
