//! `run.json`: which run this is, and what it was run on.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use strum::Display;
use toolcost_tasks::Cell;

use super::Ending;

/// The version of the run folder that this build writes.
pub(crate) const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub(crate) format: u32,
    pub(crate) product_version: String,
    #[serde(flatten)]
    pub(crate) key: RunKey,
    pub(crate) usage_source: UsageSource,
    /// The model whose caching rules and prices a scripted model follows.
    pub(crate) priced_as: Option<String>,
    /// What answered GraphQL queries, for an airline surface that sends any.
    pub(crate) gateway: Option<Gateway>,
    pub(crate) system_prompt: String,
    pub(crate) hashes: Hashes,
    pub(crate) started_at: Timestamp,
    /// Absent while the run goes on, and for good if its process was killed.
    pub(crate) ending: Option<Ending>,
}

/// A run's identity.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct RunKey {
    pub(crate) suite: String,
    /// The model as it was asked for. [`Ending::served_model`] is the one that answered.
    pub(crate) model: String,
    pub(crate) agent: String,
    #[serde(flatten)]
    pub(crate) cell: Cell,
    /// The instance's id, `M3@20`.
    pub(crate) task_id: String,
    pub(crate) seed: u64,
    /// Counted from 1.
    pub(crate) rep: u32,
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
pub(crate) enum UsageSource {
    Provider,
    Modelled,
}

/// What stood in front of the subgraphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Gateway {
    Embedded,
    ApolloRouter,
}

/// SHA-256 digests of what must stay the same for two runs of one seed to be comparable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Hashes {
    /// Absent for an API whose data is not ours.
    pub(crate) fixtures: Option<String>,
    /// Of the system prompt and the task's prompt.
    pub(crate) prompt: String,
    pub(crate) tools: String,
}
