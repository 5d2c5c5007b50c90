//! A parsed OpenAPI document whose references are known to lead somewhere.

use std::collections::HashSet;

use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::arguments::plain;
use crate::text::excerpt;
use crate::{Document, LoadError};

/// The longest chain of references that lead only to further references.
const MAX_HOPS: usize = 32;
const MAX_YAML_NESTING: usize = 64;

pub(super) struct Spec {
    root: Value,
}

impl Spec {
    pub(super) fn parse(document: &Document) -> Result<Self, LoadError> {
        let spec = Self { root: parse_tree(document)? };
        spec.check_version(document)?;
        spec.check_references().map_err(|(place, cause)| document.fault(cause).at(place))?;
        Ok(spec)
    }

    pub(super) fn root(&self) -> &Value {
        &self.root
    }

    /// What a `$ref` points to.
    pub(super) fn target(&self, reference: &str) -> Option<&Value> {
        self.root.pointer(&percent_decode_str(reference.strip_prefix('#')?).decode_utf8_lossy())
    }

    /// `value`, or what it refers to in the end.
    pub(super) fn resolve<'a>(&'a self, value: &'a Value) -> &'a Value {
        let chain = std::iter::successors(Some(value), |value| self.target(reference_of(value)?));
        chain.take(MAX_HOPS).last().unwrap_or(value)
    }

    fn check_version(&self, document: &Document) -> Result<(), LoadError> {
        if self.root.get("swagger").is_some() {
            let cause =
                "this is Swagger 2.0; convert it to OpenAPI 3 first, with swagger2openapi for one";
            return Err(document.fault(cause).at("#/swagger"));
        }
        match self.root.get("openapi").map(plain) {
            Some(version) if version.split('.').next() == Some("3") => Ok(()),
            Some(version) => Err(document
                .fault(format!("OpenAPI {version} is not supported; use 3.0 or 3.1"))
                .at("#/openapi")),
            None => {
                Err(document
                    .fault("not an OpenAPI document: it has no `openapi` version at its top"))
            }
        }
    }

    /// Checks the references that the paths reach. A fault elsewhere does no harm.
    fn check_references(&self) -> Result<(), (String, String)> {
        let mut seen = HashSet::new();
        let mut pending = vec![("#/paths".to_owned(), &self.root["paths"])];
        while let Some((mut place, value)) = pending.pop() {
            visit_references(value, false, &mut place, &mut |reference, place| {
                if seen.insert(reference) {
                    let target =
                        self.follow(reference).map_err(|cause| (place.to_owned(), cause))?;
                    pending.push((reference.to_owned(), target));
                }
                Ok::<_, (String, String)>(())
            })?;
        }
        Ok(())
    }

    fn follow(&self, reference: &str) -> Result<&Value, String> {
        if !reference.starts_with('#') {
            return Err(format!(
                "the $ref {reference:?} points outside the document; bundle it into one file first, \
                 with `redocly bundle` for one"
            ));
        }
        let target = self
            .target(reference)
            .ok_or_else(|| format!("the $ref {reference:?} points to nothing"))?;
        match reference_of(self.resolve(target)).and_then(|next| self.target(next)) {
            Some(_) => Err(format!("the $ref {reference:?} leads only to further references")),
            None => Ok(target),
        }
    }
}

pub(super) fn reference_of(value: &Value) -> Option<&str> {
    value.get("$ref")?.as_str()
}

/// The text under `key`, or nothing.
pub(super) fn text_of<'a>(value: &'a Value, key: &str) -> &'a str {
    value[key].as_str().unwrap_or_default()
}

/// The items of the list under `key`, or none.
pub(super) fn items_of<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().map_or(&[], Vec::as_slice)
}

/// The members of the object under `key`, or none.
pub(super) fn members_of<'a>(
    value: &'a Value,
    key: &str,
) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
    value[key].as_object().into_iter().flatten()
}

/// `key` as one step of a JSON pointer.
pub(super) fn pointer_step(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

fn parse_tree(document: &Document) -> Result<Value, LoadError> {
    let text = document.text();
    match text.trim_start().chars().next() {
        None => Err(document.fault("the document is empty")),
        Some('<') => Err(document
            .fault("this is HTML or XML; give the OpenAPI document itself, not its web page")),
        Some('{') => serde_json::from_str(text).map_err(|error| {
            let place = format!("line {}, column {}", error.line(), error.column());
            let message = error.to_string();
            let cause = match message.split(" at line ").next().unwrap_or_default() {
                "recursion limit exceeded" => "nested deeper than the limit of 128 levels".into(),
                cause => format!("not valid JSON: {cause}"),
            };
            document.fault(cause).at(place)
        }),
        Some(_) => parse_yaml(text).map_err(|error| {
            document.fault(format!("not valid YAML: {}", excerpt(&error.to_string(), 300)))
        }),
    }
}

fn parse_yaml(text: &str) -> Result<Value, Box<serde_saphyr::Error>> {
    // The parser's own limits suit configuration files. These grow with the text, and still stop a
    // small file from expanding without end through its aliases.
    let max_nodes = text.len() + 50_000;
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        budget: serde_saphyr::budget! {
            max_depth: MAX_YAML_NESTING,
            max_nodes: max_nodes,
            max_events: 2 * max_nodes,
            enforce_alias_anchor_ratio: false,
        },
    };
    serde_saphyr::from_str_with_options(text, options).map_err(Box::new)
}

/// Calls `found` with each reference under `value` and its place. Examples and extensions are
/// data, in which `$ref` means nothing, unless those words are the names of properties.
fn visit_references<'a, E>(
    value: &'a Value,
    keys_are_names: bool,
    place: &mut String,
    found: &mut impl FnMut(&'a str, &str) -> Result<(), E>,
) -> Result<(), E> {
    if let Some(reference) = reference_of(value) {
        found(reference, place)?;
    }
    let is_data =
        |key: &str| !keys_are_names && (key.starts_with("example") || key.starts_with("x-"));
    let is_branch = |child: &Value| child.is_object() || child.is_array();
    let children: Vec<(String, &Value)> = match value {
        Value::Object(members) => members
            .iter()
            .filter(|(key, child)| is_branch(child) && !is_data(key))
            .map(|(key, child)| (pointer_step(key), child))
            .collect(),
        Value::Array(items) => items
            .iter()
            .enumerate()
            .filter(|(_, item)| is_branch(item))
            .map(|(i, item)| (i.to_string(), item))
            .collect(),
        _ => Vec::new(),
    };
    for (step, child) in children {
        let length = place.len();
        place.extend(["/", &step]);
        visit_references(child, !keys_are_names && step == "properties", place, found)?;
        place.truncate(length);
    }
    Ok(())
}
