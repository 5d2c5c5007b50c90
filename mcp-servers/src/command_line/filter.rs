//! Writes the `--jq` filters that keep what a script read, in the shape in which it came.

use std::collections::BTreeSet;

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::{Value, json};

use super::calls::{line_of, quoted, run};
use crate::command_words::Command;
use crate::packaging::{Filtered, Rehearsed};
use crate::response::Response;

/// A filter is output, which costs about five times what input does.
const LEAST_SAVED_PER_BYTE: usize = 5;

/// Every call of one command gets the same filter, as a model would write it once.
pub(crate) fn with_filters(made: &[Rehearsed<'_>]) -> Vec<Option<Filtered>> {
    let decoded = made.iter().enumerate().filter_map(|(at, one)| {
        let (line, response) = (line_of(&one.call)?, Response::from_result(one.result));
        let value: Value = serde_json::from_str(&response.body).ok()?;
        Some((Command::operation_of(line)?, (at, line, response, value)))
    });
    let mut filtered = vec![None; made.len()];
    for calls in decoded.into_group_map().into_values() {
        let read = calls.iter().flat_map(|(at, ..)| made[*at].read).map(String::as_str).collect();
        let kept = Kept::of(&calls.iter().map(|(.., value)| value).collect_vec(), &read);
        let flag = format!(" --jq {}", quoted(&kept.filter()));
        for (at, line, response, value) in calls {
            let body = kept.apply(&value).to_string();
            if body.len() + flag.len() * LEAST_SAVED_PER_BYTE < response.body.len() {
                let call = run(format!("{line}{flag}"));
                filtered[at] = Some(Filtered { call, result: body + &response.footer() });
            }
        }
    }
    filtered
}

/// What is kept of the values at one path.
enum Kept {
    All,
    Items(Box<Self>),
    Fields(IndexMap<String, Self>),
    /// jq would turn a null into an object of nulls.
    UnlessNull(Box<Self>),
}

impl Kept {
    /// `read` holds the paths below these values.
    fn of(values: &[&Value], read: &BTreeSet<&str>) -> Self {
        let present = values.iter().copied().filter(|value| !value.is_null()).collect_vec();
        let kept = if present.is_empty() {
            Self::All
        } else if present.iter().all(|value| value.is_array()) {
            let items = present.iter().filter_map(|value| value.as_array()).flatten();
            Self::Items(Self::of(&items.collect_vec(), read).into())
        } else if present.iter().all(|value| value.is_object()) {
            let names = present.iter().filter_map(|value| value.as_object()).flatten();
            let names = names.map(|(name, _)| name).filter(|name| read.contains(name.as_str()));
            let field = |name: &String| {
                let inner = present.iter().map(|value| &value[name]).collect_vec();
                let below =
                    read.iter().filter_map(|path| path.strip_prefix(name)?.strip_prefix('.'));
                (name.clone(), Self::of(&inner, &below.collect()))
            };
            Self::Fields(names.unique().map(field).collect())
        } else {
            Self::All
        };
        if present.iter().all(|value| kept.apply(value) == **value) {
            Self::All
        } else if present.len() < values.len() {
            Self::UnlessNull(kept.into())
        } else {
            kept
        }
    }

    fn filter(&self) -> String {
        match self {
            Self::All => ".".into(),
            Self::Items(each) => format!("map({})", each.filter()),
            Self::UnlessNull(kept) => format!("if . then {} else . end", kept.filter()),
            Self::Fields(fields) => {
                let member = |(name, kept): (&String, &Self)| {
                    let is_word = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
                        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
                    let key = if is_word { name.clone() } else { json!(name).to_string() };
                    match kept {
                        Self::All => key,
                        _ => format!("{key}:(.{key}|{})", kept.filter()),
                    }
                };
                format!("{{{}}}", fields.iter().map(member).join(","))
            }
        }
    }

    /// What jq makes of a value with that filter.
    fn apply(&self, value: &Value) -> Value {
        match self {
            Self::All => value.clone(),
            Self::UnlessNull(_) if value.is_null() => Value::Null,
            Self::UnlessNull(kept) => kept.apply(value),
            Self::Items(each) => {
                value.as_array().into_iter().flatten().map(|item| each.apply(item)).collect()
            }
            Self::Fields(fields) => {
                fields.iter().map(|(name, kept)| (name.clone(), kept.apply(&value[name]))).collect()
            }
        }
    }
}
