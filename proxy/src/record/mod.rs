//! What the proxy writes, and how it is read back.

mod call;
mod log;
mod tool_io;

pub use call::{CallRecord, OfferedTool};
pub use log::{CALLS_FILE, Log, RECORD_VERSION, ReadError, TOOL_IO_FILE, ToolUse};
pub use tool_io::{LoggedCall, LoggedResult, ToolIo};
