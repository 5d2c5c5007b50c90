//! The headers that repeat parts of a request, from MCP's 2026 revision on. A client on stdio sends
//! none, so the relay must.

use std::collections::HashMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use http::{HeaderMap, HeaderName};
use parking_lot::RwLock;
use serde_json::Value;

use super::message::Message;
use crate::raw_json::Members;

pub(super) const SESSION_HEADER: &str = "mcp-session-id";
pub(super) const REVISION_HEADER: &str = "mcp-protocol-version";
/// The error of a request whose headers do not match its body.
pub(super) const HEADER_MISMATCH: i64 = -32020;

const ENCODED: [&str; 2] = ["=?base64?", "?="];

/// By tool, the arguments that its schema marks with `x-mcp-header`.
#[derive(Default)]
pub(super) struct MarkedArguments(RwLock<HashMap<String, Vec<Marked>>>);

struct Marked {
    header: String,
    path: Vec<String>,
}

impl MarkedArguments {
    /// Takes the result of `tools/list`.
    pub(super) fn learn(&self, list: &Members) {
        let tools = list.items("tools").unwrap_or_default().into_iter();
        let tools = tools.filter_map(|tool| {
            let tool = Members::parse(tool.get())?;
            Some((tool.read("name")?, marked_in(&tool.read("inputSchema")?, &[])))
        });
        self.0.write().extend(tools);
    }

    /// Empty for a message of an earlier revision.
    pub(super) fn headers_of(&self, message: &Message) -> HeaderMap {
        let Some((revision, method)) = message.own_revision().zip(message.method.clone()) else {
            return HeaderMap::new();
        };
        let params = message.params();
        let name = ["name", "uri", "taskId"].iter().find_map(|key| params.read::<String>(key));
        let mut pairs = vec![(REVISION_HEADER.to_owned(), revision), ("mcp-method".into(), method)];
        let tools = self.0.read();
        if let Some(marked) =
            name.as_ref().filter(|_| message.is("tools/call")).and_then(|name| tools.get(name))
        {
            let arguments: Value = params.read("arguments").unwrap_or_default();
            pairs.extend(marked.iter().filter_map(|Marked { header, path }| {
                let text = match path.iter().try_fold(&arguments, |value, key| value.get(key))? {
                    Value::String(text) => text.clone(),
                    value @ (Value::Bool(_) | Value::Number(_)) => value.to_string(),
                    _ => return None,
                };
                Some((format!("mcp-param-{header}"), text))
            }));
        }
        pairs.extend(name.map(|name| ("mcp-name".into(), name)));
        let valid = pairs.into_iter().filter_map(|(name, text)| {
            Some((HeaderName::try_from(name).ok()?, encoded(text).try_into().ok()?))
        });
        valid.collect()
    }
}

fn marked_in(schema: &Value, outer: &[String]) -> Vec<Marked> {
    let properties = schema["properties"].as_object().into_iter().flatten();
    let each = properties.flat_map(|(name, schema)| {
        let path = [outer, std::slice::from_ref(name)].concat();
        let inner = marked_in(schema, &path);
        let own =
            schema["x-mcp-header"].as_str().map(|header| Marked { header: header.into(), path });
        own.into_iter().chain(inner)
    });
    each.collect()
}

/// As it is if a header can carry it, and otherwise in Base64.
fn encoded(text: String) -> String {
    let [start, end] = ENCODED;
    let is_plain = text.bytes().all(|byte| (b' '..=b'~').contains(&byte))
        && text.trim() == text
        && !(text.starts_with(start) && text.ends_with(end));
    if is_plain { text } else { format!("{start}{}{end}", STANDARD.encode(text)) }
}
