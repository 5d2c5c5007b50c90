//! Three tools shaped to the airline suite's questions M1 to M4, with those questions in view.
//!
//! They join where the data is and return verdicts with their evidence. Either backend fills the
//! same typed records, so their results are the same bytes over REST and over GraphQL.

mod graph;
mod records;
mod rest;
mod source;
mod verdicts;

use std::sync::Arc;

use itertools::Itertools;
use jiff::Timestamp;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use toolcost_mcp_servers::{ApiClient, LoadError, Options, Tool, ToolKind, ToolSet, Toolbox};
use url::Url;

use source::{PAGE, Source};

const MAX_DEPARTURES: usize = 500;

/// Where the shaped tools read the airline's data.
#[derive(Clone, Debug)]
pub enum ShapedApi {
    /// The three REST services, in either payload profile.
    Rest {
        /// The base URL of the scheduling service.
        scheduling: Url,
        /// The base URL of the fleet service.
        fleet: Url,
        /// The base URL of the personnel service.
        personnel: Url,
    },
    /// The graph's endpoint.
    Graph(Url),
}

/// The shaped tools over one of the airline's backends.
pub fn shaped_tools(api: &ShapedApi, options: &Options) -> Result<Arc<dyn ToolSet>, LoadError> {
    let source: Arc<dyn Source> = match api {
        ShapedApi::Rest { scheduling, fleet, personnel } => Arc::new(rest::Services {
            scheduling: ApiClient::new(scheduling, options)?,
            fleet: ApiClient::new(fleet, options)?,
            personnel: ApiClient::new(personnel, options)?,
        }),
        ShapedApi::Graph(endpoint) => Arc::new(graph::Graph(ApiClient::new(endpoint, options)?)),
    };
    let mut toolbox = Toolbox::default();
    add(&mut toolbox, &source, departures_tool(), get_departures);
    add(&mut toolbox, &source, pilots_tool(), check_pilots);
    add(&mut toolbox, &source, groundings_tool(), find_grounded_departures);
    Ok(Arc::new(toolbox))
}

fn add<A, F>(
    toolbox: &mut Toolbox,
    source: &Arc<dyn Source>,
    tool: Tool,
    body: fn(Arc<dyn Source>, A) -> F,
) where
    A: DeserializeOwned + Send + 'static,
    F: Future<Output = Result<Value, String>> + Send + 'static,
{
    let source = source.clone();
    toolbox.add_typed(tool.read_only(true), move |given| {
        let result = body(source.clone(), given);
        async move { Ok(result.await?.to_string()) }
    });
}

fn input(properties: Value) -> Value {
    let required =
        properties.as_object().into_iter().flat_map(|object| object.keys()).collect_vec();
    json!({ "type": "object", "properties": properties, "required": required })
}

fn key_list(description: &str) -> Value {
    json!({ "type": "array", "items": { "type": "string" }, "maxItems": PAGE, "description": description })
}

/// The keys of a call, each once.
fn distinct(name: &str, keys: Vec<String>) -> Result<Vec<String>, String> {
    if !(1..=PAGE).contains(&keys.len()) {
        return Err(format!("{name} has {} values; give from 1 to {PAGE} in a call.", keys.len()));
    }
    // REST would split such a key in two, and GraphQL would not.
    if let Some(key) = keys.iter().find(|key| key.contains(',') || key.trim().is_empty()) {
        return Err(format!("{name} holds {key:?}; give one value per item."));
    }
    Ok(keys.iter().map(|key| key.trim().to_owned()).unique().collect())
}

fn departures_tool() -> Tool {
    let description = "Gives the scheduled departure time, in UTC, and the gate of each flight with one of these \
                       flight numbers.";
    let schema = input(json!({ "flightNumbers": key_list("Flight numbers.") }));
    Tool::new("get_departures", description, schema, ToolKind::Data)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ByNumbers {
    flight_numbers: Vec<String>,
}

async fn get_departures(source: Arc<dyn Source>, given: ByNumbers) -> Result<Value, String> {
    let numbers = distinct("flightNumbers", given.flight_numbers)?;
    Ok(verdicts::departures(&numbers, &source.departures(&numbers).await?))
}

fn pilots_tool() -> Tool {
    let description = "For each flight, says whether every pilot holds a type rating for its aircraft's model that \
                       expires after `asOf`. Gives the model, and each pilot's name, role, standing and that \
                       rating's expiry, which is null where the pilot holds none.";
    let schema = input(json!({
        "flightIds": key_list("Flight ids, such as FL-0001."),
        "asOf": { "type": "string", "description": "The present moment, such as 2026-01-31T09:00:00Z." },
    }));
    Tool::new("check_pilots", description, schema, ToolKind::Computed)
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ByIds {
    flight_ids: Vec<String>,
    as_of: String,
}

async fn check_pilots(source: Arc<dyn Source>, given: ByIds) -> Result<Value, String> {
    let ids = distinct("flightIds", given.flight_ids)?;
    let as_of = given.as_of.parse::<Timestamp>();
    let as_of =
        as_of.map_err(|_| "asOf must be a time with an offset, such as 2026-01-31T09:00:00Z.")?;
    Ok(verdicts::pilots(&ids, &source.crewed(&ids).await?, as_of))
}

fn groundings_tool() -> Tool {
    let description = "Checks an airport's first departures, by scheduled time and cancelled flights included, for \
                       aircraft with an advisory that requires grounding and is not resolved. Gives those flights \
                       with their advisories, and the ids of the clear ones.";
    let schema = input(json!({
        "origin": { "type": "string", "description": "The airport's IATA code." },
        "first": { "type": "integer", "minimum": 1, "maximum": MAX_DEPARTURES, "description": "How many to check." },
    }));
    Tool::new("find_grounded_departures", description, schema, ToolKind::Computed)
}

#[derive(Deserialize)]
struct FromAirport {
    origin: String,
    first: usize,
}

async fn find_grounded_departures(
    source: Arc<dyn Source>,
    given: FromAirport,
) -> Result<Value, String> {
    if !(1..=MAX_DEPARTURES).contains(&given.first) {
        return Err(format!("first is {}; choose from 1 to {MAX_DEPARTURES}.", given.first));
    }
    Ok(verdicts::groundings(&source.first_from(&given.origin, given.first).await?))
}
