//! Task tools: small programs that each answer one kind of question, and return only the answer.
//!
//! A [`ToolFile`] is one program as it was written. [`TaskTools`] checks files against an API and
//! runs them. [`WithTaskTools`] offers them beside a tool set, and [`Relayed`] beside the tools of a
//! server that the wrapper relays.

mod definition;
mod file;
mod relayed;
mod requests;
mod run;
mod server_callee;
mod tool_set;

pub use file::ToolFile;
pub use relayed::Relayed;
pub use requests::{MadeRequest, with_requests};
pub use run::{Offer, TaskTools};
pub use tool_set::WithTaskTools;
