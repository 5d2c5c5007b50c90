//! What a server may do, and how it reaches its API.

use std::time::Duration;

use http::HeaderMap;

/// Where `toolcost mcp` outlines a reply: about 25,000 tokens, past which Claude Code keeps a result
/// from the model.
pub const USUAL_MAX_REPLY_BYTES: usize = 100_000;

/// Settings that all modes share. The default is read-only and unfiltered.
#[derive(Clone, Debug)]
pub struct Options {
    /// Sent with every request to the API. A tool call can neither read nor replace them.
    pub headers: HeaderMap,
    /// Whether to offer methods other than GET and HEAD, and GraphQL mutations.
    pub allow_writes: bool,
    /// Keeps only the OpenAPI operations with one of these tags. Empty keeps all.
    pub tags: Vec<String>,
    /// Keeps only the OpenAPI operations at or under one of these paths. Empty keeps all.
    pub paths: Vec<String>,
    /// Optional OpenAPI parameters that the tools do not offer.
    pub omit_parameters: Vec<String>,
    /// How long one request to the API may take.
    pub timeout: Duration,
    /// Whether each REST service answers `GET /` with its paths, so that `bare` mode can say so.
    pub root_lists_paths: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            headers: HeaderMap::new(),
            allow_writes: false,
            tags: Vec::new(),
            paths: Vec::new(),
            omit_parameters: Vec::new(),
            timeout: Duration::from_secs(30),
            root_lists_paths: false,
        }
    }
}

/// What a model is told when it tries to write without leave.
pub(crate) const WRITES_ARE_OFF: &str = "This server is read-only: writes are off. The user can allow \
    them with --allow-writes, or with `allow_writes: true` in a suite.";
