//! One question as it is asked and graded.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::expected::{Evidence, Expected};
use crate::javascript::JavaScript;
use crate::kind::ConditionKind;
use crate::plan::{Plan, Strategy};

/// A task at one size, on one set of data: everything that asking and grading it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Instance {
    /// `M3@20`, or the task's id alone for a task with no size.
    pub id: String,
    /// The task's id, `M3`.
    pub task: String,
    /// How many records the question is about.
    pub n: Option<u32>,
    /// False for an instance that runs only when asked for by its exact id.
    pub by_default: bool,
    /// The question, ending with the shape that the answer must have.
    pub prompt: String,
    /// The right answer.
    pub expected: Expected,
    /// What a grounded answer rests on.
    pub evidence: Evidence,
    /// A regular expression for the API's record ids, by which chains of calls are traced.
    pub id_pattern: Option<String>,
    /// For a task that writes.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub state: Option<StateCheck>,
    /// The built-in plans of a generated question. Grading has no use for them, so they are not
    /// stored.
    #[serde(skip)]
    pub planner: Option<Planner>,
}

/// What the API's data must be like after a run.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StateCheck {
    pub script: JavaScript,
    /// What the script must return.
    pub expected: Expected,
}

type FindPlan = dyn Fn(&ConditionKind, Strategy) -> Option<Plan> + Send + Sync;

/// Finds a generated question's plan for each kind of condition.
#[derive(Clone)]
pub struct Planner(pub(crate) Arc<FindPlan>);

impl Planner {
    /// `find` should know only what the prompt says.
    pub fn new(
        find: impl Fn(&ConditionKind, Strategy) -> Option<Plan> + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(find))
    }
}

impl fmt::Debug for Planner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Planner")
    }
}

/// A planner follows from its instance's prompt, so it never tells two instances apart.
impl PartialEq for Planner {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
