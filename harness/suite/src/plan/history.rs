//! Lets a plan be written as straight-line code, though it is asked one turn at a time.
//!
//! A plan runs from its start on every turn. A round of calls that the conversation already holds
//! yields its results, and the first one that it lacks ends the attempt, as the next step.

use std::collections::{HashMap, VecDeque};

use itertools::Itertools;
use serde_json::Value;
use toolcost_mcp_servers::{Tool, decode};

use super::{Exchange, PlannedCall, ShownTool, Step};

/// A value, or the step to take before it can be had.
pub type Flow<T> = Result<T, Step>;

/// How much of a result a reason quotes.
const EXCERPT_CHARS: usize = 300;

/// A call, by the server's own name for the tool.
#[derive(Clone, Debug)]
pub struct Call {
    tool: String,
    input: Value,
}

impl Call {
    pub fn new(tool: impl Into<String>, input: Value) -> Self {
        Self { tool: tool.into(), input }
    }
}

/// The conversation, as a plan reads it.
pub struct History<'a> {
    tools: &'a [ShownTool],
    /// The results not yet read, by tool and input. Agents reorder and regroup parallel calls.
    unread: HashMap<&'a str, HashMap<&'a Value, VecDeque<&'a str>>>,
}

impl<'a> History<'a> {
    pub(super) fn new(tools: &'a [ShownTool], exchanges: &'a [Exchange]) -> Self {
        let mut unread: HashMap<_, HashMap<_, VecDeque<_>>> = HashMap::new();
        for Exchange { name, input, result } in exchanges {
            let by_input = unread.entry(name.as_str()).or_default();
            by_input.entry(input).or_default().push_back(result.as_str());
        }
        Self { tools, unread }
    }

    fn shown_name(&self, tool: &str) -> Option<&'a str> {
        let mut names = self.tools.iter().map(|shown| shown.name.as_str());
        names
            .clone()
            .find(|name| *name == tool)
            .or_else(|| names.find(|shown| Tool::stands_for(shown, tool)))
    }

    pub fn offers(&self, tool: &str) -> bool {
        self.shown_name(tool).is_some()
    }

    /// The results of calls made in parallel, in the calls' order.
    pub fn round(&mut self, calls: impl IntoIterator<Item = Call>) -> Flow<Vec<&'a str>> {
        let (mut results, mut unmade) = (Vec::new(), Vec::new());
        for Call { tool, input } in calls {
            let name = self.shown_name(&tool);
            let name = name.ok_or_else(|| give_up(format!("no tool is named {tool}")))?;
            let waiting = self.unread.get_mut(name).and_then(|by_input| {
                let (key, _) = by_input.get_key_value(&input)?;
                let key: &'a Value = key;
                by_input.get_mut(key)?.pop_front()
            });
            match waiting {
                Some(result) => results.push(result),
                None => unmade.push(PlannedCall { name: name.to_owned(), input }),
            }
        }
        if unmade.is_empty() { Ok(results) } else { Err(Step::Calls(unmade)) }
    }

    /// The same, for calls that answer in JSON. Any other result is a failure: some agents do not
    /// pass on which results are errors.
    pub fn json_round(&mut self, calls: impl IntoIterator<Item = Call>) -> Flow<Vec<Value>> {
        let parse = |text| decode::leading_value(text).ok_or_else(|| failed(text));
        self.round(calls)?.into_iter().map(parse).collect()
    }

    /// Makes two groups of calls in one round, and gives the records that each group found.
    pub fn paired_round(
        &mut self,
        [first, second]: [Vec<Call>; 2],
        records: impl Fn(Value) -> Flow<Vec<Value>>,
    ) -> Flow<[Vec<Value>; 2]> {
        let split = first.len();
        let mut first = self.json_round(first.into_iter().chain(second))?;
        let second = first.split_off(split);
        let all =
            |results: Vec<Value>| results.into_iter().map(&records).flatten_ok().try_collect();
        Ok([all(first)?, all(second)?])
    }
}

pub fn give_up(reason: impl Into<String>) -> Step {
    Step::GiveUp(reason.into())
}

pub fn failed(result: &str) -> Step {
    give_up(format!("a call failed: {}", result.chars().take(EXCERPT_CHARS).collect::<String>()))
}
