//! How the `mcp` part was started.

use std::path::PathBuf;

use toolcost_suite::Profile;
use toolcost_wrapper::HttpAccess;

use super::stack::Ports;

#[derive(Clone)]
pub struct ServiceSettings {
    pub started_by: StartedBy,
    /// How an agent on the user's machine starts toolcost.
    pub program: String,
    pub profile: Profile,
    pub seed: u64,
    /// Those that a browser on the user's machine reaches.
    pub ports: Ports,
    pub access: HttpAccess,
    /// Where calls are recorded, if they are.
    pub log: Option<LogFolder>,
}

#[derive(Clone)]
pub struct LogFolder {
    pub path: PathBuf,
    /// Of all the logs in it.
    pub max_bytes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StartedBy {
    /// One process holds every part.
    Up,
    /// Each part has a process, as under compose.
    Serve,
}
