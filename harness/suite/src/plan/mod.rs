//! What a scripted model does on one task and one condition.

mod alone;
mod filters;
mod found;
mod history;
mod parts;
mod reads;
mod recovery;
mod rehearsal;
mod selection;
mod step;

use std::sync::Arc;

use async_trait::async_trait;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::briefing::Briefing;
use filters::Filters;
pub use found::Found;
pub(crate) use history::excerpt;
pub use history::{Call, Flow, History, failed, give_up};
pub use reads::Reads;
pub(crate) use reads::{Source, joined};
use recovery::{Withheld, without_refusals};
pub(crate) use step::TaskCall;
pub use step::{Exchange, PlannedCall, ShownTool, Step, Strategy};

/// A way through one task on one condition.
///
/// It keeps no state: each step is worked out from the conversation so far. So it serves any
/// agent, however that names the tools, orders the results or repeats a request.
#[derive(Clone)]
pub struct Plan {
    pub kind: PlanKind,
    follow: Arc<dyn Follow>,
    filters: Filters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PlanKind {
    BuiltIn,
    /// A JavaScript program, which works out its answer.
    Program,
    /// A YAML list of calls, which repeats the expected answer if the facts came back.
    Calls,
}

#[async_trait]
pub(crate) trait Follow: Send + Sync {
    /// Makes its calls through the history, and gives the answer's JSON.
    async fn follow(&self, history: &mut History<'_>) -> Flow<String>;
}

#[async_trait]
impl<F: Fn(&mut History<'_>) -> Flow<Value> + Send + Sync> Follow for F {
    async fn follow(&self, history: &mut History<'_>) -> Flow<String> {
        self(history).map(|answer| answer.to_string())
    }
}

impl Plan {
    /// A plan whose function makes its calls through the history, and returns the answer.
    pub fn new(answer: impl Fn(&mut History<'_>) -> Flow<Value> + Send + Sync + 'static) -> Self {
        Self::of(PlanKind::BuiltIn, answer)
    }

    pub(crate) fn of(kind: PlanKind, follow: impl Follow + 'static) -> Self {
        Self { kind, follow: Arc::new(follow), filters: Filters::default() }
    }

    /// The next turn, given the tools and every finished call so far.
    pub async fn next(
        &self,
        briefing: &Briefing,
        tools: &[ShownTool],
        exchanges: &[Exchange],
    ) -> Step {
        let exchanges = self.filters.take_from(exchanges);
        self.filters.add_to(self.next_unfiltered(briefing, tools, &exchanges).await)
    }

    async fn next_unfiltered(
        &self,
        briefing: &Briefing,
        tools: &[ShownTool],
        exchanges: &[Exchange],
    ) -> Step {
        let exchanges = &*match without_refusals(tools, exchanges) {
            Ok(exchanges) => exchanges,
            Err(step) => return step,
        };
        let withheld = Withheld::among(briefing, tools, exchanges);
        let (outcome, read) = match withheld {
            None => self.attempt(briefing, tools, exchanges).await,
            Some(withheld) => {
                // The whole results show what the plan needs. It then goes on with what it was given.
                let (wanted, needed) = self.attempt(briefing, tools, &withheld.whole()).await;
                if let Some(step) = withheld.recover(&needed.by_result()) {
                    return step;
                }
                let (outcome, read) = self.attempt(briefing, tools, &withheld.restored()).await;
                if let Some(step) = withheld.recover_all_unless_same(&wanted, &outcome) {
                    return step;
                }
                withheld.note_recovered(&read);
                (outcome, read)
            }
        };
        let read = (self.kind != PlanKind::Calls).then(|| read.by_tool());
        outcome.map_or_else(|step| step, |text| Step::Answer { text, read })
    }

    async fn attempt(
        &self,
        briefing: &Briefing,
        tools: &[ShownTool],
        exchanges: &[Exchange],
    ) -> (Flow<String>, reads::ReadLog) {
        let notes = history::Notes::new(exchanges);
        let outcome =
            self.follow.follow(&mut History::new(briefing, tools, exchanges, &notes)).await;
        (outcome, notes.read)
    }
}
