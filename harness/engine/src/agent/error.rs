//! Why an agent cannot be used, or stopped before the model had finished.

use std::io;
use std::path::PathBuf;
use std::process::ExitStatus;

use toolcost_analysis::record::BUILT_IN_AGENT;
use toolcost_mcp_servers::{CallError, ConnectError};

use crate::model::{ModelError, NoReply, Provider};

#[derive(Debug, thiserror::Error)]
pub enum AgentError {
    #[error(
        "unknown agent {name:?}. Choose {BUILT_IN_AGENT}, {shipped} or the path of a template file"
    )]
    Unknown { name: String, shipped: String },
    #[error("cannot use the agent template")]
    Template(#[from] toolcost_yaml::Problems),
    #[error("{} is not on PATH. {remedy}", program.display())]
    NotInstalled { program: PathBuf, remedy: String },
    #[error("cannot run {}", program.display())]
    Broken { program: PathBuf, source: Box<Self> },
    #[error("it gave no version ({status}): {printed}")]
    NoVersion { status: ExitStatus, printed: String },
    #[error(transparent)]
    Timeout(#[from] tokio::time::error::Elapsed),
    #[error("{agent} cannot call {model}: its template has no `{provider}` under `providers`")]
    NoProvider { agent: String, model: String, provider: Provider },
    #[error("cannot write {}", path.display())]
    Log { path: PathBuf, source: io::Error },
    #[error("cannot start the agent")]
    Start(#[source] io::Error),
    #[error(
        "{agent} ended ({status}) before the model had finished{}",
        last_line.as_ref().map(|line| format!(", last printing: {line}")).unwrap_or_default()
    )]
    EndedEarly { agent: String, status: ExitStatus, last_line: Option<String> },
    #[error(transparent)]
    Model(#[from] ModelError),
    #[error(transparent)]
    NoReply(#[from] NoReply),
    #[error(transparent)]
    Connect(#[from] ConnectError),
    #[error(transparent)]
    Call(#[from] CallError),
    #[error(transparent)]
    Io(#[from] io::Error),
}
