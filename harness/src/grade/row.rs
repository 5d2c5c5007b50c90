//! One run's figures: a row of `raw.csv`. `None` is unknown, and is written as a blank.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Serialize, Serializer};
use toolcost_tasks::{Measure, PayloadProfile};

use super::audit::Flag;
use super::bill::Bill;
use crate::record::{self, Gateway, Manifest, UsageSource};

/// Which run a row is.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Identity {
    pub(crate) suite: String,
    /// As served, where that is known.
    pub(crate) model: String,
    pub(crate) agent: String,
    pub(crate) cell: String,
    pub(crate) condition: String,
    pub(crate) profile: Option<PayloadProfile>,
    pub(crate) task_id: String,
    pub(crate) n: Option<u32>,
    pub(crate) seed: u64,
    pub(crate) rep: u32,
    pub(crate) usage_source: UsageSource,
}

impl Identity {
    pub(crate) fn of(manifest: &Manifest) -> Self {
        let key = &manifest.key;
        let served = manifest.ending.as_ref().and_then(|ending| ending.served_model.as_ref());
        Self {
            suite: key.suite.clone(),
            model: served.unwrap_or(&key.model).clone(),
            agent: key.agent.clone(),
            cell: key.cell.to_string(),
            condition: key.cell.condition.clone(),
            profile: key.cell.profile,
            task_id: key.task_id.clone(),
            n: None,
            seed: key.seed,
            rep: key.rep,
            usage_source: manifest.usage_source,
        }
    }

    /// `M3` of `M3@20`.
    pub(crate) fn task(&self) -> &str {
        self.task_id
            .rsplit_once('@')
            .filter(|_| self.n.is_some())
            .map_or(&self.task_id, |(task, _)| task)
    }
}

/// How a run ended, once its answer is graded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Outcome {
    Correct,
    Wrong,
    Unparsable,
    /// It gave no answer, for this reason.
    Stopped(record::Outcome),
    /// Its process was killed, or it is still going on.
    #[default]
    Interrupted,
}

impl Outcome {
    pub(crate) const UNABLE: Self = Self::Stopped(record::Outcome::Unable);

    pub(crate) fn is_answer(self) -> bool {
        matches!(self, Self::Correct | Self::Wrong | Self::Unparsable)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Correct => f.write_str("correct"),
            Self::Wrong => f.write_str("wrong"),
            Self::Unparsable => f.write_str("unparsable"),
            Self::Stopped(cause) => cause.fmt(f),
            Self::Interrupted => f.write_str("interrupted"),
        }
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The columns that follow a row's identity, in order. docs/method.md defines each.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(crate) struct Figures {
    pub(crate) stop_cause: Option<Outcome>,
    pub(crate) inference_calls: Option<u64>,
    pub(crate) tool_calls: Option<u64>,
    pub(crate) tool_errors: Option<u64>,
    pub(crate) input_tokens: Option<u64>,
    pub(crate) output_tokens: Option<u64>,
    pub(crate) cache_read_input_tokens: Option<u64>,
    pub(crate) cache_creation_input_tokens: Option<u64>,
    pub(crate) tool_result_tokens: Option<u64>,
    pub(crate) pass_through_tokens: Option<u64>,
    pub(crate) pass_through_tokens_ex_discovery: Option<u64>,
    pub(crate) forced_serial_depth: Option<u32>,
    pub(crate) discovery_depth: Option<u32>,
    pub(crate) peak_context_tokens: Option<u64>,
    pub(crate) exceeds_context: Option<bool>,
    pub(crate) correct: Option<bool>,
    pub(crate) answer_f1: Option<f64>,
    pub(crate) coverage: Option<f64>,
    pub(crate) answer_grounded: Option<bool>,
    pub(crate) cost_usd: Option<f64>,
    pub(crate) wall_s: Option<f64>,
    pub(crate) agent_active_s: Option<f64>,

    pub(crate) outcome: Outcome,
    /// Why the answer is wrong or missing.
    pub(crate) detail: Option<String>,
    pub(crate) flags: BTreeSet<Flag>,
    pub(crate) best_constant_f1: Option<f64>,
    pub(crate) tool_results: Option<u64>,
    pub(crate) empty_results: Option<u64>,
    pub(crate) repeated_calls: Option<u64>,
    pub(crate) discovery_calls: Option<u64>,
    pub(crate) failed_inference_calls: Option<u64>,
    pub(crate) total_input_tokens: Option<u64>,
    pub(crate) prefix_tokens: Option<u64>,
    pub(crate) definition_tokens: Option<u64>,
    pub(crate) discovery_tokens: Option<u64>,
    pub(crate) injected_tokens: Option<u64>,
    pub(crate) priced_as: Option<String>,
    pub(crate) cost_cold_usd: Option<f64>,
    pub(crate) cost_uncached_usd: Option<f64>,
    pub(crate) repriced_as: Option<String>,
    pub(crate) cost_repriced_usd: Option<f64>,
    pub(crate) side_calls: Option<u64>,
    pub(crate) side_tokens: Option<u64>,
    pub(crate) side_cost_usd: Option<f64>,
    pub(crate) gateway: Option<Gateway>,
    pub(crate) backend_requests: Option<u64>,
    pub(crate) backend_bytes: Option<u64>,
    pub(crate) tool_time_s: Option<f64>,
}

/// A graded run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Row {
    pub(crate) id: Identity,
    pub(crate) figures: Figures,
    /// Known for a run whose answer could be read.
    pub(crate) bill: Option<Bill>,
}

impl Row {
    /// The row of a run of which nothing is known but that it began.
    pub(crate) fn interrupted(manifest: &Manifest) -> Self {
        let figures = Figures {
            stop_cause: Some(Outcome::Interrupted),
            priced_as: manifest.priced_as.clone(),
            ..Figures::default()
        };
        Self { id: Identity::of(manifest), figures, bill: None }
    }

    /// Whether the run says something of its surface, be it only that a limit was reached.
    pub(crate) fn is_attempt(&self) -> bool {
        let counts = match self.figures.outcome {
            Outcome::UNABLE | Outcome::Interrupted => false,
            Outcome::Stopped(cause) => cause.is_final(),
            _ => true,
        };
        counts && !self.figures.flags.contains(&Flag::Unpaired)
    }

    /// Whether the run's figures enter means. One that was stopped early would look cheap.
    pub(crate) fn is_measured(&self) -> bool {
        self.is_attempt() && self.figures.outcome.is_answer()
    }

    /// Whether the run is right, and fits the model's window.
    pub(crate) fn can_win(&self) -> bool {
        let Figures { outcome, exceeds_context, .. } = self.figures;
        self.is_attempt() && outcome == Outcome::Correct && exceeds_context != Some(true)
    }

    /// All that the run was billed, side calls included.
    pub(crate) fn spent(&self) -> Option<f64> {
        Some(self.figures.cost_usd? + self.figures.side_cost_usd?)
    }

    pub(crate) fn measure(&self, measure: Measure) -> Option<f64> {
        let figures = &self.figures;
        let count = match measure {
            Measure::CostUsd => return figures.cost_usd,
            Measure::TotalInputTokens => figures.total_input_tokens,
            Measure::ToolResultTokens => figures.tool_result_tokens,
            Measure::PassThroughTokens => figures.pass_through_tokens,
            Measure::ToolCalls => figures.tool_calls,
            Measure::InferenceCalls => figures.inference_calls,
        };
        count.map(|count| count as f64)
    }
}
