//! Goes through a conversation's calls in order, and lays out each one's input.

use std::collections::HashMap;
use std::sync::Arc;

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use toolcost_proxy::{Counter, WireFormat};

use super::call::{Call, rates};
use super::context::{Context, Held, Owner};
use super::growth::{Counted, Growth, scaled};
use super::rewrite::{Rewrite, RewriteCause};
use super::waste::is_retry;
use crate::conversation::{Content, Conversation, ModelCall, Piece, ToolCall, ToolName};
use crate::price::{ModelNames, Pricing};

pub(super) struct Layout<'a> {
    conversation: &'a Conversation,
    pricing: Pricing<'a>,
    /// The tool calls of each turn.
    made: HashMap<u32, Vec<&'a ToolCall>>,
    pub(super) calls: Vec<Call>,
    /// For each call, the prefix as last shown, and the tokens that were billed for one counted.
    prefixes: Vec<(Option<&'a Arc<[Piece]>>, f64)>,
    models: FxHashMap<[Option<&'a str>; 2], (Arc<str>, Counter)>,
    pub(super) context: Context,
    pub(super) tools: IndexSet<ToolName>,
    /// Those of them that a search loaded.
    pub(super) searched: FxHashSet<u32>,
    pub(super) servers: IndexSet<String>,
}

impl<'a> Layout<'a> {
    pub(super) fn of(conversation: &'a Conversation, pricing: Pricing<'a>) -> Self {
        let mut layout = Self {
            conversation,
            pricing,
            made: conversation.tool_calls.iter().into_group_map_by(|call| call.turn),
            calls: Vec::with_capacity(conversation.model_calls.len()),
            prefixes: Vec::new(),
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
        let names = ModelNames {
            priced_as: self.conversation.priced_as.as_deref(),
            served: call.served_model.as_deref(),
            requested: call.requested_model.as_deref(),
        };
        let (model, counter) = self.model(names);
        let rates = rates(call, names, self.pricing).map_err(Box::new);
        let (held, change) = self.lay_out(call, counter);
        let earlier = call.request.follows.map(|earlier| &self.conversation.model_calls[earlier]);
        let earlier =
            earlier.filter(|earlier| earlier.billing.is_one_call() && call.billing.is_one_call());
        self.calls.push(Call {
            id: call.id,
            trace: call.trace,
            billing: call.billing,
            is_repeat: false,
            time: call.started_at,
            model,
            usage: call.usage,
            held,
            rewrite: earlier
                .and_then(|earlier| Rewrite::between(earlier, call, rates.as_ref().ok(), change)),
            rates,
            retried: self.retried(call),
        });
    }

    fn model(&mut self, names: ModelNames<'a>) -> (Arc<str>, Counter) {
        let known = self.models.entry([names.served, names.requested]).or_insert_with(|| {
            let name = names.served.or(names.requested).unwrap_or_default();
            let counted_as = names.priced_as.unwrap_or(name);
            let price = self.pricing.prices.charged(names);
            let counter = price.map_or(Counter::of(counted_as, WireFormat::default()), |price| {
                price.counter(counted_as)
            });
            let shown = names.priced_as.map_or(name.to_owned(), |priced_as| {
                format!("{} (modelled as {priced_as})", self.conversation.requested_model)
            });
            (shown.into(), counter)
        });
        known.clone()
    }

    fn lay_out(&mut self, call: &'a ModelCall, counter: Counter) -> (Held, Option<RewriteCause>) {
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
        let growth = Growth { added: &added, thinking: thinking.unwrap_or(0.0), billed, cached };

        if let Some(earlier) = request.follows {
            let (Held { mut prefix, messages, .. }, (shown, scale)) =
                (self.calls[earlier].held, self.prefixes[earlier]);
            let new = request
                .prefix
                .as_ref()
                .filter(|new| shown.is_none_or(|shown| !Arc::ptr_eq(shown, new)));
            if let Some(new) = new {
                let counted = self.count_prefix(new, counter);
                prefix = self.context.extend(None, scaled(&counted, scale));
            }
            if let Some((held, has_lost)) = growth.follow(&mut self.context, prefix, messages) {
                self.prefixes.push((new.or(shown), scale));
                let has_new_prefix = new.and(shown).map(|_| RewriteCause::PrefixChanged);
                return (
                    held,
                    has_new_prefix.or(has_lost.then_some(RewriteCause::MessagesChanged)),
                );
            }
        }
        let prefix = request.prefix.as_ref().map(|prefix| self.count_prefix(prefix, counter));
        let (held, scale) = growth.start(&mut self.context, prefix.as_deref());
        self.prefixes.push((request.prefix.as_ref(), scale));
        (held, None)
    }

    /// An earlier reply as the next request repeats it, and its output tokens beyond that.
    fn reply(&self, at: usize, counter: Counter) -> (Counted, f64) {
        let call = &self.conversation.model_calls[at];
        let uses = self.made.get(&call.seq).into_iter().flatten().map(|used| {
            let server =
                used.server.as_ref().map(|server| format!("mcp__{server}__")).unwrap_or_default();
            counter.sampled(&format!("{server}{}{}", used.tool, used.input))
                + counter.around_call(&used.input) as f64
        });
        let tokens = counter.sampled(&call.reply) + uses.sum::<f64>();
        let output = call
            .usage
            .filter(|_| call.billing.is_one_call())
            .map_or(0.0, |usage| usage.output as f64);
        (
            Counted { owner: Owner::Output, tokens, is_partial: false },
            (output - tokens).max(counter.sampled(&call.thinking)),
        )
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

    /// A call is a retry if it gets an error, and does nothing but try again.
    fn retried(&self, call: &ModelCall) -> Option<u32> {
        let made = self.made.get(&call.seq)?;
        call.request.added.iter().find_map(|piece| {
            let Piece::Result(at) = piece else { return None };
            let failed = &self.conversation.tool_calls[*at];
            made.iter().all(|again| is_retry(failed, again)).then_some(*at as u32)
        })
    }
}
