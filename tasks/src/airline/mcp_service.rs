//! The `mcp` part: every built-in condition over Streamable HTTP, and the start page.

use std::sync::Arc;

use askama::Template;
use axum::http::StatusCode;
use axum::response::Html;
use axum::routing::get;
use axum::{Json, Router};
use itertools::Itertools;
use serde_json::json;
use toolcost_engine::{BuiltIns, Error, UsageError};
use toolcost_field_spec::Service;
use toolcost_mcp_servers::{HttpAccess, http_router};
use toolcost_suite::kind::ConditionKind;
use toolcost_suite::{Profile, Reach};

use super::built_in::Airline;
use super::definition::NAME;
use super::stack::{Ports, Stack, StackError, StackPart, loopback};

/// What it serves, and where the rest of the stack is to be seen.
#[derive(Template)]
#[template(path = "start.html")]
pub struct McpService {
    pub profile: Profile,
    pub origin: String,
    pub pages: Vec<Link>,
    pub servers: Vec<Link>,
}

pub struct Link {
    pub name: String,
    pub url: String,
    pub description: String,
}

impl McpService {
    /// `ports` are those that a browser on the user's machine reaches.
    pub(super) async fn build(
        stack: &Stack,
        profile: Profile,
        ports: &Ports,
        access: &HttpAccess,
    ) -> Result<(Self, Router), Error> {
        let built_ins = BuiltIns::new(vec![Arc::new(Airline::default())]);
        let variables = built_ins.variables();
        let origin = loopback(ports.of(StackPart::Mcp)?);
        let mut service = Self { profile, origin, pages: pages(ports)?, servers: Vec::new() };
        let mut app = Router::new();
        for condition in &built_ins.load(NAME)?.conditions {
            // Apollo's server has its own containers.
            if matches!(condition.kind, ConditionKind::Apollo(_))
                || condition.why_not_served().is_some()
            {
                continue;
            }
            // Every server follows the profile that is running.
            let mut condition = condition.clone();
            condition.only_profile = None;
            let tools = condition
                .open(Reach::Directly, None, Some(stack), &variables)
                .await
                .map_err(StackError::from)?;
            let server = http_router(tools, access);
            let path = format!("/mcp/{}", condition.id);
            for spelling in [path.clone(), path.to_lowercase()].into_iter().unique() {
                app = app.nest_service(&spelling, server.clone());
            }
            service.servers.push(Link {
                name: condition.id.clone(),
                url: format!("{}{path}", service.origin),
                description: condition.description.clone(),
            });
        }
        let conditions = service.servers.iter().map(|server| &server.name).join(", ");
        let unknown = format!("No such path. Use /mcp/CONDITION, with one of {conditions}.\n");
        let app = app
            .route("/", get(Html(service.render().map_err(StackError::from)?)))
            .route("/health", get(Json(json!({ "status": "ok", "profile": profile }))))
            .fallback((StatusCode::NOT_FOUND, unknown));
        Ok((service, app))
    }
}

fn pages(ports: &Ports) -> Result<Vec<Link>, UsageError> {
    let page = |part: StackPart, path: &str, description: &str| {
        let url = format!("{}{path}", loopback(ports.of(part)?));
        Ok(Link { name: part.to_string(), url, description: description.to_owned() })
    };
    let rest = Service::ALL.map(|service| page(StackPart::rest(service), "/docs", "OpenAPI docs"));
    let subgraphs = Service::ALL.map(|service| page(StackPart::subgraph(service), "/", "GraphiQL"));
    let graph = page(StackPart::Router, "/graphql", "The whole graph, with a query editor");
    let gateway = page(StackPart::RestGateway, "/docs", "OpenAPI docs");
    [graph].into_iter().chain(rest).chain([gateway]).chain(subgraphs).collect()
}
