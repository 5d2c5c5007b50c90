//! Turns an observed run and its task into figures. docs/reference/method.md defines each of them.

mod answer;
mod audit;
mod bill_part;
mod billed_calls;
mod calls;
mod cut_prompt;
mod depth;
mod figures;
mod grading;
mod grounding;
mod outcome;
mod pasted;
mod paths;
mod pricing;
mod score;
mod split;
mod token_bill;
mod value_use;

pub use bill_part::BillPart;
pub use grading::{Grading, grade};
pub use outcome::state_fault;
pub use pasted::{AnswerGrade, Verdict, right_answer};
pub use paths::Field;
pub use pricing::Pricing;
pub use split::Stretch;
pub use token_bill::{TokenBill, Tokens};
