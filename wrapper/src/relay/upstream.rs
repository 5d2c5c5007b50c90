//! The server behind the relay.

use http::HeaderMap;
use url::Url;

use super::link::Link;
use super::{remote_server, server_process};
use crate::http_client::{http_client, redirects_within};

pub enum Upstream {
    Command {
        program: String,
        arguments: Vec<String>,
    },
    /// With the headers of every request.
    Url(Url, HeaderMap),
}

#[derive(Debug, thiserror::Error)]
pub enum RelayError {
    #[error("{program} cannot be started ({cause}); check its name and PATH")]
    Start { program: String, cause: std::io::Error },
    #[error("cannot make an HTTP client")]
    Http(#[from] reqwest::Error),
    #[error("the server has ended")]
    Ended,
}

impl Upstream {
    pub(super) fn open(&self) -> Result<Link, RelayError> {
        match self {
            Self::Command { program, arguments } => server_process::open(program, arguments)
                .map_err(|cause| RelayError::Start { program: program.clone(), cause }),
            Self::Url(url, headers) => {
                let http = http_client(url)
                    .default_headers(headers.clone())
                    .redirect(redirects_within(url));
                Ok(remote_server::open(http.build()?, url.clone()))
            }
        }
    }
}
