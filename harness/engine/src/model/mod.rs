//! Models, scripted and real, and the metered connection to one.

mod choice;
mod client;
mod connection;
mod error;
mod resolved;
mod retry;
mod scripted;
mod spec;

pub use choice::ModelChoice;
pub(crate) use client::{ModelClient, NoReply};
pub(crate) use connection::Connection;
pub use error::ModelError;
pub use resolved::Model;
pub(crate) use resolved::definition;
pub(crate) use scripted::Player;
pub use spec::{OpenAiApi, Provider};
