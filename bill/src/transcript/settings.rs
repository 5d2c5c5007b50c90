//! How an agent is told to make each change that the bill can advise.

use crate::conversation::ToolName;
use crate::cost::CacheLifetime;

/// Text for an agent's file of settings.
pub(crate) struct Setting {
    pub(crate) text: String,
    /// Where in the file it goes, if that matters.
    pub(crate) place: Option<String>,
}

impl Setting {
    pub(crate) fn anywhere(text: impl Into<String>) -> Self {
        Self { text: text.into(), place: None }
    }

    pub(crate) fn at(place: impl Into<String>, text: impl Into<String>) -> Self {
        Self { text: text.into(), place: Some(place.into()) }
    }
}

pub(crate) struct AgentSettings {
    pub(crate) agent: &'static str,
    pub(crate) file: &'static str,
    /// It applies to the main agent, and not to sub-agents.
    pub(crate) cache_lifetime: Option<fn(CacheLifetime) -> Setting>,
    /// For a window of so many tokens.
    pub(crate) compaction: fn(u64) -> Setting,
    /// It compacts so many tokens before that window is full.
    pub(crate) compaction_margin: u64,
    /// `None` if transcripts do not show how the settings spell the server's name.
    pub(crate) remove_server: fn(&str) -> Option<Setting>,
    pub(crate) remove_tools: Option<fn(&[ToolName]) -> Setting>,
    /// Tools that the agent cannot do ordinary work without, even if some days never called them.
    pub(crate) essential_tools: &'static [&'static str],
}
