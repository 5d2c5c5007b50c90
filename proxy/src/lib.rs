//! A logging proxy that meters model calls on the wire.
//!
//! [`Proxy`] forwards requests and replies unchanged, and hands a copy of each model call to a
//! thread that reads it as a [`Request`] and a [`Reply`] and writes the records of a [`Log`].

mod counter;
mod encoding;
mod extras;
mod fault;
mod label;
mod meter;
mod record;
mod reply;
mod request;
mod search;
mod secret;
mod server;
mod tokens;
mod usage;
mod wire;

pub use counter::{Counter, Family, InputEstimate};
pub use extras::{ExtraStep, Extras};
pub use fault::{Fault, FaultKind};
pub use label::Label;
pub use meter::{Gate, LogError};
pub use record::{
    CALLS_FILE, CallRecord, Log, LoggedCall, LoggedResult, OfferedTool, RECORD_VERSION, ReadError,
    TOOL_IO_FILE, ToolIo, ToolUse,
};
pub use reply::{Reply, StopReason};
pub use request::{Block, BlockKind, CacheTtl, Invocation, PromptTokens, Request, Role};
pub use search::{ANTHROPIC_SEARCH_TOOL, AfterSearch, LoadedTool, SearchRound, is_hosted_search};
pub use secret::{KeySwap, Secret};
pub use server::{BadUpstream, Proxy, ProxyConfig, StartError, Upstream};
pub use tokens::{TOKENIZER, count_tokens, count_tool_tokens, token_starts};
pub use usage::{ReportedUsage, Usage, UsageGap, token_count};
pub use wire::{DEFAULT_MAX_TOKENS, Opening, RequestBody, ToolDefinition, ToolOutput, WireFormat};
