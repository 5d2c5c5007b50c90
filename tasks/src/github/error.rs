//! Why the GitHub suite cannot be set up or run.

use std::io;
use std::path::PathBuf;

use axum::http::StatusCode;
use toolcost_analysis::record::RecordError;
use toolcost_engine::{UsageError, with_causes};
use toolcost_mcp_servers::LoadError;
use toolcost_suite::MissingProgram;

const REMEDY: &str = "Run `toolcost setup --suite github`";

#[derive(Debug, thiserror::Error)]
pub(super) enum GitHubError {
    #[error("GITHUB_API_URL is {0:?}, which is not a URL")]
    ApiUrl(String),
    #[error(
        "the GitHub suite needs a token: set GITHUB_TOKEN, or sign in with `gh auth login`. One \
         that can only read public repositories is enough"
    )]
    NoToken,
    #[error("{place} does not give a token")]
    MalformedToken { place: &'static str, source: reqwest::header::InvalidHeaderValue },
    #[error("GitHub cannot be reached")]
    Unreachable(#[source] reqwest::Error),
    #[error("GitHub's answer cannot be read")]
    Unreadable(#[source] reqwest::Error),
    #[error("GitHub refused the token (HTTP 401); it may have expired")]
    TokenRefused,
    #[error("GitHub answered {status}: {message}")]
    Status { status: StatusCode, message: String },
    #[error("GitHub did not give pull request {number}: {message}")]
    NotGiven { number: u32, message: String },
    #[error("GitHub's answer about pull request {number} is incomplete")]
    Incomplete { number: u32, source: serde_json::Error },
    #[error("pull request {0} is not merged, so T2 has no answer")]
    NotMerged(u32),
    #[error("docker pull failed: {0}")]
    Pull(String),
    #[error("there is no folder for GitHub's schema: set HOME or XDG_CACHE_HOME")]
    NoCacheFolder,
    #[error("cannot create {}", path.display())]
    CreateFolder { path: PathBuf, source: io::Error },
    #[error("GitHub's schema has not been fetched. {REMEDY}")]
    NoSchema,
    #[error("the GitHub suite has no expected answers yet. {REMEDY}")]
    NoAnswers,
    #[error("{0} has no expected answer yet; `toolcost setup` fetches it")]
    NotFetched(String),
    #[error("{} cannot be used. {REMEDY} again", path.display())]
    UnusableAnswers { path: PathBuf, source: Option<RecordError> },
    #[error("the expected answers came from {stored}, not from {wanted}. {REMEDY} again")]
    OtherServer { stored: String, wanted: String },
    #[error(transparent)]
    Missing(#[from] MissingProgram),
    #[error(transparent)]
    Schema(#[from] LoadError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Url(#[from] url::ParseError),
    #[error(transparent)]
    Client(#[from] reqwest::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<GitHubError> for toolcost_engine::Error {
    fn from(error: GitHubError) -> Self {
        match error {
            GitHubError::ApiUrl(_) | GitHubError::NoToken | GitHubError::MalformedToken { .. } => {
                UsageError(with_causes(&error)).into()
            }
            other => Self::BuiltIn(other.into()),
        }
    }
}
