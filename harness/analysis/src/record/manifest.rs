//! `run.json`: which run this is, and what it was run on.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::Display;
use toolcost_bill::sources::RunFacts;
use toolcost_proxy::WireFormat;
use toolcost_suite::{Cell, Gateway};

use crate::observed::Ending;

/// The version of the run folder that this build writes.
pub const FORMAT: u32 = RunFacts::FORMAT;

/// What a run of several questions has in place of a task's id.
pub const CONVERSATION: &str = "conversation";

/// The name of our own agent loop.
pub const BUILT_IN_AGENT: &str = "builtin";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    pub format: u32,
    pub product_version: String,
    #[serde(flatten)]
    pub key: RunKey,
    pub usage_source: UsageSource,
    /// The model whose caching rules and prices a scripted model follows.
    pub priced_as: Option<String>,
    /// What answered GraphQL queries, for a condition that sends any to a built-in backend.
    pub gateway: Option<Gateway>,
    pub system_prompt: String,
    pub hashes: Hashes,
    /// Absent in older runs, whose modelled usage is also plain `cl100k_base` counts.
    #[serde(default)]
    pub settings: Option<RunSettings>,
    pub started_at: Timestamp,
    /// In a conversation of several questions, how those before the last one that was asked ended.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier_endings: Vec<Ending>,
    /// Absent while the run goes on, and for good if its process was killed.
    pub ending: Option<Ending>,
}

/// What else could change a run's result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunSettings {
    /// The real model's server: its origin, and a digest of its path.
    pub server: Option<String>,
    /// The format that the built-in agent spoke.
    pub api: Option<WireFormat>,
    /// A digest of an outside agent's template and version.
    pub agent: Option<String>,
    /// The model of sub-agents, if it is not the main agent's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sub_agent_model: Option<String>,
    pub max_turns: u32,
    pub timeout_s: f64,
    pub max_tokens: Option<u32>,
    pub per_run_budget_usd: Option<f64>,
}

/// Which run a folder holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RunKey {
    pub suite: String,
    /// The model as it was asked for. [`Ending::served_model`] is the one that answered.
    pub model: String,
    pub agent: String,
    #[serde(flatten)]
    pub cell: Cell,
    /// The instance's id, `M3@20`.
    pub task_id: String,
    pub seed: u64,
    /// Counted from 1.
    pub rep: u32,
}

impl fmt::Display for RunKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { model, agent, cell, task_id, seed, rep, .. } = self;
        write!(f, "{cell} {task_id} ({model}, {agent}, seed {seed}, rep {rep})")
    }
}

/// Where a run's token counts come from.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum UsageSource {
    Provider,
    Modelled,
}

/// SHA-256 digests of what must stay the same for two runs of one seed to be comparable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hashes {
    /// Absent for an API whose data is not ours.
    pub fixtures: Option<String>,
    /// Of the system prompt and the task's prompt.
    pub prompt: String,
    pub tools: String,
    /// Of the suite's scripts and task tools, if a scripted model followed them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scripts: Option<String>,
}
