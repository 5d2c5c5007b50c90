//! Stands in for a result that is too large: its shape, its counts and its first part.
//!
//! [`outline`] writes that, and [`Original::part`](crate::trim::Original::part) gives any other part.

mod items;
mod part;
mod shape;
#[cfg(test)]
mod tests;
mod write;

pub use part::{NEXT_START, Part, PartRequest};
pub use shape::shape;
pub use write::{OUTLINE_MEMBER, Outline, outline};
