//! Offers a tool set over MCP, to clients with and without the `initialize` handshake.

use std::sync::Arc;

use axum::extract::Request;
use axum::middleware::{self, Next};
use axum::response::IntoResponse;
use futures::future::BoxFuture;
use http::uri::Authority;
use http::{HeaderMap, StatusCode, header};
use rmcp::{
    ErrorData, RoleServer, ServerHandler, ServiceExt,
    model::{
        self, CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock,
        Implementation, ListToolsResult, MetaObject, PaginatedRequestParams, ServerCapabilities,
        ServerConfig,
    },
    service::{RequestContext, ServerInitializeError},
    transport::{
        StreamableHttpServerConfig, StreamableHttpService,
        streamable_http_server::session::never::NeverSessionManager,
    },
};

use subtle::ConstantTimeEq;
use url::Url;

use crate::stream::{Reader, Writer};
use crate::{CallError, JsonObject, Tool, ToolSet};

const LOOPBACK_HOSTS: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// Who may call over HTTP, besides loopback. The checks stop a web page from reaching the tools.
#[derive(Clone, Default)]
pub struct HttpAccess {
    /// Further values of the `Host` header, with or without a port.
    pub hosts: Vec<String>,
    /// Further values of the `Origin` header, such as `https://app.example.com:443`.
    pub origins: Vec<String>,
    /// What every request must bear, from loopback too.
    pub token: Option<Arc<str>>,
}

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
    let handler = Handler { tools, meta: (!meta.is_empty()).then_some(MetaObject(meta)) };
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

impl HttpAccess {
    fn require_token(&self, router: axum::Router) -> axum::Router {
        let Some(token) = self.token.clone() else { return router };
        router.layer(middleware::from_fn(move |request: Request, next: Next| {
            let is_allowed = bears(request.headers(), &token);
            async move {
                if is_allowed {
                    return next.run(request).await;
                }
                let message = "Send this server's token as `Authorization: Bearer TOKEN`.";
                (StatusCode::UNAUTHORIZED, [(header::WWW_AUTHENTICATE, "Bearer")], message)
                    .into_response()
            }
        }))
    }

    /// All the checks, for routes that the MCP library does not serve and so does not check.
    pub fn guard(&self, router: axum::Router) -> axum::Router {
        let access = self.clone();
        self.require_token(router).layer(middleware::from_fn(
            move |request: Request, next: Next| {
                let is_allowed = access.allows(request.headers());
                async move {
                    let message = "This Host or Origin is not allowed. The server takes more with --allow-host and --allow-origin.";
                    if is_allowed {
                        next.run(request).await
                    } else {
                        (StatusCode::FORBIDDEN, message).into_response()
                    }
                }
            },
        ))
    }

    fn allows(&self, headers: &HeaderMap) -> bool {
        let text = |name| headers.get(name).map(|value| value.to_str().unwrap_or_default());
        let host = text(header::HOST).and_then(|host| host.parse::<Authority>().ok());
        let has_host = host.is_some_and(|host| {
            let mut known = LOOPBACK_HOSTS.into_iter().chain(self.hosts.iter().map(String::as_str));
            known.any(|known| {
                [host.as_str(), host.host()].iter().any(|own| own.eq_ignore_ascii_case(known))
            })
        });
        let is_known = |origin: &str| {
            let Ok(url) = Url::parse(origin) else { return false };
            let any_port = format!("{}://{}:*", url.scheme(), url.host_str().unwrap_or_default());
            let is_it = |known: &String| {
                *known == any_port
                    || Url::parse(known).is_ok_and(|known| known.origin() == url.origin())
            };
            url.scheme() == "http"
                && url.host_str().is_some_and(|host| LOOPBACK_HOSTS.contains(&host))
                || self.origins.iter().any(is_it)
        };
        has_host && text(header::ORIGIN).is_none_or(is_known)
    }
}

fn bears(headers: &HeaderMap, token: &str) -> bool {
    let given = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
    given.and_then(|value| value.split_once(' ')).is_some_and(|(scheme, given)| {
        scheme.eq_ignore_ascii_case("bearer")
            && bool::from(given.trim().as_bytes().ct_eq(token.as_bytes()))
    })
}

pub(crate) async fn serve_pipe(
    tools: Arc<dyn ToolSet>,
    input: Reader,
    output: Writer,
) -> Result<(), ServeError> {
    match (Handler { tools, meta: None }).serve((input, output)).await {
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
    meta: Option<MetaObject>,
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
            listed.meta.clone_from(&self.meta);
            listed.annotations.clone_from(&tool.annotations);
            listed
        });
        Ok(ListToolsResult::with_all_items(tools.collect()))
    }

    /// Sends text alone: with `structuredContent` beside it, some agents pay for a result twice.
    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let call = self.tools.call(&request.name, request.arguments.unwrap_or_default());
        match context.ct.run_until_cancelled(call).await {
            Some(Ok(reply)) => {
                let result =
                    if reply.is_error { CallToolResult::error } else { CallToolResult::success };
                Ok(result(vec![ContentBlock::text(reply.text)]).into())
            }
            Some(Err(CallError::UnknownTool(name))) => {
                let message = Tool::named(&name, self.tools.tools()).err().unwrap_or_default();
                Err(ErrorData::invalid_params(message, None))
            }
            Some(Err(error)) => Err(ErrorData::internal_error(error.to_string(), None)),
            None => Err(ErrorData::internal_error("the call was cancelled", None)),
        }
    }
}
