//! The request body of an operation, and how a value is written as one.

use std::collections::HashMap;

use http::header;
use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_fields::decode::plain;

use super::composition::{parts, properties};
use super::media::{best_media, is_patch_list};
use super::multipart::{self, Field};
use super::parameter::header_value;
use super::spec::Spec;
use super::style::{InnerLists, Pair, Style, pairs};
use super::tree::{members_of, text_of};
use crate::api_client::{Payload, Request};
use crate::media_type::Format;

pub(super) struct Body {
    media_type: String,
    /// The type under which a list is sent, where JSON Patch is offered beside an object.
    patch_list_type: Option<String>,
    pub(super) format: Format,
    pub(super) required: bool,
    pub(super) description: String,
    pub(super) schema: Value,
    /// What the document says of a form's fields.
    fields: HashMap<String, Field>,
}

impl Body {
    pub(super) fn read(spec: &Spec, node: &Value) -> Option<Self> {
        let (media_type, media) = best_media(node)?;
        let media_type = if media_type.contains('*') { "application/json" } else { media_type };
        let format = Format::of(media_type);
        let declared = media.get("schema").cloned().unwrap_or_else(|| json!({}));
        let is_list = |schema: &Value| spec.resolve(schema)["type"] == "array";
        // ASP.NET offers that type for any body, and there it means plain JSON.
        let patch_list = members_of(node, "content").find(|(name, other)| {
            is_patch_list(name)
                && (media_type != "application/json" || is_list(&other["schema"]))
                && !is_list(&declared)
        });
        let declared = match patch_list {
            Some((name, _)) if name == media_type => patch_steps(),
            Some((_, other)) if is_list(&other["schema"]) => {
                json!({"anyOf": [declared, other["schema"]]})
            }
            Some(_) => json!({"anyOf": [declared, patch_steps()]}),
            None => declared,
        };
        let is_form = matches!(format, Format::Form | Format::Multipart);
        let fields = if is_form { read_fields(spec, media) } else { HashMap::new() };
        Some(Self {
            media_type: media_type.into(),
            patch_list_type: patch_list.map(|(name, _)| name.clone()),
            format,
            required: node["required"] == true,
            description: text_of(node, "description").into(),
            schema: match format {
                Format::Json | Format::JsonLines | Format::Form => declared,
                Format::Multipart => multipart::schema(spec, declared, &fields),
                Format::Text | Format::Other => {
                    json!({"type": "string", "description": format!("Sent as {media_type}.")})
                }
            },
            fields,
        })
    }

    /// Whether it is sent as the text that was given.
    pub(super) fn is_text(&self) -> bool {
        matches!(self.format, Format::Text | Format::Other)
    }

    pub(super) fn set(&self, request: &mut Request, value: &Value) -> Result<(), String> {
        let undescribed = Field::default();
        let field = |name: &str| self.fields.get(name).unwrap_or(&undescribed);
        let text = match (self.format, value) {
            (Format::Multipart, Value::Object(members)) => {
                let members =
                    members.iter().map(|(name, value)| (name.as_str(), value, field(name)));
                request.body = Some(Payload::Multipart(multipart::form(members)?));
                return Ok(());
            }
            (Format::Multipart, _) => {
                return Err("body must be an object of the form's fields.".into());
            }
            (Format::Form, Value::Object(members)) => {
                let all =
                    members.iter().flat_map(|(name, value)| form_pairs(name, value, field(name)));
                all.map(|pair| pair.encoded()).join("&")
            }
            (Format::JsonLines, Value::Array(lines)) => {
                lines.iter().map(|line| format!("{line}\n")).join("")
            }
            (Format::Json, _) => value.to_string(),
            _ => plain(value),
        };
        let for_list = self.patch_list_type.as_ref().filter(|_| value.is_array());
        let media_type = header_value("The media type", for_list.unwrap_or(&self.media_type))?;
        request.headers.insert(header::CONTENT_TYPE, media_type);
        request.body = Some(Payload::Text(text));
        Ok(())
    }
}

fn patch_steps() -> Value {
    let text = json!({"type": "string"});
    let operations =
        json!({"type": "string", "enum": ["add", "remove", "replace", "move", "copy", "test"]});
    let properties = json!({"op": operations, "path": text, "value": {}, "from": text});
    let step = json!({"type": "object", "properties": properties, "required": ["op", "path"]});
    json!({"type": "array", "description": "JSON Patch.", "items": step})
}

fn read_fields(spec: &Spec, media: &Value) -> HashMap<String, Field> {
    let mut fields = HashMap::<_, Field>::new();
    for (name, schema) in properties(spec, &media["schema"]) {
        let is_file = |part: &&Value| {
            part["format"] == "binary"
                || part["type"] == "file"
                || part.get("contentMediaType").is_some() && part.get("contentEncoding").is_none()
        };
        let is_nullable = |part: &&Value| {
            let types =
                part["type"].as_array().map_or(std::slice::from_ref(&part["type"]), Vec::as_slice);
            part["nullable"] == true || types.iter().any(|name| name == "null")
        };
        let (field, parts) = (fields.entry(name.clone()).or_default(), parts(spec, schema));
        field.is_file |= parts.iter().any(is_file);
        field.is_nullable |= parts.iter().any(is_nullable);
    }
    for (name, encoding) in members_of(media, "encoding") {
        let field = fields.entry(name.clone()).or_default();
        field.media_type = encoding["contentType"].as_str().map(str::to_owned);
        field.inner_lists = InnerLists::read(encoding);
        field.style = match Style::of(encoding) {
            Some(Style::DeepObject) => Some(Style::Indexed),
            None if encoding["style"] == "form" => Some(Style::Exploded),
            style => style,
        };
    }
    fields
}

fn form_pairs(name: &str, value: &Value, field: &Field) -> Vec<Pair> {
    let is_json = field.media_type.as_deref().is_some_and(|name| Format::of(name) == Format::Json);
    match (value, field.style) {
        // A form has no null, and APIs take an empty value for it.
        (Value::Null, _) => {
            Vec::from_iter(field.is_nullable.then(|| Pair::single(name, String::new())))
        }
        (_, Some(style)) => pairs(name, &field.inner_lists.joined(value), style),
        (Value::Object(_) | Value::Array(_), None) if is_json => pairs(name, value, Style::Json),
        (_, None) => pairs(name, value, Style::Undeclared),
    }
}
