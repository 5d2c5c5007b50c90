//! The classes of failure, which cross any transport with an error reply.

use serde::{Deserialize, Serialize};
use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum ErrorClass {
    DeadlineExceeded,
    CredentialRefused,
    ServerUnreachable,
    NotFound,
    InvalidArguments,
    UnknownTool,
    BackendError,
    /// An error reply that names no class.
    ToolError,
}

/// The text of an error reply. The class crosses any transport with it.
#[derive(Serialize, Deserialize)]
pub(crate) struct Failure {
    pub(super) error: ErrorClass,
    pub(super) detail: String,
}
