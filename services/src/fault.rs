//! The ways in which opening the store or answering a request can fail.

use axum::http::StatusCode;
use itertools::Itertools;

/// The backend could not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// The URL names no supported database.
    #[error(
        "the database URL must start with postgres:// or sqlite:, or be unset for the embedded store"
    )]
    UnsupportedUrl,
    /// The database did not accept a connection.
    #[error(
        "cannot connect to the database; check DATABASE_URL, or unset it for the embedded store"
    )]
    Connect(#[source] sqlx::Error),
    /// The tables could not be created or filled.
    #[error(
        "cannot seed the database, so it was left as it was; its user must be allowed to create tables"
    )]
    Seed(#[source] sqlx::Error),
    /// The spec does not make a valid GraphQL schema.
    #[error("the field spec does not make a valid GraphQL schema: {0}")]
    Schema(String),
}

/// A record could not be changed.
#[derive(Debug, thiserror::Error)]
#[error("cannot change the record: {0}")]
pub struct EditError(pub(crate) String);

/// Why a request got no data. The text is written for the caller, who may be a model.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    NotFound(String),
    #[error("The store is unavailable ({0}). Try again shortly.")]
    Store(#[from] sqlx::Error),
    #[error("A stored record is damaged: {0}.")]
    Damaged(#[from] serde_json::Error),
}

impl Fault {
    /// A name that is none of the valid ones.
    pub(crate) fn unknown(
        what: &str,
        name: &str,
        valid: impl IntoIterator<Item = impl std::fmt::Display>,
    ) -> Self {
        match valid.into_iter().join(", ").as_str() {
            "" => Self::Invalid(format!(
                "Unknown {what} {}. There is none to choose from here.",
                quoted(name)
            )),
            valid => {
                Self::Invalid(format!("Unknown {what} {}. Valid choices: {valid}.", quoted(name)))
            }
        }
    }

    pub(crate) fn status(&self) -> StatusCode {
        match self {
            Self::Invalid(_) => StatusCode::BAD_REQUEST,
            Self::NotFound(_) => StatusCode::NOT_FOUND,
            Self::Store(_) => StatusCode::SERVICE_UNAVAILABLE,
            Self::Damaged(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

/// A caller's text as a message repeats it: cut short, since it may be as long as the request.
pub(crate) fn quoted(text: &str) -> String {
    format!("'{text:.80}'")
}
