//! What the GitHub suite needs from outside: a token, the schema, an image and the right answers.

mod access;
mod answers;
mod built_in;
mod error;
mod setup;
mod store;

pub(crate) use built_in::GitHub;
pub use setup::DOCKER;
