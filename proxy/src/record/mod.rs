//! What the proxy writes, and how it is read back.

mod call;
mod log;
mod tool_io;

pub use call::{CallRecord, Fault, FaultKind, OfferedTool, PromptTokens};
pub use log::{Log, ReadError, ToolUse};
pub use tool_io::{ToolCall, ToolIo, ToolResult};

/// The file with a [`CallRecord`] on each line.
pub const CALLS_FILE: &str = "proxy.jsonl";
/// The file with a [`ToolIo`] on each line.
pub const TOOL_IO_FILE: &str = "tool_io.jsonl";
/// The version of both files' format, given on every line of [`CALLS_FILE`].
pub const RECORD_VERSION: u32 = 1;
