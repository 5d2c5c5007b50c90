//! What the runs of tasks that write have around them: the reset, and the check of the state.

use std::collections::HashMap;
use std::time::Duration;

use tokio::process::Command;
use tokio::time::timeout;
use toolcost_analysis::grade::state_fault;
use toolcost_analysis::observed::StateFound;
use toolcost_mcp_servers::shuts_out;
use toolcost_suite::{OpenServer, Reach, StateCheck, Suite};

use super::reset::reset;
use crate::built_in::Backends;
use crate::error::{OrUsageError, UsageError};
use crate::matrix::Job;

const MAX_CHECK: Duration = Duration::from_secs(300);

/// Runs state checks. Their calls are neither recorded nor billed.
#[derive(Clone)]
pub(super) struct StateChecker(OpenServer);

impl StateChecker {
    /// Fails where the check says nothing of the run, as when the API is down.
    pub(super) async fn check(&self, check: &StateCheck) -> Result<StateFound, String> {
        let lost =
            |cause: &dyn std::fmt::Display| format!("the state could not be checked: {cause}");
        let followed = timeout(MAX_CHECK, check.script.plan().follow_alone(&self.0)).await;
        match followed.map_err(|late| lost(&late))?.map_err(|error| lost(&error))?.1 {
            Ok(json) => Ok(StateFound::Returned(json)),
            Err(cause)
                if shuts_out(&cause) || cause.contains("HTTP 5") || cause.contains("HTTP 429") =>
            {
                Err(lost(&cause))
            }
            Err(cause) => Ok(StateFound::Failed(cause)),
        }
    }
}

/// A suite's `reset`, with its variables filled in.
pub(super) struct Reset(Box<dyn Fn() -> Command>);

impl Reset {
    pub(super) fn new(suite: &Suite, backends: &Backends) -> Result<Self, UsageError> {
        let program = suite.reset.as_ref();
        let program =
            program.ok_or_else(|| UsageError("tasks that write need a `reset`".into()))?;
        Ok(Self(Box::new(program.launcher(backends.variables()).or_usage_error()?)))
    }

    pub(super) async fn run(&self) -> Result<(), String> {
        reset((self.0)()).await.map_err(|cause| format!("the reset failed: {cause}"))
    }
}

/// Keeps the data as the suite's reset leaves it, before each run that writes and after the last.
pub(super) struct Resets {
    pub(super) checker: StateChecker,
    pub(super) reset: Reset,
    /// The tasks whose check has been tried on fresh data, each with whether it passed there.
    tried: HashMap<String, bool>,
}

impl Resets {
    pub(super) async fn open(suite: &Suite, backends: &Backends) -> Result<Self, UsageError> {
        let api = suite
            .plain_api()
            .ok_or_else(|| UsageError("tasks that write need an `openapi` condition".into()))?;
        Ok(Self {
            reset: Reset::new(suite, backends)?,
            checker: StateChecker(backends.open(&api, None, Reach::Directly).await?),
            tried: HashMap::new(),
        })
    }

    /// Tries a task's check on fresh data, once. True if it ran the check, which may itself have written.
    pub(super) async fn try_check(&mut self, job: &Job) -> bool {
        let task = &job.instance.id;
        let Some(check) = job.instance.state.as_ref().filter(|_| !self.tried.contains_key(task))
        else {
            return false;
        };
        let has_passed = match self.checker.check(check).await {
            // What the task is to create is not there yet.
            Ok(StateFound::Failed(cause)) if !cause.contains("HTTP 404") => {
                tracing::warn!("the state check of {task} fails on fresh data: {cause}");
                false
            }
            found => found.is_ok_and(|found| state_fault(check, Some(&found)).is_none()),
        };
        self.tried.insert(task.clone(), has_passed);
        true
    }

    /// Why the task's check cannot tell whether it was done, if that is so.
    pub(super) fn fault_of_check(&self, job: &Job) -> Option<&'static str> {
        (self.tried.get(&job.instance.id) == Some(&true)).then_some(
            "its state check passes before the task has run, and so cannot notice a skipped write. Fix \
             the check, or the reset",
        )
    }
}
