//! Where a conversation was recorded.

use serde::{Serialize, Serializer};

#[derive(Clone, Debug)]
pub struct Origin {
    pub source: SourceKind,
    /// What its source calls it. A sub-agent has its parent's.
    pub id: Option<String>,
    /// The folder in which the agent worked, or the like.
    pub project: Option<String>,
    /// MCP servers whose tools the agent had, where the source names them apart from the requests.
    pub servers: Vec<String>,
}

impl Origin {
    /// With nothing else known yet.
    pub fn new(source: SourceKind) -> Self {
        Self { source, id: None, project: None, servers: Vec::new() }
    }
}

/// A kind of record. Each module of `sources` declares its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SourceKind {
    pub recorded_by: RecordedBy,
    /// Its name in the bill's JSON.
    pub id: &'static str,
    /// Its name for people.
    pub name: &'static str,
}

impl Serialize for SourceKind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

/// What made a record, the most complete first. Where two records hold the same call, the more
/// complete record is billed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RecordedBy {
    /// The agent, in its own files.
    Agent,
    /// toolcost's proxy in a run, which also knows the suite and the condition.
    Run,
    Proxy,
    /// A program that converted the agent's files.
    Converter,
    Telemetry,
    /// The agent, in what it printed. That leaves out calls, and makes up for them in closing figures.
    AgentOutput,
}

impl RecordedBy {
    /// Whether its calls lack the ids that the agent's own records give them.
    pub fn is_outside_the_agent(self) -> bool {
        !matches!(self, Self::Agent | Self::AgentOutput)
    }
}
