//! MCP servers that are not ours.

use async_trait::async_trait;
use indexmap::IndexMap;
use toolcost_mcp_servers::Client;
use toolcost_yaml::{At, List};

use super::checker::Checker;
use super::program::Program;
use super::server::{Context, Opened, Server};
use crate::template::Template;

#[derive(Clone, Debug, PartialEq)]
pub struct StdioServer(pub Program);

impl StdioServer {
    pub(super) fn check(command: &At<List<At<String>>>, checker: &mut Checker<'_>) -> Option<Self> {
        Program::check(command, checker).map(Self)
    }
}

#[async_trait(?Send)]
impl Server for StdioServer {
    async fn open(&self, context: &Context<'_>) -> Opened {
        Ok(context.declare_kinds(Client::command(self.0.launcher(context.variables)?()).await?))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct HttpServer {
    pub url: Template,
    /// Sent with every request.
    pub headers: IndexMap<String, Template>,
}

impl HttpServer {
    pub(super) fn check(url: &At<String>, checker: &mut Checker<'_>) -> Option<Self> {
        Some(Self { url: checker.address(url)?, headers: checker.take_headers() })
    }
}

#[async_trait(?Send)]
impl Server for HttpServer {
    async fn open(&self, context: &Context<'_>) -> Opened {
        let (url, headers) =
            (context.variables.url(&self.url)?, context.variables.headers(&self.headers)?);
        Ok(context.declare_kinds(Client::url(&url, &headers).await?))
    }
}
