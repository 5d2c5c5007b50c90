//! The one decoder of tool results. Scripts take a result as values, and the grader as a [`Tree`],
//! which also knows where each field stands in the text.

pub(crate) mod json;
mod map_keys;
mod scalar;
mod scan;
mod spans;
pub(crate) mod table;
#[cfg(test)]
mod tests;
mod tree;
mod value;

pub use json::respelled;
pub use map_keys::{ANY_KEY, folded_paths, folded_sizes};
pub use scalar::{Scalar, scalars};
pub use tree::{Node, Tree};
pub use value::{as_one_value, leading_value, plain, values_and_prose};
