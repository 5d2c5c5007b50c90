//! The `tools` mode: one tool for each operation.

use std::sync::{Arc, OnceLock};

use async_trait::async_trait;
use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_fields::model_names::{Alphabet, WantedName};
use toolcost_text::{choices, excerpt};
use toolcost_wrapper::policy::shown_paths;

use super::api::{Api, Endpoint};
use super::composition::properties as properties_of;
use super::input::standalone;
use super::operation::Operation;
use super::parameter::Location;
use super::style::Style;
use crate::api_client::Request;
use crate::arguments::{conform, conform_keeping_nulls_in};
use crate::callee::{Access, Callee};
use crate::media_type::Format;
use crate::options::WRITES_ARE_OFF;
use crate::response::Response;
use crate::sandbox::ScriptCall;
use crate::toolbox::Toolbox;
use crate::{JsonObject, Tool, ToolKind};

pub(super) fn add_tools(toolbox: &mut Toolbox, operations: &Arc<Operations>) {
    for position in 0..operations.api.endpoints.len() {
        let operations = operations.clone();
        toolbox.add_unchecked(operations.tool(position).clone(), move |arguments| {
            let operations = operations.clone();
            async move { operations.send(position, arguments).await }
        });
    }
}

/// An API's operations with the arguments that this mode gives them, which `api.NAME` takes too.
pub(super) struct Operations {
    pub(super) api: Arc<Api>,
    /// Made when first needed, since the other modes use few of them.
    signatures: Vec<OnceLock<Signature>>,
}

struct Signature {
    keys: Vec<String>,
    tool: Tool,
}

impl Operations {
    pub(super) fn new(api: Arc<Api>) -> Self {
        Self { signatures: api.endpoints.iter().map(|_| OnceLock::new()).collect(), api }
    }

    /// The position of the operation that has this name.
    pub(super) fn find(&self, name: &str) -> Result<usize, String> {
        let Api { endpoints, forbidden, .. } = &*self.api;
        endpoints.iter().position(|endpoint| endpoint.name == name).ok_or_else(|| {
            if forbidden.iter().any(|endpoint| endpoint.name == name) {
                return format!("{name} writes. {WRITES_ARE_OFF}");
            }
            let valid = choices(name, endpoints.iter().map(|endpoint| &endpoint.name));
            format!("No operation is named {:?}. {valid}", excerpt(name, 80))
        })
    }

    pub(super) fn tool(&self, position: usize) -> &Tool {
        &self.signature(position).tool
    }

    pub(super) async fn send(
        &self,
        position: usize,
        arguments: JsonObject,
    ) -> Result<Response, String> {
        let endpoint = &self.api.endpoints[position];
        let (_, mut request) = self.prepare(position, arguments)?;
        endpoint.operation.set_accept(&mut request.headers);
        request.operation = Some(endpoint.name.clone());
        self.api.service_of(endpoint).client.send(request).await
    }

    /// The same call as the arguments of `rest_request`.
    pub(super) fn as_request(
        &self,
        position: usize,
        arguments: JsonObject,
    ) -> Result<JsonObject, String> {
        let (endpoint, keys) = (&self.api.endpoints[position], &self.signature(position).keys);
        let operation = &endpoint.operation;
        let (arguments, request) = self.prepare(position, arguments)?;
        let given_in = |locations: &[Location]| {
            let own = operation
                .parameters
                .iter()
                .zip(keys)
                .filter(|(one, _)| locations.contains(&one.location));
            let given =
                own.filter_map(|(one, key)| Some((one.name.clone(), arguments.get(key)?.clone())));
            Some(given.collect::<JsonObject>()).filter(|given| !given.is_empty()).map(Value::from)
        };
        let service = self.api.service_of(endpoint).name.as_str();
        let body = operation.body.as_ref().and(keys.last()).and_then(|key| arguments.get(key));
        let parts = [
            ("service", self.api.has_several_services().then(|| service.into())),
            (
                "method",
                (request.method != http::Method::GET).then(|| request.method.as_str().into()),
            ),
            ("path", Some(request.path.into())),
            ("query", given_in(&[Location::Query])),
            ("headers", given_in(&[Location::Header, Location::Cookie])),
            ("body", body.cloned()),
        ];
        Ok(parts.into_iter().filter_map(|(name, value)| Some((name.into(), value?))).collect())
    }

    /// The checked arguments, and the request that they make.
    pub(super) fn prepare(
        &self,
        position: usize,
        arguments: JsonObject,
    ) -> Result<(JsonObject, Request), String> {
        let operation = &self.api.endpoints[position].operation;
        let Signature { keys, tool: Tool { input_schema, .. } } = self.signature(position);
        let arguments = match operation.body.as_ref().zip(keys.last()) {
            Some((body, key)) if body.format == Format::Json => {
                conform_keeping_nulls_in(key, arguments, input_schema)?
            }
            _ => conform(arguments, input_schema)?,
        };
        let request = request_for(operation, keys, &arguments, input_schema)?;
        Ok((arguments, request))
    }

    fn signature(&self, position: usize) -> &Signature {
        self.signatures[position].get_or_init(|| {
            let endpoint = &self.api.endpoints[position];
            let keys = argument_keys(&endpoint.operation);
            Signature { tool: define(&self.api, endpoint, &keys), keys }
        })
    }
}

#[async_trait]
impl Callee for Operations {
    fn access(&self, name: &str) -> Result<Access, String> {
        if self.api.forbidden.iter().any(|endpoint| endpoint.name == name) {
            return Ok(Access::Writes);
        }
        let is_read = self.api.endpoints[self.find(name)?].operation.is_read();
        Ok(if is_read { Access::Reads } else { Access::Writes })
    }

    async fn send(&self, call: ScriptCall) -> Result<Response, String> {
        let (name, arguments) = call.into_parts();
        self.send(self.find(&name)?, arguments).await.map(Response::decoded)
    }
}

/// The argument's name for each parameter, and last for the body. The body is always nested, since
/// its schema may be a union, which model APIs refuse at the root.
fn argument_keys(operation: &Operation) -> Vec<String> {
    let parameters = operation.parameters.iter().map(|parameter| {
        let is_shared =
            operation.parameters.iter().filter(|other| other.name == parameter.name).count() > 1
                || (parameter.name == "body" && operation.body.is_some());
        let qualified = format!("{}_{}", parameter.name, parameter.location);
        WantedName {
            name: if is_shared { qualified.clone() } else { parameter.name.clone() },
            identity: qualified,
        }
    });
    let body =
        operation.body.iter().map(|_| WantedName { name: "body".into(), identity: "body".into() });
    Alphabet::PropertyKey.assign(&parameters.chain(body).collect_vec())
}

fn define(api: &Api, endpoint: &Endpoint, keys: &[String]) -> Tool {
    let operation = &endpoint.operation;
    let parameters = operation.parameters.iter().map(|p| (&p.schema, &p.description, p.required));
    let body = operation.body.iter().map(|body| (&body.schema, &body.description, body.required));
    let mut properties = JsonObject::new();
    let mut required = Vec::new();
    for (key, (schema, description, is_required)) in keys.iter().zip(parameters.chain(body)) {
        let mut schema = standalone(&api.service_of(endpoint).spec, schema);
        let own = schema.get("description").and_then(|text| text.as_str()).unwrap_or_default();
        let text = [description.trim(), own.trim()]
            .into_iter()
            .filter(|text| !text.is_empty())
            .dedup()
            .join(" ");
        if !text.is_empty() {
            schema.insert("description".into(), text.into());
        }
        properties.insert(key.clone(), schema.into());
        required.extend(is_required.then_some(key));
    }
    let mut schema = json!({"type": "object", "properties": properties});
    if !required.is_empty() {
        schema["required"] = json!(required);
    }
    let description = match operation.prose() {
        prose if prose.is_empty() => format!("{} {}", operation.method, operation.path),
        prose => prose,
    };
    let spec = &api.service_of(endpoint).spec;
    let fields = |schema| properties_of(spec, spec.resolve(schema).get("items").unwrap_or(schema));
    let result_paths =
        operation.response.as_ref().map(|schema| shown_paths(schema, &fields)).unwrap_or_default();
    Tool { result_paths, ..Tool::new(&endpoint.name, description, schema, ToolKind::Data) }
        .read_only(super::operation::is_read(&operation.method))
}

fn request_for(
    operation: &Operation,
    keys: &[String],
    arguments: &JsonObject,
    schema: &JsonObject,
) -> Result<Request, String> {
    let mut request = Request {
        method: operation.method.clone(),
        path: operation.path.clone(),
        ..Request::default()
    };
    // A null that is left by now is allowed by its schema, but only JSON can carry it. An
    // argument of no type allows anything, and there it more likely means "not given".
    let value_of = |key: &String, is_json: bool| {
        let is_typed = || {
            ["type", "anyOf"].iter().any(|keyword| schema["properties"][key].get(keyword).is_some())
        };
        arguments.get(key).filter(|value| !value.is_null() || is_json && is_typed())
    };
    for (parameter, key) in operation.parameters.iter().zip(keys) {
        match value_of(key, parameter.style == Style::Json) {
            Some(value) => parameter.set(&mut request, value)?,
            None if parameter.required => {
                return Err(format!("{} cannot be null.", parameter.name));
            }
            None => {}
        }
    }
    if let Some((body, key)) = operation.body.as_ref().zip(keys.last())
        && let Some(value) = value_of(key, body.format == Format::Json)
    {
        body.set(&mut request, value)?;
    }
    Ok(request)
}
