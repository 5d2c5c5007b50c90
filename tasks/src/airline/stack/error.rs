//! Why a stack cannot be started or used.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use super::part::StackPart;

#[derive(Debug, thiserror::Error)]
pub enum StackError {
    #[error(
        "port {port} ({part}) is in use. Stop what holds it, move every port with --port-offset N, \
         or move this one with {}",
        part.port_variable()
    )]
    PortInUse { port: u16, part: StackPart },
    #[error("cannot listen on port {port} ({part})")]
    Listen { port: u16, part: StackPart, source: io::Error },
    #[error(
        "no healthy answer from {0}. Start the stack with `toolcost up` or \
         `docker compose up -d --wait`, or say where it is with --port-offset or --url"
    )]
    Down(String),
    #[error("the services disagree on the payload profile. Restart them with one PAYLOAD_PROFILE")]
    MixedProfiles,
    #[error("the REST services do not say which profile they serve")]
    NoProfile,
    #[error(
        "the running stack serves the other payload profile. Restart it with PAYLOAD_PROFILE set, \
         or name the condition without a profile"
    )]
    OtherProfile,
    #[error(
        "{part} serves fixtures {served:.12}, but seed {seed} gives {expected:.12} here, so the \
         expected answers would be wrong. Use the stack's --seed, or rebuild the stack from this \
         version"
    )]
    OtherFixtures { part: StackPart, served: String, seed: u64, expected: String },
    #[error("a query failed with {0}")]
    Query(String),
    #[error("Apollo Router did not answer within {limit:?}:\n{log}")]
    RouterSilent { limit: Duration, log: String },
    #[error("Apollo Router stopped ({status}):\n{log}")]
    RouterStopped { status: ExitStatus, log: String },
    #[error(transparent)]
    Store(#[from] toolcost_services::OpenError),
    #[error(transparent)]
    Tools(#[from] toolcost_suite::kind::OpenError),
    #[error(transparent)]
    Page(#[from] askama::Error),
    #[error(transparent)]
    Http(#[from] reqwest::Error),
    #[error(transparent)]
    Url(#[from] url::ParseError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl From<StackError> for toolcost_engine::Error {
    fn from(error: StackError) -> Self {
        Self::BuiltIn(error.into())
    }
}
