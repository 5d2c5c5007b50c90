//! A pasted answer's grade in words, which the terminal and the page share.

use toolcost_analysis::grade::{AnswerGrade, Verdict};

use crate::number::{blank_or, listed};
use crate::text::plain;

/// How many of the wrong fields or ids are named.
const NAMED: usize = 5;

/// What such a grade does not show.
pub const GRADE_LIMIT: &str =
    "Only the answer is graded, not whether it came from the tools or what they changed.";

pub fn grade_text(grade: &AnswerGrade) -> String {
    let detail = grade.detail.as_deref().unwrap_or_default();
    match (grade.outcome, grade.answer_f1) {
        (Verdict::Correct, _) => "Correct.".into(),
        (Verdict::Wrong, Some(_)) => match (named(&grade.missed), named(&grade.unwanted)) {
            (None, Some(unwanted)) => format!("Wrong. {unwanted} should not be in the answer."),
            (missed, unwanted) => format!(
                "Wrong: {detail}.{}{}",
                blank_or(missed, |missed| format!(" Check {missed}.")),
                blank_or(unwanted, |unwanted| format!(" {unwanted} should not be in the answer."))
            ),
        },
        _ => format!("No answer found: {detail}."),
    }
}

fn named(names: &[String]) -> Option<String> {
    let more = (names.len() > NAMED).then(|| format!("{} more", names.len() - NAMED));
    (!names.is_empty())
        .then(|| listed(names.iter().take(NAMED).map(|name| plain(name)).chain(more)))
}
