//! What a scripted model does on one task and one condition.

mod history;
mod step;

use std::sync::Arc;

use serde_json::Value;

pub use history::{Call, Flow, History, failed, give_up};
pub use step::{Exchange, PlannedCall, ShownTool, Step, Strategy};

type Answer = dyn Fn(&mut History<'_>) -> Flow<Value> + Send + Sync;

/// A way through one task on one condition.
///
/// It keeps no state: each step is worked out from the conversation so far. So it serves any
/// agent, however that names the tools, orders the results or repeats a request.
#[derive(Clone)]
pub struct Plan(Arc<Answer>);

impl Plan {
    /// A plan whose function makes its calls through the history, and returns the answer.
    pub fn new(answer: impl Fn(&mut History<'_>) -> Flow<Value> + Send + Sync + 'static) -> Self {
        Self(Arc::new(answer))
    }

    /// The next turn, given the tools and every finished call so far.
    pub fn next(&self, tools: &[ShownTool], exchanges: &[Exchange]) -> Step {
        let answer = (self.0)(&mut History::new(tools, exchanges));
        answer.map_or_else(|step| step, |answer| Step::Answer(answer.to_string()))
    }
}
