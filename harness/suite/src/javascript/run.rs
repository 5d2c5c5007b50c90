//! Runs a script from its start, up to the first turn that the conversation lacks.

use std::time::SystemTime;

use async_trait::async_trait;
use toolcost_mcp_servers::{Progress, RunningScript, ScriptError};

use super::JavaScript;
use super::calls::Caller;
use super::probe::ignores_results;
use crate::plan::{Flow, Follow, History, Step, excerpt, give_up};

pub(super) struct Run {
    pub(super) script: JavaScript,
    /// What its clock shows on every turn.
    pub(super) now: SystemTime,
}

#[async_trait]
impl Follow for Run {
    async fn follow(&self, history: &mut History<'_>) -> Flow<String> {
        let source = self.script.source();
        let mut caller = Caller::new(history, source);
        let (answer, has_read) = match caller.run_whole()? {
            Some(made) if made.is_error => {
                return Err(self.failed(ScriptError::from_text(&made.result)));
            }
            Some(made) => (made.result.clone(), false),
            None => self.call_by_call(&mut caller).await?,
        };
        if !has_read && ignores_results(source, self.now, &answer).await {
            let cause = "it reads no result, so it proves nothing. Work the answer out from what the calls return";
            return Err(self.failed(ScriptError { line: None, cause: cause.into() }));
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
                Progress::Waiting(calls) => {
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
