//! The calls in servers' own logs. Their tokens are counted, and their dollars only estimated.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use indexmap::IndexMap;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use serde::Serialize;
use toolcost_fields::names::paths_without_data;
use toolcost_proxy::{Extras, TOKENIZER, Usage};

use super::options::Options;
use crate::call_log::{CallLog, LoggedCall};
use crate::cost::{Excerpt, FieldCost, MeteredCall, ReplyCost};
use crate::price::{DEFAULT_PRICED_MODEL, ModelNames};

/// Every list but the results has the most tokens first.
#[derive(Debug, Serialize)]
pub struct CallLogBill {
    pub tokenizer: &'static str,
    pub calls: usize,
    /// Calls outside the period. A log names no project, so choosing one leaves out all.
    pub calls_not_selected: usize,
    pub result_tokens: u64,
    /// What `estimated_as` would charge to read each result once, uncached.
    pub estimated_usd: Option<f64>,
    pub estimated_as: String,
    pub prices_as_of: Date,
    pub servers: Vec<CallLogServer>,
    pub tools: Vec<CallLogTool>,
    /// In order of time.
    #[serde(skip)]
    pub results: Vec<CallLogResult>,
}

#[derive(Debug, Serialize)]
pub struct CallLogServer {
    pub name: String,
    pub calls: usize,
    pub result_tokens: u64,
    /// Unknown if the logs disagree.
    pub definition_tokens: Option<u64>,
    pub estimated_usd: Option<f64>,
}

#[derive(Debug, Serialize)]
pub struct CallLogTool {
    pub server: String,
    pub name: String,
    pub calls: usize,
    pub errors: usize,
    pub result_tokens: u64,
    pub estimated_usd: Option<f64>,
    pub fields: Vec<FieldCost>,
}

#[derive(Debug)]
pub struct CallLogResult {
    pub time: Timestamp,
    pub server: String,
    pub tool: String,
    pub is_error: bool,
    pub tokens: u64,
    pub excerpt: Option<Excerpt>,
    estimated_usd: Option<f64>,
    fields: Vec<FieldCost>,
}

/// One log, with its text let go.
pub(super) struct CountedLog {
    definition_tokens: IndexMap<String, u64>,
    results: Vec<CallLogResult>,
    not_selected: usize,
}

impl CountedLog {
    pub(super) fn new(log: CallLog, options: &Options) -> Self {
        let is_chosen = |call: &LoggedCall| {
            options.has_project(None) && options.period.holds(Some(call.time)) == Some(true)
        };
        let (chosen, others): (Vec<_>, Vec<_>) = log.calls.into_iter().partition(is_chosen);
        Self {
            definition_tokens: log.header.definition_tokens,
            results: chosen.into_iter().map(|call| CallLogResult::new(call, options)).collect(),
            not_selected: others.len(),
        }
    }
}

impl CallLogResult {
    fn new(call: LoggedCall, options: &Options) -> Self {
        let LoggedCall { time, server, tool, arguments, text, is_error, .. } = call;
        let estimated_usd = first_read_usd(&text, options);
        let excerpt = options.has_excerpts.then(|| Excerpt::new(&arguments.into(), &text));
        let ReplyCost { tokens, fields, .. } =
            ReplyCost::with_paths(text, is_error, paths_without_data);
        let fields = if is_error { Vec::new() } else { fields };
        Self { time, server, tool, is_error, tokens, excerpt, estimated_usd, fields }
    }
}

impl CallLogBill {
    /// `None` if there is no log.
    pub(super) fn new(logs: Vec<CountedLog>, options: &Options) -> Option<Self> {
        if logs.is_empty() {
            return None;
        }
        let calls_not_selected = logs.iter().map(|log| log.not_selected).sum();
        let definitions = logs.iter().flat_map(|log| log.definition_tokens.clone());
        let definitions = definitions.into_group_map();
        // A copy of a log repeats its calls.
        let results = logs.into_iter().flat_map(|log| log.results);
        let results = results
            .unique_by(|result| (result.time, result.server.clone(), result.tool.clone()))
            .sorted_by_key(|result| result.time)
            .collect_vec();

        let by_server = results.iter().into_group_map_by(|result| &result.server);
        let servers = by_server.into_iter().map(|(name, own)| CallLogServer {
            name: name.clone(),
            calls: own.len(),
            result_tokens: tokens(&own),
            definition_tokens: definitions
                .get(name)
                .and_then(|counts| counts.iter().copied().all_equal_value().ok()),
            estimated_usd: estimate(&own),
        });
        let servers = servers.sorted_by_key(|row| (Reverse(row.result_tokens), row.name.clone()));
        let by_tool = results.iter().into_group_map_by(|result| (&result.server, &result.tool));
        let tools = by_tool.into_iter().sorted_by_key(|(key, own)| (Reverse(tokens(own)), *key));
        let tools = tools.map(|((server, name), own)| CallLogTool {
            server: server.clone(),
            name: name.clone(),
            calls: own.len(),
            errors: own.iter().filter(|result| result.is_error).count(),
            result_tokens: tokens(&own),
            estimated_usd: estimate(&own),
            fields: fields(&own),
        });
        let all = results.iter().collect_vec();
        Some(Self {
            tokenizer: TOKENIZER,
            calls: all.len(),
            calls_not_selected,
            result_tokens: tokens(&all),
            estimated_usd: estimate(&all).filter(|_| !all.is_empty()),
            estimated_as: model(options).to_owned(),
            prices_as_of: options.scenario.prices.as_of,
            servers: servers.collect(),
            tools: tools.collect(),
            results,
        })
    }
}

fn model<'a>(options: &Options<'a>) -> &'a str {
    options.scenario.model.unwrap_or(DEFAULT_PRICED_MODEL)
}

/// What it costs to send the text once, uncached.
fn first_read_usd(text: &str, options: &Options) -> Option<f64> {
    let model = model(options);
    let input = options.scenario.prices.get(model)?.counter(model).text(text);
    let call = MeteredCall {
        names: ModelNames { requested: Some(model), ..ModelNames::default() },
        usage: Ok(Usage { input, ..Usage::default() }),
        extras: &Extras::default(),
        is_one_call: true,
        cache_hints: None,
    };
    Some(options.scenario.price([call]).pop()?.ok()?.usd)
}

fn tokens(results: &[&CallLogResult]) -> u64 {
    results.iter().map(|result| result.tokens).sum()
}

fn estimate(results: &[&CallLogResult]) -> Option<f64> {
    results.iter().map(|result| result.estimated_usd).sum()
}

fn fields(results: &[&CallLogResult]) -> Vec<FieldCost> {
    let mut sums = BTreeMap::<&str, u64>::new();
    for field in results.iter().flat_map(|result| &result.fields) {
        *sums.entry(&field.path).or_default() += field.tokens;
    }
    let whole = tokens(results) as f64;
    let fields = sums.into_iter().map(|(path, tokens)| FieldCost {
        path: path.to_owned(),
        tokens,
        share: tokens as f64 / whole,
    });
    fields.sorted_by_key(|field| Reverse(field.tokens)).collect()
}
