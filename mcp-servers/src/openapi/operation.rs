//! The operations of a document, as types.

use http::{HeaderMap, HeaderValue, Method, header};
use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_fields::decode::plain;

use super::body::Body;
use super::broken::{BrokenReferences, place_of};
use super::media::{accept, best_media};
use super::parameter::{Location, Parameter};
use super::spec::Spec;
use super::swagger;
use super::tree::{items_of, members_of, reference_of, text_of};
use crate::LoadError;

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
    /// The `Accept` header of its requests.
    accept: Option<HeaderValue>,
}

impl Operation {
    /// Every operation of the document, in its order, or why it cannot be used.
    pub(super) fn all(spec: &Spec) -> Vec<Result<Self, LoadError>> {
        let broken = BrokenReferences::of(spec);
        // A reference that is left after resolving leads nowhere, and hides what stood there.
        let resolve = |value, place: &str| {
            let resolved = spec.resolve(value);
            reference_of(resolved)
                .map_or(Ok(()), |_| broken.check(resolved, place))
                .map(|()| resolved)
        };
        let paths = match resolve(&spec.root()["paths"], "#/paths") {
            Ok(paths) => paths.as_object().into_iter().flatten(),
            Err(error) => return vec![Err(error)],
        };
        let mut operations = Vec::new();
        for (path, item) in paths.filter(|(path, _)| !path.starts_with("x-")) {
            let item = match resolve(item, &place_of(path)) {
                Ok(item) => item,
                Err(error) => {
                    operations.push(Err(error));
                    continue;
                }
            };
            operations.extend(item.as_object().into_iter().flatten().filter_map(|(key, node)| {
                let method =
                    METHODS.iter().find(|method| method.as_str().eq_ignore_ascii_case(key))?;
                let place = format!("{}/{key}", place_of(path));
                let checked = [&item["parameters"], node]
                    .iter()
                    .try_for_each(|part| broken.check(part, &place));
                Some(checked.and_then(|()| {
                    Self::read(spec, method, path, items_of(item, "parameters"), spec.resolve(node))
                        .map_err(|cause| LoadError::new(spec.origin(), cause).at(place))
                }))
            }));
        }
        operations
    }

    /// Asks for the media type that it declares.
    pub(super) fn set_accept(&self, headers: &mut HeaderMap) {
        headers.extend(self.accept.clone().map(|types| (header::ACCEPT, types)));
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
        shared: &[Value],
        node: &Value,
    ) -> Result<Self, String> {
        if !path.starts_with('/') {
            return Err(format!("the path {path:?} must start with a slash"));
        }
        if !node.is_object() {
            return Err("an operation must be an object".into());
        }
        let upgraded = spec.is_swagger().then(|| swagger::upgrade(spec, shared, node));
        let (shared, node) = upgraded.as_ref().map_or((shared, node), |upgraded| (&[], upgraded));
        let id = node
            .get("operationId")
            .filter(|id| !id.is_null())
            .map(plain)
            .filter(|id| !id.trim().is_empty());
        let successes = members_of(node, "responses").filter(|(status, _)| status.starts_with('2'));
        let successes = successes.map(|(_, response)| spec.resolve(response)).collect_vec();
        let fallback = node["responses"].get("default").map(|response| spec.resolve(response));
        let mut responses = successes.iter().copied().chain(fallback);
        let response = responses.find_map(|one| best_media(one)?.1.get("schema").cloned());
        // Beside a success, `default` describes the errors.
        let successes = if successes.is_empty() { Vec::from_iter(fallback) } else { successes };
        Ok(Self {
            id: id.unwrap_or_else(|| format!("{} {path}", method.as_str().to_lowercase())),
            method: method.clone(),
            path: path.into(),
            summary: text_of(node, "summary").into(),
            description: text_of(node, "description").into(),
            deprecated: node["deprecated"] == true,
            tags: items_of(node, "tags").iter().map(plain).collect(),
            parameters: read_parameters(spec, path, shared, node)?,
            body: Body::read(spec, spec.resolve(&node["requestBody"])),
            response,
            accept: accept(&successes).and_then(|types| types.try_into().ok()),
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
    shared: &[Value],
    node: &Value,
) -> Result<Vec<Parameter>, String> {
    let placeholders =
        path.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0)).collect_vec();
    let implied = placeholders.iter().map(|name| json!({"name": name, "in": "path"})).collect_vec();
    let mut parameters = indexmap::IndexMap::new();
    for declared in implied.iter().chain(shared).chain(items_of(node, "parameters")) {
        let parameter = Parameter::read(spec.resolve(declared))?;
        if parameter.location != Location::Path || placeholders.contains(&parameter.name.as_str()) {
            parameters.insert((parameter.name.clone(), parameter.location), parameter);
        }
    }
    Ok(parameters.into_values().collect())
}
