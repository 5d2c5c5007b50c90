//! Which errors fail a list of calls. A saved one may well hold a call that the model got wrong.

use toolcost_mcp_servers::{Tool, shuts_out};

use crate::plan::{Exchange, excerpt};

pub(super) struct Made<'a> {
    pub(super) turn: usize,
    /// By the server's own name.
    pub(super) tool: &'a str,
    pub(super) exchange: &'a Exchange,
}

impl Made<'_> {
    fn failure(&self) -> String {
        format!("{} failed: {}", self.tool, excerpt(&self.exchange.result))
    }
}

/// The error that fails the replay whatever facts came back: an API that could not be used at all,
/// or a refused write that no later one made good.
pub(super) fn decisive(made: &[Made<'_>], tools: &[Tool]) -> Option<String> {
    let tool = |made: &Made| Tool::behind(made.tool, tools);
    let data: Vec<_> = made
        .iter()
        .filter(|made| tool(made).is_none_or(|tool| !tool.is_discovery(&made.exchange.input)))
        .collect();
    let is_shut_out = |made: &&Made| made.exchange.is_error && shuts_out(&made.exchange.result);
    if data.iter().all(is_shut_out) {
        return data.first().map(|made| made.failure());
    }
    let writes = || {
        made.iter()
            .filter(|made| tool(made).is_some_and(|tool| tool.seems_to_write(&made.exchange.input)))
    };
    let is_made_good = |refused: &Made| {
        writes().any(|later| {
            later.tool == refused.tool && later.turn > refused.turn && !later.exchange.is_error
        })
    };
    writes().find(|write| write.exchange.is_error && !is_made_good(write)).map(Made::failure)
}

/// A reason for giving up, after the first error, which is its likely cause.
pub(super) fn with_error(made: &[Made<'_>], reason: String) -> String {
    match made.iter().find(|made| made.exchange.is_error) {
        Some(first) => format!("{}; {reason}", first.failure()),
        None => reason,
    }
}
