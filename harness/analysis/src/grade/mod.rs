//! Turns a conversation and its task into figures. docs/method.md defines each of them.

mod answer;
mod audit;
mod bill;
mod bill_part;
mod calls;
mod cost;
mod cut_prompt;
mod depth;
mod figures;
mod grading;
mod grounding;
mod outcome;
mod pasted;
mod paths;
mod result_cost;
mod score;
mod split;
mod value_use;

pub use bill::{Bill, Tokens};
pub use bill_part::BillPart;
pub use grading::{Grading, grade};
pub use outcome::state_fault;
pub use pasted::{AnswerGrade, Verdict, right_answer};
pub use paths::Field;
pub use result_cost::ResultCost;
pub use split::Segment;
