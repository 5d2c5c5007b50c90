//! Follows one run's plan, with what only the server's side knows.

use std::sync::{Arc, OnceLock};

use async_trait::async_trait;
use itertools::Itertools;
use parking_lot::Mutex;
use serde_json::json;
use toolcost_analysis::observed::Replay;
use toolcost_fields::model_names::stands_for;
use toolcost_mcp_servers::{CallError, JsonObject, Reply, Tool, ToolSearch, ToolSet};
use toolcost_proxy::SearchRound;
use toolcost_suite::{
    AgentSettings, Briefing, Exchange, Plan, PlannedCall, Reads, SUB_AGENT_TOOL, Step, failed,
    give_up,
};

use super::search;
use super::view::View;

/// The run's calls must go through it, as it notes which fail. Some agents and wire formats do not
/// tell the model.
pub(crate) struct Player {
    tools: Arc<dyn ToolSet>,
    briefing: Briefing,
    settings: AgentSettings,
    index: OnceLock<ToolSearch>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// The present question, and the plan for it.
    question: Option<(String, Plan)>,
    is_follow_up: bool,
    /// Each error's tool and text.
    errors: Vec<(String, String)>,
    read: Option<Reads>,
}

impl Player {
    pub(crate) fn new(
        tools: Arc<dyn ToolSet>,
        briefing: Briefing,
        settings: AgentSettings,
    ) -> Self {
        Self { tools, briefing, settings, index: OnceLock::new(), state: Mutex::default() }
    }

    /// Turns to the conversation's next question.
    pub(crate) fn ask(&self, prompt: &str, plan: Plan) {
        let mut state = self.state.lock();
        state.is_follow_up = state.question.replace((prompt.into(), plan)).is_some();
        state.read = None;
    }

    pub(crate) fn replay(&self) -> Option<Replay> {
        let state = self.state.lock();
        Some(Replay { kind: state.question.as_ref()?.1.kind, read: state.read.clone() })
    }

    /// The next turn, after any searches that the provider runs inside it.
    pub(super) async fn next(&self, mut view: View<'_>) -> (Vec<SearchRound>, Step) {
        let Some((prompt, plan)) = self.state.lock().question.clone() else {
            return (Vec::new(), give_up("there is no plan for this task"));
        };
        self.prepare(&mut view);
        if let Some(tool) = view.callable(SUB_AGENT_TOOL).filter(|_| self.settings.sub_agent) {
            return (Vec::new(), hand_over(tool, &prompt, &view.exchanges));
        }
        let hidden = match self.settings.tool_search {
            true => search::hidden_tools(&view, self.tools.tools()),
            false => Vec::new(),
        };
        // An agent that defers tools of its own accord is not asked to load them.
        let deferred = view.deferred().filter(|_| !self.settings.tool_search);
        let known = view.tools.iter().chain(&hidden).cloned().chain(deferred).collect_vec();
        let step = plan.next(&self.briefing, &known, &view.exchanges).await;
        let called = match &step {
            Step::Calls(calls) => calls.as_slice(),
            Step::Answer { read, .. } => {
                self.state.lock().read.clone_from(read);
                &[]
            }
            Step::GiveUp(_) => &[],
        };
        let names = called.iter().map(|call| call.name.as_str()).unique();
        match names.filter(|name| hidden.iter().any(|tool| tool.name == *name)).collect_vec() {
            wanted if wanted.is_empty() => (Vec::new(), step),
            wanted if view.request.has_hosted_search() => {
                let index = self.index.get_or_init(|| ToolSearch::new(self.tools.tools()));
                (search::hosted(self.tools.tools(), index, wanted), step)
            }
            wanted => (Vec::new(), search::by_agent(&view, &wanted)),
        }
    }

    /// Marks the errors. Of earlier questions it keeps only the look-ups, which need no repeating.
    fn prepare(&self, view: &mut View<'_>) {
        let state = self.state.lock();
        if state.is_follow_up {
            let is_look_up = |made: &Exchange| {
                Tool::behind(&made.name, self.tools.tools())
                    .is_some_and(|tool| tool.is_discovery(&made.input))
            };
            let earlier = view.earlier.min(view.exchanges.len());
            view.exchanges.extract_if(..earlier, |made| !is_look_up(made)).for_each(drop);
        }
        for Exchange { name, result, is_error, .. } in &mut view.exchanges {
            let is_it = |(tool, text): &(String, String)| {
                stands_for(name, tool)
                    && result.contains(text)
                    && text.is_empty() == result.trim().is_empty()
            };
            *is_error |= state.errors.iter().any(is_it);
        }
    }
}

/// The parent passes the question on word for word, and then repeats the answer.
fn hand_over(tool: &str, prompt: &str, exchanges: &[Exchange]) -> Step {
    match exchanges.iter().rfind(|made| made.name == tool) {
        None => {
            Step::Calls(vec![PlannedCall { name: tool.into(), input: json!({ "prompt": prompt }) }])
        }
        Some(made) if made.is_error => failed(&made.result),
        Some(made) => Step::Answer { text: made.result.clone(), read: None },
    }
}

#[async_trait]
impl ToolSet for Player {
    fn tools(&self) -> &[Tool] {
        self.tools.tools()
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let reply = self.tools.call(name, arguments).await?;
        if reply.is_error {
            self.state.lock().errors.push((name.into(), reply.text.trim().into()));
        }
        Ok(reply)
    }
}
