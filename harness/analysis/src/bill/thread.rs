//! A conversation boiled down to what the bill needs, so that its text can be let go.

use std::cell::OnceCell;
use std::path::Path;
use std::sync::Arc;

use indexmap::IndexSet;
use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::FxHashMap;
use toolcost_proxy::{Counter, Extras, Usage, WireFormat};

use super::context::{Context, Held, Owner};
use super::fields::{Field, Fields};
use super::figures::Excerpt;
use super::growth::{Counted, Growth, scaled};
use super::options::Options;
use super::quotes::Quotes;
use super::rewrite::{Rewrite, RewriteCause};
use super::waste::{Waste, waste};
use crate::conversation::{
    Billing, CallId, Content, Conversation, ModelCall, Origin, Piece, ToolCall, ToolName,
};
use crate::price::{ModelNames, NoCost, Pricing, TokenRates};

const EXCERPT_BYTES: usize = 300;

pub(super) struct Thread {
    pub(super) origin: Origin,
    pub(super) file: String,
    pub(super) is_modelled: bool,
    pub(super) calls: Vec<Call>,
    pub(super) context: Context,
    pub(super) results: Vec<Outcome>,
    pub(super) tools: Vec<ToolName>,
    /// The servers that have instructions.
    pub(super) servers: Vec<String>,
    pub(super) fields: Vec<Field>,
}

pub(super) struct Call {
    pub(super) id: CallId,
    pub(super) billing: Billing,
    /// Whether another thread is billed for it.
    pub(super) is_repeat: bool,
    pub(super) time: Option<Timestamp>,
    pub(super) model: Arc<str>,
    pub(super) usage: Option<Usage>,
    pub(super) rates: Result<TokenRates, Box<NoCost>>,
    pub(super) held: Held,
    pub(super) rewrite: Option<Rewrite>,
    /// The failed tool call that this call tries again.
    pub(super) retried: Option<u32>,
}

/// One tool call and its result.
pub(super) struct Outcome {
    /// The same in every file that repeats it.
    pub(super) id: CallId,
    pub(super) tool: u32,
    /// The model call that made it, if that is known.
    pub(super) caller: Option<u32>,
    pub(super) has_result: bool,
    /// What was wrong with it, and the tool that is to blame.
    pub(super) waste: Option<(Waste, u32)>,
    pub(super) fields: Box<[(u32, f32)]>,
    pub(super) excerpt: Option<Box<Excerpt>>,
}

impl Thread {
    pub(super) fn of(conversation: Conversation, file: &Path, options: &Options) -> Self {
        let mut layout = Layout::new(&conversation, options.pricing);
        (0..conversation.model_calls.len()).for_each(|at| layout.add(at));
        let Layout { calls, mut context, mut tools, servers, .. } = layout;
        context.segments.shrink_to_fit();
        let (results, fields) = outcomes(&conversation, &mut tools, options.has_excerpts);
        Self {
            origin: conversation.origin,
            file: file.display().to_string(),
            is_modelled: conversation.priced_as.is_some(),
            calls,
            context,
            results,
            tools: tools.into_iter().collect(),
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
    let mut made = FxHashMap::<u32, u32>::default();
    let outcomes = itertools::izip!(&conversation.tool_calls, &names, waste(conversation)).map(
        |(call, tool, waste)| {
            let caller = call.turn.checked_sub(1);
            let text = call.result.as_ref().map_or("", |result| &result.text);
            let place = *made.entry(call.turn).and_modify(|count| *count += 1).or_default();
            let start = |text: &str| text[..text.floor_char_boundary(EXCERPT_BYTES)].to_owned();
            Outcome {
                id: match caller {
                    Some(caller) => {
                        CallId::of((conversation.model_calls[caller as usize].id, place))
                    }
                    None => CallId::of((&conversation.origin.id, place, text)),
                },
                tool: *tool,
                caller,
                has_result: call.result.is_some(),
                waste: waste.map(|(waste, blamed)| (waste, names[blamed])),
                fields: fields.split(
                    *tool,
                    call,
                    || quotes.get_or_init(|| Quotes::of(conversation)),
                    has_excerpts,
                ),
                excerpt: has_excerpts.then(|| {
                    Excerpt { arguments: start(&call.input.to_string()), result: start(text) }
                        .into()
                }),
            }
        },
    );
    (outcomes.collect(), fields.all)
}

/// Goes through the calls in order, and lays out each one's input.
struct Layout<'a> {
    conversation: &'a Conversation,
    pricing: Pricing<'a>,
    /// The tool calls of each turn.
    made: std::collections::HashMap<u32, Vec<&'a ToolCall>>,
    calls: Vec<Call>,
    /// For each call, the prefix as last shown, and the tokens that were billed for one counted.
    prefixes: Vec<(Option<&'a Arc<[Piece]>>, f64)>,
    models: FxHashMap<[Option<&'a str>; 2], (Arc<str>, Counter)>,
    context: Context,
    tools: IndexSet<ToolName>,
    servers: IndexSet<String>,
}

impl<'a> Layout<'a> {
    fn new(conversation: &'a Conversation, pricing: Pricing<'a>) -> Self {
        Self {
            conversation,
            pricing,
            made: conversation.tool_calls.iter().into_group_map_by(|call| call.turn),
            calls: Vec::with_capacity(conversation.model_calls.len()),
            prefixes: Vec::new(),
            models: FxHashMap::default(),
            context: Context::default(),
            tools: IndexSet::new(),
            servers: IndexSet::new(),
        }
    }

    fn add(&mut self, at: usize) {
        let call = &self.conversation.model_calls[at];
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
        let billed =
            call.usage.filter(|_| call.billing.is_one_call()).map(|usage| usage.prompt() as f64);
        let growth = Growth { added: &added, thinking: thinking.unwrap_or(0.0), billed };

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

    /// A call is a retry if it gets an error, and does nothing but call the same tool again.
    fn retried(&self, call: &ModelCall) -> Option<u32> {
        let made = self.made.get(&call.seq)?;
        call.request.added.iter().find_map(|piece| {
            let Piece::Result(at) = piece else { return None };
            let failed = &self.conversation.tool_calls[*at];
            let is_same =
                |again: &&ToolCall| (&again.tool, &again.server) == (&failed.tool, &failed.server);
            (failed.is_error && made.iter().all(is_same)).then_some(*at as u32)
        })
    }
}

fn rates(call: &ModelCall, names: ModelNames, pricing: Pricing) -> Result<TokenRates, NoCost> {
    if let Some(gap) = &call.usage_gap {
        return Err(gap.clone().into());
    }
    let (usage, is_one_call) = (call.usage.unwrap_or_default(), call.billing.is_one_call());
    if let Some(model) = pricing.reprice_as {
        // Tiers are each provider's own, and a model may charge nothing extra for the cache.
        let extras = Extras { tiers: Vec::new(), ..call.extras.clone() };
        let price =
            pricing.prices.price_of(ModelNames { priced_as: Some(model), ..names }, &extras)?;
        return Ok(price.rates(&usage, is_one_call));
    }
    let price = pricing.prices.price_of(names, &call.extras);
    let rates =
        price.and_then(|price| price.cost(&usage).map(|_| price.rates(&usage, is_one_call)));
    match call.extras.stated_usd {
        Some(stated) => Ok(rates.unwrap_or_default().coming_to(stated, &usage)),
        None => rates,
    }
}
