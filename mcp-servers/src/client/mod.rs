//! A connection to any MCP server, as a tool set.
//!
//! Its constructors return boxed futures. An `async fn` is compiled again in every crate that
//! awaits it, and these would take the whole MCP client along.

mod connection;
mod http;
mod listing;
mod old_sse;
mod process;
mod replies;

use std::any::Any;
use std::sync::Arc;

use ::http::HeaderMap;
use async_trait::async_trait;
use futures::future::BoxFuture;
use rmcp::ServiceError;
use rmcp::model::{CallToolRequestParams, CallToolResult};
use rmcp::service::ClientLifecycleMode;
use tokio::process::Command;
use toolcost_process::program_name;
use toolcost_text::with_causes;
use toolcost_wrapper::http_client::without_secrets;
use toolcost_wrapper::secrets::Secrets;
use url::Url;

use self::listing::list_tools;
use self::process::{Launcher, Process};
use crate::reply::{to_reply, to_result};
use crate::server::serve_pipe;
use crate::stream::{Reader, Writer};
use crate::{CallError, JsonObject, Reply, Tool, ToolKind, ToolSet};
use connection::{Connection, Failure, PIPE_BYTES, START_TIMEOUT, open_streams, stateless};

/// Why no tools could be had from a server.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{server}: {cause}")]
pub struct ConnectError {
    server: String,
    cause: String,
}

/// An MCP server's tools. Dropping it ends the server's process, if it started one.
pub struct Client {
    connection: Connection,
    tools: Vec<Tool>,
    notices: Vec<String>,
    process: Option<Process>,
    secrets: Secrets,
    /// Dropped last, after the connection and the process.
    _kept_alive: Option<Box<dyn Any + Send + Sync>>,
}

impl Client {
    /// Speaks MCP to `tools` through a pipe in memory.
    pub fn in_memory(tools: Arc<dyn ToolSet>) -> BoxFuture<'static, Result<Self, ConnectError>> {
        Box::pin(async move {
            let (from_client, to_server) = tokio::io::duplex(PIPE_BYTES);
            let (from_server, to_client) = tokio::io::duplex(PIPE_BYTES);
            tokio::spawn(serve_pipe(tools.clone(), Box::new(from_client), Box::new(to_client)));
            let kind_of =
                |name: &str| tools.tools().iter().find(|t| t.name == name).map(|t| t.kind.clone());
            Ok(Self::streams(Box::new(from_server), Box::new(to_server)).await?.with_kinds(kind_of))
        })
    }

    /// Speaks MCP on a pair of streams, such as those of a process that the caller owns.
    pub fn streams(
        from_server: Reader,
        to_server: Writer,
    ) -> BoxFuture<'static, Result<Self, ConnectError>> {
        let connection = open_streams(from_server, to_server, ClientLifecycleMode::Initialize);
        Box::pin(connect("the piped server", Secrets::default(), async {
            Ok((connection.await?, None))
        }))
    }

    /// Starts `command` and speaks MCP on its standard input and output.
    pub fn command(command: Command) -> BoxFuture<'static, Result<Self, ConnectError>> {
        Box::pin(async move {
            let secrets = Secrets::from_command(command.as_std());
            let program = program_name(&command);
            let mut launcher = Launcher::new(command);
            connect(&program, secrets, async {
                let (connection, process) =
                    match launcher.open(ClientLifecycleMode::Initialize).await {
                        Err(failure) if failure.was_refused => launcher.open(stateless()).await?,
                        opened => opened?,
                    };
                Ok((connection, Some(process)))
            })
            .await
        })
    }

    /// Speaks MCP over HTTP to `url`, sending `headers` with every request.
    pub fn url<'a>(
        url: &'a Url,
        headers: &'a HeaderMap,
    ) -> BoxFuture<'a, Result<Self, ConnectError>> {
        Box::pin(async move {
            connect(&without_secrets(url), Secrets::from_request(url, headers), async {
                Ok((http::connect(url, headers).await?, None))
            })
            .await
        })
    }

    /// Declares what the tools' results are, which MCP does not say. The default is data.
    #[must_use]
    pub fn with_kinds(mut self, kind_of: impl Fn(&str) -> Option<ToolKind>) -> Self {
        for tool in &mut self.tools {
            if let Some(kind) = kind_of(&tool.name) {
                tool.kind = kind;
            }
        }
        self
    }

    /// Keeps what the server needs, such as its folder of settings, for as long as the client lives.
    #[must_use]
    pub fn keeping_alive(self, resource: impl Any + Send + Sync) -> Self {
        Self { _kept_alive: Some(Box::new(resource)), ..self }
    }

    /// What the server asks agents to add to their system prompt.
    pub fn instructions(&self) -> Option<String> {
        self.connection.peer_info()?.instructions.clone()
    }

    /// What the server did against the protocol, and was forgiven.
    pub fn notices(&self) -> Vec<String> {
        let notices =
            self.notices.iter().cloned().chain(self.process.iter().flat_map(Process::notices));
        notices.map(|notice| self.secrets.redact(notice)).collect()
    }

    /// Ends the connection, and waits for the server's process, if any, to be gone.
    pub async fn close(&self) {
        self.connection.cancellation_token().cancel();
        if let Some(process) = &self.process {
            process.stop().await;
        }
    }

    async fn request(
        &self,
        name: &str,
        arguments: JsonObject,
    ) -> Result<CallToolResult, CallError> {
        if !self.tools.iter().any(|tool| tool.name == name) {
            return Err(CallError::UnknownTool(name.into()));
        }
        let request = CallToolRequestParams::new(name.to_owned()).with_arguments(arguments);
        match self.connection.call_tool(request).await {
            Ok(result) => Ok(result),
            Err(ServiceError::McpError(error)) if error.code == replies::UNREADABLE => {
                Err(CallError::Unusable(self.secrets.redact(error.message.into())))
            }
            // Many servers report bad arguments this way, and agents show that to the model.
            Err(ServiceError::McpError(error)) => Ok(to_result(Reply::error(error.message))),
            Err(error) => {
                let fault = self.process.as_ref().and_then(Process::fault);
                let cause = fault.unwrap_or_else(|| with_causes(&error));
                Err(CallError::Transport(self.secrets.redact(cause)))
            }
        }
    }
}

#[async_trait]
impl ToolSet for Client {
    fn tools(&self) -> &[Tool] {
        &self.tools
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        let reply = to_reply(self.request(name, arguments).await?);
        Ok(Reply { text: self.secrets.redact(reply.text), ..reply })
    }

    async fn call_for_mcp_result(
        &self,
        name: &str,
        arguments: JsonObject,
    ) -> Result<CallToolResult, CallError> {
        let result = self.request(name, arguments).await?;
        let unusable = |error: serde_json::Error| CallError::Unusable(error.to_string());
        let mut result = serde_json::to_value(result).map_err(unusable)?;
        self.secrets.redact_json(&mut result);
        serde_json::from_value(result).map_err(unusable)
    }
}

async fn connect(
    server: &str,
    secrets: Secrets,
    handshake: impl Future<Output = Result<(Connection, Option<Process>), Failure>>,
) -> Result<Client, ConnectError> {
    let listed = tokio::time::timeout(START_TIMEOUT, async {
        let (connection, process) = handshake.await.map_err(|failure| failure.cause)?;
        let ((mut tools, notices), process) = match (list_tools(&connection).await, process) {
            (Err(cause), Some(process)) => {
                drop(connection);
                return Err(process.give_up(cause).await);
            }
            (listed, process) => (listed?, process),
        };
        for tool in &mut tools {
            tool.description = secrets.redact(std::mem::take(&mut tool.description));
        }
        Ok(Client {
            connection,
            tools,
            notices,
            process,
            secrets: secrets.clone(),
            _kept_alive: None,
        })
    });
    let late = |_| Err(format!("no list of tools within {START_TIMEOUT:?}; is it an MCP server?"));
    listed.await.unwrap_or_else(late).map_err(|cause| ConnectError {
        server: secrets.redact(server.into()),
        cause: secrets.redact(cause),
    })
}
