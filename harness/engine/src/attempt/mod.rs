//! One attempt at a run: an agent, a model and a set of tools on its questions, under limits.

mod ending;
mod gate;
mod watch;

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use futures::future::BoxFuture;
use itertools::Itertools;
use toolcost_analysis::observed::{EndReason, Ending};
use toolcost_mcp_servers::ToolSet;
use toolcost_proxy::Log;
use toolcost_suite::{AgentSettings, Briefing, Plan};

use crate::agent::{AgentInput, Memory, SubAgentCount};
use crate::error::with_causes;
use crate::halt::Halt;
use crate::model::{Connection, Model, ModelClient, ModelError, Player};
use crate::setup::Setup;
use ending::Stop;
use gate::RunGate;
use watch::WatchedTools;

pub struct Attempt<'a> {
    pub setup: &'a Setup,
    pub model: &'a Model,
    /// Where `proxy.jsonl` and `tool_io.jsonl` go. It must hold no earlier attempt.
    pub folder: &'a Path,
    pub system: &'a str,
    /// Only the built-in agent can be asked more than one.
    pub questions: Vec<Question<'a>>,
    /// Hears the position of each question before it is asked.
    pub on_question: &'a (dyn Fn(Option<u32>) + Sync),
    pub tools: Arc<dyn ToolSet>,
    /// What a scripted model knows of the tools.
    pub briefing: Briefing,
    /// Whether the built-in agent calls the tools as functions, and not over MCP.
    pub calls_directly: bool,
    pub settings: AgentSettings,
    /// Stops every run. An attempt sets it on a bad key, exhausted credit or the spending limit.
    pub halt: &'a Halt,
}

pub struct Question<'a> {
    pub prompt: &'a str,
    /// Its position from 1, by which its calls are told from those of the other questions.
    pub position: Option<u32>,
    /// What a scripted model follows.
    pub plan: Option<Plan>,
}

/// A conversation stops at the first question that gets no answer.
pub struct Endings {
    pub earlier: Vec<Ending>,
    pub last: Ending,
}

/// Makes the attempt. Any failure is an [`Ending`] too. The future is boxed to be compiled once.
pub fn run(attempt: Attempt<'_>) -> BoxFuture<'_, Endings> {
    Box::pin(async move {
        let failed = |cause| Ending::unstarted(EndReason::Infrastructure, cause);
        let endings = measure(attempt).await;
        let mut earlier = endings.unwrap_or_else(|cause| vec![failed(with_causes(&cause))]);
        let last = earlier.pop().unwrap_or_else(|| failed("there was no question".into()));
        Endings { earlier, last }
    })
}

async fn measure(attempt: Attempt<'_>) -> Result<Vec<Ending>, ModelError> {
    let Attempt {
        setup,
        model,
        folder,
        system,
        questions,
        tools,
        briefing,
        calls_directly,
        settings,
        halt,
        on_question,
    } = attempt;
    let has_plan = questions.iter().any(|question| question.plan.is_some());
    let player = has_plan.then(|| Arc::new(Player::new(tools.clone(), briefing, settings)));
    let watched = Arc::new(WatchedTools::new(player.clone().map_or(tools, |player| player)));
    let limits = setup.limits;
    let gate = Arc::new(RunGate::new(setup, model, halt));
    let connection = Connection::open(model, player.clone(), folder, Some(gate.clone())).await?;
    let mut client = ModelClient::new(&connection, limits.retries)?;
    let (mut memory, sub_agents) = (Memory::default(), SubAgentCount::default());

    let mut asked = Vec::new();
    for Question { prompt, position, plan } in questions {
        if let Some((player, plan)) = player.as_ref().zip(plan) {
            player.ask(prompt, plan);
        }
        client.label.question = position;
        on_question(position);
        let (client, tools, defers_tools) = (&client, watched.clone(), settings.tool_search);
        let input = AgentInput {
            model,
            client,
            tools,
            calls_directly,
            defers_tools,
            system,
            prompt,
            limits,
        };
        let input = if settings.sub_agent { input.for_parent(sub_agents.clone()) } else { input };
        let started = Instant::now();
        let stop = tokio::select! {
            biased;
            () = halt.wait() => Stop::Halted,
            cause = watched.lost() => Stop::ToolsLost(cause),
            () = gate.closed() => Stop::Agent(None),
            () = tokio::time::sleep(limits.timeout) => watched.blame_for_timeout(limits),
            ended = setup.agent.work(input, &mut memory, folder) => {
                Stop::Agent(ended.err().map(|cause| with_causes(&cause)))
            }
        };
        let stop =
            if matches!(stop, Stop::ToolsLost(_)) { stop } else { gate.refusal().unwrap_or(stop) };
        let replay = player.as_ref().and_then(|player| player.replay());
        asked.push((position, stop, started.elapsed().as_secs_f64(), replay));
        if memory.answer.take().is_none() {
            break;
        }
    }
    if let Err(unwritten) = connection.close().await {
        halt.because(with_causes(&unwritten));
        return Err(unwritten.into());
    }

    let calls = Log::read_calls(folder)?.into_iter().into_group_map_by(|call| call.label.question);
    let mut notes = model.caveats();
    notes.extend(setup.agent.notes(settings.tool_search && !settings.sub_agent));
    if let Some(name) = model.sub_agent_name().filter(|_| settings.sub_agent) {
        notes.push(format!("the model of sub-agents was {name}"));
        notes.extend(model.of_sub_agents().caveats());
    }
    let endings = asked.into_iter().map(|(position, stop, wall_s, replay)| {
        let own = calls.get(&position).map_or(&[][..], Vec::as_slice);
        let mut ending =
            Ending { wall_s: Some(wall_s), replay, ..ending::read(own, stop, limits, halt) };
        ending.notes.extend(notes.iter().cloned());
        ending
    });
    Ok(endings.collect())
}
