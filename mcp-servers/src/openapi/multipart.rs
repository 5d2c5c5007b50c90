//! `multipart/form-data`. A file's content comes with the call: no file of this machine is read.

use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use reqwest::multipart::{Form, Part};
use serde::Deserialize;
use serde_json::{Value, json};
use toolcost_fields::decode::plain;

use super::composition::{parts, properties};
use super::spec::Spec;
use super::style::{InnerLists, Style, pairs};
use super::tree::text_of;
use crate::JsonObject;

/// What a document says of one field of a form.
#[derive(Default)]
pub(super) struct Field {
    pub(super) style: Option<Style>,
    pub(super) inner_lists: InnerLists,
    pub(super) media_type: Option<String>,
    pub(super) is_file: bool,
    pub(super) is_nullable: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    filename: String,
    content: String,
    #[serde(default)]
    base64: bool,
    content_type: Option<String>,
}

/// The declared schema, with each file in the form in which a model can send one.
pub(super) fn schema(spec: &Spec, declared: Value, fields: &HashMap<String, Field>) -> Value {
    if !fields.values().any(|field| field.is_file) {
        return declared;
    }
    let mut schema = with_files(spec, declared, fields);
    for keyword in ["anyOf", "oneOf"] {
        for branch in schema.get_mut(keyword).and_then(Value::as_array_mut).into_iter().flatten() {
            *branch = with_files(spec, branch.take(), fields);
        }
    }
    schema
}

fn with_files(spec: &Spec, declared: Value, fields: &HashMap<String, Field>) -> Value {
    let mut files = JsonObject::new();
    for (name, member) in properties(spec, &declared) {
        if fields.get(name).is_some_and(|field| field.is_file) && member["readOnly"] != true {
            let is_list = parts(spec, member).iter().any(|part| part["type"] == "array");
            let mut schema = if is_list {
                // A text alone is one file, where an array would split it at its commas.
                json!({"type": ["array", "string"], "items": file_schema()})
            } else {
                file_schema()
            };
            let said = text_of(member, "description");
            schema["description"] =
                format!("{said} (A file: its text, or an object.)").trim_start().into();
            files.insert(name.clone(), schema);
        }
    }
    if files.is_empty() {
        return declared;
    }
    // These properties replace the declared ones, which may stand behind a reference.
    let mut schema = spec.resolve(&declared).as_object().cloned().unwrap_or_default();
    let mut all = schema.get("properties").and_then(Value::as_object).cloned().unwrap_or_default();
    all.extend(files);
    schema.insert("properties".into(), all.into());
    schema.into()
}

fn file_schema() -> Value {
    let text = json!({"type": "string"});
    let properties = json!({"filename": text, "content": text, "base64": {"type": "boolean"}, "content_type": text});
    json!({"type": ["string", "object"], "properties": properties, "required": ["filename", "content"]})
}

pub(super) fn form<'a>(
    members: impl Iterator<Item = (&'a str, &'a Value, &'a Field)>,
) -> Result<Form, String> {
    let mut form = Form::new().percent_encode_noop();
    for (name, value, field) in members {
        if let Some(style) = field.style.filter(|_| !field.is_file && !value.is_null()) {
            for pair in pairs(name, &field.inner_lists.joined(value), style) {
                form = form.text(escaped(&pair.name), pair.value());
            }
            continue;
        }
        // Each item of a list is a part of its own.
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        for item in items.iter().filter(|item| !item.is_null() || field.is_nullable) {
            let part = part(name, item, field).map_err(|cause| format!("body.{name}: {cause}."))?;
            form = form.part(escaped(name), part);
        }
    }
    Ok(form)
}

fn part(name: &str, value: &Value, field: &Field) -> Result<Part, String> {
    // A document may give a choice of types, or a range.
    let declared = field.media_type.as_deref().filter(|name| !name.contains([',', '*']));
    let (part, media_type) = match value {
        Value::Null => (Part::text(""), None),
        Value::Object(_) if field.is_file => {
            let file = File::deserialize(value).map_err(|error| error.to_string())?;
            let bytes = if file.base64 {
                let digits: String = file.content.split_whitespace().collect();
                STANDARD_PAD_INDIFFERENT
                    .decode(digits)
                    .map_err(|error| format!("not base64 ({error})"))?
            } else {
                file.content.into_bytes()
            };
            let usual = declared.unwrap_or("application/octet-stream");
            let media_type = file.content_type.unwrap_or_else(|| usual.into());
            (Part::bytes(bytes).file_name(escaped(&file.filename)), Some(media_type))
        }
        _ if field.is_file => (
            Part::text(plain(value)).file_name(escaped(&format!("{name}.txt"))),
            Some(declared.unwrap_or("text/plain").into()),
        ),
        Value::Object(_) | Value::Array(_) => {
            (Part::text(value.to_string()), Some(declared.unwrap_or("application/json").into()))
        }
        _ => (Part::text(plain(value)), declared.map(str::to_owned)),
    };
    match media_type {
        Some(name) => part.mime_str(&name).map_err(|_| format!("{name:?} is no media type")),
        None => Ok(part),
    }
}

/// A name as browsers write it in a part's header, which it then cannot end.
fn escaped(name: &str) -> String {
    name.replace('"', "%22").replace('\r', "%0D").replace('\n', "%0A")
}
