//! A JSON or YAML document as a tree of values, and short ways to read one.

use std::fmt;

use percent_encoding::percent_decode_str;
use serde::de::{self, Deserialize, Deserializer, MapAccess, SeqAccess};
use serde_json::Value;
use toolcost_text::excerpt;

use crate::{Document, JsonObject, LoadError};

const MAX_YAML_NESTING: usize = 64;

pub(super) fn parse(document: &Document) -> Result<Value, LoadError> {
    let text = document.text();
    match text.trim_start().chars().next() {
        None => Err(document.fault("the document is empty")),
        Some('<') => Err(document
            .fault("this is HTML or XML; give the OpenAPI document itself, not its web page. If that is a sign-in page, check the credentials")),
        Some('{') => serde_json::from_str(text).map_err(|error| {
            let place = format!("line {}, column {}", error.line(), error.column());
            let message = error.to_string();
            let cause = match message.split(" at line ").next().unwrap_or_default() {
                "recursion limit exceeded" => "nested deeper than the limit of 128 levels".into(),
                cause => format!("not valid JSON: {cause}"),
            };
            document.fault(cause).at(place)
        }),
        Some(_) => parse_as_yaml(document),
    }
}

pub(super) fn parse_as_yaml(document: &Document) -> Result<Value, LoadError> {
    parse_yaml(document.text()).map_err(|error| {
        document.fault(format!("not valid YAML: {}", excerpt(&error.to_string(), 300)))
    })
}

fn parse_yaml(text: &str) -> Result<Value, Box<serde_saphyr::Error>> {
    // The parser's own limits suit configuration files. These grow with the text, and still stop a
    // small file from expanding without end through its aliases.
    let max_nodes = text.len() + 50_000;
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        budget: serde_saphyr::budget! {
            max_depth: MAX_YAML_NESTING,
            max_nodes: max_nodes,
            max_events: 2 * max_nodes,
            enforce_alias_anchor_ratio: false,
        },
    };
    let YamlValue(value) = serde_saphyr::from_str_with_options(text, options).map_err(Box::new)?;
    Ok(value)
}

/// A value whose integers beyond 64 bits become floats, as they do in JSON. `Value` refuses them.
struct YamlValue(Value);

impl<'de> Deserialize<'de> for YamlValue {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Visitor).map(Self)
    }
}

struct Visitor;

macro_rules! visit_scalars {
    ($($visit:ident: $from:ty => $to:ty),*) => {$(
        fn $visit<E>(self, scalar: $from) -> Result<Value, E> {
            Ok(Value::from(scalar as $to))
        }
    )*};
}

impl<'de> de::Visitor<'de> for Visitor {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value that JSON can hold")
    }

    visit_scalars!(
        visit_bool: bool => bool, visit_str: &str => &str, visit_f64: f64 => f64,
        visit_i64: i64 => i64, visit_u64: u64 => u64, visit_i128: i128 => f64, visit_u128: u128 => f64
    );

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_none<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut all = Vec::new();
        while let Some(YamlValue(item)) = items.next_element()? {
            all.push(item);
        }
        Ok(all.into())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut members: A) -> Result<Value, A::Error> {
        let mut all = JsonObject::new();
        while let Some((key, YamlValue(member))) = members.next_entry()? {
            all.insert(key, member);
        }
        Ok(all.into())
    }
}

pub(super) fn reference_of(value: &Value) -> Option<&str> {
    value.get("$ref")?.as_str()
}

/// The text under `key`, or nothing.
pub(super) fn text_of<'a>(value: &'a Value, key: &str) -> &'a str {
    value[key].as_str().unwrap_or_default()
}

/// The items of the list under `key`, or none.
pub(super) fn items_of<'a>(value: &'a Value, key: &str) -> &'a [Value] {
    value[key].as_array().map_or(&[], Vec::as_slice)
}

/// The members of the object under `key`, or none.
pub(super) fn members_of<'a>(
    value: &'a Value,
    key: &str,
) -> impl Iterator<Item = (&'a String, &'a Value)> + use<'a> {
    value[key].as_object().into_iter().flatten()
}

/// `key` as one step of a JSON pointer.
pub(super) fn pointer_step(key: &str) -> String {
    key.replace('~', "~0").replace('/', "~1")
}

/// The JSON pointer that a URL's fragment spells.
pub(super) fn pointer_in(fragment: &str) -> std::borrow::Cow<'_, str> {
    percent_decode_str(fragment).decode_utf8_lossy()
}

/// Whether a keyword's value is data, in which `$ref` means nothing.
pub(super) fn is_data(keyword: &str) -> bool {
    keyword.starts_with("example") || keyword.starts_with("x-")
}
