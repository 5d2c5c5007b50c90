//! Spans as OTLP JSON writes them.

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::conversation::CallId;
use crate::transcript::content::{items, take};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Export {
    resource_spans: Option<Vec<ResourceSpans>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ResourceSpans {
    #[serde(default)]
    resource: Value,
    #[serde(default)]
    scope_spans: Vec<ScopeSpans>,
}

#[derive(Deserialize)]
struct ScopeSpans {
    #[serde(default)]
    spans: Vec<Value>,
}

pub(super) struct Span {
    pub(super) service: Option<String>,
    pub(super) trace: String,
    pub(super) id: String,
    pub(super) parent: String,
    pub(super) start: Option<Timestamp>,
    pub(super) has_failed: bool,
    /// An object.
    pub(super) attributes: Value,
}

impl Export {
    /// `None` for a line of metrics or logs.
    pub(super) fn spans(self) -> Option<impl Iterator<Item = Span>> {
        Some(self.resource_spans?.into_iter().flat_map(|mut spans| {
            let resource = members(take(&mut spans.resource, "attributes"));
            let service = resource["service.name"].as_str().map(str::to_owned);
            let spans = spans.scope_spans.into_iter().flat_map(|scope| scope.spans);
            spans.map(move |span| Span::new(span, service.clone()))
        }))
    }
}

impl Span {
    fn new(mut span: Value, service: Option<String>) -> Self {
        let attributes = members(take(&mut span, "attributes"));
        let text = |name: &str| span[name].as_str().unwrap_or_default().to_owned();
        let status = &span["status"]["code"];
        Self {
            service,
            trace: text("traceId"),
            id: text("spanId"),
            parent: text("parentSpanId"),
            start: whole_number(&span["startTimeUnixNano"])
                .and_then(|time| Timestamp::from_nanosecond(time.into()).ok()),
            has_failed: status == 2
                || status == "STATUS_CODE_ERROR"
                || !attributes["error.type"].is_null(),
            attributes,
        }
    }

    pub(super) fn text(&self, name: &str) -> Option<&str> {
        self.attributes[name].as_str().filter(|text| !text.is_empty())
    }

    pub(super) fn key(&self) -> CallId {
        CallId::new((&self.trace, &self.id))
    }

    pub(super) fn key_of_parent(&self) -> CallId {
        CallId::new((&self.trace, &self.parent))
    }

    /// The first of these counters under `gen_ai.usage`.
    pub(super) fn count(&self, names: &[&str]) -> Option<u64> {
        names.iter().find_map(|name| whole_number(&self.attributes[format!("gen_ai.usage.{name}")]))
    }
}

/// OTLP writes 64-bit numbers as strings.
fn whole_number(value: &Value) -> Option<u64> {
    toolcost_proxy::token_count(value)
}

fn members(pairs: Value) -> Value {
    let pairs = items(pairs).into_iter().filter_map(|mut pair| {
        Some((pair["key"].as_str()?.to_owned(), plain(take(&mut pair, "value"))))
    });
    pairs.collect::<Map<_, _>>().into()
}

/// An `AnyValue` as ordinary JSON.
fn plain(any: Value) -> Value {
    let Value::Object(any) = any else { return Value::Null };
    let Some((kind, mut value)) = any.into_iter().next() else { return Value::Null };
    match kind.as_str() {
        "arrayValue" => items(take(&mut value, "values")).into_iter().map(plain).collect(),
        "kvlistValue" => members(take(&mut value, "values")),
        "intValue" => {
            value.as_str().and_then(|text| text.parse::<i64>().ok()).map_or(value, Value::from)
        }
        _ => value,
    }
}
