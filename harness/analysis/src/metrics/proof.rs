//! What a correct run has shown.

use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "snake_case")]
pub enum Proof {
    /// A model, a plan or a program worked the answer out.
    Answer,
    /// It also left the data as the task asks.
    AnswerAndState,
    /// A list of calls brought back the values that the answer holds, which proves no answer.
    FactsSeen,
}
