//! Offers a tool set over MCP, to clients with and without the `initialize` handshake.

use std::sync::Arc;

use futures::future::BoxFuture;
use rmcp::{
    ErrorData, RoleServer, ServerHandler, ServiceExt,
    model::{
        self, CallToolRequestParams, CallToolResponse, Implementation, ListToolsResult, MetaObject,
        PaginatedRequestParams, ServerCapabilities, ServerConfig,
    },
    service::{RequestContext, ServerInitializeError},
    transport::{
        StreamableHttpServerConfig, StreamableHttpService,
        streamable_http_server::session::never::NeverSessionManager,
    },
};
use toolcost_wrapper::{HttpAccess, LOOPBACK_HOSTS};

use crate::stream::{Reader, Writer};
use crate::{CallError, JsonObject, Tool, ToolSet};

/// Why a server stopped before its client left.
#[derive(Debug, thiserror::Error)]
#[error("the MCP connection failed: {0}")]
pub struct ServeError(String);

/// Serves one client on standard input and output, until it closes them.
pub fn serve_stdio(tools: Arc<dyn ToolSet>) -> BoxFuture<'static, Result<(), ServeError>> {
    Box::pin(serve_pipe(tools, Box::new(tokio::io::stdin()), Box::new(tokio::io::stdout())))
}

/// Serves Streamable HTTP on whatever path the router is mounted. It keeps no sessions, so idle
/// clients cost nothing and any replica can answer any request.
pub fn http_router(tools: Arc<dyn ToolSet>, access: &HttpAccess) -> axum::Router {
    http_router_with_meta(tools, access, JsonObject::new())
}

/// As [`http_router`], with this `_meta` on every tool, which is where some agents take settings.
pub fn http_router_with_meta(
    tools: Arc<dyn ToolSet>,
    access: &HttpAccess,
    meta: JsonObject,
) -> axum::Router {
    let handler = Handler { tools, meta };
    let hosts = LOOPBACK_HOSTS.map(String::from).into_iter().chain(access.hosts.iter().cloned());
    let origins = LOOPBACK_HOSTS.map(|host| format!("http://{host}:*"));
    let config = StreamableHttpServerConfig::default()
        .with_allowed_hosts(hosts)
        .with_allowed_origins(origins.into_iter().chain(access.origins.iter().cloned()))
        .with_legacy_session_mode(false)
        .with_json_response(true);
    let sessions = Arc::new(NeverSessionManager::default());
    let service = StreamableHttpService::new(move || Ok(handler.clone()), sessions, config);
    access.require_token(axum::Router::new().fallback_service(service))
}

pub(crate) async fn serve_pipe(
    tools: Arc<dyn ToolSet>,
    input: Reader,
    output: Writer,
) -> Result<(), ServeError> {
    match (Handler { tools, meta: JsonObject::new() }).serve((input, output)).await {
        Ok(running) => {
            running.waiting().await.map(drop).map_err(|error| ServeError(error.to_string()))
        }
        Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
        Err(error) => Err(ServeError(error.to_string())),
    }
}

#[derive(Clone)]
struct Handler {
    tools: Arc<dyn ToolSet>,
    meta: JsonObject,
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("toolcost", env!("CARGO_PKG_VERSION")))
    }

    async fn list_tools(
        &self,
        _page: Option<PaginatedRequestParams>,
        _context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = self.tools.tools().iter().map(|tool| {
            let mut listed = model::Tool::new(
                tool.name.clone(),
                tool.description.clone(),
                tool.input_schema.clone(),
            );
            let meta: JsonObject = self.meta.clone().into_iter().chain(tool.meta()).collect();
            listed.meta = (!meta.is_empty()).then_some(MetaObject(meta));
            listed.annotations.clone_from(&tool.annotations);
            listed
        });
        Ok(ListToolsResult::with_all_items(tools.collect()))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let arguments = request.arguments.unwrap_or_default();
        let call = self.tools.call_for_mcp_result(&request.name, arguments);
        match context.ct.run_until_cancelled(call).await {
            Some(Ok(result)) => Ok(result.into()),
            Some(Err(CallError::UnknownTool(name))) => {
                let message = Tool::named(&name, self.tools.tools()).err().unwrap_or_default();
                Err(ErrorData::invalid_params(message, None))
            }
            Some(Err(error)) => Err(ErrorData::internal_error(error.to_string(), None)),
            None => Err(ErrorData::internal_error("the call was cancelled", None)),
        }
    }
}
