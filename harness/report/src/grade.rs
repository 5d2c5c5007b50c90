//! A pasted answer's grade in words, which the terminal and the page share.

use toolcost_analysis::grade::{AnswerGrade, Verdict};

use crate::number::listed;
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
        (Verdict::Wrong, Some(f1)) => {
            format!(
                "Wrong: {detail}.{} Its F1 score is {f1:.2} of 1.",
                where_to_look(&grade.missed)
            )
        }
        _ => format!("No answer found: {detail}."),
    }
}

fn where_to_look(missed: &[String]) -> String {
    if missed.is_empty() {
        return String::new();
    }
    let more = (missed.len() > NAMED).then(|| format!("{} more", missed.len() - NAMED));
    let named = missed.iter().take(NAMED).map(|name| plain(name));
    format!(" Check {}.", listed(named.chain(more)))
}
