//! How an agent is told to make each change that the bill can advise.

use crate::conversation::ToolName;
use crate::cost::CacheLifetime;

/// Each function gives the text to put in [`Self::file`].
pub(crate) struct AgentSettings {
    pub(crate) agent: &'static str,
    pub(crate) file: &'static str,
    /// It applies to the main agent, and not to sub-agents.
    pub(crate) cache_lifetime: Option<fn(CacheLifetime) -> String>,
    /// For a window of so many tokens.
    pub(crate) compaction: fn(u64) -> String,
    /// It compacts so many tokens before that window is full.
    pub(crate) compaction_margin: u64,
    /// `None` if transcripts do not show how the settings spell the server's name.
    pub(crate) remove_server: fn(&str) -> Option<String>,
    pub(crate) remove_tools: Option<fn(&[ToolName]) -> String>,
    /// Tools that the agent cannot do ordinary work without, even if some days never called them.
    pub(crate) essential_tools: &'static [&'static str],
}
