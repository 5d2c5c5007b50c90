//! A user's script as a JavaScript program, whose return value is the answer.

mod calls;
mod constant;
mod declarations;
mod probe;
mod run;
mod source;

pub use declarations::{declarations, editor_settings};
pub use source::JavaScript;
