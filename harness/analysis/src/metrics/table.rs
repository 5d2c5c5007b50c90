//! The table of metrics. CSV columns, summaries and expectations all derive from it.

use std::collections::BTreeSet;

use toolcost_suite::Gateway;

use super::flag::Flag;
use super::outcome::Outcome;
use super::proof::Proof;
use super::value::ColumnValue;

/// Declares [`Figures`], with a field for each line, and [`Metric`], with a variant for each.
macro_rules! metrics {
    ($($metric:ident($column:ident: $type:ty, $unit:ident, $label:literal),)*) => {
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
            $($metric,)*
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

            /// Its name in a sentence.
            pub fn label(self) -> &'static str {
                match self {
                    $(Self::$metric => $label,)*
                }
            }
        }
    };
}

// Released columns keep their order, so a new one goes last. docs/method.md defines each.
metrics! {
    StopCause(stop_cause: Option<Outcome>, Text, "why it stopped"),
    InferenceCalls(inference_calls: Option<u64>, Count, "model calls"),
    ToolCalls(tool_calls: Option<u64>, Count, "tool calls"),
    ToolErrors(tool_errors: Option<u64>, Count, "tool errors"),
    InputTokens(input_tokens: Option<u64>, Count, "uncached input tokens"),
    OutputTokens(output_tokens: Option<u64>, Count, "output tokens"),
    CacheReadInputTokens(cache_read_input_tokens: Option<u64>, Count, "tokens read from the cache"),
    CacheCreationInputTokens(cache_creation_input_tokens: Option<u64>, Count, "tokens written to the cache"),
    ToolResultTokens(tool_result_tokens: Option<u64>, Count, "result tokens"),
    PassThroughTokens(pass_through_tokens: Option<u64>, Count, "pass-through tokens"),
    PassThroughTokensExDiscovery(pass_through_tokens_ex_discovery: Option<u64>, Count, "pass-through tokens of data"),
    ForcedSerialDepth(forced_serial_depth: Option<u32>, Count, "depth"),
    DiscoveryDepth(discovery_depth: Option<u32>, Count, "look-up depth"),
    PeakContextTokens(peak_context_tokens: Option<u64>, Count, "peak context tokens"),
    ExceedsContext(exceeds_context: Option<bool>, Text, "exceeds the context window"),
    Correct(correct: Option<bool>, Text, "correct"),
    AnswerF1(answer_f1: Option<f64>, Fraction, "F1"),
    Coverage(coverage: Option<f64>, Fraction, "coverage"),
    AnswerGrounded(answer_grounded: Option<bool>, Text, "grounded"),
    CostUsd(cost_usd: Option<f64>, Dollars, "cost"),
    WallS(wall_s: Option<f64>, Seconds, "wall time"),
    AgentActiveS(agent_active_s: Option<f64>, Seconds, "active time"),
    Outcome(outcome: Outcome, Text, "outcome"),
    Detail(detail: Option<String>, Text, "why the answer is wrong or missing"),
    Flags(flags: BTreeSet<Flag>, Text, "flags"),
    BestConstantF1(best_constant_f1: Option<f64>, Fraction, "F1 of the best constant answer"),
    ToolResults(tool_results: Option<u64>, Count, "tool results"),
    EmptyResults(empty_results: Option<u64>, Count, "empty results"),
    RepeatedCalls(repeated_calls: Option<u64>, Count, "repeated calls"),
    DiscoveryCalls(discovery_calls: Option<u64>, Count, "look-ups"),
    FailedInferenceCalls(failed_inference_calls: Option<u64>, Count, "failed model calls"),
    TotalInputTokens(total_input_tokens: Option<u64>, Count, "input tokens"),
    PrefixTokens(prefix_tokens: Option<u64>, Count, "prefix tokens"),
    DefinitionTokens(definition_tokens: Option<u64>, Count, "definition tokens"),
    DiscoveryTokens(discovery_tokens: Option<u64>, Count, "look-up tokens"),
    InjectedTokens(injected_tokens: Option<u64>, Count, "tokens that the agent added"),
    PricedAs(priced_as: Option<String>, Text, "priced as"),
    CostColdUsd(cost_cold_usd: Option<f64>, Dollars, "cost from a cold cache"),
    CostUncachedUsd(cost_uncached_usd: Option<f64>, Dollars, "cost with no cache"),
    RepricedAs(repriced_as: Option<String>, Text, "repriced as"),
    CostRepricedUsd(cost_repriced_usd: Option<f64>, Dollars, "cost as another model"),
    SideCalls(side_calls: Option<u64>, Count, "side calls"),
    SideTokens(side_tokens: Option<u64>, Count, "side tokens"),
    SideCostUsd(side_cost_usd: Option<f64>, Dollars, "cost of side calls"),
    Gateway(gateway: Option<Gateway>, Text, "gateway"),
    BackendRequests(backend_requests: Option<u64>, Count, "backend requests"),
    BackendBytes(backend_bytes: Option<u64>, Count, "backend bytes"),
    ToolTimeS(tool_time_s: Option<f64>, Seconds, "time in tool calls"),
    CostWarmUsd(cost_warm_usd: Option<f64>, Dollars, "cost with a warm cache"),
    CostNotice(cost_notice: Option<String>, Text, "why a cost is blank"),
    EstimatedInputTokens(estimated_input_tokens: Option<u64>, Count, "estimated input tokens"),
    RequestedModel(requested_model: String, Text, "requested model"),
    Proof(proof: Option<Proof>, Text, "kind of proof"),
    Position(position: Option<u32>, Count, "position in the conversation"),
    ParentContextTokens(parent_context_tokens: Option<u64>, Count, "peak context tokens of the parent"),
    SubAgentCalls(sub_agent_calls: Option<u64>, Count, "model calls of sub-agents"),
    SubAgentCostUsd(sub_agent_cost_usd: Option<f64>, Dollars, "cost of sub-agents"),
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
