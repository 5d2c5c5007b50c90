//! A built-in suite's servers, as conditions use them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::Display;
use tokio::process::Command;
use toolcost_mcp_servers::{Document, Options, RestService, ToolSet};
use url::Url;

use crate::cell::Profile;

/// An error of a built-in suite, whose type only that suite knows.
pub type BoxError = Box<dyn std::error::Error + Send + Sync>;

/// A running backend. Each API is named as in the suite's [`Definition`](crate::Definition).
/// Dropping it ends whatever it started.
pub trait Backend: Send + Sync {
    /// A REST API's services, and the options to serve them with.
    fn rest(
        &self,
        api: &str,
        profile: Option<Profile>,
    ) -> Result<(Vec<RestService>, Options), BoxError>;

    /// A GraphQL API's schema and endpoint.
    fn graph(&self, api: &str) -> Result<(Document, Url), BoxError>;

    /// The tools that are shaped to the suite's questions.
    fn shaped_tools(&self, backend: &str) -> Result<Arc<dyn ToolSet>, BoxError>;

    /// A command that serves the same tools on stdio.
    fn shaped_command(&self, backend: &str) -> Result<Command, BoxError>;

    fn gateway(&self) -> Gateway;
}

/// What stood in front of the subgraphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Gateway {
    Embedded,
    ApolloRouter,
}
