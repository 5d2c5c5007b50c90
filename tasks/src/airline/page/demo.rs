//! One question, asked live of three servers, with no agent.

use serde_json::{Value, json};
use toolcost_proxy::count_tokens;
use toolcost_report::number::{counted, percent};
use url::form_urlencoded::Serializer;

use super::bars::{Bar, Bars};
use super::site::Site;
use super::text::number;
use crate::airline::servers::Server;

/// Fat REST, lean REST and GraphQL, each with its name and what sets it apart.
pub(super) const FIRST_SERVERS: [(&str, &str, &str); 3] = [
    ("M-R1-fat", "Plain REST, full records (fat)", "Every reply holds whole records."),
    ("M-R1-lean", "REST, chosen fields (lean)", "The agent names the fields that it wants."),
    ("M-G1", "GraphQL", "The agent writes its own queries."),
];
const QUERY: &str =
    r#"{ flights(origin: "SFO", limit: 5) { items { flightNumber gate aircraft { model } } } }"#;

pub(super) struct Demo {
    /// How many fewer or more tokens GraphQL's results have than fat REST's, such as `98% fewer`.
    pub(super) difference: String,
    pub(super) bars: Bars,
}

/// `None` if a call fails, as when a service is down.
pub(super) async fn ask(site: &Site) -> Option<Demo> {
    let mut bars = Vec::new();
    for (id, name, _) in FIRST_SERVERS {
        let server = site.server(id).ok()?;
        let calls = calls_to(server).await?;
        let (tool, arguments, _) = calls.first()?;
        let query = Serializer::new(String::new())
            .append_pair("arguments", &arguments.to_string())
            .finish();
        bars.push(Bar {
            name: name.to_owned(),
            link: Some(format!("/try/{id}/{tool}?{query}#result")),
            tone: server.tone(),
            tokens: calls.iter().map(|(.., result)| count_tokens(result)).sum(),
            note: format!(
                "in {}, plus {} a turn to list its tools",
                counted(calls.len(), "call"),
                number(server.definition_tokens())
            ),
        });
    }
    let ratio = bars.last()?.tokens as f64 / bars.first()?.tokens as f64;
    let difference =
        format!("{} {}", percent((1.0 - ratio).abs()), if ratio <= 1.0 { "fewer" } else { "more" });
    Some(Demo { difference, bars: Bars(bars) })
}

/// The fewest calls that answer the question, each with its tool, arguments and result.
async fn calls_to(server: &Server) -> Option<Vec<(&'static str, Value, String)>> {
    let call = async |tool: &'static str, arguments: Value| {
        let reply = server.tools.call(tool, arguments.as_object()?.clone()).await.ok()?;
        (!reply.is_error).then_some((tool, arguments, reply.text))
    };
    if server.protocol == Some(toolcost_suite::Protocol::GraphQl) {
        return Some(vec![call("graphql_execute", json!({ "query": QUERY })).await?]);
    }
    let flights = call(
        "listFlight",
        json!({ "origin": "SFO", "limit": 5, "fields": ["flightNumber", "gate", "aircraftId"] }),
    )
    .await?;
    let listed: Value = serde_json::from_str(&flights.2).ok()?;
    let ids: Vec<_> =
        listed["data"].as_array()?.iter().map(|flight| &flight["aircraftId"]["id"]).collect();
    Some(vec![flights, call("listAircraft", json!({ "ids": ids, "fields": ["model"] })).await?])
}
