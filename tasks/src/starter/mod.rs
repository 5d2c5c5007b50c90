//! `toolcost init`: a new suite, for the user's API or as an example on the airline.

mod example;
mod files;
mod write;

pub use files::Subject;
pub use write::{Starter, write_starter};
