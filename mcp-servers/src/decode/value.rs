//! Finds the JSON in a tool result.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

/// A result's records. `None` for a result that is plain text.
pub fn value(result: &str) -> Option<Value> {
    leading_json(result).map(|(value, _)| value)
}

/// The array or object that a result starts with, and its text. Agents append text of their own.
pub(super) fn leading_json<T: DeserializeOwned>(result: &str) -> Option<(T, &str)> {
    if !result.trim_start().starts_with(['{', '[']) {
        return None;
    }
    let mut values = Deserializer::from_str(result).into_iter();
    let first = values.next()?.ok()?;
    Some((first, &result[..values.byte_offset()]))
}
