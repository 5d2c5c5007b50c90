//! How a run ended, as seen on the wire.

use serde::{Deserialize, Serialize};
use strum::Display;
use toolcost_suite::{PlanKind, Reads};

/// What is known of a run once it is over.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    #[serde(rename = "outcome")]
    pub reason: EndReason,
    /// What happened, unless the run answered.
    pub detail: Option<String>,
    /// The model's last words, if it finished.
    pub answer: Option<String>,
    /// The model that the provider says it served.
    pub served_model: Option<String>,
    /// Settings that bear on the figures, such as a raised cap or a withheld temperature.
    pub notes: Vec<String>,
    pub wall_s: Option<f64>,
    /// What a scripted model followed. Older records do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<Replay>,
    /// For a task that writes, once it has been answered.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<StateFound>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Replay {
    pub kind: PlanKind,
    /// The fields that its answer was worked out from, where that is known.
    pub read: Option<Reads>,
}

/// What came of a task's state check.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StateFound {
    /// Its script returned this JSON.
    Returned(String),
    Failed(String),
}

impl Ending {
    /// The ending of a run that never reached the model.
    pub fn unstarted(reason: EndReason, detail: impl Into<String>) -> Self {
        Self {
            reason,
            detail: Some(detail.into()),
            answer: None,
            served_model: None,
            notes: Vec::new(),
            wall_s: None,
            replay: None,
            state: None,
        }
    }
}

/// Why a run stopped. Whether an answer is right is the grader's business.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, Display,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum EndReason {
    /// The model ended its turn with some text.
    Answered,
    /// The model ended its turn with none.
    NoOutput,
    TurnCap,
    Timeout,
    /// The run reached its own spending limit.
    Budget,
    ContextOverflow,
    /// The model, or the provider's filter, declined to answer.
    Refusal,
    /// The provider, the agent or the MCP server failed, which says nothing of the condition.
    Infrastructure,
    /// The whole matrix was stopped: by the user, the total spending limit, a bad key or exhausted credit.
    Halted,
    /// The suite lists the task as one that the condition cannot answer, so it was not run.
    Unable,
    /// Its conversation had ended at an earlier question.
    NotAsked,
}

impl EndReason {
    /// Whether the run is a measurement. One that is not is repeated when the matrix resumes.
    pub fn is_final(self) -> bool {
        !matches!(self, Self::Infrastructure | Self::Halted | Self::NotAsked)
    }
}
