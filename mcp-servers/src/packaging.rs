//! How a script's calls become those of a built-in server.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Map, Value};

use crate::callee::Callee;

/// A call of one of the server's tools.
#[derive(Clone, Debug, PartialEq)]
pub struct DerivedCall {
    pub tool: String,
    pub arguments: Value,
}

impl DerivedCall {
    pub(crate) fn new(tool: &str, arguments: impl Into<Value>) -> Self {
        Self { tool: tool.into(), arguments: arguments.into() }
    }
}

/// A name or a query as a script gives it, and its arguments or variables.
pub type Named<'a> = (&'a str, &'a Map<String, Value>);

/// A call that was made, and its result.
pub type Shown<'a> = (DerivedCall, &'a str);

/// The global through which scripts call an API.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// `api`.
    Rest,
    /// `graphql`.
    GraphQl,
}

pub trait Packaging: Send + Sync {
    fn protocol(&self) -> Protocol;

    /// The API itself, whatever the mode.
    fn callee(&self) -> Arc<dyn Callee>;

    /// The call that does the same, or why there is none.
    fn derive(&self, call: Named<'_>) -> Result<DerivedCall, String>;

    /// The call that runs a whole script, if the server can do that.
    fn run_whole(&self, _source: &str) -> Option<DerivedCall> {
        None
    }

    /// The next turn of look-ups that a model needs before it can write these calls, or none once
    /// every name has been shown. It never repeats a call.
    fn look_ups(&self, source: &str, calls: &[Named<'_>], shown: &[Shown<'_>]) -> Vec<DerivedCall>;

    /// For a server whose calls can filter their results.
    fn filtering(&self) -> Option<&dyn Filtering> {
        None
    }
}

/// How a script's calls get the filters that a model would write.
pub trait Filtering: Sync {
    /// Whether the call is sure to change nothing, so that it can be rehearsed.
    fn only_reads(&self, call: &DerivedCall) -> bool;

    /// For each call, the one that gives just what was read, where that is worth writing.
    fn with_filters(&self, made: &[Rehearsed<'_>]) -> Vec<Option<Filtered>>;
}

pub struct Rehearsed<'a> {
    pub call: DerivedCall,
    pub result: &'a str,
    /// The paths that the script read of the result.
    pub read: &'a BTreeSet<String>,
}

#[derive(Clone)]
pub struct Filtered {
    pub call: DerivedCall,
    /// What it would return.
    pub result: String,
}

/// Whether the text holds this name, and not merely as part of a longer one.
pub(crate) fn names(text: &str, name: &str) -> bool {
    let is_inner = |c: char| c.is_alphanumeric() || c == '_';
    text.match_indices(name).any(|(at, _)| {
        !text[..at].ends_with(is_inner) && !text[at + name.len()..].starts_with(is_inner)
    })
}
