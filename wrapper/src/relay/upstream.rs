//! The server behind the relay.

use std::process::ExitStatus;
use std::sync::Arc;
use std::time::Duration;

use futures::FutureExt;
use futures::future::BoxFuture;
use http::HeaderMap;
use url::Url;

use super::link::Link;
use super::remote_server::{self, Endpoint};
use super::server_process;

pub struct Upstream(Kind);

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
        Self(Kind::Command { program, arguments })
    }

    /// With the headers of every request.
    pub fn url(url: Url, headers: HeaderMap) -> Result<Self, RelayError> {
        Ok(Self(Kind::Url(Endpoint::new(url, headers)?.into())))
    }

    pub fn is_process(&self) -> bool {
        self.endpoint().is_none()
    }

    pub(super) fn endpoint(&self) -> Option<&Arc<Endpoint>> {
        match &self.0 {
            Kind::Url(endpoint) => Some(endpoint),
            Kind::Command { .. } => None,
        }
    }

    /// `patience` is how long a process has to exit once the link is closed, if that is limited.
    pub(super) fn open(&self, patience: Option<Duration>) -> Result<(Link, Work), RelayError> {
        match &self.0 {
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
