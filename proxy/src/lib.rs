//! A logging proxy that meters model calls on the wire.

mod format;
mod record;
mod tokens;
mod usage;

pub use format::WireFormat;
pub use record::{
    CALLS_FILE, CallRecord, Fault, FaultKind, Log, OfferedTool, PromptTokens, RECORD_VERSION,
    ReadError, TOOL_IO_FILE, ToolCall, ToolIo, ToolResult, ToolUse,
};
pub use tokens::{TOKENIZER, count_tokens, count_tool_tokens};
pub use usage::Usage;
