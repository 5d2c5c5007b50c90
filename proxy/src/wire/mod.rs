//! The model APIs. Each has a module that implements [`codec::Codec`], and an entry in
//! [`WireFormat`].

mod body;
mod chat;
mod codec;
mod format;
mod json;
mod messages;
mod openai;
mod parse;
mod read_reply;
mod read_request;
mod responses;

pub use body::RequestBody;
pub use codec::{Opening, ToolDefinition, ToolOutput};
pub use format::WireFormat;
pub use messages::DEFAULT_MAX_TOKENS;

#[cfg(test)]
mod tests;
