//! What every kind of condition does once it is checked: it opens its tools.

use std::io;
use std::sync::Arc;

use async_trait::async_trait;
use indexmap::IndexMap;
use toolcost_mcp_servers::{Client, ConnectError, LoadError, Options, ToolKind, ToolSet};
use url::Url;

use crate::backend::{Backend, BoxError};
use crate::cell::Profile;
use crate::open_server::OpenServer;
use crate::programs::MissingProgram;
use crate::variables::{VariableError, Variables};
use crate::vocabulary::BuiltInApi;

#[async_trait(?Send)]
pub(crate) trait Server {
    /// The built-in API that it reads, if any.
    fn built_in_api(&self) -> Option<BuiltInApi> {
        None
    }

    /// Whether a call's requests to the API are made by the task that makes the call, where they
    /// can be counted.
    fn shows_traffic(&self) -> bool {
        false
    }

    /// Whether the built-in agent calls its tools as functions, with no MCP on the path.
    fn is_called_directly(&self) -> bool {
        false
    }

    /// Its tools, ready to be served. Dropping them ends any process that they started.
    async fn open(&self, context: &Context<'_>) -> Opened;

    /// The same tools as a run reaches them, where the condition names a transport.
    async fn connect(&self, context: &Context<'_>) -> Opened {
        self.open(context).await
    }
}

pub(super) type Opened = Result<OpenServer, OpenError>;

/// What opening a condition's tools may need.
pub struct Context<'a> {
    /// The condition's id, for messages.
    pub(crate) condition: &'a str,
    pub(crate) is_wrapped: bool,
    pub(crate) tool_kinds: &'a IndexMap<String, ToolKind>,
    pub(crate) profile: Option<Profile>,
    pub(crate) backend: Option<&'a dyn Backend>,
    pub(crate) variables: &'a Variables,
}

impl Context<'_> {
    pub(super) fn backend(&self, api: BuiltInApi) -> Result<&dyn Backend, OpenError> {
        self.backend.ok_or(OpenError::NoBackend(api.suite))
    }

    /// Gives an outside server's tools the kinds that the condition declares.
    pub(super) fn declare_kinds(&self, client: Client) -> OpenServer {
        let Self { condition, tool_kinds, .. } = self;
        for notice in client.notices() {
            tracing::info!("{condition}: {notice}");
        }
        for name in tool_kinds.keys() {
            if !client.tools().iter().any(|tool| tool.name == *name) {
                tracing::info!(
                    "{condition}: the suite declares the tool {name}, which the server lacks"
                );
            }
        }
        OpenServer::new(Arc::new(client.with_kinds(|name| tool_kinds.get(name).cloned())), None)
    }
}

/// Why a condition's tools cannot be had.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("condition {id}")]
    Condition { id: String, source: Box<Self> },
    #[error(transparent)]
    Variable(#[from] VariableError),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Connect(#[from] ConnectError),
    #[error(transparent)]
    Missing(#[from] MissingProgram),
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("there is no {0}; write it with `toolcost trim`")]
    NoRules(String),
    #[error("the {0} backend is not running")]
    NoBackend(&'static str),
    #[error(transparent)]
    Backend(#[from] BoxError),
}

/// The options with which to fetch an API's document. Its credentials go with the request only if
/// the document is on the API's own origin.
pub fn document_options(place: &str, api: &Url, options: &Options) -> Options {
    let is_own = Url::parse(place).is_ok_and(|url| url.origin() == api.origin());
    if is_own { options.clone() } else { Options::default() }
}
