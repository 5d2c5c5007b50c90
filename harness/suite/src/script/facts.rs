//! Whether tool results still hold the facts that an expected answer rests on.

use std::mem::discriminant;

use jiff::Timestamp;
use serde_json::{Map, Value};
use toolcost_fields::decode;
use toolcost_fields::decode::plain;

use crate::expected::Expected;
use crate::instance::Instance;

const ID_NAMES: [&str; 3] = ["id", "number", "key"];

/// One value that has to come back.
#[derive(Clone)]
struct Wanted<'a> {
    /// The id of the record that it belongs to.
    subject: Option<Value>,
    /// The answer's name for that id.
    key: Option<&'a str>,
    field: &'a str,
    value: Value,
    /// Whether the value is an id that the answer lists, under whatever name the API has for it.
    is_id: bool,
    /// Whether `field` is the API's own name. An answer's keys need not be.
    is_api_name: bool,
}

/// The facts behind an instance's expected answer that none of these results holds, in words.
pub fn missing_facts(instance: &Instance, results: &[&str]) -> Vec<String> {
    let (mut documents, mut prose) = (Vec::new(), Vec::new());
    for result in results {
        let (values, texts) = decode::values_and_prose(result);
        documents.extend(values);
        prose.extend(texts);
    }
    let documents = Value::Array(documents);
    let all = wanted(instance);
    let missing = all.iter().filter(|wanted| {
        !is_in_json(wanted, &documents)
            && !prose.iter().any(|text| is_in_prose(&wanted.value, text))
    });
    let words = |Wanted { subject, field, value, .. }| match subject {
        Some(subject) if subject != value => format!("{field} {value} for {}", plain(&subject)),
        _ => format!("{field} {value}"),
    };
    missing.cloned().map(words).collect()
}

fn wanted(instance: &Instance) -> Vec<Wanted<'_>> {
    let stated = &instance.evidence.facts;
    let mut wanted = Vec::new();
    let id = |id: &String| Wanted {
        subject: None,
        key: None,
        is_id: true,
        field: "id",
        value: id.as_str().into(),
        is_api_name: false,
    };
    match &instance.expected {
        Expected::Records { key, records } => {
            for record in records {
                leaves(record, record.get(key), &mut |leaf| {
                    wanted.push(Wanted { key: Some(key), is_id: leaf.field == key, ..leaf });
                });
            }
        }
        Expected::Values { values } => leaves(values, None, &mut |leaf| {
            if !stated.contains_key(leaf.field) {
                wanted.push(leaf);
            }
        }),
        Expected::Verdicts { verdicts } => wanted.extend(verdicts.keys().map(id)),
        Expected::Set { members, .. } => wanted.extend(members.iter().map(id)),
    }
    let has_ids = !matches!(instance.expected, Expected::Values { .. });
    for (subject, facts) in stated {
        wanted.extend(facts.iter().map(|fact| Wanted {
            subject: has_ids.then(|| subject.as_str().into()),
            key: None,
            is_id: false,
            field: &fact.field,
            value: fact.value.clone(),
            is_api_name: true,
        }));
    }
    wanted
}

fn leaves<'a>(
    object: &'a Map<String, Value>,
    subject: Option<&Value>,
    found: &mut dyn FnMut(Wanted<'a>),
) {
    let mut open: Vec<_> = object.iter().rev().collect();
    while let Some((field, value)) = open.pop() {
        match value {
            Value::Object(inner) => open.extend(inner.iter().rev()),
            Value::Array(items) => open.extend(items.iter().rev().map(|item| (field, item))),
            _ => found(Wanted {
                subject: subject.cloned(),
                key: None,
                is_id: false,
                field,
                value: value.clone(),
                is_api_name: false,
            }),
        }
    }
}

/// Where the subject's own record has the field, the value must be there: another record's
/// `true` says nothing of this one. Otherwise it may be anywhere.
fn is_in_json(wanted: &Wanted<'_>, documents: &Value) -> bool {
    let mut scopes = records_of(wanted, documents);
    if scopes.is_empty() {
        scopes.push(documents);
    }
    let holds = |scope| descendants(scope).any(|node| same(node, &wanted.value));
    let named = || scopes.iter().flat_map(|scope| under(wanted.field, scope));
    let is_telling = wanted.value.is_string() || wanted.value.is_number();
    if is_telling && !wanted.is_api_name {
        // A field of the answer's name and type is taken to be its source.
        let is_alike = |value: &Value| discriminant(value) == discriminant(&wanted.value);
        return if !wanted.is_id && named().any(is_alike) {
            named().any(holds)
        } else {
            scopes.iter().copied().any(holds)
        };
    }
    // An answer's boolean or null that no field of the API is named after was worked out by the
    // model, and there is nothing to look for.
    (named().next().is_none() && !wanted.is_api_name) || named().any(holds)
}

/// The objects that hold the subject's id, and somewhere the wanted field.
fn records_of<'a>(wanted: &Wanted<'_>, documents: &'a Value) -> Vec<&'a Value> {
    let Some(subject) = &wanted.subject else { return Vec::new() };
    let holding_id = |is_key: &dyn Fn(&str) -> bool| {
        let has_id = |record: &&Value| {
            record
                .as_object()
                .into_iter()
                .flatten()
                .any(|(name, value)| is_key(name) && same(subject, value))
        };
        let has_field = |record: &&Value| under(wanted.field, record).next().is_some();
        descendants(documents).filter(has_id).filter(has_field).collect::<Vec<_>>()
    };
    // The 1 of `page: 1` or `quantity: 1` is no id, if a likelier field has it.
    let tests: [&dyn Fn(&str) -> bool; 3] =
        [&|name| Some(name) == wanted.key, &|name| ID_NAMES.contains(&name), &|_| true];
    let found =
        tests.into_iter().map(holding_id).find(|found| !found.is_empty()).unwrap_or_default();
    let is_envelope = |outer: &Value| {
        outer.get(wanted.field).is_none()
            && descendants(outer)
                .skip(1)
                .any(|inner| found.iter().any(|one| std::ptr::eq(*one, inner)))
    };
    found.iter().copied().filter(|record| !is_envelope(record)).collect()
}

fn under<'a>(field: &str, scope: &'a Value) -> impl Iterator<Item = &'a Value> {
    descendants(scope).filter_map(move |node| node.as_object()?.get(field))
}

fn descendants(root: &Value) -> impl Iterator<Item = &Value> {
    let mut open = vec![root];
    std::iter::from_fn(move || {
        let node = open.pop()?;
        match node {
            Value::Array(items) => open.extend(items),
            Value::Object(fields) => open.extend(fields.values()),
            _ => {}
        }
        Some(node)
    })
}

/// Equal as the grader sees it: a number and its digits, or two spellings of one instant.
fn same(one: &Value, other: &Value) -> bool {
    match (one, other) {
        (Value::Number(one), Value::Number(other)) if one.is_f64() || other.is_f64() => {
            one.as_f64() == other.as_f64()
        }
        (Value::Number(number), Value::String(text))
        | (Value::String(text), Value::Number(number)) => number.to_string() == *text,
        (Value::String(one), Value::String(other)) => {
            one == other
                || one.parse::<Timestamp>().is_ok_and(|instant| other.parse().ok() == Some(instant))
        }
        _ => one == other,
    }
}

/// Whether the text has the value as a word or phrase of its own.
fn is_in_prose(value: &Value, text: &str) -> bool {
    let value = plain(value);
    text.match_indices(&value).any(|(start, _)| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[start + value.len()..].starts_with(char::is_alphanumeric)
    })
}
