//! Gets the withheld fields that a plan reads, with the calls that a model would need for that.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_fields::decode;
use toolcost_fields::model_names::stands_for;
use toolcost_fields::trim::{
    EVERYTHING, Notice, Original, RECOVERY_TOOL, WriteBack, is_within, restored,
};

use super::history::Flow;
use super::reads::{ReadLog, Source};
use super::step::{Exchange, PlannedCall, ShownTool, Step};
use crate::briefing::Briefing;

/// A model that needs more than so many fields of an object asks for the object.
const MAX_PATHS_INSIDE: usize = 4;

/// The results of a conversation from which fields were withheld.
pub(super) struct Withheld<'a> {
    exchanges: &'a [Exchange],
    /// The recovery tool, as the model is shown it.
    tool: &'a str,
    trimmed: BTreeMap<usize, Trimmed>,
}

struct Trimmed {
    /// Without the notice.
    text: String,
    notice: Notice,
    original: Arc<Original>,
}

impl<'a> Withheld<'a> {
    /// `None` if there are none.
    pub(super) fn among(
        briefing: &Briefing,
        tools: &'a [ShownTool],
        exchanges: &'a [Exchange],
    ) -> Option<Self> {
        let tool = &tools.iter().find(|tool| stands_for(&tool.name, RECOVERY_TOOL))?.name;
        let trimmed = exchanges.iter().enumerate().filter_map(|(position, exchange)| {
            let (text, notice) = Notice::take(&exchange.result)?;
            Some((
                position,
                Trimmed { text, original: briefing.originals.get(&notice.id)?, notice },
            ))
        });
        Some(Self { exchanges, tool, trimmed: trimmed.collect() })
            .filter(|all| !all.trimmed.is_empty())
    }

    pub(super) fn whole(&self) -> Vec<Exchange> {
        self.with(|trimmed| trimmed.original.text.clone())
    }

    /// The exchanges with what has been recovered put back.
    pub(super) fn restored(&self) -> Vec<Exchange> {
        self.with(|trimmed| {
            let with_fields =
                self.recoveries(trimmed).filter(|made| !made.is_error && !fields(made).is_empty());
            restored(&trimmed.text, with_fields.map(|made| made.result.as_str()))
        })
    }

    fn with(&self, result: impl Fn(&Trimmed) -> String) -> Vec<Exchange> {
        let mut exchanges = self.exchanges.to_vec();
        self.trimmed
            .iter()
            .for_each(|(position, trimmed)| exchanges[*position].result = result(trimmed));
        exchanges
    }

    fn recoveries(&self, trimmed: &Trimmed) -> impl Iterator<Item = &'a Exchange> {
        self.exchanges
            .iter()
            .filter(|made| made.name == self.tool && made.input["result"] == *trimmed.notice.id)
    }

    /// The calls that get what was read of the whole results and has not been asked for.
    pub(super) fn recover(&self, read: &BTreeMap<Source, BTreeSet<String>>) -> Option<Step> {
        let calls = read.iter().filter_map(|(source, paths)| {
            let trimmed = self.trimmed.get(&source.position)?;
            let missing = self.missing(trimmed, paths);
            (!missing.is_empty()).then(|| json!({"result": trimmed.notice.id, "fields": missing}))
        });
        self.step(calls)
    }

    fn missing<'p>(&self, trimmed: &'p Trimmed, read: &'p BTreeSet<String>) -> Vec<&'p str> {
        let asked = self.recoveries(trimmed).flat_map(fields).collect_vec();
        let is_asked =
            |path: &str| asked.iter().any(|asked| *asked == EVERYTHING || is_within(path, asked));
        let is_last =
            |path: &&str| !read.iter().any(|other| other != path && is_within(other, path));
        let missing = trimmed.original.withheld.iter().flat_map(|withheld| {
            let inside = read.iter().map(String::as_str).filter(|path| is_within(path, withheld));
            let inside = inside.filter(is_last).filter(|path| !is_asked(path)).collect_vec();
            if inside.len() > MAX_PATHS_INSIDE { vec![withheld.as_str()] } else { inside }
        });
        missing.unique().collect()
    }

    /// A list of calls says nothing of what it reads, so if it fares worse it gets everything.
    pub(super) fn recover_all_unless_same(
        &self,
        whole: &Flow<String>,
        trimmed: &Flow<String>,
    ) -> Option<Step> {
        let value = |json: &str| serde_json::from_str::<Value>(json).ok();
        let is_same = match (whole, trimmed) {
            (Ok(one), Ok(other)) => value(one) == value(other),
            (Err(Step::GiveUp(_)), Err(Step::GiveUp(_))) => true,
            _ => whole == trimmed,
        };
        let lacking = self.trimmed.values().filter(|trimmed| {
            !is_same && !self.recoveries(trimmed).any(|made| fields(made) == [EVERYTHING])
        });
        self.step(
            lacking.map(|trimmed| json!({"result": trimmed.notice.id, "fields": [EVERYTHING]})),
        )
    }

    fn step(&self, inputs: impl Iterator<Item = Value>) -> Option<Step> {
        let calls = inputs
            .unique()
            .map(|input| PlannedCall { name: self.tool.to_owned(), input })
            .collect_vec();
        (!calls.is_empty()).then_some(Step::Calls(calls))
    }

    /// What was recovered was asked for because it is needed.
    pub(super) fn note_recovered(&self, read: &ReadLog) {
        for (position, made) in
            self.exchanges.iter().enumerate().filter(|(_, made)| made.name == self.tool)
        {
            let source = Source { position, tool: RECOVERY_TOOL.into() };
            read.note_all(&source, "", &decode::values_and_prose(&made.result).0.into());
        }
    }
}

fn fields(recovery: &Exchange) -> Vec<&str> {
    recovery.input["fields"].as_array().into_iter().flatten().filter_map(Value::as_str).collect()
}

/// The exchanges without the writes that the wrapper refused, which a plan then makes again. Or the
/// step to take first: the recoveries that the refusals ask for.
pub(super) fn without_refusals<'e>(
    tools: &[ShownTool],
    exchanges: &'e [Exchange],
) -> Flow<Cow<'e, [Exchange]>> {
    let asked_by = |made: &Exchange| made.is_error.then(|| WriteBack::recovery_in(&made.result))?;
    let tool = tools.iter().find(|tool| stands_for(&tool.name, RECOVERY_TOOL));
    let Some(tool) = tool.filter(|_| exchanges.iter().any(|made| asked_by(made).is_some())) else {
        return Ok(exchanges.into());
    };
    let unanswered = exchanges.iter().enumerate().filter_map(|(position, made)| {
        let input = asked_by(made)?;
        let is_made = |later: &Exchange| later.name == tool.name && later.input == input;
        (!exchanges[position..].iter().any(is_made)).then_some(input)
    });
    match unanswered
        .unique()
        .map(|input| PlannedCall { name: tool.name.clone(), input })
        .collect_vec()
    {
        calls if calls.is_empty() => {
            Ok(exchanges.iter().filter(|made| asked_by(made).is_none()).cloned().collect())
        }
        calls => Err(Step::Calls(calls)),
    }
}
