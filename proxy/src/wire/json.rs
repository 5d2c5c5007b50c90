//! Reading the JSON that all formats write alike.

use serde_json::{Map, Value};

use crate::fault::{self, Fault, FaultKind};
use crate::reply::Reply;
use crate::request::Invocation;

pub(super) type Object = Map<String, Value>;

pub(super) fn string(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned)
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The text of the parts that have this `type`.
pub(super) fn text_of<'a>(parts: impl IntoIterator<Item = &'a Value>, kind: &str) -> String {
    let parts = parts.into_iter().filter(|part| part["type"] == kind);
    parts.filter_map(|part| part["text"].as_str()).collect()
}

pub(super) fn invocation(id: &Value, name: &Value, input: &Value) -> Invocation {
    Invocation {
        id: string(id).unwrap_or_default(),
        name: string(name).unwrap_or_default(),
        input: match input {
            Value::String(text) => Invocation::parse_input(text),
            Value::Null => Invocation::parse_input(""),
            parsed => parsed.clone(),
        },
    }
}

/// A reply with the fields that all formats name alike.
pub(super) fn model_and_usage(body: &Value) -> Reply {
    let usage = Some(&body["usage"]).filter(|usage| usage.is_object()).cloned().map(Into::into);
    let (model, service_tier) = (string(&body["model"]), string(&body["service_tier"]));
    Reply { model, usage, service_tier, ..Reply::default() }
}

/// The reply, with a fault if the body reports an error or has no list under `content`.
pub(super) fn checked(reply: Reply, body: &Value, content: &str) -> Reply {
    let misshapen = || Fault::new(FaultKind::Unreadable, format!("it has no `{content}` list"));
    reply.or_fault(fault::within(body).or((!body[content].is_array()).then(misshapen)))
}

/// Adds to the list under `key`. An empty list is not written, as some servers refuse one.
pub(super) fn append(body: &mut Object, key: &str, items: Vec<Value>) {
    match body.get_mut(key) {
        Some(Value::Array(list)) => list.extend(items),
        _ if items.is_empty() => {}
        _ => drop(body.insert(key.into(), items.into())),
    }
}
