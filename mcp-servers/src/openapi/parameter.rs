//! A parameter of an operation, and how its value is written into a request.

use http::{HeaderName, HeaderValue, header};
use itertools::Itertools;
use serde_json::{Value, json};
use strum::{Display, EnumString};
use toolcost_fields::decode::plain;

use super::media::best_media;
use super::style::{InnerLists, Style, delimited, pairs};
use super::tree::{items_of, text_of};
use crate::api_client::Request;
use crate::text::encode;

pub(super) struct Parameter {
    pub(super) name: String,
    pub(super) location: Location,
    pub(super) required: bool,
    pub(super) description: String,
    pub(super) schema: Value,
    pub(super) style: Style,
    pub(super) inner_lists: InnerLists,
    /// Whether the document says that it may be empty in a path.
    may_be_empty: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Location {
    Path,
    Query,
    Header,
    Cookie,
}

impl Parameter {
    pub(super) fn read(node: &Value) -> Result<Self, String> {
        let name = node.get("name").map(plain).ok_or("a parameter has no name")?;
        let location = text_of(node, "in").parse().map_err(|_| {
            format!(
                "the parameter {name:?} must be `in` the path, query, header or cookie, not {}",
                node["in"]
            )
        })?;
        let content = best_media(node).and_then(|(_, media)| media.get("schema"));
        let usual = if location == Location::Query { Style::Exploded } else { Style::COMMAS };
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
            style: if content.is_some() { Style::Json } else { Style::of(node).unwrap_or(usual) },
            inner_lists: InnerLists::read(node),
            may_be_empty: may_be_empty(node),
        })
    }

    /// Puts a value where it belongs.
    pub(super) fn set(&self, request: &mut Request, value: &Value) -> Result<(), String> {
        let (Self { name, style, .. }, value) = (self, &*self.inner_lists.joined(value));
        match self.location {
            Location::Query => request
                .query
                .extend(pairs(name, value, *style).into_iter().map(|pair| pair.encoded())),
            // An empty segment would turn a request for one record into one for all.
            Location::Path
                if delimited(name, value, Style::COMMAS, encode).is_empty()
                    && *style != Style::Json
                    && !self.may_be_empty =>
            {
                return Err(format!("{name} cannot be empty."));
            }
            Location::Path => {
                let segment = delimited(name, value, *style, encode);
                request.path = request.path.replace(&format!("{{{name}}}"), &segment);
            }
            Location::Header => {
                let key = HeaderName::try_from(name)
                    .map_err(|_| format!("{name} is no valid header name."))?;
                let text = delimited(name, value, *style, str::to_owned);
                request.headers.insert(key, header_value(name, &text)?);
            }
            Location::Cookie => {
                let earlier =
                    request.headers.get(header::COOKIE).and_then(|cookies| cookies.to_str().ok());
                let cookie = format!("{}={}", encode(name), delimited(name, value, *style, encode));
                let cookies = earlier.into_iter().chain([cookie.as_str()]).join("; ");
                request.headers.insert(header::COOKIE, header_value(name, &cookies)?);
            }
        }
        Ok(())
    }
}

/// `x-multi-segment` marks a file's path as having any number of segments, and none means the root.
fn may_be_empty(node: &Value) -> bool {
    let schema = &node["schema"];
    [node, schema]
        .iter()
        .any(|part| part["allowEmptyValue"] == true || part["x-multi-segment"] == true)
        || node["required"] == false
        || schema["minLength"] == 0
        || schema["default"] == ""
        || items_of(schema, "enum").iter().any(|value| value == "")
}

pub(super) fn header_value(name: &str, text: &str) -> Result<HeaderValue, String> {
    HeaderValue::from_str(text)
        .map_err(|_| format!("{name} cannot hold line breaks, or anything but visible ASCII."))
}
