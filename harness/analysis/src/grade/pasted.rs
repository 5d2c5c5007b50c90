//! Grades a reply that comes with no conversation, by the rules that grade a run's.

use serde::Serialize;
use serde_json::{Value, json};
use toolcost_suite::{Expected, Instance};

use super::{answer, score};

const FORMAT_VERSION: u32 = 1;

/// The output of `toolcost grade`.
#[derive(Debug, Serialize)]
pub struct AnswerGrade {
    pub version: u32,
    pub task: String,
    pub outcome: Verdict,
    pub correct: bool,
    /// Unknown where no answer was found.
    pub answer_f1: Option<f64>,
    pub coverage: Option<f64>,
    /// What is wrong, if anything is.
    pub detail: Option<String>,
    /// The expected fields or ids that are wrong or missing.
    pub missed: Vec<String>,
    /// The fields or ids that should not be in the answer.
    pub unwanted: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Correct,
    Wrong,
    Unparsable,
}

impl AnswerGrade {
    /// `reply` may hold prose and fences around its JSON.
    pub fn of(task: &Instance, reply: &str) -> Self {
        let form = score::form(&task.expected);
        let found = answer::parse(reply, form);
        let score = found.as_ref().map(|found| score::score(&task.expected, found));
        let (outcome, detail) = match &score {
            Ok(score) if score.correct => (Verdict::Correct, None),
            Ok(score) => (Verdict::Wrong, Some(score.reason.clone())),
            Err(cause) => (Verdict::Unparsable, Some(format!("{cause}; it must end with {form}"))),
        };
        let score = score.ok();
        Self {
            version: FORMAT_VERSION,
            task: task.id.clone(),
            outcome,
            correct: outcome == Verdict::Correct,
            answer_f1: score.as_ref().map(|score| score.f1),
            coverage: score.and_then(|score| score.coverage),
            detail,
            unwanted: found
                .as_ref()
                .map(|found| score::unwanted(&task.expected, found))
                .unwrap_or_default(),
            missed: found.map(|found| score::missed(&task.expected, &found)).unwrap_or_default(),
        }
    }
}

/// The answer as the prompt asks for it.
pub fn right_answer(task: &Instance) -> Value {
    match &task.expected {
        Expected::Records { records, .. } => json!(records),
        Expected::Values { values } => json!(values),
        Expected::Verdicts { verdicts } => json!(verdicts),
        Expected::Set { members, .. } => json!(members),
    }
}
