//! A tool result's JSON as values, with any tables as the records that they stand for.

use serde_json::{Deserializer, Value};

use super::spans::{json_spans, prose, starts_json};
use super::table::without_tables;

/// The array or object that a result starts with. Agents append text of their own.
pub fn leading_value(result: &str) -> Option<Value> {
    let result = &without_tables(result);
    let mut values = Deserializer::from_str(result).into_iter();
    starts_json(result.trim_start()).then(|| values.next()?.ok())?
}

/// A result's arrays and objects in order, and the text in which it may state more.
pub fn values_and_prose(result: &str) -> (Vec<Value>, Vec<&str>) {
    // Nearly every result is one value, which needs reading only once.
    if let Some(Ok(only)) =
        starts_json(result).then(|| serde_json::from_str(&without_tables(result)))
    {
        return (vec![only], Vec::new());
    }
    let mut values = Vec::new();
    let mut spans = json_spans(result);
    spans.retain(|span| {
        serde_json::from_str(&without_tables(&result[span.clone()]))
            .map(|one| values.push(one))
            .is_ok()
    });
    (values, prose(result, &spans))
}

/// The JSON text of a result that starts with an array or an object. Several become one array.
pub fn as_one_value(result: &str) -> Option<String> {
    let result = &*without_tables(result);
    let spans = json_spans(result);
    result[..spans.first()?.start].trim().is_empty().then(|| {
        let values: Vec<_> = spans.iter().map(|span| &result[span.clone()]).collect();
        if let [only] = values[..] { only.to_owned() } else { format!("[{}]", values.join(",")) }
    })
}

/// A string without its quotes, and any other value as JSON.
pub fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
