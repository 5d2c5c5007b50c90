//! A way of packaging an API as tools.

use indexmap::IndexMap;
use strum::{Display, EnumString, VariantNames};
use toolcost_mcp_servers::{GraphMode, OpenApiMode, ToolKind};

use super::template::{Source, Template};
use crate::cell::{Cell, PayloadProfile};
use crate::script::Script;

/// One packaging of an API, on which every task of the suite is tried.
#[derive(Clone, Debug)]
pub struct Condition {
    /// Its id, such as `M-R1`: letters, digits, `-`, `_` and `.`, unique whatever the case.
    pub id: String,
    /// One line for reports.
    pub description: String,
    /// The profiles that it is measured in. Empty when its results do not depend on one.
    pub profiles: Vec<PayloadProfile>,
    /// Which server offers the tools, over which API.
    pub surface: Surface,
    /// The kinds of an outside server's tools, by name. Tools not listed return data.
    pub tool_kinds: IndexMap<String, ToolKind>,
    /// False for a condition that runs only when asked for.
    pub by_default: bool,
    /// Whether it is reported beside the comparison and not in it.
    pub apart: bool,
    /// The tasks that it cannot answer, by task id, each with what is missing.
    pub unable: IndexMap<String, String>,
    /// The user's scripts, by instance id.
    pub(crate) scripts: IndexMap<String, Script>,
}

impl Condition {
    /// One cell per profile, or a single cell where none applies.
    pub fn cells(&self) -> Vec<Cell> {
        let cell = |profile| Cell { condition: self.id.clone(), profile };
        match self.profiles.as_slice() {
            [] => vec![cell(None)],
            profiles => profiles.iter().copied().map(Some).map(cell).collect(),
        }
    }
}

/// Which server offers a condition's tools, over which API.
#[derive(Clone, Debug)]
pub enum Surface {
    /// The built-in server for OpenAPI documents.
    OpenApi {
        /// The API behind it.
        api: RestApi,
        /// How it is packaged.
        mode: OpenApiMode,
        /// Optional parameters that the tools do not offer.
        omit_parameters: Vec<String>,
    },
    /// The built-in server for GraphQL schemas.
    GraphQl {
        /// The API behind it.
        api: GraphApi,
        /// How it is packaged.
        mode: GraphMode,
        /// The persisted operations. Empty unless the mode is `operations`.
        operations: Vec<OperationFile>,
    },
    /// Apollo MCP Server, with `introspect` off.
    Apollo {
        /// The API behind it.
        api: GraphApi,
        /// One tool each. With none, it offers `search`, `validate` and `execute`.
        operations: Vec<OperationFile>,
    },
    /// The tools shaped to the airline's questions.
    Shaped {
        /// The airline backend that they read.
        backend: ShapedBackend,
        /// How calls reach them.
        transport: Transport,
    },
    /// Any MCP server on stdio.
    Command(Program),
    /// Any MCP server on Streamable HTTP.
    Url {
        /// Its address.
        url: Template,
        /// Headers sent with every request.
        headers: IndexMap<String, Template>,
    },
    /// No MCP server: one tool that runs a program with the arguments that the model adds.
    Cli {
        /// The program and its fixed arguments.
        program: Program,
        /// What the model is told about it.
        description: String,
    },
}

impl Surface {
    /// Whether it reads the built-in airline backend.
    pub fn is_airline(&self) -> bool {
        match self {
            Self::OpenApi { api, .. } => !matches!(api, RestApi::Own(_)),
            Self::GraphQl { api, .. } | Self::Apollo { api, .. } => {
                matches!(api, GraphApi::Airline)
            }
            Self::Shaped { .. } => true,
            Self::Command(_) | Self::Url { .. } | Self::Cli { .. } => false,
        }
    }
}

/// A REST API.
#[derive(Clone, Debug)]
pub enum RestApi {
    /// The airline's three services.
    Airline,
    /// The airline's gateway, which can expand relations.
    AirlineGateway,
    /// The user's.
    Own(Box<OwnRestApi>),
}

/// A user's REST API.
#[derive(Clone, Debug)]
pub struct OwnRestApi {
    /// Its OpenAPI document.
    pub spec: Source,
    /// Where requests go.
    pub base_url: Template,
    /// Headers sent with every request.
    pub headers: IndexMap<String, Template>,
    /// Keep only operations with one of these tags. Empty keeps all.
    pub tags: Vec<String>,
    /// Keep only operations under one of these paths. Empty keeps all.
    pub paths: Vec<String>,
    /// Whether methods that change data are offered.
    pub allow_writes: bool,
}

/// A GraphQL API.
#[derive(Clone, Debug)]
pub enum GraphApi {
    /// The airline's graph.
    Airline,
    /// The user's.
    Own(OwnGraphApi),
}

/// A user's GraphQL API.
#[derive(Clone, Debug)]
pub struct OwnGraphApi {
    /// Its SDL. With none, the endpoint is introspected.
    pub schema: Option<Source>,
    /// Where operations go.
    pub endpoint: Template,
    /// Headers sent with every request.
    pub headers: IndexMap<String, Template>,
    /// Whether mutations are allowed.
    pub allow_writes: bool,
}

/// A file of persisted GraphQL operations.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OperationFile {
    /// The file's name, such as `FlightRoster.graphql`.
    pub name: String,
    /// Its text.
    pub text: String,
}

/// A program to start, without a shell.
#[derive(Clone, Debug)]
pub struct Program {
    /// The program, then its arguments. Never empty.
    pub command: Vec<Template>,
    /// Variables to set for it.
    pub env: IndexMap<String, Template>,
    /// The folder to start it in: the suite's, unless that is built in.
    pub folder: Option<std::path::PathBuf>,
}

/// The airline backend that the shaped tools read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum ShapedBackend {
    /// The three REST services.
    Rest,
    /// The graph.
    Graphql,
}

/// How calls reach a built-in server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Transport {
    /// MCP over an in-memory pipe, as for every other built-in server.
    #[default]
    Pipe,
    /// Function calls, with no MCP.
    Direct,
    /// MCP on the stdio of a child process.
    Stdio,
    /// MCP over Streamable HTTP on loopback.
    Http,
}
