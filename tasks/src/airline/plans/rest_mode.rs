//! How each REST condition is explored, and how a request is put to it.

use itertools::Itertools;
use serde_json::{Map, Value, json};
use toolcost_mcp_servers::command_line;
use toolcost_suite::{Call, Flow, History, give_up};

use super::need::{MAX_PAGE, Need};
use super::shapes::undescribed;
use crate::airline::questions::Flights;

/// A whole padded page has to fit the code tool's limit on output.
const CODE_PAGE: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum RestMode {
    Tools,
    /// The same tools, on an API that has no `fields`.
    ToolsWithoutFields,
    Discovery,
    Bare,
    Code,
    Skill,
    Gateway {
        expands: bool,
    },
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
        if matches!(
            self,
            Self::Tools | Self::ToolsWithoutFields | Self::Gateway { .. } | Self::Skill
        ) {
            let operation = resource.operation(id.is_some());
            if let Some(id) = id {
                query.shift_insert(0, "id".into(), id.into());
            }
            return match self {
                Self::Skill => command_line::command(&operation, &query).into(),
                _ => Call::new(operation, query.into()),
            };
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
        let names =
            used.iter().map(|(resource, is_by_id)| resource.operation(*is_by_id)).collect_vec();
        let missing_from = |texts: &[&str]| {
            names.iter().find(|name| !texts.iter().any(|text| text.contains(&format!("{name}:"))))
        };
        let ensure_found = |hits: Vec<&str>| match missing_from(&hits) {
            Some(missing) => Err(give_up(format!("the search did not find {missing}"))),
            None => Ok(()),
        };
        match self {
            Self::Tools | Self::ToolsWithoutFields | Self::Gateway { .. } => Ok(()),
            Self::Bare => {
                let services = used.iter().map(|(resource, _)| resource.service).unique();
                let index =
                    |service| Call::new("rest_request", json!({ "service": service, "path": "/" }));
                history.json_round(services.map(index)).map(drop)
            }
            Self::Discovery | Self::Code => {
                let search = |phrase| Call::new("openapi_search", json!({ "query": phrase }));
                ensure_found(history.round(need.phrases().iter().map(search))?)?;
                let describe = |names| [Call::new("openapi_describe", json!({ "names": names }))];
                let description = history.round(describe(&names))?.concat();
                // Only the expert's program reads records that it has not seen.
                let more = undescribed(&description, FLIGHTS.entity, &need.fields);
                if self == Self::Code && need.is_expert() && !more.is_empty() {
                    history.round(describe(&more))?;
                }
                Ok(())
            }
            Self::Skill => {
                if missing_from(&history.round([command_line::read_skill().into()])?).is_some() {
                    let search = |phrase: &&str| command_line::search(phrase, None).into();
                    ensure_found(history.round(need.phrases().iter().map(search))?)?;
                }
                history.round(names.iter().map(|name| command_line::help(name).into())).map(drop)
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
