//! Goes through a conversation's calls in order, and lays out each one's input.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use toolcost_proxy::Counter;

use super::context::{CallInput, Context, Owner};
use super::growth::{Counted, Growth, scaled};
use super::rewrite::{Rewrite, RewriteCause};
use super::timeline_call::{Model, TimelineCall};
use super::waste::is_retry;
use crate::conversation::{Content, Conversation, ModelCall, Piece, ToolCall, ToolName};
use crate::price::PriceTable;

pub(crate) struct Layout<'a> {
    conversation: &'a Conversation,
    table: &'a PriceTable,
    /// The tool calls of each model call.
    made: HashMap<Option<usize>, Vec<&'a ToolCall>>,
    pub(crate) calls: Vec<TimelineCall>,
    /// For each call, the prefix as last shown, and the billed tokens per counted token.
    prefixes: Vec<(Option<&'a Arc<[Piece]>>, f64)>,
    /// The size of the first call's opening context, once a call has had usage.
    opening: Option<f64>,
    last_output: Option<((usize, Counter), (f64, f64))>,
    models: FxHashMap<[Option<&'a str>; 2], Arc<Model>>,
    pub(crate) context: Context,
    pub(crate) tools: IndexSet<ToolName>,
    /// Those of them that a search loaded.
    pub(crate) searched: FxHashSet<u32>,
    pub(crate) servers: IndexSet<String>,
}

impl<'a> Layout<'a> {
    pub(crate) fn new(conversation: &'a Conversation, table: &'a PriceTable) -> Self {
        let mut layout = Self {
            conversation,
            table,
            made: conversation.tool_calls.iter().into_group_map_by(|call| call.caller),
            calls: Vec::with_capacity(conversation.model_calls.len()),
            prefixes: Vec::new(),
            opening: None,
            last_output: None,
            models: FxHashMap::default(),
            context: Context::default(),
            tools: IndexSet::new(),
            searched: FxHashSet::default(),
            servers: IndexSet::new(),
        };
        conversation.model_calls.iter().for_each(|call| layout.add(call));
        layout.context.segments.shrink_to_fit();
        layout
    }

    fn add(&mut self, call: &'a ModelCall) {
        let names = [call.served_model.as_deref(), call.requested_model.as_deref()];
        let new_model = || Model::new(call, self.conversation.scripted.as_ref(), self.table).into();
        let model = self.models.entry(names).or_insert_with(new_model).clone();
        let (input, change) = self.lay_out(call, model.counter);
        if self.opening.is_none() && call.usage.is_some() && call.billing.is_one_call() {
            let held = [input.prefix, input.messages].map(|chain| self.context.by_owner(chain));
            self.opening = Some(held.iter().filter_map(|owners| owners.get(&Owner::Opening)).sum());
        }
        let missing_output = call.has_stub_output.then(|| self.missing_output(call, model.counter));
        let same_extras =
            self.calls.last().map(|last| &last.extras).filter(|last| ***last == call.extras);
        let earlier = call.request.follows.map(|earlier| &self.conversation.model_calls[earlier]);
        let earlier =
            earlier.filter(|earlier| earlier.billing.is_one_call() && call.billing.is_one_call());
        self.calls.push(TimelineCall {
            id: call.id,
            id_in_copies: call.id_in_copies,
            trace: call.trace,
            follows: call.request.follows.map(|earlier| earlier as u32),
            is_sub_agent: call.is_sub_agent,
            missing_output,
            billing: call.billing,
            is_repeat: false,
            time: call.started_at,
            model,
            usage: call.usage,
            usage_gap: call.usage_gap.clone().map(Box::new),
            extras: same_extras.cloned().unwrap_or_else(|| call.extras.clone().into()),
            cache_hints: call.cache_hints,
            input,
            rewrite: earlier.and_then(|earlier| Rewrite::between(earlier, call, change)),
            retried: self.retried(call),
        });
    }

    fn lay_out(
        &mut self,
        call: &'a ModelCall,
        counter: Counter,
    ) -> (CallInput, Option<RewriteCause>) {
        let request = &call.request;
        let (reply, thinking) = request.follows.map(|earlier| self.reply(earlier, counter)).unzip();
        let added = request.added.iter().map(|piece| self.count(piece, counter, Counter::sampled));
        let added = reply.into_iter().chain(added).collect_vec();
        for piece in &request.added {
            // A text only names a tool that could be loaded.
            if let Piece::Definition(tool, Content::Unseen | Content::Counted(_)) = piece {
                self.searched.extend(self.tools.get_index_of(tool).map(|at| at as u32));
            }
        }
        let billed =
            call.usage.filter(|_| call.billing.is_one_call()).map(|usage| usage.prompt() as f64);
        let cached = call.usage.and_then(|usage| usage.cache_read).unwrap_or(0) as f64;
        let growth = Growth {
            added: &added,
            thinking: thinking.unwrap_or(0.0),
            billed,
            cached,
            most_opening: if self.opening.is_none() { f64::INFINITY } else { 0.0 },
        };

        if let Some(earlier) = request.follows {
            let (CallInput { mut prefix, messages, .. }, (shown, scale)) =
                (self.calls[earlier].input, self.prefixes[earlier]);
            let new = request
                .prefix
                .as_ref()
                .filter(|new| shown.is_none_or(|shown| !Arc::ptr_eq(shown, new)));
            if let Some(new) = new {
                let counted = self.count_prefix(new, counter);
                prefix = self.context.extend(None, scaled(&counted, scale));
            }
            if let Some((input, has_lost)) = growth.follow(&mut self.context, prefix, messages) {
                self.prefixes.push((new.or(shown), scale));
                let has_new_prefix = new.and(shown).map(|_| RewriteCause::PrefixChanged);
                return (
                    input,
                    has_new_prefix.or(has_lost.then_some(RewriteCause::MessagesChanged)),
                );
            }
        }
        let prefix = request.prefix.as_ref().map(|prefix| self.count_prefix(prefix, counter));
        // After compaction the same opening is sent again. A side call shows nothing of its input.
        let starts_again = !added.is_empty() || prefix.is_some();
        let again = self.opening.filter(|_| starts_again);
        let growth = Growth { most_opening: again.unwrap_or(growth.most_opening), ..growth };
        let (input, scale) = growth.start(&mut self.context, prefix.as_deref());
        self.prefixes.push((request.prefix.as_ref(), scale));
        (input, None)
    }

    /// For the call that is being added, how much more output its lines show than its count says.
    fn missing_output(&mut self, call: &ModelCall, counter: Counter) -> u32 {
        let (reply, thinking) = self.shown_output(self.calls.len(), counter);
        (reply + thinking - call.usage.map_or(0.0, |usage| usage.output as f64)) as u32
    }

    /// An earlier reply as the next request repeats it, and its output tokens beyond that.
    fn reply(&mut self, at: usize, counter: Counter) -> (Counted, f64) {
        let call = &self.conversation.model_calls[at];
        let usage = call.usage.filter(|_| call.billing.is_one_call());
        let (tokens, thinking) = self.shown_output(at, counter);
        (
            Counted { owner: Owner::Output, tokens, is_partial: false },
            (usage.map_or(0.0, |usage| usage.output as f64) - tokens).max(thinking),
        )
    }

    /// The tokens of a call's reply and of its thinking. Counting is the slowest step of a bill.
    fn shown_output(&mut self, at: usize, counter: Counter) -> (f64, f64) {
        if let Some((_, counts)) = self.last_output.filter(|(of, _)| *of == (at, counter)) {
            return counts;
        }
        let call = &self.conversation.model_calls[at];
        let made = self.made.get(&Some(at)).into_iter().flatten();
        let uses = made.filter(|used| !used.is_from_script).map(|used| {
            counter.sampled(&format!("{}{}", used.shown_name, used.input))
                + counter.around_call(&used.input) as f64
        });
        let counts =
            (counter.sampled(&call.reply) + uses.sum::<f64>(), counter.sampled(&call.thinking));
        self.last_output = Some(((at, counter), counts));
        counts
    }

    /// Every conversation has nearly the same prefix, so whole counts of it are remembered.
    fn count_prefix(&mut self, pieces: &[Piece], counter: Counter) -> Vec<Counted> {
        let has_tools = pieces.iter().any(|piece| matches!(piece, Piece::Definition(..)));
        let preamble = has_tools.then_some(Counted {
            owner: Owner::Preamble,
            tokens: counter.tool_preamble as f64,
            is_partial: false,
        });
        let counted = pieces
            .iter()
            .map(|piece| self.count(piece, counter, |counter, text| counter.text(text) as f64));
        preamble.into_iter().chain(counted).collect()
    }

    fn count(
        &mut self,
        piece: &Piece,
        counter: Counter,
        count_text: fn(Counter, &str) -> f64,
    ) -> Counted {
        let (owner, content) = match piece {
            Piece::System(content) => (Owner::System, content),
            Piece::InstructionFiles(content) => (Owner::InstructionFiles, content),
            Piece::Skills(content) => (Owner::Skills, content),
            Piece::User(content) => (Owner::User, content),
            Piece::Output(content) => (Owner::Output, content),
            Piece::Definition(tool, content) => {
                (Owner::Definition(self.tools.insert_full(tool.clone()).0 as u32), content)
            }
            Piece::Instructions(server, content) => {
                (Owner::Instructions(self.servers.insert_full(server.clone()).0 as u32), content)
            }
            Piece::Result(at) => {
                let result = self.conversation.tool_calls[*at].result.as_ref();
                return Counted {
                    owner: Owner::Result(*at as u32),
                    tokens: result.map_or(0.0, |result| count_text(counter, &result.text)),
                    is_partial: result.is_some_and(|result| result.has_media),
                };
            }
        };
        let tokens = match content {
            Content::Text(text) => count_text(counter, text),
            Content::Schema { name, description, schema } => {
                counter.tool(name, description, schema) as f64
            }
            Content::Counted(tokens) => *tokens as f64,
            Content::Unseen => 0.0,
        };
        Counted { owner, tokens, is_partial: matches!(content, Content::Unseen) }
    }

    /// For the call that is being added. It is a retry if it gets an error, and does nothing but try again.
    fn retried(&self, call: &ModelCall) -> Option<u32> {
        let made = self.made.get(&Some(self.calls.len()))?;
        call.request.added.iter().find_map(|piece| {
            let Piece::Result(at) = piece else { return None };
            let failed = &self.conversation.tool_calls[*at];
            made.iter().all(|again| is_retry(failed, again)).then_some(*at as u32)
        })
    }
}
