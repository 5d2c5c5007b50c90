//! A request to any path of the API: the `rest_request` tool, and `request()` in `code` mode.

use std::sync::Arc;

use http::Method;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::{Value, json};
use toolcost_text::{choices, excerpt};
use url::Url;

use super::api::{Api, Endpoint, Service};
use super::input::standalone;
use super::operation::{METHODS, is_read};
use super::parameter::{Location, Parameter};
use super::spec::Spec;
use super::style::{Pair, Style, pairs};
use crate::api_client::Request;
use crate::arguments::{conform, repair, typed};
use crate::options::WRITES_ARE_OFF;
use crate::response::Response;
use crate::toolbox::Toolbox;
use crate::{JsonObject, Tool, ToolKind};

/// Where a model can learn the API's paths.
#[derive(Clone, Copy)]
pub(super) enum Guide {
    /// From the search and describe tools.
    Catalog,
    /// From `GET /`.
    Index,
    None,
}

#[derive(Deserialize)]
struct Arguments {
    service: Option<String>,
    method: Option<String>,
    path: String,
    #[serde(default)]
    query: JsonObject,
    #[serde(default)]
    headers: JsonObject,
    body: Option<Value>,
}

#[derive(Clone)]
pub(crate) struct Requester {
    api: Arc<Api>,
    properties: Arc<JsonObject>,
}

impl Requester {
    pub(super) fn new(api: Arc<Api>) -> Self {
        let mut properties = JsonObject::new();
        let mut offer = |name: &str, schema| properties.insert(name.into(), schema);
        if api.has_several_services() {
            let names = api.services.iter().map(|service| &service.name).collect_vec();
            offer("service", json!({"type": "string", "enum": names}));
        }
        if api.allow_writes {
            let methods = METHODS.map(|method| method.to_string());
            offer("method", json!({"type": "string", "enum": methods, "default": "GET"}));
        }
        offer(
            "path",
            json!({"type": "string", "description": "Starts with a slash; ids filled in."}),
        );
        offer(
            "query",
            json!({"type": "object", "description": "Query parameters by name; a value may be a list."}),
        );
        let mut parameters =
            api.endpoints.iter().flat_map(|endpoint| &endpoint.operation.parameters);
        if parameters
            .any(|parameter| matches!(parameter.location, Location::Header | Location::Cookie))
        {
            offer(
                "headers",
                json!({"type": "object", "description": "The operation's header and cookie parameters."}),
            );
        }
        if api.allow_writes {
            offer("body", json!({"description": "The request body."}));
        }
        Self { api, properties: Arc::new(properties) }
    }

    pub(super) fn add_tool(self, toolbox: &mut Toolbox, guide: Guide) {
        let (advice, kind) = match guide {
            Guide::Catalog => (
                " Find paths and parameters with openapi_search and openapi_describe.",
                ToolKind::Data,
            ),
            Guide::Index => (
                " GET / lists a service's paths and filters.",
                ToolKind::DataExceptIndex { argument: "path".into() },
            ),
            Guide::None => ("", ToolKind::Data),
        };
        let description =
            format!("Sends {} and returns the response body.{advice}", self.purpose());
        let tool = Tool::new("rest_request", description, self.schema().into(), kind);
        toolbox.add_unchecked(tool, move |arguments| {
            let requester = self.clone();
            async move { requester.check_and_send(arguments).await }
        });
    }

    /// What is sent and where, as the object of a sentence.
    pub(crate) fn purpose(&self) -> String {
        let request = if self.api.allow_writes { "an HTTP request" } else { "a GET request" };
        if self.api.has_several_services() {
            let names = self.api.services.iter().map(|service| &service.name).join(", ");
            format!("{request} to one of the REST services ({names})")
        } else {
            format!("{request} to the REST API")
        }
    }

    /// The names of a request's arguments.
    pub(crate) fn argument_names(&self) -> String {
        self.properties.keys().join(", ")
    }

    /// Sends a request whose arguments have not been checked yet.
    pub(crate) async fn check_and_send(
        &self,
        mut arguments: JsonObject,
    ) -> Result<Response, String> {
        if !self.api.allow_writes {
            refuse_writing(&mut arguments)?;
        }
        self.send(typed(conform(arguments, &self.schema())?)?).await
    }

    fn schema(&self) -> JsonObject {
        let required =
            ["service", "path"].into_iter().filter(|name| self.properties.contains_key(*name));
        JsonObject::from_iter([
            ("type".into(), "object".into()),
            ("properties".into(), (*self.properties).clone().into()),
            ("required".into(), required.collect()),
        ])
    }

    async fn send(&self, arguments: Arguments) -> Result<Response, String> {
        let services = &self.api.services;
        let position =
            services.iter().position(|s| Some(&s.name) == arguments.service.as_ref()).unwrap_or(0);
        let service = &services[position];
        let method = arguments.method.and_then(|name| name.parse().ok()).unwrap_or(Method::GET);
        let mut request = locate(service, &arguments.path)?;
        request.method = method;
        let endpoint = self.endpoint_for(position, &request)?;
        request.operation = endpoint.map(|endpoint| endpoint.name.clone());
        let operation = endpoint.map(|endpoint| &endpoint.operation);
        let declared = operation.map_or(&[][..], |operation| &operation.parameters);
        for (name, value) in arguments.query.iter().filter(|(_, value)| !value.is_null()) {
            let parameter =
                declared.iter().find(|p| p.location == Location::Query && p.name == *name);
            let pairs = query_pairs(&service.spec, name, value, parameter);
            request.query.extend(pairs.iter().map(Pair::encoded));
        }
        let headers =
            declared.iter().filter(|p| matches!(p.location, Location::Header | Location::Cookie));
        for (name, value) in arguments.headers.iter().filter(|(_, value)| !value.is_null()) {
            let Some(parameter) = headers.clone().find(|p| p.name.eq_ignore_ascii_case(name))
            else {
                let valid = choices(name, headers.map(|parameter| &parameter.name));
                return Err(format!(
                    "This operation takes no header {:?}. {valid}",
                    excerpt(name, 80)
                ));
            };
            parameter.set(&mut request, value)?;
        }
        match (arguments.body, operation.and_then(|operation| operation.body.as_ref())) {
            (Some(body), Some(declared)) if declared.is_text() => {
                declared.set(&mut request, &body)?
            }
            (Some(body), Some(declared)) => declared.set(&mut request, &unquoted(body))?,
            (Some(body), None) => request.set_json(&unquoted(body)),
            (None, _) => {}
        }
        if let Some(operation) = operation {
            operation.set_accept(&mut request.headers);
        }
        service.client.send(request).await
    }

    /// The operation that `request` calls. A path that the document lacks is for the API to judge,
    /// unless the user has filtered the operations.
    fn endpoint_for(&self, service: usize, request: &Request) -> Result<Option<&Endpoint>, String> {
        let own = self.api.endpoints.iter().filter(|endpoint| endpoint.service == service);
        let is_same_method =
            |other: &Method| *other == request.method || is_read(other) && is_read(&request.method);
        let found = own
            .clone()
            .filter(|Endpoint { operation, .. }| {
                is_same_method(&operation.method) && operation.serves(&request.path)
            })
            .min_by_key(|endpoint| endpoint.operation.path.matches('{').count());
        if found.is_none() && self.api.is_filtered {
            let wanted = format!("{} {}", request.method, excerpt(&request.path, 200));
            let valid = choices(
                &wanted,
                own.map(|Endpoint { operation, .. }| {
                    format!("{} {}", operation.method, operation.path)
                }),
            );
            return Err(format!("{wanted} is not offered by this server. {valid}"));
        }
        Ok(found)
    }
}

/// A read-only server offers no `method` or `body`, and models send them all the same.
fn refuse_writing(arguments: &mut JsonObject) -> Result<(), String> {
    let is_get =
        |method: &Value| method.as_str().is_some_and(|name| name.eq_ignore_ascii_case("get"));
    let method =
        arguments.shift_remove("method").filter(|method| !method.is_null() && !is_get(method));
    let body = arguments.shift_remove("body").filter(|body| !body.is_null());
    match method.or(body) {
        Some(_) => Err(format!("Only GET can be sent, with no body. {WRITES_ARE_OFF}")),
        None => Ok(()),
    }
}

/// Splits what a model gave as the path. A full URL, such as a next-page link, must be the API's.
fn locate(service: &Service, target: &str) -> Result<Request, String> {
    let target = target.trim();
    let is_url = target.starts_with("//")
        || target.split('?').next().is_some_and(|path| path.contains("://"));
    let relative = if is_url {
        Url::parse(target).ok().and_then(|url| service.client.relative(&url)).ok_or_else(|| {
            format!(
                "{} is outside the API. Give a path that starts with one slash.",
                excerpt(target, 200)
            )
        })?
    } else {
        target.to_owned()
    };
    let relative = relative.split('#').next().unwrap_or_default();
    let (path, query) = relative.split_once('?').unwrap_or((relative, ""));
    Ok(Request {
        // URL parsers read a backslash as a slash, so the filter must too.
        path: format!("/{}", path.replace('\\', "/").trim_start_matches('/')),
        query: query.split('&').filter(|pair| !pair.is_empty()).map(str::to_owned).collect(),
        ..Request::default()
    })
}

/// Values are repaired as in the `tools` mode, but judging them is left to the API: in the `bare`
/// mode an error from here would show a model what the document says.
fn query_pairs(spec: &Spec, name: &str, value: &Value, declared: Option<&Parameter>) -> Vec<Pair> {
    match declared {
        Some(Parameter { schema, style, inner_lists, .. }) => {
            pairs(name, &inner_lists.joined(&repair(value, &standalone(spec, schema))), *style)
        }
        None => pairs(name, value, Style::Undeclared),
    }
}

/// The object or list that a string holds, or else the value as it is.
fn unquoted(value: Value) -> Value {
    let parsed = value.as_str().and_then(|text| serde_json::from_str::<Value>(text).ok());
    parsed.filter(|parsed| parsed.is_object() || parsed.is_array()).unwrap_or(value)
}
