//! The server behind the relay.

use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use http::HeaderMap;
use url::Url;

use super::added_tools::{self, AddedTools};
use super::link::Link;
use super::remote_server::{self, Endpoint};
use super::server_process;

pub struct Upstream {
    kind: Kind,
    added: Option<Arc<dyn AddedTools>>,
}

enum Kind {
    Command { program: String, arguments: Vec<String> },
    Url(Arc<Endpoint>),
}

#[derive(Debug, thiserror::Error)]
pub enum RelayError {
    #[error("{program} cannot be started ({cause}); check its name and PATH")]
    Start { program: String, cause: std::io::Error },
    #[error("cannot make an HTTP client")]
    Http(#[from] reqwest::Error),
}

/// Carries a link's messages until the server has gone. A process then gives its status.
pub(super) type Work = BoxFuture<'static, Option<ExitStatus>>;

impl Upstream {
    pub fn command(program: String, arguments: Vec<String>) -> Self {
        Self { kind: Kind::Command { program, arguments }, added: None }
    }

    /// With the headers of every request.
    pub fn url(url: Url, headers: HeaderMap) -> Result<Self, RelayError> {
        Ok(Self { kind: Kind::Url(Endpoint::new(url, headers)?.into()), added: None })
    }

    #[must_use]
    pub fn with_tools(self, added: Arc<dyn AddedTools>) -> Self {
        Self { added: Some(added), ..self }
    }

    pub(super) fn has_added_tools(&self) -> bool {
        self.added.is_some()
    }

    pub fn is_process(&self) -> bool {
        self.endpoint().is_none()
    }

    pub(super) fn endpoint(&self) -> Option<&Arc<Endpoint>> {
        match &self.kind {
            Kind::Url(endpoint) => Some(endpoint),
            Kind::Command { .. } => None,
        }
    }

    /// `patience` is how long a process has to exit once the link is closed, if that is limited.
    pub(super) fn open(&self, patience: Option<Duration>) -> Result<(Link, Work), RelayError> {
        let (link, work) = self.connect(patience)?;
        Ok(match &self.added {
            Some(tools) => (added_tools::add_to(link, tools.clone(), patience.is_none()), work),
            None => (link, work),
        })
    }

    fn connect(&self, patience: Option<Duration>) -> Result<(Link, Work), RelayError> {
        match &self.kind {
            Kind::Command { program, arguments } => {
                let (link, work) = server_process::open(program, arguments, patience)
                    .map_err(|cause| RelayError::Start { program: program.clone(), cause })?;
                Ok((link, work.boxed()))
            }
            Kind::Url(endpoint) => {
                let (link, work) = remote_server::open(endpoint.clone());
                Ok((link, work.map(|()| None).boxed()))
            }
        }
    }
}
