//! The `mcp` part: the built-in conditions and cells over Streamable HTTP, and the stack's page.

use std::path::PathBuf;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::Method;
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use itertools::Itertools;
use serde_json::json;
use toolcost_bill::call_log::CallLogWriter;
use toolcost_engine::{BuiltIns, Error};
use toolcost_mcp_servers::http_router;
use tower::ServiceExt;

use super::built_in::Airline;
use super::definition::NAME;
use super::page::{self, Site, consoles, wants_html};
use super::servers::open_all;
use super::service_settings::ServiceSettings;
use super::stack::{Stack, StackPart, loopback};
use super::watch::Watch;

/// What it serves, and where the rest of the stack is to be seen.
pub struct McpService {
    pub origin: String,
    pub pages: Vec<Link>,
    /// The whole graph's own address. Its console is among the pages.
    pub graph: String,
    pub servers: Vec<Link>,
    pub log_file: Option<PathBuf>,
}

pub struct Link {
    pub name: String,
    pub url: String,
}

impl McpService {
    pub(super) async fn build(
        stack: &Stack,
        settings: ServiceSettings,
    ) -> Result<(Self, Router), Error> {
        let airline = Arc::new(Airline::default());
        let built_ins = BuiltIns::new(vec![airline.clone()]);
        let suite = built_ins.load(NAME)?;
        let servers = open_all(&suite, stack, settings.profile, &built_ins.variables()).await?;
        let log = settings.log.as_ref().map(|folder| {
            let tokens = servers
                .iter()
                .map(|server| (server.counted_as.clone(), server.definition_tokens()));
            CallLogWriter::create(&folder.path, tokens.collect(), folder.max_bytes)
        });
        let watch = Watch::new(log.transpose()?);

        let origin = loopback(settings.ports.of(StackPart::Mcp)?);
        let pages = consoles(&settings.ports, &origin)?.into_iter();
        let mut service = Self {
            pages: pages.map(|(part, url)| Link { name: part.to_string(), url }).collect(),
            graph: format!("{}/graphql", loopback(settings.ports.of(StackPart::Router)?)),
            servers: Vec::new(),
            log_file: watch.log.as_ref().map(|log| log.path().to_owned()),
            origin,
        };
        let health = Json(json!({ "status": "ok", "profile": settings.profile }));
        let mut app = Router::new().route("/health", get(health));
        for server in &servers {
            let router = http_router(watch.over(server), &settings.access);
            let path = format!("/mcp/{}", server.id);
            for spelling in [path.clone(), path.to_lowercase()].into_iter().unique() {
                app = app.nest_service(&spelling, router.clone());
            }
            let url = format!("{}{path}", service.origin);
            service.servers.push(Link { name: server.id.clone(), url });
        }

        let pages = page::routes(Site::new(settings, airline, suite, stack, servers, watch)?);
        let app = app.fallback_service(pages.clone());
        // Around the whole router, which would take the server's name out of the path.
        let app = Router::new().fallback_service(app);
        Ok((service, app.layer(middleware::from_fn_with_state(pages, page_for_browsers))))
    }
}

/// An MCP client never asks for HTML.
async fn page_for_browsers(State(pages): State<Router>, request: Request, next: Next) -> Response {
    let is_server = request.uri().path().starts_with("/mcp/");
    if is_server && request.method() == Method::GET && wants_html(request.headers()) {
        return pages.oneshot(request).await.into_response();
    }
    next.run(request).await
}
