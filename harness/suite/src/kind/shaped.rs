//! The tools that a built-in suite has shaped to its own questions, over each transport.

use std::io;
use std::sync::Arc;

use async_trait::async_trait;
use reqwest::header::HeaderMap;
use schemars::JsonSchema;
use serde::Deserialize;
use strum::{Display, EnumString, VariantNames};
use toolcost_mcp_servers::{Client, HttpServers, http_router};
use toolcost_wrapper::HttpAccess;
use toolcost_yaml::{At, Word};

use super::checker::Checker;
use super::server::{Context, Opened, Server};
use crate::open_server::OpenServer;
use crate::vocabulary::BuiltInApi;

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShapedEntry {
    /// The built-in backend that the tools read.
    #[schemars(extend("enum" = "shaped_backends"))]
    backend: At<String>,
    /// How calls reach the tools.
    transport: Option<Word<Transport>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Shaped {
    pub backend: BuiltInApi,
    pub transport: Transport,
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

impl Shaped {
    pub(super) fn check(entry: &ShapedEntry, checker: &mut Checker<'_>) -> Option<Self> {
        let backend = checker.built_in(&entry.backend, |suite| suite.shaped_backends)?;
        Some(Self { backend, transport: entry.transport.map(|word| word.0).unwrap_or_default() })
    }
}

#[async_trait(?Send)]
impl Server for Shaped {
    fn built_in_api(&self) -> Option<BuiltInApi> {
        Some(self.backend)
    }

    fn shows_traffic(&self) -> bool {
        matches!(self.transport, Transport::Pipe | Transport::Direct)
    }

    fn is_called_directly(&self) -> bool {
        self.transport == Transport::Direct
    }

    async fn open(&self, context: &Context<'_>) -> Opened {
        Ok(OpenServer::new(context.backend(self.backend)?.shaped_tools(self.backend.name)?, None))
    }

    async fn connect(&self, context: &Context<'_>) -> Opened {
        let direct = self.open(context).await?;
        let mut servers = HttpServers::default();
        let client = match self.transport {
            Transport::Pipe | Transport::Direct => return Ok(direct),
            Transport::Http => {
                let app = http_router(direct.shared_tools(), &HttpAccess::default());
                let url =
                    servers.serve_on_loopback(app).await?.parse().map_err(io::Error::other)?;
                Client::url(&url, &HeaderMap::new()).await?
            }
            Transport::Stdio => {
                Client::command(context.backend(self.backend)?.shaped_command(self.backend.name)?)
                    .await?
            }
        };
        let kind =
            |name: &str| Some(direct.tools().iter().find(|tool| tool.name == name)?.kind.clone());
        Ok(direct.behind(Arc::new(client.with_kinds(kind).keeping_alive(servers))))
    }
}
