//! A pasted answer's grade in words, which the terminal and the page share.

use toolcost_analysis::grade::{AnswerGrade, Verdict};

/// What such a grade does not show.
pub const GRADE_LIMIT: &str =
    "Only the answer is graded, not whether it came from the tools or what they changed.";

pub fn grade_text(grade: &AnswerGrade) -> String {
    let detail = grade.detail.as_deref().unwrap_or_default();
    match (grade.outcome, grade.answer_f1) {
        (Verdict::Correct, _) => "Correct.".into(),
        (Verdict::Wrong, Some(f1)) => format!("Wrong: {detail}. Its F1 score is {f1:.2} of 1."),
        _ => format!("No answer found: {detail}."),
    }
}
