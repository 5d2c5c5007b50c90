//! The `tools` mode: one tool for each operation.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::json;

use super::api::{Api, Endpoint};
use super::encoding::{set_body, set_parameter};
use super::input::standalone;
use super::operation::Operation;
use super::spec::Spec;
use crate::api_client::Request;
use crate::model_rules::{Alphabet, WantedName};
use crate::toolbox::Toolbox;
use crate::{JsonObject, Tool, ToolKind};

pub(super) fn add_tools(toolbox: &mut Toolbox, api: &Arc<Api>) {
    for (position, endpoint) in api.endpoints.iter().enumerate() {
        let keys: Arc<[String]> = argument_keys(&endpoint.operation).into();
        let tool = define(endpoint, &api.service_of(endpoint).spec, &keys);
        let api = api.clone();
        toolbox.add(tool, move |arguments| {
            let (api, keys) = (api.clone(), keys.clone());
            async move {
                let endpoint = &api.endpoints[position];
                let request = request_for(&endpoint.operation, &keys, &arguments)?;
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

fn define(endpoint: &Endpoint, spec: &Spec, keys: &[String]) -> Tool {
    let operation = &endpoint.operation;
    let parameters = operation.parameters.iter().map(|p| (&p.schema, &p.description, p.required));
    let body = operation.body.iter().map(|body| (&body.schema, &body.description, body.required));
    let mut properties = JsonObject::new();
    let mut required = Vec::new();
    for (key, (schema, description, is_required)) in keys.iter().zip(parameters.chain(body)) {
        let mut schema = standalone(spec, schema);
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
) -> Result<Request, String> {
    let mut request = Request {
        method: operation.method.clone(),
        path: operation.path.clone(),
        ..Request::default()
    };
    let mut values = keys.iter().map(|key| arguments.get(key).filter(|value| !value.is_null()));
    for (parameter, value) in operation.parameters.iter().zip(&mut values) {
        match value {
            Some(value) => set_parameter(&mut request, parameter, value)?,
            None if parameter.required => {
                return Err(format!("{} cannot be null.", parameter.name));
            }
            None => {}
        }
    }
    if let Some(body) = values.next().flatten() {
        set_body(&mut request, operation.body.as_ref(), body)?;
    }
    Ok(request)
}
