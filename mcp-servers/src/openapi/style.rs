//! How a list or an object is written in a path, a query or a form.

use std::borrow::Cow;

use itertools::Itertools;
use serde_json::Value;
use toolcost_fields::decode::plain;

use super::tree::{items_of, text_of};
use crate::text::encode;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// `tags=a&tags=b`, and an object's members as pairs of their own.
    Exploded,
    /// `tags=a,b`, with this separator.
    Joined(char),
    /// `filter[status]=open` and `expand[0]=a`. A list of plain values in an object repeats its name.
    DeepObject,
    /// As a deep object, with an index on the items of every list.
    Indexed,
    /// As a deep object, with none on any list of plain values. For what no document describes.
    Undeclared,
    /// `.a.b` when exploded, and else `.a,b`.
    Label { explode: bool },
    /// `;tags=a;tags=b` when exploded, and else `;tags=a,b`.
    Matrix { explode: bool },
    /// The value as JSON.
    Json,
}

impl Style {
    pub(super) const COMMAS: Self = Self::Joined(',');

    /// The style that a parameter or a form's `encoding` declares, if it is not the usual one.
    pub(super) fn of(node: &Value) -> Option<Self> {
        let explode = node["explode"].as_bool();
        match (text_of(node, "style"), explode) {
            ("deepObject", _) => Some(Self::DeepObject),
            ("label", _) => Some(Self::Label { explode: explode == Some(true) }),
            ("matrix", _) => Some(Self::Matrix { explode: explode == Some(true) }),
            (_, Some(true)) => Some(Self::Exploded),
            ("spaceDelimited", _) => Some(Self::Joined(' ')),
            ("tabDelimited", _) => Some(Self::Joined('\t')),
            ("pipeDelimited", _) => Some(Self::Joined('|')),
            (_, Some(false)) => Some(Self::COMMAS),
            _ => None,
        }
    }
}

/// In Swagger 2.0, each level of lists inside a list has a separator of its own.
#[derive(Default)]
pub(super) struct InnerLists(Vec<String>);

impl InnerLists {
    /// Holds the separators, the outermost first, once a parameter is rewritten as OpenAPI 3.
    pub(super) const KEY: &str = "x-inner-separators";

    pub(super) fn read(node: &Value) -> Self {
        Self(items_of(node, Self::KEY).iter().map(plain).collect())
    }

    /// A list with each list inside it as one text.
    pub(super) fn joined<'v>(&self, value: &'v Value) -> Cow<'v, Value> {
        fn text(value: &Value, separators: &[String]) -> String {
            match (value, separators) {
                (Value::Array(items), [separator, inner @ ..]) => {
                    items.iter().map(|item| text(item, inner)).join(separator)
                }
                _ => plain(value),
            }
        }
        match value.as_array().filter(|_| !self.0.is_empty()) {
            Some(items) => Cow::Owned(items.iter().map(|item| text(item, &self.0)).collect()),
            None => Cow::Borrowed(value),
        }
    }
}

/// One `name=value` of a query or a form.
pub(super) struct Pair {
    pub(super) name: String,
    parts: Vec<String>,
    separator: char,
}

impl Pair {
    pub(super) fn single(name: &str, value: String) -> Self {
        Self { name: name.into(), parts: vec![value], separator: ',' }
    }

    pub(super) fn encoded(&self) -> String {
        format!("{}={}", encode(&self.name), join(&self.parts, self.separator, encode))
    }

    pub(super) fn value(&self) -> String {
        join(&self.parts, self.separator, str::to_owned)
    }
}

/// The pairs of one query parameter, or of one field of a form.
pub(super) fn pairs(name: &str, value: &Value, style: Style) -> Vec<Pair> {
    let inner = match style {
        Style::Indexed => Style::Indexed,
        _ => Style::Undeclared,
    };
    let is_nested = |item: &Value| item.is_object() || item.is_array();
    match (value, style) {
        (_, Style::Json) => vec![Pair::single(name, value.to_string())],
        (Value::Null, _) => Vec::new(),
        // Left out, an empty list would lift the filter and return every record.
        (Value::Array(items), _) if items.is_empty() => vec![Pair::single(name, String::new())],
        (_, Style::Joined(separator)) => {
            vec![Pair { name: name.into(), parts: parts(value), separator }]
        }
        // OpenAPI leaves these undefined. Stripe, Rails and PHP read indexes in brackets.
        (Value::Array(items), _)
            if matches!(style, Style::DeepObject | Style::Indexed)
                || items.iter().any(is_nested) =>
        {
            let item = |(index, item)| pairs(&format!("{name}[{index}]"), item, Style::Indexed);
            items.iter().enumerate().flat_map(item).collect()
        }
        (Value::Object(members), Style::Exploded) => {
            members.iter().flat_map(|(key, member)| pairs(key, member, inner)).collect()
        }
        (Value::Object(members), _) => members
            .iter()
            .flat_map(|(key, member)| pairs(&format!("{name}[{key}]"), member, inner))
            .collect(),
        _ => parts(value).into_iter().map(|part| Pair::single(name, part)).collect(),
    }
}

/// The value as one text, for a path, a header or a cookie. `write` escapes each piece of it.
pub(super) fn delimited(
    name: &str,
    value: &Value,
    style: Style,
    write: fn(&str) -> String,
) -> String {
    let joined = |separator| join(&parts(value), separator, write);
    let exploded = |separator: &str, before_item: &str| match value {
        Value::Object(members) => {
            let member =
                |(key, member): (&String, _)| format!("{}={}", write(key), write(&plain(member)));
            members.iter().map(member).join(separator)
        }
        _ => {
            parts(value).iter().map(|part| format!("{before_item}{}", write(part))).join(separator)
        }
    };
    match style {
        Style::Json => write(&value.to_string()),
        Style::Joined(separator) => joined(separator),
        Style::Exploded => exploded(",", ""),
        Style::Label { explode: true } => format!(".{}", exploded(".", "")),
        Style::Label { explode: false } => format!(".{}", joined(',')),
        Style::Matrix { explode: true } => {
            format!(";{}", exploded(";", &format!("{}=", write(name))))
        }
        Style::Matrix { explode: false } => format!(";{}={}", write(name), joined(',')),
        Style::DeepObject | Style::Indexed | Style::Undeclared => joined(','),
    }
}

/// A separator stays as it is, unless it is white space.
fn join(parts: &[String], separator: char, write: fn(&str) -> String) -> String {
    let text = separator.to_string();
    let separator = if separator.is_whitespace() { write(&text) } else { text };
    parts.iter().map(|part| write(part)).join(&separator)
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
