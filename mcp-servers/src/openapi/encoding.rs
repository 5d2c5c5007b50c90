//! Writes values into a request the way an OpenAPI document says.

use http::{HeaderName, HeaderValue, header};
use itertools::Itertools;
use serde_json::Value;

use super::operation::{Body, Location, Parameter, Style};
use crate::api_client::Request;
use crate::arguments::plain;
use crate::text::encode;

/// Puts one parameter's value where it belongs.
pub(super) fn set_parameter(
    request: &mut Request,
    parameter: &Parameter,
    value: &Value,
) -> Result<(), String> {
    let name = &parameter.name;
    let joined = |write: fn(&str) -> String| match parameter.style {
        Style::Json => write(&value.to_string()),
        _ => parts(value).iter().map(|part| write(part)).join(","),
    };
    match parameter.location {
        Location::Query => request.query.extend(pairs(name, value, parameter.style)),
        Location::Path => match joined(encode) {
            // An empty segment would turn a request for one record into one for all.
            segment if segment.is_empty() => return Err(format!("{name} cannot be empty.")),
            segment => request.path = request.path.replace(&format!("{{{name}}}"), &segment),
        },
        Location::Header => {
            let key = HeaderName::try_from(name)
                .map_err(|_| format!("{name} is no valid header name."))?;
            request.headers.insert(key, header_value(name, &joined(str::to_owned))?);
        }
        Location::Cookie => {
            let earlier =
                request.headers.get(header::COOKIE).and_then(|cookies| cookies.to_str().ok());
            let cookie = format!("{}={}", encode(name), joined(encode));
            let cookies = earlier.into_iter().chain([cookie.as_str()]).join("; ");
            request.headers.insert(header::COOKIE, header_value(name, &cookies)?);
        }
    }
    Ok(())
}

/// Sets the body, as JSON unless the document asks for something else.
pub(super) fn set_body(
    request: &mut Request,
    declared: Option<&Body>,
    value: &Value,
) -> Result<(), String> {
    request.set_json(value);
    let Some(Body { media_type, .. }) = declared else { return Ok(()) };
    request.headers.insert(header::CONTENT_TYPE, header_value("The media type", media_type)?);
    match value {
        Value::Object(_) if media_type == Body::FORM => {
            request.body = Some(pairs("", value, Style::Exploded).join("&"))
        }
        Value::String(text) if !media_type.contains("json") => request.body = Some(text.clone()),
        _ => {}
    }
    Ok(())
}

/// The encoded `name=value` pairs of one query parameter.
pub(super) fn pairs(name: &str, value: &Value, style: Style) -> Vec<String> {
    let pair = |encoded: String| vec![format!("{}={encoded}", encode(name))];
    match (value, style) {
        (Value::Null, _) => Vec::new(),
        (_, Style::Json) => pair(encode(&value.to_string())),
        // Left out, an empty list would lift the filter and return every record.
        (Value::Array(items), _) if items.is_empty() => pair(String::new()),
        (_, Style::Joined(separator)) => {
            pair(parts(value).iter().map(|part| encode(part)).join(separator))
        }
        (Value::Object(members), Style::DeepObject) => members
            .iter()
            .flat_map(|(key, member)| pairs(&format!("{name}[{key}]"), member, style))
            .collect(),
        (Value::Object(members), Style::Exploded) => {
            members.iter().flat_map(|(key, member)| pairs(key, member, Style::DeepObject)).collect()
        }
        _ => parts(value).iter().flat_map(|part| pair(encode(part))).collect(),
    }
}

/// A list's items, an object's keys and values in turn, or the one value.
fn parts(value: &Value) -> Vec<String> {
    match value {
        Value::Array(items) => items.iter().map(plain).collect(),
        Value::Object(members) => {
            members.iter().flat_map(|(key, member)| [key.clone(), plain(member)]).collect()
        }
        scalar => vec![plain(scalar)],
    }
}

fn header_value(name: &str, text: &str) -> Result<HeaderValue, String> {
    HeaderValue::from_str(text)
        .map_err(|_| format!("{name} cannot hold line breaks or control characters."))
}
