//! The `mcp` part: every built-in condition over Streamable HTTP, and the start page.

use askama::Template;
use axum::http::StatusCode;
use axum::response::Html;
use axum::routing::get;
use axum::{Json, Router};
use itertools::Itertools;
use serde_json::json;
use toolcost_field_spec::{PayloadProfile, Service};
use toolcost_mcp_servers::{HttpAccess, http_router};
use toolcost_tasks::{Suite, Surface};

use super::{Part, Ports, Stack, listen};
use crate::cli::WrongCall;
use crate::surface;

/// Who may call an MCP server over HTTP, besides this machine.
#[derive(Clone, Debug, Default, clap::Args)]
pub(crate) struct McpAccess {
    /// Accept MCP requests addressed to this host name too
    #[arg(long, value_name = "HOST", env = "MCP_ALLOWED_HOSTS", value_delimiter = ',')]
    allow_host: Vec<String>,
    /// Accept MCP requests from pages of this origin too
    #[arg(long, value_name = "ORIGIN", env = "MCP_ALLOWED_ORIGINS", value_delimiter = ',')]
    allow_origin: Vec<String>,
}

impl McpAccess {
    pub(crate) fn rules(&self) -> HttpAccess {
        let tidy = |list: &[String]| {
            list.iter().map(|it| it.trim().to_owned()).filter(|it| !it.is_empty()).collect()
        };
        HttpAccess { hosts: tidy(&self.allow_host), origins: tidy(&self.allow_origin) }
    }
}

/// What the hub serves, and where the rest of the stack is to be seen.
#[derive(Template)]
#[template(path = "start.html")]
pub(crate) struct Hub {
    pub(crate) profile: PayloadProfile,
    pub(crate) origin: String,
    pub(crate) pages: Vec<Link>,
    pub(crate) servers: Vec<Link>,
}

pub(crate) struct Link {
    pub(crate) name: String,
    pub(crate) url: String,
    pub(crate) description: String,
}

impl Hub {
    /// `ports` are those that a browser on the user's machine reaches.
    pub(crate) async fn build(
        stack: &Stack,
        profile: PayloadProfile,
        ports: &Ports,
        access: &McpAccess,
    ) -> anyhow::Result<(Self, Router)> {
        let origin = super::part::loopback(ports.of(Part::Mcp)?);
        let mut hub = Self { profile, origin, pages: pages(ports)?, servers: Vec::new() };
        let mut app = Router::new();
        for condition in &Suite::load("airline")?.conditions {
            // Apollo's server has its own containers.
            if matches!(condition.surface, Surface::Apollo { .. }) {
                continue;
            }
            let tools = surface::tools(condition, None, Some(stack)).await?;
            let server = http_router(tools, &access.rules());
            let path = format!("/mcp/{}", condition.id);
            for spelling in [path.clone(), path.to_lowercase()].into_iter().unique() {
                app = app.nest_service(&spelling, server.clone());
            }
            hub.servers.push(Link {
                name: condition.id.clone(),
                url: format!("{}{path}", hub.origin),
                description: condition.description.clone(),
            });
        }
        let conditions = hub.servers.iter().map(|server| &server.name).join(", ");
        let unknown = format!("No such path. Use /mcp/CONDITION, with one of {conditions}.\n");
        let app = app
            .route("/", get(Html(hub.render()?)))
            .route("/health", get(Json(json!({ "status": "ok", "profile": profile }))))
            .fallback((StatusCode::NOT_FOUND, unknown));
        Ok((hub, app))
    }

    pub(crate) async fn listen(ports: &Ports) -> anyhow::Result<tokio::net::TcpListener> {
        listen::on_port(Part::Mcp, ports.of(Part::Mcp)?).await
    }
}

fn pages(ports: &Ports) -> Result<Vec<Link>, WrongCall> {
    let page = |part: Part, path: &str, description: &str| {
        let url = format!("{}{path}", super::part::loopback(ports.of(part)?));
        Ok(Link { name: part.to_string(), url, description: description.to_owned() })
    };
    let rest = Service::ALL.map(|service| page(Part::rest(service), "/docs", "OpenAPI docs"));
    let subgraphs = Service::ALL.map(|service| page(Part::subgraph(service), "/", "GraphiQL"));
    let graph = page(Part::Router, "/graphql", "The whole graph, with a query editor");
    let gateway = page(Part::RestGateway, "/docs", "OpenAPI docs");
    [graph].into_iter().chain(rest).chain([gateway]).chain(subgraphs).collect()
}
