//! A conversation boiled down to what the bill needs, so that its text can be let go.

use std::cell::OnceCell;
use std::path::Path;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::call::Call;
use super::context::Context;
use super::excerpt::Excerpt;
use super::fields::{Field, Fields};
use super::layout::Layout;
use super::options::Options;
use super::quotes::Quotes;
use super::waste::{Waste, waste};
use crate::conversation::{CallId, Conversation, Origin, ToolCall, ToolName};

pub(super) struct Thread {
    pub(super) origin: Origin,
    pub(super) file: String,
    pub(super) is_modelled: bool,
    pub(super) calls: Vec<Call>,
    pub(super) context: Context,
    pub(super) results: Vec<Outcome>,
    pub(super) tools: Vec<ToolName>,
    /// Those of them that a search loaded.
    pub(super) searched: Vec<u32>,
    /// The servers that have instructions.
    pub(super) servers: Vec<String>,
    pub(super) fields: Vec<Field>,
}

/// One tool call and its result.
pub(super) struct Outcome {
    /// The same in every file that repeats it.
    pub(super) id: CallId,
    pub(super) tool: u32,
    /// The model call that made it, if that is known.
    pub(super) caller: Option<u32>,
    /// Whether it came after the last call, and so cost nothing.
    pub(super) is_free: bool,
    /// What was wrong with it, and the tool that is to blame.
    pub(super) waste: Option<(Waste, u32)>,
    pub(super) fields: Box<[(u32, f32)]>,
    pub(super) excerpt: Option<Box<Excerpt>>,
}

impl Thread {
    pub(super) fn of(conversation: Conversation, file: &Path, options: &Options) -> Self {
        let Layout { calls, context, mut tools, searched, servers, .. } =
            Layout::of(&conversation, options.pricing);
        let (results, fields) = outcomes(&conversation, &mut tools, options.has_excerpts);
        Self {
            origin: conversation.origin,
            file: file.display().to_string(),
            is_modelled: conversation.priced_as.is_some(),
            calls,
            context,
            results,
            tools: tools.into_iter().collect(),
            searched: searched.into_iter().collect(),
            servers: servers.into_iter().collect(),
            fields,
        }
    }
}

fn outcomes(
    conversation: &Conversation,
    tools: &mut IndexSet<ToolName>,
    has_excerpts: bool,
) -> (Vec<Outcome>, Vec<Field>) {
    let (mut fields, quotes) = (Fields::default(), OnceCell::new());
    let name = |call: &ToolCall| ToolName { name: call.tool.clone(), server: call.server.clone() };
    let names = conversation
        .tool_calls
        .iter()
        .map(|call| tools.insert_full(name(call)).0 as u32)
        .collect_vec();
    let last = conversation.model_calls.iter().rfind(|call| call.billing.is_one_call());
    let last_turn = last.map_or(u32::MAX, |call| call.seq);
    let mut made = FxHashMap::<u32, u32>::default();
    let outcomes = itertools::izip!(&conversation.tool_calls, &names, waste(conversation)).map(
        |(call, tool, waste)| {
            let caller = call.turn.checked_sub(1);
            let text = call.result.as_ref().map_or("", |result| &result.text);
            let place = *made.entry(call.turn).and_modify(|count| *count += 1).or_default();
            Outcome {
                id: match caller {
                    Some(caller) => {
                        CallId::of((conversation.model_calls[caller as usize].id, place))
                    }
                    None => CallId::of((&conversation.origin.id, place, text)),
                },
                tool: *tool,
                caller,
                is_free: call.result.is_some() && call.turn == last_turn,
                waste: waste.map(|(waste, blamed)| (waste, names[blamed])),
                fields: fields.split(
                    *tool,
                    call,
                    || quotes.get_or_init(|| Quotes::of(conversation)),
                    has_excerpts,
                ),
                excerpt: has_excerpts.then(|| Excerpt::of(&call.input, text).into()),
            }
        },
    );
    (outcomes.collect(), fields.all)
}
