//! What could have been saved. Findings can overlap, so they do not add up.

use indexmap::IndexMap;
use serde::Serialize;
use strum::Display;

use crate::conversation::ToolName;
use crate::cost::amount::{Amount, most_expensive_first};
use crate::cost::{CacheLifetime, RewriteCause};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Problem {
    /// Another lifetime would cost less. Its count is of the calls that would change.
    CacheLifetime {
        lifetime: CacheLifetime,
    },
    /// Compacting in a window of so many tokens would cost less. Its count is of the compactions.
    LateCompaction {
        window: u64,
    },
    /// No conversation called them. Its count is of the tools.
    IdleTools {
        tools: Vec<ToolName>,
    },
    /// Trim rules would pay. Its count is of the fields that they withhold.
    UntrimmedServer {
        server: String,
    },
    /// Its count is of the conversations that had it and never called it.
    IdleServer {
        server: String,
        conversations: usize,
    },
    /// Its count is of the conversations that had any of them. The most expensive path is first.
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

impl Problem {
    fn certainty(&self) -> Certainty {
        match self {
            Self::CacheRewrites { .. } => Certainty::Measured,
            Self::UnusedFields { .. }
            | Self::UntrimmedServer { .. }
            | Self::LateCompaction { .. } => Certainty::Inferred,
            _ => Certainty::Estimated,
        }
    }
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
    /// What the action would have saved, after its own costs. `None` if that is unknown.
    pub saving_usd: Option<f64>,
    /// A setting to put in `action_file`, or else a command.
    pub action: Option<String>,
    pub action_file: Option<&'static str>,
    /// Where in that file, if that matters.
    pub action_place: Option<String>,
    /// The agent whose setting it is.
    pub agent: Option<&'static str>,
}

impl Finding {
    /// A change that pays. `action` is a command until the finding is given a file.
    pub fn change(
        problem: Problem,
        count: usize,
        saving_usd: Option<f64>,
        action: String,
        whole_usd: Option<f64>,
    ) -> Self {
        Self {
            certainty: problem.certainty(),
            problem,
            count,
            cost_usd: saving_usd,
            share: saving_usd.zip(whole_usd).map(|(usd, whole)| usd / whole),
            saving_usd,
            action: Some(action),
            action_file: None,
            action_place: None,
            agent: None,
        }
    }
}

/// The largest saving first, and then the waste that no setting removes.
pub(super) fn sort(findings: &mut [Finding]) {
    most_expensive_first(findings, |finding| finding.cost_usd);
    findings.sort_by_key(|finding| finding.action.is_none());
}

/// The waste that the conversations show.
#[derive(Default)]
pub(super) struct Findings(IndexMap<Problem, (usize, Amount)>);

impl Findings {
    pub(super) fn add(&mut self, problem: Problem, count: usize, cost: Amount) {
        let known = self.0.entry(problem).or_default();
        *known = (known.0 + count, known.1 + cost);
    }

    /// With the changes that pay, each of which stands for the waste that it removes.
    pub(super) fn finish(self, whole: Amount, mut changes: Vec<Finding>) -> Vec<Finding> {
        let is_removed =
            |problem: &Problem| changes.iter().any(|change| change.problem == *problem);
        let left =
            self.0.into_iter().filter(|(problem, (count, _))| *count > 0 && !is_removed(problem));
        let left = left.map(|(problem, (count, cost))| Finding {
            certainty: problem.certainty(),
            problem,
            count,
            cost_usd: cost.usd,
            share: cost.share_of(whole),
            saving_usd: None,
            action: None,
            action_file: None,
            action_place: None,
            agent: None,
        });
        changes.extend(left.collect::<Vec<_>>());
        sort(&mut changes);
        changes
    }
}
