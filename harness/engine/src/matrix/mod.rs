//! Which runs a command asks for. Planning starts nothing and writes nothing.

mod describe;
mod job;
mod plan;
mod questions;
mod select;
mod shard;

pub use job::Job;
pub use plan::{Batch, DEFAULT_SEED, Matrix, Request};
pub use questions::MOST_QUESTIONS;
pub use select::Selection;
pub use shard::Shard;
