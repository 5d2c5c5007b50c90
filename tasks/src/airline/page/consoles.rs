//! Where a browser finds each part's console.

use axum::http::HeaderMap;
use axum::http::header::HOST;
use toolcost_engine::UsageError;
use toolcost_field_spec::Service;

use crate::airline::stack::{Ports, StackPart, loopback};

/// The whole graph's is served at `origin`, since Apollo Router's own needs the internet.
pub(crate) fn consoles(
    ports: &Ports,
    origin: &str,
) -> Result<Vec<(StackPart, String)>, UsageError> {
    let on_own_port = |part, path: &str| Ok((part, format!("{}{path}", loopback(ports.of(part)?))));
    let rest = Service::ALL.map(StackPart::rest).into_iter().chain([StackPart::RestGateway]);
    let subgraphs = Service::ALL.map(|service| on_own_port(StackPart::subgraph(service), "/"));
    [Ok((StackPart::Router, format!("{origin}/graphql")))]
        .into_iter()
        .chain(rest.map(|part| on_own_port(part, "/docs")))
        .chain(subgraphs)
        .collect()
}

/// This service as the browser reached it. The guard has checked the header.
pub(super) fn own_origin(headers: &HeaderMap) -> String {
    let host = headers.get(HOST).and_then(|host| host.to_str().ok());
    format!("http://{}", host.unwrap_or_default())
}
