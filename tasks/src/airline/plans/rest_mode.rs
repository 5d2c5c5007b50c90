//! How each REST condition is explored, and how a request is put to it.

use itertools::Itertools;
use serde_json::{Map, Value, json};
use toolcost_suite::{Call, Flow, History, give_up};

use super::need::{MAX_PAGE, Need};
use crate::airline::questions::Flights;

/// A whole padded page has to fit the code tool's limit on output.
const CODE_PAGE: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RestMode {
    Tools,
    Discovery,
    Bare,
    Code,
    Gateway { expands: bool },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Resource {
    entity: &'static str,
    service: &'static str,
    path: &'static str,
}

pub(super) const FLIGHTS: Resource =
    Resource { entity: "Flight", service: "scheduling", path: "/v2/flights" };
pub(super) const AIRCRAFT: Resource =
    Resource { entity: "Aircraft", service: "fleet", path: "/v2/aircraft" };
pub(super) const CREW: Resource =
    Resource { entity: "CrewMember", service: "personnel", path: "/v2/crew" };
pub(super) const ASSIGNMENTS: Resource =
    Resource { entity: "Assignment", service: "personnel", path: "/v2/assignments" };

impl Resource {
    fn operation(self, is_by_id: bool) -> String {
        format!("{}{}", if is_by_id { "get" } else { "list" }, self.entity)
    }
}

/// A GET of one record or of a list.
#[derive(Clone, Debug)]
pub(super) struct Request {
    resource: Resource,
    id: Option<String>,
    query: Map<String, Value>,
}

impl Request {
    pub(super) fn list(resource: Resource) -> Self {
        Self { resource, id: None, query: Map::new() }
    }

    pub(super) fn get(resource: Resource, id: &str) -> Self {
        Self { resource, id: Some(id.to_owned()), query: Map::new() }
    }

    pub(super) fn with(mut self, parameter: &str, value: impl Into<Value>) -> Self {
        self.query.insert(parameter.to_owned(), value.into());
        self
    }
}

impl RestMode {
    pub(super) fn largest_page(self) -> usize {
        if self == Self::Code { CODE_PAGE } else { MAX_PAGE }
    }

    pub(super) fn call(self, Request { resource, id, mut query }: Request) -> Call {
        if matches!(self, Self::Tools | Self::Gateway { .. }) {
            let operation = resource.operation(id.is_some());
            if let Some(id) = id {
                query.shift_insert(0, "id".into(), id.into());
            }
            return Call::new(operation, query.into());
        }
        let path = [Some(resource.path), id.as_deref()].into_iter().flatten().join("/");
        let mut request = json!({ "service": resource.service, "path": path });
        if !query.is_empty() {
            request["query"] = query.into();
        }
        match self {
            Self::Code => {
                Call::new("run_code", json!({ "code": format!("return request({request})") }))
            }
            _ => Call::new("rest_request", request),
        }
    }

    /// Looks up whatever the tool definitions do not show.
    pub(super) fn discover(self, history: &mut History<'_>, need: &Need<'_>) -> Flow<()> {
        let used = resources_used(need);
        match self {
            Self::Tools | Self::Gateway { .. } => Ok(()),
            Self::Bare => {
                let services = used.iter().map(|(resource, _)| resource.service).unique();
                let index =
                    |service| Call::new("rest_request", json!({ "service": service, "path": "/" }));
                history.json_round(services.map(index)).map(drop)
            }
            Self::Discovery | Self::Code => {
                let search = |phrase| Call::new("openapi_search", json!({ "query": phrase }));
                let hits = history.round(need.phrases().iter().map(search))?;
                let names = used
                    .iter()
                    .map(|(resource, is_by_id)| resource.operation(*is_by_id))
                    .collect_vec();
                let is_found =
                    |name: &&String| hits.iter().any(|hit| hit.contains(&format!("{name}:")));
                if let Some(missing) = names.iter().find(|name| !is_found(name)) {
                    return Err(give_up(format!("the search did not find {missing}")));
                }
                history.round([Call::new("openapi_describe", json!({ "names": names }))]).map(drop)
            }
        }
    }
}

/// The resources that the plan will read, each with whether it reads them by id in the path.
fn resources_used(need: &Need<'_>) -> Vec<(Resource, bool)> {
    let is_by_id = !need.is_expert();
    let mut used = vec![(FLIGHTS, is_by_id && matches!(need.question.flights, Flights::Ids(_)))];
    if need.fields.get("aircraft").is_some() {
        used.push((AIRCRAFT, is_by_id));
    }
    if need.fields.get("assignments").is_some() {
        used.extend([(ASSIGNMENTS, false), (CREW, is_by_id)]);
    }
    used
}
