//! Each run turn by turn, packed small enough to travel inside `report.html`.
//!
//! A trace is gzipped JSON. The results of one turn are a piece of their own, named by their
//! content, since many cells receive the same ones.

use std::collections::HashMap;
use std::io::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::GzEncoder;
use itertools::{Itertools, izip};
use parking_lot::Mutex;
use serde::Serialize;
use serde_json::Value;
use sha2::{Digest, Sha256};
use strum::EnumMessage;
use toolcost_analysis::grade::{BillPart, Grading, Stretch, Tokens};
use toolcost_analysis::observed::{ObservedCall, ObservedRun, ObservedToolCall, ResultKind};
use toolcost_bill::cost::FieldShares;
use toolcost_proxy::{OfferedTool, Usage};
use toolcost_suite::{Expected, Instance};

/// Traces are kept up to this size, which bounds the page and the memory that a report takes.
pub(crate) const MOST_BYTES: usize = 48 << 20;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub(crate) struct TraceId(pub(crate) String);

impl TraceId {
    fn new(content: &[u8]) -> Self {
        Self(hex::encode(&Sha256::digest(content)[..8]))
    }
}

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
}

/// A tool call, the parts of its result, and its fields' shares of its cost.
type GradedCall<'a> = (&'a ObservedToolCall, &'a Vec<Stretch>, &'a Option<FieldShares>);

/// A result's whole text, in stretches of one part each.
type Marked<'a> = Vec<(BillPart, &'a str)>;

#[derive(Serialize)]
struct TracedResult<'a> {
    marked: &'a Marked<'a>,
    shares: Option<TracedShares>,
}

/// The cost engine's division of a result: the text in pieces, each with its part of `whole`.
#[derive(Serialize)]
struct TracedShares {
    /// In UTF-16 units, as the page counts.
    lengths: Vec<usize>,
    weights: Vec<u32>,
    whole: f64,
}

impl Traces {
    /// `None` if there is nothing to show, or no room left.
    pub(crate) fn keep(
        &self,
        observed: &ObservedRun,
        task: &Instance,
        grading: &Grading,
    ) -> Option<TraceId> {
        if observed.model_calls.is_empty() {
            return None;
        }
        let calls = izip!(&observed.tool_calls, &grading.stretches, &grading.field_shares)
            .into_group_map_by(|(call, ..)| call.turn);
        let turns = observed.model_calls.iter().zip(&grading.call_costs).map(|(record, usd)| {
            let calls = record
                .turn
                .filter(|_| record.is_turn() && !record.is_before_search)
                .and_then(|turn| calls.get(&turn));
            self.turn(record, *usd, calls.map_or(&[], Vec::as_slice))
        });
        let bill = grading.bill.iter().flat_map(|bill| {
            let parts = bill.whole(Tokens::once).into_iter().zip(bill.whole(Tokens::carried));
            parts.map(|((part, once), (_, carried))| (part, once, carried))
        });
        let trace = Trace {
            question: &task.prompt,
            tools: observed.offered_tools().collect(),
            turns: turns.collect(),
            expected: &task.expected,
            bill: bill.collect(),
            doubts: grading.figures.flags.iter().filter_map(EnumMessage::get_message).collect(),
        };
        let json = serde_json::to_vec(&trace).ok()?;
        self.store(TraceId::new(&json), || Some(json))
    }

    /// Every piece as base64, in an order that does not depend on the threads.
    pub(crate) fn into_pieces(self) -> Vec<(TraceId, String)> {
        self.0.into_inner().pieces.into_iter().sorted().collect()
    }

    fn turn<'a>(
        &self,
        record: &'a ObservedCall,
        usd: Option<f64>,
        calls: &[GradedCall<'a>],
    ) -> Turn<'a> {
        let traced = calls.iter().map(|(call, ..)| TracedCall {
            tool: &call.tool,
            input: &call.input,
            is_error: call.is_error,
            is_discovery: call.kind == ResultKind::Discovery,
            tokens: call.result.as_ref().map(|result| result.tokens),
            usd: call.result.as_ref().and_then(|result| Some(result.cost.as_ref()?.usd)),
        });
        Turn {
            turn: record.turn,
            sub_agent: record.label.sub_agent,
            is_before_search: record.is_before_search,
            fault: record.fault.as_ref().map(ToString::to_string),
            usage: record.usage,
            usd,
            told: &record.new_text,
            said: &record.reply,
            calls: traced.collect(),
            results: if calls.is_empty() { None } else { self.store_results(calls) },
        }
    }

    /// The shares follow from the text, so they are written out only for a piece that is new.
    fn store_results(&self, calls: &[GradedCall]) -> Option<TraceId> {
        let marked = calls.iter().map(|(call, stretches, _)| marked(call, stretches)).collect_vec();
        self.store(TraceId::new(&serde_json::to_vec(&marked).ok()?), || {
            let results = marked.iter().zip(calls).map(|(marked, (call, _, shares))| {
                TracedResult { marked, shares: TracedShares::new(call, shares.as_ref()) }
            });
            serde_json::to_vec(&results.collect_vec()).ok()
        })
    }

    fn store(&self, id: TraceId, json: impl FnOnce() -> Option<Vec<u8>>) -> Option<TraceId> {
        let store = || self.0.lock();
        if store().bytes > MOST_BYTES {
            return None;
        }
        if !store().pieces.contains_key(&id) {
            let mut packer = GzEncoder::new(Vec::new(), Compression::new(4));
            packer.write_all(&json()?).ok()?;
            let packed = BASE64_STANDARD.encode(packer.finish().ok()?);
            let mut store = store();
            store.bytes += packed.len();
            store.pieces.insert(id.clone(), packed);
        }
        Some(id)
    }
}

impl TracedShares {
    fn new(call: &ObservedToolCall, shares: Option<&FieldShares>) -> Option<Self> {
        let (result, shares) = (call.result.as_ref()?, shares?);
        let ends = shares.weights().iter().map(|(end, _)| result.body.start + end);
        let pieces = [0].into_iter().chain(ends).tuple_windows();
        Some(Self {
            lengths: pieces
                .map(|(start, end)| result.text[start..end].encode_utf16().count())
                .collect(),
            weights: shares.weights().iter().map(|(_, weight)| *weight).collect(),
            whole: shares.whole(),
        })
    }
}

fn marked<'a>(call: &'a ObservedToolCall, stretches: &[Stretch]) -> Marked<'a> {
    let Some(result) = &call.result else { return Vec::new() };
    let (text, body) = (result.text.as_str(), &result.body);
    let inside = stretches.iter().map(|stretch| {
        (stretch.part, body.start + stretch.bytes.start..body.start + stretch.bytes.end)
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
