//! Replays a script.

use std::collections::HashMap;

use serde_json::Value;
use toolcost_fields::decode;
use toolcost_fields::decode::plain;

use super::facts::missing_facts;
use super::refusals::{self, Made};
use crate::expected::Expected;
use crate::instance::Instance;
use crate::plan::{Call, Flow, History, PlannedCall, give_up};

/// The calls that answer one task on one condition, turn by turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Script {
    pub(super) turns: Vec<Vec<ScriptedCall>>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct ScriptedCall {
    /// What later calls know its result by.
    pub(super) name: Option<String>,
    pub(super) call: PlannedCall,
}

/// The JSON values of each named result, as a list.
type Named<'a> = HashMap<&'a str, Value>;

impl Script {
    /// A script of these turns, each a group of parallel calls by the server's own tool names.
    pub fn new(turns: Vec<Vec<PlannedCall>>) -> Self {
        let unnamed = |call| ScriptedCall { name: None, call };
        let turns = turns.into_iter().filter(|turn| !turn.is_empty());
        Self { turns: turns.map(|turn| turn.into_iter().map(unnamed).collect()).collect() }
    }

    /// Makes the calls. No model is there to reason, so the answer is the expected one, and it is
    /// given only if the facts that it rests on came back.
    pub(crate) fn replay(&self, history: &mut History<'_>, instance: &Instance) -> Flow<Value> {
        let (mut made, mut named) = (Vec::new(), Named::new());
        for (turn, calls) in self.turns.iter().enumerate() {
            let filled = calls.iter().map(|ScriptedCall { call, .. }| {
                Ok(Call::new(&call.name, fill(&call.input, &named)?))
            });
            let filled = filled.collect::<Result<Vec<_>, String>>();
            let filled = filled.map_err(|cause| give_up(refusals::with_error(&made, cause)))?;
            for (ScriptedCall { name, call }, exchange) in
                calls.iter().zip(history.exchanges(filled)?)
            {
                if let Some(name) = name {
                    named.insert(name, decode::values_and_prose(&exchange.result).0.into());
                }
                made.push(Made { turn, tool: &call.name, exchange });
            }
        }
        if let Some(cause) = refusals::decisive(&made, &history.briefing.tools) {
            return Err(give_up(cause));
        }
        let results: Vec<_> = made.iter().map(|made| made.exchange.result.as_str()).collect();
        match missing_facts(instance, &results).as_slice() {
            [] => Ok(answer(&instance.expected)),
            missing => {
                let cause = format!("these facts did not come back: {}", missing.join("; "));
                Err(give_up(refusals::with_error(&made, cause)))
            }
        }
    }
}

fn answer(expected: &Expected) -> Value {
    match expected {
        Expected::Records { records, .. } => records.iter().cloned().collect(),
        Expected::Values { values } => values.clone().into(),
        Expected::Verdicts { verdicts } => {
            verdicts.iter().map(|(id, verdict)| (id, *verdict)).collect()
        }
        Expected::Set { members, .. } => members.clone().into(),
    }
}

/// The input, with each `{{name/json/pointer}}` replaced by that part of an earlier result.
fn fill(input: &Value, named: &Named<'_>) -> Result<Value, String> {
    match input {
        Value::String(text) => fill_text(text, named),
        Value::Array(items) => items.iter().map(|item| fill(item, named)).collect(),
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| Ok((key, fill(value, named)?))).collect()
        }
        other => Ok(other.clone()),
    }
}

fn fill_text(text: &str, named: &Named<'_>) -> Result<Value, String> {
    let mut filled = text.to_owned();
    for reference in references(text) {
        let Some(result) = named.get(reference.name) else { continue };
        // In a result of several values, such as JSON Lines, `/1/id` is in the second.
        let is_several = result.get(1).is_some();
        let in_all = || result.pointer(reference.pointer).filter(|_| is_several);
        let value =
            result[0].pointer(reference.pointer).or_else(in_all).filter(|value| !value.is_null());
        let value = value.ok_or_else(|| format!("{} found nothing", reference.written))?;
        if reference.written == text {
            return Ok(value.clone());
        }
        filled = filled.replace(reference.written, &plain(value));
    }
    Ok(filled.into())
}

pub(super) struct Reference<'a> {
    pub(super) written: &'a str,
    pub(super) name: &'a str,
    pointer: &'a str,
}

pub(super) fn references(text: &str) -> impl Iterator<Item = Reference<'_>> {
    text.match_indices("{{").filter_map(|(start, _)| {
        let written = &text[start..start + text[start..].find("}}")? + 2];
        let inside = written[2..written.len() - 2].trim();
        let (name, pointer) = inside.split_at(inside.find('/')?);
        is_name(name).then_some(Reference { written, name, pointer })
    })
}

pub(super) fn is_name(word: &str) -> bool {
    !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || "_-".contains(c))
}
