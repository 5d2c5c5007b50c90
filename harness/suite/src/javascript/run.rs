//! Runs a script from its start, up to the first turn that the conversation lacks.

use std::time::SystemTime;

use async_trait::async_trait;
use toolcost_mcp_servers::{Progress, RunningScript, ScriptError};

use super::calls::Caller;
use super::constant::is_constant;
use super::probe::ignores_results;
use super::source::JavaScript;
use crate::plan::{Call, Flow, Follow, History, Plan, PlanKind, Step, TaskCall, excerpt, give_up};

impl JavaScript {
    pub fn plan(&self) -> Plan {
        self.plan_for_task(None, false)
    }

    pub(crate) fn plan_for_task(&self, call: Option<TaskCall>, has_state: bool) -> Plan {
        Plan::of(
            PlanKind::Program,
            Run { script: self.clone(), call, now: SystemTime::now(), has_state },
        )
    }
}

struct Run {
    script: JavaScript,
    /// The task tool whose code the script is, if the server has that tool.
    call: Option<TaskCall>,
    /// What its clock shows on every turn.
    now: SystemTime,
    /// Whether a check of the data follows. That is proof enough, and a write may have no result.
    has_state: bool,
}

#[async_trait]
impl Follow for Run {
    async fn follow(&self, history: &mut History<'_>) -> Flow<String> {
        let source = self.script.source();
        let mut caller = Caller::new(history, source);
        let whole = match &self.call {
            Some(TaskCall { tool, arguments }) => {
                caller.call_whole(Call::new(tool, arguments.clone().into()), tool)?
            }
            None => caller.run_whole()?,
        };
        let (answer, has_read) = match whole {
            Some(made) if made.is_error => {
                return Err(self.failed(ScriptError::from_text(&made.result)));
            }
            // A notice may follow the answer's one line.
            Some(made) => (made.result.lines().next().unwrap_or_default().to_owned(), false),
            None => self.call_by_call(&mut caller).await?,
        };
        let refuse = |cause: String| Err(self.failed(ScriptError { line: None, cause }));
        if !answer.starts_with(['{', '[']) {
            return refuse(format!(
                "it returned {answer:.40}. Return an object or an array, shaped as `expected` is"
            ));
        }
        if self.has_state {
            return Ok(answer);
        }
        if !has_read && ignores_results(source, self.now, &answer).await {
            return refuse("it reads no result, so it proves nothing. Work the answer out from what the calls return".into());
        }
        if is_constant(source, self.now, &answer).await {
            return refuse("it returns the same answer whatever the results hold, so it proves nothing. Work the answer out from what the calls return".into());
        }
        Ok(answer)
    }
}

impl Run {
    /// The answer, and whether the script was seen to read anything.
    async fn call_by_call(&self, caller: &mut Caller<'_, '_>) -> Flow<(String, bool)> {
        let failed = |error| self.failed(error);
        let mut script =
            RunningScript::start(self.script.source(), self.now).await.map_err(failed)?;
        loop {
            match script.next().await.map_err(failed)? {
                Progress::Waiting { calls, read } => {
                    caller.note_reads(&read);
                    script.answer(&caller.round(&calls)?).await.map_err(failed)?
                }
                Progress::Returned { answer, read } => {
                    caller.note_reads(&read);
                    return Ok((answer, !read.is_empty()));
                }
            }
        }
    }

    fn failed(&self, ScriptError { line, cause }: ScriptError) -> Step {
        let line = line.map(|line| format!(":{line}")).unwrap_or_default();
        give_up(format!("{}{line}: {}", self.script.file(), excerpt(&cause)))
    }
}
