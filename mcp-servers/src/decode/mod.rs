//! The one decoder of tool results. Scripts take a result as a [`value`], and the grader as a
//! [`Tree`], which also knows where each field stands in the text.

mod scalar;
mod tree;
mod value;

pub use scalar::{Scalar, scalars};
pub use tree::{Node, Tree};
pub use value::value;
