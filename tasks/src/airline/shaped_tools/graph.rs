//! The shaped tools' reads, with the graph doing the joins.

use async_trait::async_trait;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use toolcost_mcp_servers::ApiClient;

use super::records::{CrewedFlight, Departure, FleetFlight};
use super::source::{Fetched, PAGE, Source, parse};

const DEPARTURES: &str = "query($numbers: [String!]!) {
  found: flightsByNumbers(flightNumbers: $numbers) { flightNumber scheduledDeparture gate } }";

const CREWED: &str = "query($ids: [ID!]!) {
  found: flightsByIds(ids: $ids) {
    id aircraft { model }
    assignments(roles: [CAPTAIN, FIRST_OFFICER]) { role crew { name typeRatings { model expiresAt } } } } }";

const FIRST_FROM: &str = "query($origin: String!, $limit: Int!, $cursor: String) {
  found: flights(origin: $origin, limit: $limit, cursor: $cursor) {
    nextCursor
    items { id aircraft { registration advisories { reference description requiresGrounding resolvedAt } } } } }";

pub(super) struct Graph(pub ApiClient);

impl Graph {
    async fn query<T: DeserializeOwned>(&self, query: &str, variables: Value) -> Result<T, String> {
        #[derive(Deserialize)]
        struct Failure {
            errors: Option<Value>,
        }
        #[derive(Deserialize)]
        struct Response<T> {
            data: Data<T>,
        }
        #[derive(Deserialize)]
        struct Data<T> {
            found: T,
        }
        let body = self.0.post_graphql(&json!({ "query": query, "variables": variables })).await?;
        match parse::<Failure>(&body)?.errors {
            Some(errors) => Err(format!("The airline's API failed: {errors}")),
            None => Ok(parse::<Response<T>>(&body)?.data.found),
        }
    }
}

#[async_trait]
impl Source for Graph {
    async fn departures(&self, numbers: &[String]) -> Fetched<Departure> {
        self.query(DEPARTURES, json!({ "numbers": numbers })).await
    }

    async fn crewed(&self, ids: &[String]) -> Fetched<CrewedFlight> {
        self.query(CREWED, json!({ "ids": ids })).await
    }

    async fn first_from(&self, origin: &str, count: usize) -> Fetched<FleetFlight> {
        #[derive(Deserialize)]
        #[serde(rename_all = "camelCase")]
        struct Page {
            items: Vec<FleetFlight>,
            next_cursor: Option<String>,
        }
        let (mut flights, mut cursor) = (Vec::new(), None);
        loop {
            let variables = json!({ "origin": origin, "limit": PAGE.min(count - flights.len()), "cursor": cursor });
            let page: Page = self.query(FIRST_FROM, variables).await?;
            flights.extend(page.items);
            cursor = page.next_cursor;
            if cursor.is_none() || flights.len() >= count {
                return Ok(flights);
            }
        }
    }
}
