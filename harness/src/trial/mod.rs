//! One run: an agent, a model and a set of tools on one question, under limits.

mod gate;
mod setup;
mod spending;
mod verdict;

use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

use tokio_util::sync::CancellationToken;
use toolcost_analysis::conversation::{EndReason, Ending};
use toolcost_mcp_servers::ToolSet;
use toolcost_proxy::Log;
use toolcost_tasks::Plan;

use crate::agent::Job;
use crate::model::{Connection, Model};
use gate::RunGate;
use verdict::Stop;

pub(crate) use setup::{Limits, Setup, TrialArgs};
pub(crate) use spending::Spending;

pub(crate) struct Trial<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) model: &'a Model,
    /// Where `proxy.jsonl` and `tool_io.jsonl` go. It must hold no earlier attempt.
    pub(crate) folder: &'a Path,
    pub(crate) system: &'a str,
    pub(crate) prompt: &'a str,
    pub(crate) tools: Arc<dyn ToolSet>,
    /// What a scripted model follows.
    pub(crate) plan: Option<Plan>,
    /// Stops every run. A trial cancels it on a bad key, exhausted credit or a spent budget.
    pub(crate) halt: &'a CancellationToken,
}

/// Runs a trial to its end. Any failure is an [`Ending`] too.
pub(crate) async fn run(trial: Trial<'_>) -> Ending {
    let ending = measure(trial).await;
    ending
        .unwrap_or_else(|cause| Ending::unstarted(EndReason::Infrastructure, format!("{cause:#}")))
}

async fn measure(trial: Trial<'_>) -> anyhow::Result<Ending> {
    let Trial { setup, model, folder, system, prompt, tools, plan, halt } = trial;
    let limits = setup.limits;
    let gate = Arc::new(RunGate::new(setup, model, halt));
    let connection = Connection::open(model, plan, folder, Some(gate.clone())).await?;
    let job = Job { model, connection: &connection, tools, system, prompt, limits, folder };

    let started = Instant::now();
    let stop = tokio::select! {
        biased;
        () = halt.cancelled() => Stop::Halted,
        () = gate.closed() => Stop::Agent(None),
        ended = setup.agent.work(job) => Stop::Agent(ended.err().map(|cause| format!("{cause:#}"))),
        () = tokio::time::sleep(limits.timeout) => Stop::TimedOut,
    };
    let wall_s = started.elapsed().as_secs_f64();
    if let Err(unwritten) = connection.close().await {
        let cause = anyhow::Error::from(unwritten);
        setup.spending.halt(halt, format!("{cause:#}"));
        return Err(cause);
    }

    let calls = Log::read_calls(folder)?;
    let mut ending = verdict::ending(&calls, gate.refusal().unwrap_or(stop), setup);
    ending.wall_s = Some(wall_s);
    ending.notes.extend(model.caveats().into_iter().chain(setup.agent.notes()));
    Ok(ending)
}
