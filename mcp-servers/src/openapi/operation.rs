//! The operations of a document, as types.

use http::Method;
use itertools::Itertools;
use serde_json::{Value, json};
use strum::{Display, EnumString};

use super::spec::{Spec, items_of, members_of, pointer_step, text_of};
use crate::arguments::plain;
use crate::{Document, LoadError};

pub(super) const METHODS: [Method; 7] = [
    Method::GET,
    Method::HEAD,
    Method::POST,
    Method::PUT,
    Method::PATCH,
    Method::DELETE,
    Method::OPTIONS,
];

pub(super) struct Operation {
    /// Its `operationId`, or its method and path.
    pub(super) id: String,
    pub(super) method: Method,
    /// A template such as `/orders/{id}`.
    pub(super) path: String,
    pub(super) summary: String,
    pub(super) description: String,
    pub(super) deprecated: bool,
    pub(super) tags: Vec<String>,
    pub(super) parameters: Vec<Parameter>,
    pub(super) body: Option<Body>,
    /// The schema of the first successful response that has one.
    pub(super) response: Option<Value>,
}

pub(super) struct Parameter {
    pub(super) name: String,
    pub(super) location: Location,
    pub(super) required: bool,
    pub(super) description: String,
    pub(super) schema: Value,
    pub(super) style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Location {
    Path,
    Query,
    Header,
    Cookie,
}

/// How a list or an object is written in a request.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Style {
    /// `tags=a&tags=b`, and an object's members as pairs of their own.
    #[default]
    Exploded,
    /// `tags=a,b`, with this separator.
    Joined(&'static str),
    /// `filter[status]=open`.
    DeepObject,
    /// The value as JSON.
    Json,
}

pub(super) struct Body {
    pub(super) media_type: String,
    pub(super) required: bool,
    pub(super) description: String,
    pub(super) schema: Value,
}

impl Operation {
    /// Every operation of the document, in its order.
    pub(super) fn all(spec: &Spec, document: &Document) -> Result<Vec<Self>, LoadError> {
        let mut operations = Vec::new();
        for (path, item) in
            members_of(spec.root(), "paths").filter(|(path, _)| !path.starts_with("x-"))
        {
            let item = spec.resolve(item);
            for (key, node) in item.as_object().into_iter().flatten() {
                let Some(method) =
                    METHODS.iter().find(|method| method.as_str().eq_ignore_ascii_case(key))
                else {
                    continue;
                };
                let operation = Self::read(spec, method, path, item, node).map_err(|cause| {
                    document.fault(cause).at(format!("#/paths/{}/{key}", pointer_step(path)))
                })?;
                operations.push(operation);
            }
        }
        Ok(operations)
    }

    pub(super) fn is_read(&self) -> bool {
        is_read(&self.method)
    }

    /// The summary and the description, without saying anything twice.
    pub(super) fn prose(&self) -> String {
        let (summary, description) = (self.summary.trim(), self.description.trim());
        let summary = if description.starts_with(summary) { "" } else { summary };
        let deprecated = if self.deprecated { "Deprecated." } else { "" };
        [deprecated, summary, description].into_iter().filter(|part| !part.is_empty()).join("\n")
    }

    /// Whether the template covers `path`.
    pub(super) fn serves(&self, path: &str) -> bool {
        let (template, path) = (self.path.trim_matches('/'), path.trim_matches('/'));
        template.split('/').zip_longest(path.split('/')).all(|pair| match pair.both() {
            Some((pattern, segment)) => match (pattern.split_once('{'), pattern.rsplit_once('}')) {
                (Some((before, _)), Some((_, after))) => segment
                    .strip_prefix(before)
                    .and_then(|rest| rest.strip_suffix(after))
                    .is_some_and(|v| !v.is_empty()),
                _ => pattern == segment,
            },
            None => false,
        })
    }

    fn read(
        spec: &Spec,
        method: &Method,
        path: &str,
        item: &Value,
        node: &Value,
    ) -> Result<Self, String> {
        if !path.starts_with('/') {
            return Err(format!("the path {path:?} must start with a slash"));
        }
        if !node.is_object() {
            return Err("an operation must be an object".into());
        }
        let id = node
            .get("operationId")
            .filter(|id| !id.is_null())
            .map(plain)
            .filter(|id| !id.trim().is_empty());
        let successes = members_of(node, "responses").filter(|(status, _)| status.starts_with('2'));
        let response = successes
            .map(|(_, response)| response)
            .chain(node["responses"].get("default"))
            .find_map(|response| best_media(spec.resolve(response))?.1.get("schema").cloned());
        Ok(Self {
            id: id.unwrap_or_else(|| format!("{} {path}", method.as_str().to_lowercase())),
            method: method.clone(),
            path: path.into(),
            summary: text_of(node, "summary").into(),
            description: text_of(node, "description").into(),
            deprecated: node["deprecated"] == true,
            tags: items_of(node, "tags").iter().map(plain).collect(),
            parameters: read_parameters(spec, path, item, node)?,
            body: Body::read(spec.resolve(&node["requestBody"])),
            response,
        })
    }
}

pub(super) fn is_read(method: &Method) -> bool {
    [Method::GET, Method::HEAD].contains(method)
}

/// The path's and the operation's parameters. The operation's win, and a placeholder that neither
/// declares is a string.
fn read_parameters(
    spec: &Spec,
    path: &str,
    item: &Value,
    node: &Value,
) -> Result<Vec<Parameter>, String> {
    let placeholders =
        path.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect_vec();
    let implied = placeholders.iter().map(|name| json!({"name": name, "in": "path"})).collect_vec();
    let mut parameters = indexmap::IndexMap::new();
    for declared in
        implied.iter().chain(items_of(item, "parameters")).chain(items_of(node, "parameters"))
    {
        let parameter = Parameter::read(spec.resolve(declared))?;
        if parameter.location != Location::Path || placeholders.contains(&parameter.name.as_str()) {
            parameters.insert((parameter.name.clone(), parameter.location), parameter);
        }
    }
    Ok(parameters.into_values().collect())
}

impl Parameter {
    fn read(node: &Value) -> Result<Self, String> {
        let name = node.get("name").map(plain).ok_or("a parameter has no name")?;
        let location = text_of(node, "in").parse().map_err(|_| {
            format!(
                "the parameter {name:?} must be `in` the path, query, header or cookie, not {}",
                node["in"]
            )
        })?;
        let content = best_media(node).and_then(|(_, media)| media.get("schema"));
        let style = match (text_of(node, "style"), node["explode"].as_bool()) {
            _ if content.is_some() => Style::Json,
            ("deepObject", _) => Style::DeepObject,
            ("spaceDelimited", None | Some(false)) => Style::Joined("%20"),
            ("pipeDelimited", None | Some(false)) => Style::Joined("|"),
            (_, Some(false)) => Style::Joined(","),
            _ => Style::Exploded,
        };
        Ok(Self {
            name,
            location,
            required: location == Location::Path || node["required"] == true,
            description: text_of(node, "description").into(),
            schema: node
                .get("schema")
                .or(content)
                .cloned()
                .unwrap_or_else(|| json!({"type": "string"})),
            style,
        })
    }
}

impl Body {
    pub(super) const FORM: &str = "application/x-www-form-urlencoded";

    fn read(node: &Value) -> Option<Self> {
        let (media_type, media) = best_media(node)?;
        let media_type = if media_type.contains('*') { "application/json" } else { media_type };
        let is_structured = media_type.contains("json") || media_type == Self::FORM;
        Some(Self {
            media_type: media_type.into(),
            required: node["required"] == true,
            description: text_of(node, "description").into(),
            schema: if is_structured {
                media.get("schema").cloned().unwrap_or_else(|| json!({}))
            } else {
                json!({"type": "string", "description": format!("Sent as {media_type}.")})
            },
        })
    }
}

/// The media type under `content` that suits a model best: JSON, a form, or else the first.
fn best_media(node: &Value) -> Option<(&str, &Value)> {
    let rank =
        |name: &str| (name != "application/json", !name.contains("json"), name != Body::FORM);
    members_of(node, "content")
        .map(|(name, media)| (name.as_str(), media))
        .min_by_key(|(name, _)| rank(name))
}
