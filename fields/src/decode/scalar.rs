//! JSON scalars in the form in which they are compared.

use std::borrow::Cow;
use std::fmt;

use jiff::Timestamp;
use serde_json::{Number, Value};

/// A whole scalar value. A number equals the string that spells it, since an id that is a number
/// in a result must be a string when it is a key of the answer.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Scalar<'a> {
    Null,
    Bool(bool),
    /// A timestamp with an offset, in any spelling.
    Instant(Timestamp),
    Text(Cow<'a, str>),
}

impl<'a> Scalar<'a> {
    /// `None` for an array or an object.
    pub fn from_value(value: &'a Value) -> Option<Self> {
        match value {
            Value::Null => Some(Self::Null),
            Value::Bool(flag) => Some(Self::Bool(*flag)),
            Value::Number(number) => Some(Self::number(number)),
            Value::String(text) => Some(Self::text(text.as_str())),
            Value::Array(_) | Value::Object(_) => None,
        }
    }

    /// Reads one scalar of valid JSON, borrowing it where it has no escapes.
    pub(super) fn from_json(source: &'a str) -> Self {
        match source {
            "null" => Self::Null,
            "true" => Self::Bool(true),
            "false" => Self::Bool(false),
            _ if source.starts_with('"') => Self::text(unquote(source)),
            _ if source.contains(['.', 'e', 'E']) => {
                source.parse().map_or_else(|_| Self::text(source), |number| Self::number(&number))
            }
            _ => Self::Text(source.into()),
        }
    }

    pub fn text(text: impl Into<Cow<'a, str>>) -> Self {
        let text = text.into();
        let bytes = text.as_bytes();
        let dated = bytes.len() > 16 && bytes[4] == b'-' && bytes[7] == b'-';
        match dated.then(|| text.parse()) {
            Some(Ok(instant)) => Self::Instant(instant),
            _ => Self::Text(text),
        }
    }

    fn number(number: &Number) -> Self {
        let spelled = match number.as_f64() {
            Some(float) if number.is_f64() => float.to_string(),
            _ => number.to_string(),
        };
        Self::Text(spelled.into())
    }

    /// Booleans and nulls are everywhere, so finding one says nothing of where it came from.
    pub fn is_traceable(&self) -> bool {
        !matches!(self, Self::Null | Self::Bool(_))
    }

    /// Whether it is unlikely to stand in two places by chance, as short numbers do.
    pub fn is_telling(&self) -> bool {
        match self {
            Self::Null | Self::Bool(_) => false,
            Self::Instant(_) => true,
            Self::Text(text) if text.parse::<f64>().is_ok() => text.len() > 3,
            Self::Text(text) => text.len() > 1,
        }
    }

    /// Whether free text holds this value, and not merely as part of a longer word.
    pub fn is_named_in(&self, text: &str) -> bool {
        match self {
            Self::Null | Self::Bool(_) => false,
            Self::Instant(_) => text
                .split(|c: char| !(c.is_ascii_alphanumeric() || "-+:.".contains(c)))
                .any(|word| Scalar::text(word.trim_end_matches('.')) == *self),
            Self::Text(word) => text.match_indices(word.as_ref()).any(|(at, _)| {
                !text[..at].ends_with(char::is_alphanumeric)
                    && !text[at + word.len()..].starts_with(char::is_alphanumeric)
            }),
        }
    }
}

impl fmt::Display for Scalar<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => f.write_str("null"),
            Self::Bool(flag) => flag.fmt(f),
            Self::Instant(instant) => instant.fmt(f),
            Self::Text(text) => write!(f, "{text:?}"),
        }
    }
}

/// The text of a JSON string, given with its quotes.
pub(super) fn unquote(source: &str) -> Cow<'_, str> {
    let inner = &source[1..source.len() - 1];
    if inner.contains('\\') {
        serde_json::from_str(source).map_or(Cow::Borrowed(inner), Cow::Owned)
    } else {
        Cow::Borrowed(inner)
    }
}

/// Every scalar inside `value`, in order.
pub fn scalars(value: &Value) -> Vec<&Value> {
    match value {
        Value::Array(items) => items.iter().flat_map(scalars).collect(),
        Value::Object(members) => members.values().flat_map(scalars).collect(),
        scalar => vec![scalar],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn timestamps_are_equal_as_instants() {
        let utc = Scalar::text("2026-03-14T08:30:00Z");
        assert_eq!(utc, Scalar::text("2026-03-14T01:30:00.000-07:00"));
        assert_ne!(utc, Scalar::text("2026-03-14T08:30:00-07:00"));
        assert_ne!(utc, Scalar::text("2026-03-14T08:30:00"), "no offset, so no instant");
    }

    #[test]
    fn spelling_does_not_matter() {
        assert_eq!(Scalar::from_json("4742"), Scalar::from_json("\"4742\""));
        assert_eq!(Scalar::from_json("1.50e1"), Scalar::from_json("15"));
        assert_eq!(Scalar::from_json(r#""\u00c5sa""#), Scalar::text("Åsa"));
        assert_ne!(Scalar::from_json("true"), Scalar::from_json("\"true\""));
    }

    #[test]
    fn free_text_names_whole_words_only() {
        assert!(Scalar::text("B1").is_named_in("gate: B1, on time"));
        assert!(!Scalar::text("B1").is_named_in("gate: B12"));
        assert!(Scalar::text("2026-03-14T08:30:00Z").is_named_in("at 2026-03-14T09:30:00+01:00."));
    }
}
