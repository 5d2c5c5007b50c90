//! The table of metrics. CSV columns, summaries and expectations all derive from it.

use std::collections::BTreeSet;

use toolcost_suite::Gateway;

use super::flag::Flag;
use super::outcome::Outcome;
use super::proof::Proof;
use super::value::ColumnValue;

/// Declares [`Figures`], with a field for each line, and [`Metric`], with a variant for each.
macro_rules! metrics {
    ($($(#[doc = $definition:literal])+ $metric:ident($column:ident: $type:ty, $unit:ident, $label:literal),)*) => {
        /// One run's value of every metric. `None` is unknown, and is written as a blank.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Figures {
            $(pub $column: $type,)*
        }

        impl Figures {
            pub fn value(&self, metric: Metric) -> ColumnValue {
                match metric {
                    $(Metric::$metric => self.$column.clone().into(),)*
                }
            }
        }

        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Metric {
            $($(#[doc = $definition])+ $metric,)*
        }

        impl Metric {
            /// In the order of `raw.csv`.
            pub const ALL: &[Self] = &[$(Self::$metric,)*];

            /// Its name in CSV files and in a suite's expectations.
            pub fn column(self) -> &'static str {
                match self {
                    $(Self::$metric => stringify!($column),)*
                }
            }

            pub fn unit(self) -> Unit {
                match self {
                    $(Self::$metric => Unit::$unit,)*
                }
            }

            /// What it measures, for the manual.
            pub fn definition(self) -> &'static str {
                match self {
                    $(Self::$metric => concat!($($definition),+).trim_start(),)*
                }
            }

            /// Its name in a sentence.
            pub fn label(self) -> &'static str {
                match self {
                    $(Self::$metric => $label,)*
                }
            }
        }
    };
}

// Released columns keep their order, so a new one goes last. The manual quotes each comment.
metrics! {
    /// For a run that gave no answer, its outcome again.
    StopCause(stop_cause: Option<Outcome>, Text, "why it stopped"),
    /// Model calls that completed, which are the conversation's turns.
    InferenceCalls(inference_calls: Option<u64>, Count, "model calls"),
    /// Tool calls that the model made.
    ToolCalls(tool_calls: Option<u64>, Count, "tool calls"),
    /// Results that the server flagged as errors, and calls that never reached the server.
    ToolErrors(tool_errors: Option<u64>, Count, "tool errors"),
    /// Input that was neither read from the cache nor written to it, over all turns.
    InputTokens(input_tokens: Option<u64>, Count, "uncached input tokens"),
    /// What the model wrote, over all turns.
    OutputTokens(output_tokens: Option<u64>, Count, "output tokens"),
    /// Input that was read from the cache, over all turns.
    CacheReadInputTokens(cache_read_input_tokens: Option<u64>, Count, "tokens read from the cache"),
    /// Input that was written to the cache, over all turns.
    CacheCreationInputTokens(cache_creation_input_tokens: Option<u64>, Count, "tokens written to the cache"),
    /// Each result as the model received it, counted once. Blank if a result held an image, a sound
    /// or a file.
    ToolResultTokens(tool_result_tokens: Option<u64>, Count, "result tokens"),
    /// Result tokens whose values never reach the answer. Reports call them "Not in answer".
    PassThroughTokens(pass_through_tokens: Option<u64>, Count, "pass-through tokens"),
    /// The same, without the results of look-ups.
    PassThroughTokensExDiscovery(pass_through_tokens_ex_discovery: Option<u64>, Count, "pass-through tokens of data"),
    /// The longest chain of data calls in which each call used an id that the call before it
    /// returned. Blank without an `id_pattern`.
    ForcedSerialDepth(forced_serial_depth: Option<u32>, Count, "depth"),
    /// The longest such chain of look-ups, linked by names. It is never added to the depth of data
    /// calls.
    DiscoveryDepth(discovery_depth: Option<u32>, Count, "look-up depth"),
    /// All the input of the largest turn.
    PeakContextTokens(peak_context_tokens: Option<u64>, Count, "peak context tokens"),
    /// Whether the largest turn is above the priced model's context window.
    ExceedsContext(exceeds_context: Option<bool>, Text, "exceeds the context window"),
    /// True only for the exact answer, and blank for a run that gave none. It decides winners.
    Correct(correct: Option<bool>, Text, "correct"),
    /// Partial credit. It is per field for records and values, where a record's key earns nothing. It
    /// is on the rarer verdict for verdicts, and on the members for a set. All-yes and empty answers
    /// score 0.
    AnswerF1(answer_f1: Option<f64>, Fraction, "F1"),
    /// The share of the asked records, verdicts or fields that were answered. Blank for a set.
    Coverage(coverage: Option<f64>, Fraction, "coverage"),
    /// Whether every stated value, right or wrong, and the declared facts behind each verdict came in
    /// a data result. A verdict that a tool or the agent's code computed is grounded by that result.
    /// It does not check that the value came on the right record. Blank if there is nothing to check,
    /// and for a JavaScript script.
    AnswerGrounded(answer_grounded: Option<bool>, Text, "grounded"),
    /// Each call's usage at the price table's rates. Blank unless all of the usage can be priced.
    CostUsd(cost_usd: Option<f64>, Dollars, "cost"),
    /// The whole run.
    WallS(wall_s: Option<f64>, Seconds, "wall time"),
    /// From the start of the first model call to the end of the last.
    AgentActiveS(agent_active_s: Option<f64>, Seconds, "active time"),
    /// How the run ended.
    Outcome(outcome: Outcome, Text, "outcome"),
    /// What was wrong with the answer, or why there is none.
    Detail(detail: Option<String>, Text, "why the answer is wrong or missing"),
    /// Reasons to doubt the run.
    Flags(flags: BTreeSet<Flag>, Text, "flags"),
    /// The best F1 of an answer that says the same of every id.
    BestConstantF1(best_constant_f1: Option<f64>, Fraction, "F1 of the best constant answer"),
    /// Results that the model received, matched to its calls by `tool_use_id`.
    ToolResults(tool_results: Option<u64>, Count, "tool results"),
    /// Successful results with nothing but nulls, empty lists and an envelope (`meta`, `links`, a
    /// total).
    EmptyResults(empty_results: Option<u64>, Count, "empty results"),
    /// Calls with the same tool and arguments as an earlier call.
    RepeatedCalls(repeated_calls: Option<u64>, Count, "repeated calls"),
    /// Look-ups: calls for a schema, a document or help, and tool searches. Each tool declares
    /// whether it is a look-up.
    DiscoveryCalls(discovery_calls: Option<u64>, Count, "look-ups"),
    /// Model calls that failed.
    FailedInferenceCalls(failed_inference_calls: Option<u64>, Count, "failed model calls"),
    /// The three input counters together, which do not overlap.
    TotalInputTokens(total_input_tokens: Option<u64>, Count, "input tokens"),
    /// All the input of the first turn, before any tool search.
    PrefixTokens(prefix_tokens: Option<u64>, Count, "prefix tokens"),
    /// The tools, as the model was offered them.
    DefinitionTokens(definition_tokens: Option<u64>, Count, "definition tokens"),
    /// The results of look-ups.
    DiscoveryTokens(discovery_tokens: Option<u64>, Count, "look-up tokens"),
    /// The part of the results that the agent added.
    InjectedTokens(injected_tokens: Option<u64>, Count, "tokens that the agent added"),
    /// The model whose prices were used.
    PricedAs(priced_as: Option<String>, Text, "priced as"),
    /// The same trace from an empty cache. A call reads only what its own run cached, and writes the
    /// rest.
    CostColdUsd(cost_cold_usd: Option<f64>, Dollars, "cost from a cold cache"),
    /// The cost with all input at the plain rate.
    CostUncachedUsd(cost_uncached_usd: Option<f64>, Dollars, "cost with no cache"),
    /// The model that `--reprice-as` named.
    RepricedAs(repriced_as: Option<String>, Text, "repriced as"),
    /// The cold cost at that model's prices and shortest cached prefix. Tiers such as `fast` are
    /// dropped. Token counts stay as they were, and the report warns if that model would count
    /// differently.
    CostRepricedUsd(cost_repriced_usd: Option<f64>, Dollars, "cost as another model"),
    /// Model calls outside the conversation, such as for a title. Only the `side_` columns include
    /// them.
    SideCalls(side_calls: Option<u64>, Count, "side calls"),
    /// The tokens of side calls.
    SideTokens(side_tokens: Option<u64>, Count, "side tokens"),
    /// The cost of side calls.
    SideCostUsd(side_cost_usd: Option<f64>, Dollars, "cost of side calls"),
    /// Whether Apollo Router or the embedded graph answered a built-in suite's GraphQL.
    Gateway(gateway: Option<Gateway>, Text, "gateway"),
    /// Requests that the MCP server made to the API.
    BackendRequests(backend_requests: Option<u64>, Count, "backend requests"),
    /// The bytes that the API sent back.
    BackendBytes(backend_bytes: Option<u64>, Count, "backend bytes"),
    /// The time spent in tool calls.
    ToolTimeS(tool_time_s: Option<f64>, Seconds, "time in tool calls"),
    /// The cold cost, but with the tool definitions and the system prompt read from the cache, if
    /// together they reach its minimum. It is the cost for a team that runs the same agent all day.
    /// Blank if the minimum is unknown.
    CostWarmUsd(cost_warm_usd: Option<f64>, Dollars, "cost with a warm cache"),
    /// Why a cost is blank.
    CostNotice(cost_notice: Option<String>, Text, "why a cost is blank"),
    /// What our own counter makes of `total_input_tokens`. A real model's report says how far apart
    /// the two were.
    EstimatedInputTokens(estimated_input_tokens: Option<u64>, Count, "estimated input tokens"),
    /// The model that was asked for. `model` is the one that the replies name.
    RequestedModel(requested_model: String, Text, "requested model"),
    /// What a correct run showed: `answer`, `answer_and_state` for a task that writes, or
    /// `facts_seen` for a YAML script, which proves no answer. Blank for any other run, and for a
    /// scripted run whose record does not say what it followed.
    Proof(proof: Option<Proof>, Text, "kind of proof"),
    /// A question's place in its conversation, from 1.
    Position(position: Option<u32>, Count, "position in the conversation"),
    /// With sub-agents, the largest turn of the parent.
    ParentContextTokens(parent_context_tokens: Option<u64>, Count, "peak context tokens of the parent"),
    /// The sub-agents' part of `inference_calls`.
    SubAgentCalls(sub_agent_calls: Option<u64>, Count, "model calls of sub-agents"),
    /// The sub-agents' part of `cost_usd`.
    SubAgentCostUsd(sub_agent_cost_usd: Option<f64>, Dollars, "cost of sub-agents"),
    /// The model that the sub-agents used.
    SubAgentModel(sub_agent_model: Option<String>, Text, "model of sub-agents"),
}

impl Metric {
    /// Those of which `summary.csv` gives a mean and a standard deviation, in its order.
    pub(crate) const SUMMARISED: &[Self] = &[
        Self::InferenceCalls,
        Self::ToolCalls,
        Self::ToolErrors,
        Self::EmptyResults,
        Self::InputTokens,
        Self::OutputTokens,
        Self::CacheReadInputTokens,
        Self::CacheCreationInputTokens,
        Self::TotalInputTokens,
        Self::DefinitionTokens,
        Self::ToolResultTokens,
        Self::PassThroughTokens,
        Self::PassThroughTokensExDiscovery,
        Self::ForcedSerialDepth,
        Self::DiscoveryDepth,
        Self::PeakContextTokens,
        Self::AnswerF1,
        Self::BestConstantF1,
        Self::Coverage,
        Self::CostUsd,
        Self::CostColdUsd,
        Self::CostUncachedUsd,
        Self::CostRepricedUsd,
        Self::BackendRequests,
        Self::BackendBytes,
        Self::WallS,
        Self::AgentActiveS,
        Self::CostWarmUsd,
    ];

    /// Those that a suite's expectations can be about.
    pub const IN_EXPECTATIONS: &[Self] = &[
        Self::CostUsd,
        Self::TotalInputTokens,
        Self::ToolResultTokens,
        Self::PassThroughTokens,
        Self::ToolCalls,
        Self::InferenceCalls,
    ];

    pub fn of_column(column: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|metric| metric.column() == column)
    }
}

/// What a metric's values are, which decides how a report writes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Count,
    Dollars,
    /// From 0 to 1.
    Fraction,
    Seconds,
    /// Not a number.
    Text,
}
