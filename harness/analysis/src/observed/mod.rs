//! What the proxy and the server's recorder saw of one question of a run. Grading reads nothing else.

mod ending;
mod model_call;
mod tool_call;

use toolcost_bill::cost::MeteredCall;
use toolcost_bill::price::ModelNames;
use toolcost_mcp_servers::Tool;
use toolcost_proxy::OfferedTool;
use toolcost_suite::{Gateway, Step};

pub use ending::{EndReason, Ending, Replay, StateFound};
pub use model_call::ObservedCall;
pub use tool_call::{
    BackendWork, ObservedToolCall, ReceivedResult, ResultCost, ResultKind, ServerWork,
};

#[derive(Clone, Debug, Default)]
pub struct ObservedRun {
    /// The model as it was asked for.
    pub requested_model: String,
    /// For a scripted model, the one whose prices and caching rules it follows.
    pub priced_as: Option<String>,
    pub system_prompt: String,
    /// In order, failed calls and side calls included.
    pub model_calls: Vec<ObservedCall>,
    /// For one of several questions: its position from 1, and the calls of those before it.
    pub position: Option<u32>,
    pub earlier_calls: Vec<ObservedCall>,
    /// In order, each with its result.
    pub tool_calls: Vec<ObservedToolCall>,
    /// Results that answer no known call.
    pub stray_results: Vec<ReceivedResult>,
    /// The tools as their server lists them, which an agent may not pass on whole.
    pub server_tools: Vec<Tool>,
    /// Each call that reached the server.
    pub server_work: Vec<ServerWork>,
    pub gateway: Option<Gateway>,
    /// `None` if it is still going on, or its process was killed.
    pub ending: Option<Ending>,
}

impl ObservedRun {
    /// The completed turns, without side calls and failures.
    pub fn turns(&self) -> impl DoubleEndedIterator<Item = &ObservedCall> {
        self.model_calls.iter().filter(|call| call.is_turn())
    }

    /// Those of the main agent.
    pub fn main_turns(&self) -> impl DoubleEndedIterator<Item = &ObservedCall> {
        self.turns().filter(|call| !call.is_sub_agents())
    }

    /// The results that the model received for its calls.
    pub fn results(&self) -> impl Iterator<Item = &ReceivedResult> {
        self.tool_calls.iter().filter_map(|call| call.result.as_ref())
    }

    /// Every tool definition that the model was offered, each once.
    pub fn offered_tools(&self) -> impl Iterator<Item = &OfferedTool> {
        self.earlier_calls.iter().chain(&self.model_calls).flat_map(|call| &call.new_tools)
    }

    /// The model's last words, if it finished with an answer.
    pub fn answer(&self) -> Option<&str> {
        self.last_words().filter(|_| self.script_failure().is_none())
    }

    /// Why a scripted model gave up, if it did.
    pub(crate) fn script_failure(&self) -> Option<&str> {
        self.priced_as.as_ref().and(self.last_words())?.strip_prefix(Step::GIVING_UP)
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        self.ending.as_ref()?.replay.as_ref()
    }

    fn last_words(&self) -> Option<&str> {
        let ending = self.ending.as_ref().filter(|ending| ending.reason == EndReason::Answered)?;
        Some(ending.answer.as_deref().unwrap_or_default())
    }

    /// The names of the model that had the conversation. A side call may go to another.
    pub(crate) fn model_names(&self) -> ModelNames<'_> {
        ModelNames {
            priced_as: self.priced_as.as_deref(),
            served: self.ending.as_ref().and_then(|ending| ending.served_model.as_deref()),
            requested: Some(&self.requested_model),
        }
    }

    /// One of its calls, for pricing.
    pub(crate) fn metered<'a>(&'a self, call: &'a ObservedCall) -> MeteredCall<'a> {
        MeteredCall {
            names: self.model_names_of(call),
            usage: call.usage_gap.as_ref().map_or(Ok(call.usage.unwrap_or_default()), Err),
            extras: &call.extras,
            is_one_call: true,
            cache_hints: call.cache_hints,
        }
    }

    /// The names of the model that one of its calls went to.
    pub(crate) fn model_names_of<'a>(&'a self, call: &'a ObservedCall) -> ModelNames<'a> {
        let (own, served) = (self.model_names(), call.served_model.as_deref());
        let requested = call.requested_model.as_deref();
        match call.turn {
            // A scripted model is asked for by the name that it is priced as.
            Some(_) if call.is_sub_agents() => {
                ModelNames { priced_as: own.priced_as.and(requested), served, requested }
            }
            Some(_) => ModelNames { served: served.or(own.served), ..own },
            None => ModelNames { served, requested, ..own },
        }
    }
}
