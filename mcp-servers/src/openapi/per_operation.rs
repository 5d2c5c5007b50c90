//! The `tools` mode: one tool for each operation.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::json;

use super::api::{Api, Endpoint};
use super::input::standalone;
use super::operation::Operation;
use super::style::Style;
use crate::api_client::Request;
use crate::arguments::{conform, conform_keeping_nulls_in};
use crate::media_type::Format;
use crate::model_rules::{Alphabet, WantedName};
use crate::toolbox::Toolbox;
use crate::{JsonObject, Tool, ToolKind};

pub(super) fn add_tools(toolbox: &mut Toolbox, api: &Arc<Api>) {
    for (position, endpoint) in api.endpoints.iter().enumerate() {
        let keys: Arc<[String]> = argument_keys(&endpoint.operation).into();
        let tool = define(api, endpoint, &keys);
        let (api, schema) = (api.clone(), tool.input_schema.clone());
        toolbox.add_unchecked(tool, move |arguments| {
            let (api, keys, schema) = (api.clone(), keys.clone(), schema.clone());
            async move {
                let endpoint = &api.endpoints[position];
                let operation = &endpoint.operation;
                let arguments = match operation.body.as_ref().zip(keys.last()) {
                    Some((body, key)) if body.format == Format::Json => {
                        conform_keeping_nulls_in(key, arguments, &schema)?
                    }
                    _ => conform(arguments, &schema)?,
                };
                let mut request = request_for(operation, &keys, &arguments, &schema)?;
                operation.set_accept(&mut request.headers);
                api.service_of(endpoint).client.send(request).await
            }
        });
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
        let mut schema = standalone(&api.service_of(endpoint).spec, schema, api.defaults);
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
    Tool::new(&endpoint.name, description, schema, ToolKind::Data)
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
