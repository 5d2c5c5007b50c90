//! Lets a plan be written as straight-line code, though it is asked one turn at a time.
//!
//! A plan runs from its start on every turn. A round of calls that the conversation already holds
//! yields its results, and the first one that it lacks ends the attempt, as the next step.

use std::collections::{HashMap, VecDeque};
use std::sync::OnceLock;

use itertools::Itertools;
use serde_json::Value;
use toolcost_fields::decode;
use toolcost_fields::model_names::stands_for;
use toolcost_mcp_servers::DerivedCall;

use super::reads::{ReadLog, Source};
use super::{Exchange, Found, PlannedCall, ShownTool, Step};
use crate::briefing::Briefing;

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

impl From<DerivedCall> for Call {
    fn from(DerivedCall { tool, arguments }: DerivedCall) -> Self {
        Self::new(tool, arguments)
    }
}

/// What a plan's results borrow from while it works out one step.
pub(super) struct Notes {
    /// The JSON of each exchange's result.
    parsed: Vec<OnceLock<Option<Value>>>,
    pub(super) read: ReadLog,
}

impl Notes {
    pub(super) fn new(exchanges: &[Exchange]) -> Self {
        Self { parsed: vec![OnceLock::new(); exchanges.len()], read: ReadLog::default() }
    }
}

/// The conversation, as a plan reads it.
pub struct History<'a> {
    pub(crate) briefing: &'a Briefing,
    tools: &'a [ShownTool],
    exchanges: &'a [Exchange],
    /// The exchanges not yet used, by tool and input. Agents reorder and regroup parallel calls.
    unused: HashMap<&'a str, HashMap<&'a Value, VecDeque<usize>>>,
    notes: &'a Notes,
}

impl<'a> History<'a> {
    pub(super) fn new(
        briefing: &'a Briefing,
        tools: &'a [ShownTool],
        exchanges: &'a [Exchange],
        notes: &'a Notes,
    ) -> Self {
        let mut unused: HashMap<_, HashMap<_, VecDeque<_>>> = HashMap::new();
        for (position, Exchange { name, input, .. }) in exchanges.iter().enumerate() {
            unused.entry(name.as_str()).or_default().entry(input).or_default().push_back(position);
        }
        Self { briefing, tools, exchanges, unused, notes }
    }

    pub(crate) fn read_log(&self) -> &'a ReadLog {
        &self.notes.read
    }

    /// `made` is one of the exchanges.
    pub(crate) fn source(&self, tool: &str, made: &Exchange) -> Source {
        Source {
            position: self.exchanges.element_offset(made).unwrap_or_default(),
            tool: tool.into(),
        }
    }

    fn shown_name(&self, tool: &str) -> Option<&'a str> {
        let mut names = self.tools.iter().map(|shown| shown.name.as_str());
        names
            .clone()
            .find(|name| *name == tool)
            .or_else(|| names.find(|shown| stands_for(shown, tool)))
    }

    pub fn offers(&self, tool: &str) -> bool {
        self.shown_name(tool).is_some()
    }

    /// Where these parallel calls stand among the exchanges.
    fn positions(&mut self, calls: impl IntoIterator<Item = Call>) -> Flow<Vec<usize>> {
        let (mut positions, mut unmade) = (Vec::new(), Vec::new());
        for Call { tool, input } in calls {
            let name = self.shown_name(&tool);
            let name = name.ok_or_else(|| give_up(format!("no tool is named {tool}")))?;
            let waiting = self.unused.get_mut(name).and_then(|by_input| {
                let (key, _) = by_input.get_key_value(&input)?;
                let key: &'a Value = key;
                by_input.get_mut(key)?.pop_front()
            });
            match waiting {
                Some(position) => positions.push(position),
                None => unmade.push(PlannedCall { name: name.to_owned(), input }),
            }
        }
        if unmade.is_empty() { Ok(positions) } else { Err(Step::Calls(unmade)) }
    }

    /// Calls made in parallel, in their order, whether they succeeded or not.
    pub(crate) fn exchanges(
        &mut self,
        calls: impl IntoIterator<Item = Call>,
    ) -> Flow<Vec<&'a Exchange>> {
        Ok(self.positions(calls)?.into_iter().map(|position| &self.exchanges[position]).collect())
    }

    /// The results of calls made in parallel, in the calls' order.
    pub fn round(&mut self, calls: impl IntoIterator<Item = Call>) -> Flow<Vec<&'a str>> {
        Ok(self.exchanges(calls)?.into_iter().map(|made| made.result.as_str()).collect())
    }

    /// The same, for calls that answer in JSON. Any other result is a failure.
    pub fn json_round(&mut self, calls: impl IntoIterator<Item = Call>) -> Flow<Vec<Found<'a>>> {
        let calls = calls.into_iter().collect_vec();
        let positions = self.positions(calls.clone())?;
        let parse = |(position, call): (usize, Call)| {
            let Exchange { result, is_error, .. } = &self.exchanges[position];
            let value = self.notes.parsed[position].get_or_init(|| decode::leading_value(result));
            let value = value.as_ref().filter(|_| !is_error).ok_or_else(|| failed(result))?;
            Ok(Found::result(value, Source { position, tool: call.tool.into() }, self.read_log()))
        };
        positions.into_iter().zip(calls).map(parse).collect()
    }

    /// The same, for a round of one call.
    pub fn json_call(&mut self, call: Call) -> Flow<Found<'a>> {
        self.json_round([call])?.pop().ok_or_else(|| give_up("a call has no result"))
    }

    /// Makes two groups of calls in one round, and gives the records that each group found.
    pub fn paired_round<T>(
        &mut self,
        [first, second]: [Vec<Call>; 2],
        records: impl Fn(Found<'a>) -> Flow<Vec<T>>,
    ) -> Flow<[Vec<T>; 2]> {
        let split = first.len();
        let mut first = self.json_round(first.into_iter().chain(second))?;
        let second = first.split_off(split);
        let all = |results: Vec<_>| results.into_iter().map(&records).flatten_ok().try_collect();
        Ok([all(first)?, all(second)?])
    }
}

pub fn give_up(reason: impl Into<String>) -> Step {
    Step::GiveUp(reason.into())
}

pub fn failed(result: &str) -> Step {
    give_up(format!("a call failed: {}", excerpt(result)))
}

/// The start of a result, on one line.
pub(crate) fn excerpt(result: &str) -> String {
    format!("{:.EXCERPT_CHARS$}", result.split_whitespace().take(EXCERPT_CHARS).join(" "))
}
