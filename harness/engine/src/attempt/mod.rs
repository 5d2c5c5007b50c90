//! One attempt at a run: an agent, a model and a set of tools on one question, under limits.

mod ending;
mod gate;
mod watch;

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use futures::future::BoxFuture;
use toolcost_analysis::conversation::{EndReason, Ending};
use toolcost_mcp_servers::ToolSet;
use toolcost_proxy::Log;
use toolcost_suite::Plan;

use crate::agent::AgentInput;
use crate::error::with_causes;
use crate::halt::Halt;
use crate::model::{Connection, Model, ModelError, Player};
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
    pub prompt: &'a str,
    pub tools: Arc<dyn ToolSet>,
    /// Whether the built-in agent calls the tools as functions, and not over MCP.
    pub calls_directly: bool,
    /// What a scripted model follows.
    pub plan: Option<Plan>,
    /// Stops every run. An attempt sets it on a bad key, exhausted credit or the spending limit.
    pub halt: &'a Halt,
}

/// Makes the attempt. Any failure is an [`Ending`] too. The future is boxed to be compiled once.
pub fn run(attempt: Attempt<'_>) -> BoxFuture<'_, Ending> {
    Box::pin(async move {
        let ending = measure(attempt).await;
        ending.unwrap_or_else(|cause| {
            Ending::unstarted(EndReason::Infrastructure, with_causes(&cause))
        })
    })
}

async fn measure(attempt: Attempt<'_>) -> Result<Ending, ModelError> {
    let Attempt { setup, model, folder, system, prompt, tools, calls_directly, plan, halt } =
        attempt;
    let player = plan.map(|plan| Arc::new(Player::new(plan, tools.clone())));
    let watched = Arc::new(WatchedTools::new(player.clone().map_or(tools, |player| player)));
    let limits = setup.limits;
    let gate = Arc::new(RunGate::new(setup, model, halt));
    let connection = Connection::open(model, player.clone(), folder, Some(gate.clone())).await?;
    let input = AgentInput {
        model,
        connection: &connection,
        tools: watched.clone(),
        calls_directly,
        system,
        prompt,
        limits,
        folder,
    };

    let started = Instant::now();
    let stop = tokio::select! {
        biased;
        () = halt.wait() => Stop::Halted,
        cause = watched.lost() => Stop::ToolsLost(cause),
        () = gate.closed() => Stop::Agent(None),
        () = tokio::time::sleep(limits.timeout) => match watched.longest_wait() {
            Some((tool, wait)) if limits.is_stall(wait) => {
                Stop::ToolsLost(format!("the MCP server gave no result of {tool} in {wait:.0?}"))
            }
            _ => Stop::TimedOut,
        },
        ended = setup.agent.work(input) => Stop::Agent(ended.err().map(|cause| with_causes(&cause))),
    };
    let wall_s = started.elapsed().as_secs_f64();
    if let Err(unwritten) = connection.close().await {
        halt.because(with_causes(&unwritten));
        return Err(unwritten.into());
    }

    let calls = Log::read_calls(folder)?;
    let stop =
        if matches!(stop, Stop::ToolsLost(_)) { stop } else { gate.refusal().unwrap_or(stop) };
    let mut ending = ending::read(&calls, stop, limits, halt);
    ending.wall_s = Some(wall_s);
    ending.replay = player.map(|player| player.replay());
    ending.notes.extend(model.caveats().into_iter().chain(setup.agent.notes()));
    Ok(ending)
}
