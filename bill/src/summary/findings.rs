//! What could have been saved. Findings can overlap, so they do not add up.

use indexmap::IndexMap;
use serde::Serialize;
use strum::Display;

use crate::conversation::ToolName;
use crate::cost::RewriteCause;
use crate::cost::amount::{Amount, most_expensive_first};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Problem {
    /// Its count is of the conversations that had it and never called it.
    IdleServer {
        server: String,
        conversations: usize,
    },
    /// Its count is of the conversations that had them. The most expensive path is first.
    UnusedFields {
        tool: ToolName,
        paths: Vec<String>,
    },
    RepeatedCalls {
        tool: ToolName,
    },
    Overflows {
        tool: ToolName,
    },
    Errors {
        tool: ToolName,
    },
    CacheRewrites {
        cause: RewriteCause,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Certainty {
    /// The usage itself shows it.
    Measured,
    /// The transcript shows that it happened, and its cost is a share of what was billed.
    Estimated,
    /// The transcript only suggests it.
    Inferred,
}

#[derive(Clone, Debug, Serialize)]
pub struct Finding {
    #[serde(flatten)]
    pub problem: Problem,
    /// How often it happened.
    pub count: usize,
    pub cost_usd: Option<f64>,
    pub share: Option<f64>,
    pub certainty: Certainty,
}

#[derive(Default)]
pub(super) struct Findings(IndexMap<Problem, (usize, Amount)>);

impl Findings {
    pub(super) fn add(&mut self, problem: Problem, count: usize, cost: Amount) {
        let known = self.0.entry(problem).or_default();
        *known = (known.0 + count, known.1 + cost);
    }

    pub(super) fn finish(self, whole: Amount) -> Vec<Finding> {
        let all = self.0.into_iter().filter(|(_, (count, _))| *count > 0);
        let all = all.map(|(problem, (count, cost))| Finding {
            certainty: match problem {
                Problem::CacheRewrites { .. } => Certainty::Measured,
                Problem::UnusedFields { .. } => Certainty::Inferred,
                _ => Certainty::Estimated,
            },
            problem,
            count,
            cost_usd: cost.usd,
            share: cost.share_of(whole),
        });
        let mut all: Vec<_> = all.collect();
        most_expensive_first(&mut all, |finding| finding.cost_usd);
        all
    }
}
