//! Fills in the columns that say whether a run was right, and on what proof.

use serde_json::Value;
use toolcost_suite::{Instance, PlanKind, StateCheck};

use super::answer::{self, Unparsable};
use super::calls::DecodedCall;
use super::{grounding, score};
use crate::metrics::{Figures, Flag, Outcome, Proof};
use crate::observed::{EndReason, ObservedRun, StateFound};

/// How much of a return value a reason quotes.
const QUOTED_CHARS: usize = 200;

impl Figures {
    pub(super) fn score_answer(
        &mut self,
        observed: &ObservedRun,
        task: &Instance,
        calls: &[DecodedCall],
        answer: Option<&Result<Value, Unparsable>>,
    ) {
        self.priced_as = observed.priced_as.clone();
        self.wall_s = observed.ending.as_ref().and_then(|ending| ending.wall_s);
        self.best_constant_f1 = score::best_constant_f1(&task.expected);
        let is_program = observed.replay().is_some_and(|replay| replay.kind == PlanKind::Program);
        let returned = |reason: String| match observed.answer().filter(|_| is_program) {
            Some(json) => format!("the script returned {}: {reason}", quoted(json)),
            None => reason,
        };
        let answer = match answer {
            None => return self.note_no_answer(observed),
            Some(Ok(answer)) => answer,
            Some(Err(cause)) => {
                (self.outcome, self.correct) = (Outcome::Unparsable, Some(false));
                let wanted = || format!("return {}", score::form(&task.expected));
                self.detail = Some(returned(if is_program { wanted() } else { cause.to_string() }));
                return;
            }
        };
        let score = score::score(&task.expected, answer);
        let found = observed.ending.as_ref().and_then(|ending| ending.state.as_ref());
        let wrong_state = task.state.as_ref().and_then(|check| state_fault(check, found));
        let is_correct = score.correct && wrong_state.is_none();
        // A program's reads show what it rests on, and a count is in no result.
        let grounded = (!is_program).then(|| grounding::check(task, calls, answer)).flatten();
        // A later answer may rest on an earlier question's results.
        let grounded = grounded.filter(|found| found.is_ok() || observed.earlier_calls.is_empty());
        self.outcome = if is_correct { Outcome::Correct } else { Outcome::Wrong };
        self.correct = Some(is_correct);
        self.proof = proof(observed, task).filter(|_| is_correct);
        self.answer_f1 = Some(score.f1);
        self.coverage = score.coverage;
        self.answer_grounded = grounded.as_ref().map(Result::is_ok);
        let ungrounded = grounded.and_then(Result::err);
        self.flags.extend(ungrounded.as_ref().map(|_| Flag::Ungrounded));
        let faults = [(!score.correct).then(|| returned(score.reason)), wrong_state, ungrounded];
        self.detail =
            faults.into_iter().flatten().reduce(|first, second| format!("{first}; {second}"));
    }

    /// A run that gave no answer is not scored, and must not be averaged as a cheap one.
    fn note_no_answer(&mut self, observed: &ObservedRun) {
        let ending = observed.ending.as_ref();
        self.outcome =
            ending.map_or(Outcome::Interrupted, |ending| Outcome::Stopped(ending.reason));
        self.detail = ending.and_then(|ending| ending.detail.clone());
        if let Some(cause) = observed.script_failure() {
            (self.outcome, self.correct) = (Outcome::ScriptFailed, Some(false));
            self.detail = Some(cause.to_owned());
        }
        self.stop_cause = Some(self.outcome);
        if self.outcome == Outcome::Stopped(EndReason::ContextOverflow) {
            self.exceeds_context = Some(true);
        }
    }
}

/// What a right answer would prove. An older scripted run does not say what it followed.
fn proof(observed: &ObservedRun, task: &Instance) -> Option<Proof> {
    Some(match observed.replay().map(|replay| replay.kind) {
        None if observed.priced_as.is_some() => return None,
        Some(PlanKind::Calls) => Proof::FactsSeen,
        _ if task.state.is_some() => Proof::AnswerAndState,
        _ => Proof::Answer,
    })
}

/// Why the data is not as the task should leave it, if it is not.
pub fn state_fault(check: &StateCheck, found: Option<&StateFound>) -> Option<String> {
    let json = match found {
        None => return Some("the state was not checked".into()),
        Some(StateFound::Failed(cause)) => return Some(format!("the state check failed: {cause}")),
        Some(StateFound::Returned(json)) => json,
    };
    let form = score::form(&check.expected);
    let reason = match answer::parse(json, form).map(|state| score::score(&check.expected, &state))
    {
        Ok(score) if score.correct => return None,
        Ok(score) => score.reason,
        Err(_) => format!("return {form}"),
    };
    Some(format!("the state is wrong, as its check returned {}: {reason}", quoted(json)))
}

fn quoted(json: &str) -> String {
    format!("{json:.QUOTED_CHARS$}{}", if json.chars().count() > QUOTED_CHARS { "…" } else { "" })
}
