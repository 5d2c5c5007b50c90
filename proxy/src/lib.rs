//! A logging proxy that meters model calls on the wire.
//!
//! [`Proxy`] forwards requests and replies unchanged, and hands a copy of each model call to a
//! thread that reads it as a [`Request`] and a [`Reply`] and writes the records of a [`Log`].

mod encoding;
mod format;
mod meter;
mod record;
mod reply;
mod request;
mod server;
mod tokens;
mod usage;

pub use format::WireFormat;
pub use meter::{Gate, LogError};
pub use record::{
    CALLS_FILE, CallRecord, Fault, FaultKind, Log, OfferedTool, PromptTokens, RECORD_VERSION,
    ReadError, TOOL_IO_FILE, ToolCall, ToolIo, ToolResult, ToolUse,
};
pub use reply::Reply;
pub use request::{Block, BlockKind, CacheTtl, Invocation, Request, Role};
pub use server::{BadUpstream, KeySwap, Proxy, ProxyConfig, Secret, StartError, Upstream};
pub use tokens::{TOKENIZER, count_tokens, count_tool_tokens};
pub use usage::Usage;
