//! Checks a call's arguments against the tool's schema, and repairs the slips that models make:
//! `"20"` for a number, or a list or an object sent as a string.

use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use toolcost_fields::decode::plain;
use toolcost_text::{choices, excerpt};

use crate::{JsonObject, Tool};

/// Below this a float holds every integer.
const EXACT: f64 = (1u64 << 53) as f64;

/// What becomes of a null that the schema does not allow.
#[derive(Clone, Copy)]
enum Nulls<'a> {
    /// Left out: models write null for "not given".
    Dropped,
    /// Left out, except inside this argument.
    KeptIn(&'a str),
    Kept,
}

/// The arguments as the schema wants them, or a message from which a model can put them right.
pub(crate) fn conform(arguments: JsonObject, schema: &JsonObject) -> Result<JsonObject, String> {
    refuse_unknown(&arguments, schema)?;
    conform_members(arguments, schema, "", Nulls::Dropped)
}

/// The same, but every null inside the argument `body` stays. In a JSON body null means "clear
/// it", and many documents do not say where that is allowed, so it is for the API to judge.
pub(crate) fn conform_keeping_nulls_in(
    body: &str,
    arguments: JsonObject,
    schema: &JsonObject,
) -> Result<JsonObject, String> {
    refuse_unknown(&arguments, schema)?;
    conform_members(arguments, schema, "", Nulls::KeptIn(body))
}

/// `value` as the type that `schema` wants, or else as it is.
pub(crate) fn repair(value: &Value, schema: &JsonObject) -> Value {
    conform_to_a_branch(value.clone(), schema, "", Nulls::Dropped)
        .and_then(|value| coerce(value, schema, ""))
        .unwrap_or_else(|_| value.clone())
}

/// Arguments that have passed [`conform`], as a type.
pub(crate) fn typed<T: DeserializeOwned>(arguments: JsonObject) -> Result<T, String> {
    serde_json::from_value(Value::Object(arguments))
        .map_err(|error| format!("Bad arguments: {error}."))
}

impl Tool {
    pub(crate) fn has_argument(&self, name: &str) -> bool {
        self.input_schema.get("properties").is_some_and(|all| all.get(name).is_some())
    }

    /// The value that `text`, typed on a command line, stands for as the argument `name`.
    pub fn argument_from(&self, name: &str, text: &str) -> Value {
        let schema = self.input_schema.get("properties").and_then(|all| all[name].as_object());
        let is_typed = |schema: &&JsonObject| {
            ["type", "anyOf", "oneOf"].iter().any(|k| schema.contains_key(*k))
        };
        match schema.filter(is_typed) {
            Some(schema) => repair(&text.into(), schema),
            None => serde_json::from_str(text).unwrap_or_else(|_| text.into()),
        }
    }
}

/// An argument that was dropped in silence would look like a filter that had been applied.
fn refuse_unknown(arguments: &JsonObject, schema: &JsonObject) -> Result<(), String> {
    let known = schema.get("properties").and_then(Value::as_object);
    match arguments.keys().find(|key| !known.is_some_and(|known| known.contains_key(*key))) {
        Some(unknown) => {
            let valid = choices(unknown, known.into_iter().flat_map(JsonObject::keys));
            Err(format!("Unknown argument {:?}. {valid}", excerpt(unknown, 80)))
        }
        None => Ok(()),
    }
}

fn conform_members(
    object: JsonObject,
    schema: &JsonObject,
    prefix: &str,
    nulls: Nulls,
) -> Result<JsonObject, String> {
    let properties = schema.get("properties");
    let required = list(schema, "required");
    let mut conformed = JsonObject::new();
    for (key, value) in object {
        let Some(member) = properties.and_then(|all| all.get(&key)) else {
            conformed.insert(key, value);
            continue;
        };
        let was_null = value.is_null();
        let inside = match nulls {
            Nulls::KeptIn(name) if name == key && !was_null => Nulls::Kept,
            Nulls::KeptIn(_) => Nulls::Dropped,
            same => same,
        };
        match conform_value(value, member, &format!("{prefix}{key}"), inside) {
            Ok(value) => drop(conformed.insert(key, value)),
            Err(_) if was_null => {}
            Err(message) => return Err(message),
        }
    }
    let missing =
        required.iter().filter_map(Value::as_str).filter(|key| !conformed.contains_key(*key));
    match missing.map(|key| format!("{prefix}{key}")).join(", ") {
        names if names.is_empty() => Ok(conformed),
        names => Err(format!("Missing required argument: {names}.")),
    }
}

fn conform_value(value: Value, schema: &Value, name: &str, nulls: Nulls) -> Result<Value, String> {
    let is_kept = value.is_null() && matches!(nulls, Nulls::Kept);
    let Some(schema) = schema.as_object().filter(|_| !is_kept) else { return Ok(value) };
    let value = conform_to_a_branch(value, schema, name, nulls)?;
    let value = match coerce(value, schema, name)? {
        Value::Object(object) => {
            Value::Object(conform_members(object, schema, &format!("{name}."), nulls)?)
        }
        Value::Array(items) => {
            let rest = std::iter::repeat(schema.get("items").unwrap_or(&Value::Null));
            let items = items.into_iter().zip(list(schema, "prefixItems").iter().chain(rest));
            items.map(|(value, item)| conform_value(value, item, name, nulls)).try_collect()?
        }
        scalar => scalar,
    };
    check_range(&value, schema, name)?;
    Ok(value)
}

/// A value that fits one branch of a union as it is stays so; otherwise the first repair wins.
fn conform_to_a_branch(
    value: Value,
    schema: &JsonObject,
    name: &str,
    nulls: Nulls,
) -> Result<Value, String> {
    let branches = list(schema, "anyOf").iter().chain(list(schema, "oneOf"));
    let (mut fits, faults): (Vec<_>, Vec<_>) =
        branches.map(|branch| conform_value(value.clone(), branch, name, nulls)).partition_result();
    if fits.contains(&value) || (fits.is_empty() && faults.is_empty()) {
        Ok(value)
    } else if fits.is_empty() {
        Err(faults.iter().unique().join(" Or: "))
    } else {
        Ok(fits.swap_remove(0))
    }
}

fn coerce(value: Value, schema: &JsonObject, name: &str) -> Result<Value, String> {
    let types = match schema.get("type") {
        Some(Value::String(one)) => vec![one.as_str()],
        Some(Value::Array(many)) => many.iter().filter_map(Value::as_str).collect(),
        _ => return Ok(value),
    };
    if types.iter().any(|wanted| is_of_type(&value, wanted)) {
        return Ok(value);
    }
    if value.is_f64() && value.as_f64().is_some_and(|float| float.abs() >= EXACT) {
        return Err(format!(
            "{name} is too large a number to be read exactly. Send it as a string."
        ));
    }
    types.iter().find_map(|wanted| convert(&value, wanted)).ok_or_else(|| {
        format!(
            "{name} must be of type {}, not {}.",
            types.join(" or "),
            excerpt(&value.to_string(), 80)
        )
    })
}

fn is_of_type(value: &Value, wanted: &str) -> bool {
    match value {
        Value::Null => wanted == "null",
        Value::Bool(_) => wanted == "boolean",
        Value::Number(number) => wanted == "number" || (wanted == "integer" && !number.is_f64()),
        Value::String(_) => wanted == "string",
        Value::Array(_) => wanted == "array",
        Value::Object(_) => wanted == "object",
    }
}

fn convert(value: &Value, wanted: &str) -> Option<Value> {
    match (value, wanted) {
        (Value::Null, _) => None,
        (Value::Number(_) | Value::Bool(_), "string") => Some(value.to_string().into()),
        (Value::Number(number), "integer") => {
            let whole = number.as_f64().filter(|float| float.fract() == 0.0 && float.abs() < EXACT);
            whole.map(|float| (float as i64).into())
        }
        (Value::String(text), "boolean") => {
            text.trim().to_lowercase().parse::<bool>().ok().map(Value::from)
        }
        (Value::String(text), "object") if text.trim().is_empty() => Some(JsonObject::new().into()),
        (Value::String(text), "array") if !text.trim_start().starts_with(['[', '{']) => {
            Some(text.split(',').map(str::trim).filter(|item| !item.is_empty()).collect())
        }
        (Value::String(text), "integer" | "number" | "array" | "object") => {
            match serde_json::from_str::<Value>(text).ok()? {
                parsed if is_of_type(&parsed, wanted) => Some(parsed),
                Value::String(_) => None,
                parsed => convert(&parsed, wanted),
            }
        }
        (_, "array") => Some(Value::Array(vec![value.clone()])),
        _ => None,
    }
}

fn check_range(value: &Value, schema: &JsonObject, name: &str) -> Result<(), String> {
    let allowed = schema.get("const").map_or(list(schema, "enum"), std::slice::from_ref);
    if !allowed.is_empty() && !allowed.contains(value) {
        let shown = excerpt(&value.to_string(), 80);
        return Err(format!(
            "{name} cannot be {shown}. {}",
            choices(&plain(value), allowed.iter().map(plain))
        ));
    }
    let bound = |keyword| Some((value.as_f64()?, schema.get(keyword)?.as_f64()?));
    if let Some((number, least)) = bound("minimum")
        && number < least
    {
        return Err(format!("{name} must be at least {least}, not {value}."));
    }
    if let Some((number, most)) = bound("maximum")
        && number > most
    {
        return Err(format!("{name} must be at most {most}, not {value}."));
    }
    Ok(())
}

fn list<'a>(schema: &'a JsonObject, keyword: &str) -> &'a [Value] {
    schema.get(keyword).and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// Widens a schema so that it takes null too.
pub(crate) fn allow_null(schema: &mut JsonObject) {
    if let Some(one @ Value::String(_)) = schema.get_mut("type")
        && *one != "null"
    {
        *one = json!([one, "null"]);
    }
    for (keyword, null) in [("enum", Value::Null), ("anyOf", json!({"type": "null"}))] {
        if let Some(Value::Array(values)) = schema.get_mut(keyword)
            && !values.contains(&null)
        {
            values.push(null);
        }
    }
}
