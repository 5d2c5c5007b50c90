//! A conversation boiled down to what pricing needs, so that its text can be let go.

use std::cell::OnceCell;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::context::Context;
use super::excerpt::Excerpt;
use super::fields::{Field, Fields};
use super::layout::Layout;
use super::quotes::Quotes;
use super::timeline_call::TimelineCall;
use super::waste::{Waste, waste};
use crate::conversation::{CallId, Conversation, Origin, ToolName};
use crate::price::PriceTable;

pub struct Timeline {
    pub(crate) origin: Origin,
    pub(crate) is_modelled: bool,
    pub(crate) calls: Vec<TimelineCall>,
    pub(crate) context: Context,
    /// One for each tool call.
    pub(crate) results: Vec<TimelineResult>,
    pub(crate) tools: Vec<ToolName>,
    /// Those of them that a search loaded.
    pub(crate) searched: Vec<u32>,
    /// The servers that have instructions.
    pub(crate) servers: Vec<String>,
    pub(crate) fields: Vec<Field>,
}

/// How much a timeline keeps of each result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    Size,
    /// Also its fields, and whether each seems to have been used.
    Fields,
    /// Also samples of its arguments and its text.
    Excerpts,
}

/// One tool call and its result.
pub(crate) struct TimelineResult {
    /// The same in every file that repeats it.
    pub(crate) id: CallId,
    pub(crate) tool: u32,
    /// The model call that made it, if that is known.
    pub(crate) caller: Option<u32>,
    /// Whether it cost nothing: it came after the last call, or a script printed none of it.
    pub(crate) is_free: bool,
    /// What was wrong with it, and the tool that is to blame.
    pub(crate) waste: Option<(Waste, u32)>,
    /// Each field with its share of the result.
    pub(crate) fields: Box<[(u32, f32)]>,
    pub(crate) excerpt: Option<Box<Excerpt>>,
}

impl Timeline {
    /// The table may say how a model counts tokens. Its prices are not used.
    pub fn new(conversation: &Conversation, table: &PriceTable, detail: Detail) -> Self {
        let Layout { calls, context, mut tools, searched, servers, .. } =
            Layout::new(conversation, table);
        let (results, fields) = results(conversation, &mut tools, detail);
        Self {
            origin: conversation.origin.clone(),
            is_modelled: conversation.scripted.is_some(),
            calls,
            context,
            results,
            tools: tools.into_iter().collect(),
            searched: searched.into_iter().collect(),
            servers: servers.into_iter().collect(),
            fields,
        }
    }

    /// For each of its tools, whether the model called it or searched for it.
    pub(crate) fn wanted_tools(&self) -> Vec<bool> {
        // A call that is lost may have gone to any tool.
        let has_lost_call = self.results.iter().any(|result| result.caller.is_none());
        let mut is_wanted = vec![has_lost_call; self.tools.len()];
        let wanted = self.results.iter().map(|result| &result.tool).chain(&self.searched);
        wanted.for_each(|tool| is_wanted[*tool as usize] = true);
        is_wanted
    }
}

fn results(
    conversation: &Conversation,
    tools: &mut IndexSet<ToolName>,
    detail: Detail,
) -> (Vec<TimelineResult>, Vec<Field>) {
    let Conversation { origin, model_calls, tool_calls, .. } = conversation;
    let (mut fields, quotes) = (Fields::default(), OnceCell::new());
    let quotes = || quotes.get_or_init(|| Quotes::new(conversation));
    let has_excerpts = detail == Detail::Excerpts;
    let places = tool_calls.iter().map(|call| tools.insert_full(call.tool.clone()).0 as u32);
    let places = places.collect_vec();
    let last_call = model_calls.iter().rposition(|call| call.billing.is_one_call());
    let mut made = FxHashMap::<Option<usize>, u32>::default();
    let results = itertools::izip!(tool_calls, &places, waste(conversation));
    let results = results.map(|(call, &tool, waste)| {
        let text = call.result.as_ref().map_or("", |result| &result.text);
        let order = *made.entry(call.caller).and_modify(|count| *count += 1).or_default();
        TimelineResult {
            id: match call.caller {
                Some(caller) => CallId::new((model_calls[caller].id, order)),
                None => CallId::new((&origin.id, order, text)),
            },
            tool,
            caller: call.caller.map(|caller| caller as u32),
            is_free: call.result.is_some() && call.caller.is_some() && call.caller == last_call
                || call.is_from_script && text.is_empty(),
            waste: waste.map(|(waste, blamed)| (waste, places[blamed])),
            fields: match detail {
                Detail::Size => Box::default(),
                Detail::Fields | Detail::Excerpts => fields.split(tool, call, quotes, has_excerpts),
            },
            excerpt: has_excerpts.then(|| Excerpt::new(&call.input, text).into()),
        }
    });
    let results = results.collect();
    fields.all.shrink_to_fit();
    (results, fields.all)
}
