//! The shaped tools' reads over the three REST services, joined here.

use std::collections::HashMap;

use async_trait::async_trait;
use futures::future::try_join_all;
use futures::try_join;
use itertools::Itertools;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toolcost_mcp_servers::ApiClient;

use super::records::{CrewedFlight, Departure, Duty, FleetFlight, unpadded};
use super::source::{Fetched, PAGE, Source, parse};

pub(super) struct Services {
    pub scheduling: ApiClient,
    pub fleet: ApiClient,
    pub personnel: ApiClient,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Flight {
    id: String,
    #[serde(deserialize_with = "unpadded")]
    aircraft_id: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Assignment {
    #[serde(deserialize_with = "unpadded")]
    flight_id: String,
    #[serde(deserialize_with = "unpadded")]
    role: String,
    #[serde(deserialize_with = "unpadded")]
    crew_id: String,
}

#[async_trait]
impl Source for Services {
    async fn departures(&self, numbers: &[String]) -> Fetched<Departure> {
        let query = [
            ("flightNumbers", &*numbers.join(",")),
            ("fields", "flightNumber,scheduledDeparture,gate"),
        ];
        list(&self.scheduling, "/v2/flights", &query, usize::MAX).await
    }

    async fn crewed(&self, ids: &[String]) -> Fetched<CrewedFlight> {
        let ids = ids.join(",");
        let by_id = [("ids", &*ids), ("fields", "aircraftId")];
        let pilots = [
            ("flightIds", &*ids),
            ("roles", "CAPTAIN,FIRST_OFFICER"),
            ("fields", "flightId,role,crewId"),
        ];
        let (flights, assignments) = try_join!(
            list::<Flight>(&self.scheduling, "/v2/flights", &by_id, usize::MAX),
            list::<Assignment>(&self.personnel, "/v2/assignments", &pilots, usize::MAX),
        )?;
        let (aircraft, crew) = try_join!(
            by_ids(
                &self.fleet,
                "/v2/aircraft",
                flights.iter().map(|flight| &*flight.aircraft_id).collect(),
                "model"
            ),
            by_ids(
                &self.personnel,
                "/v2/crew",
                assignments.iter().map(|assignment| &*assignment.crew_id).collect(),
                "name,typeRatings"
            ),
        )?;
        let duty = |assignment: &Assignment| {
            Ok::<_, String>(Duty {
                role: assignment.role.clone(),
                crew: follow(&crew, &assignment.crew_id)?,
            })
        };
        let crewed = |flight: Flight| {
            let assignments = assignments
                .iter()
                .filter(|assignment| assignment.flight_id == flight.id)
                .map(duty)
                .try_collect()?;
            Ok(CrewedFlight {
                aircraft: follow(&aircraft, &flight.aircraft_id)?,
                assignments,
                id: flight.id,
            })
        };
        flights.into_iter().map(crewed).collect()
    }

    async fn first_from(&self, origin: &str, count: usize) -> Fetched<FleetFlight> {
        let query = [("origin", origin), ("fields", "aircraftId")];
        let flights: Vec<Flight> = list(&self.scheduling, "/v2/flights", &query, count).await?;
        let ids = flights.iter().map(|flight| &*flight.aircraft_id).collect();
        let aircraft = by_ids(&self.fleet, "/v2/aircraft", ids, "registration,advisories").await?;
        let joined = |flight: Flight| {
            Ok(FleetFlight { aircraft: follow(&aircraft, &flight.aircraft_id)?, id: flight.id })
        };
        flights.into_iter().map(joined).collect()
    }
}

/// The first `most` records of a list, page by page.
async fn list<T: DeserializeOwned>(
    service: &ApiClient,
    path: &str,
    query: &[(&str, &str)],
    most: usize,
) -> Fetched<T> {
    #[derive(Deserialize)]
    struct Page<T> {
        meta: Meta,
        data: Vec<T>,
    }
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Meta {
        next_cursor: Option<String>,
    }
    let (mut records, mut cursor) = (Vec::new(), None);
    loop {
        let mut pairs = query
            .iter()
            .map(|(name, value)| ((*name).to_owned(), (*value).to_owned()))
            .collect_vec();
        pairs.push(("limit".into(), PAGE.min(most - records.len()).to_string()));
        pairs.extend(cursor.map(|cursor| ("cursor".into(), cursor)));
        let page: Page<T> = parse(&service.get(path, &pairs).await?)?;
        records.extend(page.data);
        cursor = page.meta.next_cursor;
        if cursor.is_none() || records.len() >= most {
            return Ok(records);
        }
    }
}

async fn by_ids<T: DeserializeOwned>(
    service: &ApiClient,
    path: &str,
    ids: Vec<&str>,
    fields: &str,
) -> Result<HashMap<String, T>, String> {
    #[derive(Deserialize)]
    struct Keyed<T> {
        id: String,
        #[serde(flatten)]
        record: T,
    }
    let ids = ids.into_iter().unique().collect_vec();
    let batches = ids.chunks(PAGE).map(|batch| batch.join(",")).collect_vec();
    let pages = batches.into_iter().map(|batch| async move {
        list::<Keyed<T>>(service, path, &[("ids", &batch), ("fields", fields)], PAGE).await
    });
    Ok(try_join_all(pages)
        .await?
        .into_iter()
        .flatten()
        .map(|keyed| (keyed.id, keyed.record))
        .collect())
}

fn follow<T: Clone>(records: &HashMap<String, T>, id: &str) -> Result<T, String> {
    records.get(id).cloned().ok_or_else(|| format!("The airline's API has no record {id}."))
}
