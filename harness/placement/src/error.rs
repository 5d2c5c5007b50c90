//! Why the placements cannot be measured.

use std::io;
use std::path::PathBuf;

use toolcost_analysis::record::RecordError;
use toolcost_mcp_servers::{ConnectError, LoadError, ServeError};
use toolcost_proxy::ReadError;

use crate::placement::Placement;

#[derive(Debug, thiserror::Error)]
pub enum PlacementError {
    #[error("cannot start the {placement} server")]
    Start { placement: Placement, source: io::Error },
    #[error("the {0} server stopped before it listened")]
    Silent(Placement),
    #[error("this command is for `toolcost placement` to start")]
    NotStartedByUs(#[source] std::env::VarError),
    #[error("cannot use the rules in {}", path.display())]
    Rules { path: PathBuf, source: io::Error },
    #[error("cannot read the run in {}", folder.display())]
    ModelRun { folder: PathBuf, source: ReadError },
    #[error(transparent)]
    Store(#[from] toolcost_services::OpenError),
    #[error(transparent)]
    Edit(#[from] toolcost_services::EditError),
    #[error(transparent)]
    Record(#[from] RecordError),
    #[error(transparent)]
    Load(#[from] LoadError),
    #[error(transparent)]
    Connect(#[from] ConnectError),
    #[error(transparent)]
    Serve(#[from] ServeError),
    #[error(transparent)]
    Client(#[from] reqwest::Error),
    #[error(transparent)]
    Header(#[from] reqwest::header::InvalidHeaderValue),
    #[error(transparent)]
    Url(#[from] url::ParseError),
    #[error(transparent)]
    Io(#[from] io::Error),
}
