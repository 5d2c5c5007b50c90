//! Decodes a tool's result, names its fields, and reads, writes and applies trim rules.
//!
//! It works on text alone, and knows nothing of MCP or HTTP.

pub mod decode;
pub mod model_names;
pub mod names;
pub mod outline;
pub mod trim;
