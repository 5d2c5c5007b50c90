//! What the wrapper does to a server's tool list, calls and results. It knows no transport.
//!
//! A [`Policy`] is shared by all clients. Each client has a [`Session`], which is asked about every
//! call before it is made and is handed the result afterwards. Whatever an agent is to see
//! differently belongs here, so that a benchmark run measures what `toolcost mcp` serves.

mod archive;
mod lean;
mod oversized;
mod recovery;
mod result;
mod rules;
mod schema;
mod session;
mod tool_result;

pub use archive::Archive;
pub use lean::{Lean, paths_in_output, shown_paths};
pub use recovery::{ToolDefinition, recovery_tool};
pub use rules::{Policy, ResultPaths};
pub use session::{Decision, PendingCall, Session};
