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
use super::parts::{assembled, first_input};
use super::reads::{ReadLog, Source, leaves};
use super::step::{Exchange, PlannedCall, ShownTool, Step};
use crate::briefing::Briefing;

/// A model that needs more than so many fields of an object asks for the object.
const MAX_PATHS_INSIDE: usize = 4;

/// The results of a conversation from which fields were withheld.
pub(super) struct Withheld<'a> {
    exchanges: &'a [Exchange],
    /// The recovery tool, as the model is shown it.
    tool: &'a str,
    /// Whether that tool gives long results in parts.
    gives_parts: bool,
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
        let tool = tools.iter().find(|tool| stands_for(&tool.name, RECOVERY_TOOL))?;
        let own = briefing.tools.iter().find(|tool| tool.name == RECOVERY_TOOL);
        let gives_parts =
            own.is_some_and(|own| own.input_schema["properties"].get("start").is_some());
        let tool = &tool.name;
        let trimmed =
            exchanges.iter().enumerate().filter(|(_, made)| made.name != *tool).filter_map(
                |(position, exchange)| {
                    let (text, notice) = Notice::take(&exchange.result)?;
                    Some((
                        position,
                        Trimmed { text, original: briefing.originals.get(&notice.id)?, notice },
                    ))
                },
            );
        Some(Self { exchanges, tool, gives_parts, trimmed: trimmed.collect() })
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
            let (wholes, some): (Vec<_>, Vec<_>) =
                with_fields.partition(|made| self.gives_parts && fields(made) == [EVERYTHING]);
            let texts = |all: Vec<&Exchange>| {
                all.into_iter().flat_map(|made| assembled(made, self.exchanges)).collect_vec()
            };
            match (texts(wholes).pop(), texts(some).as_slice()) {
                (Some(whole), _) => whole,
                (_, [first, more @ ..]) if trimmed.original.is_outlined() => {
                    restored(first, more.iter().map(String::as_str))
                }
                (_, all) => restored(&trimmed.text, all.iter().map(String::as_str)),
            }
        })
    }

    fn with(&self, result: impl Fn(&Trimmed) -> String) -> Vec<Exchange> {
        let mut exchanges = self.exchanges.to_vec();
        self.trimmed
            .iter()
            .for_each(|(position, trimmed)| exchanges[*position].result = result(trimmed));
        exchanges
    }

    /// Of one that came in parts, the first.
    fn recoveries(&self, trimmed: &Trimmed) -> impl Iterator<Item = &'a Exchange> {
        self.exchanges
            .iter()
            .filter(|made| made.name == self.tool && made.input["result"] == *trimmed.notice.id)
            .filter(|made| made.input["start"].as_u64().unwrap_or(0) == 0)
    }

    /// The calls that get what was read of the whole results and has not been asked for.
    pub(super) fn recover(&self, read: &BTreeMap<Source, BTreeSet<String>>) -> Option<Step> {
        let calls = read.iter().filter_map(|(source, paths)| {
            let trimmed = self.trimmed.get(&source.position)?;
            let missing = self.missing(trimmed, paths);
            (!missing.is_empty()).then(|| self.input(trimmed, &missing))
        });
        let begun = self.trimmed.values().flat_map(|trimmed| self.recoveries(trimmed));
        self.step(
            begun.filter_map(|made| assembled(made, self.exchanges).err()).flatten().chain(calls),
        )
    }

    fn input(&self, trimmed: &Trimmed, fields: &[&str]) -> Value {
        let id = &trimmed.notice.id;
        if self.gives_parts {
            first_input(id, fields)
        } else {
            json!({"result": id, "fields": fields})
        }
    }

    fn missing<'p>(&self, trimmed: &'p Trimmed, read: &'p BTreeSet<String>) -> Vec<&'p str> {
        let asked = self.recoveries(trimmed).flat_map(fields).collect_vec();
        let is_asked =
            |path: &str| asked.iter().any(|asked| *asked == EVERYTHING || is_within(path, asked));
        let read = leaves(&read.iter().map(String::as_str).collect_vec());
        if trimmed.original.is_outlined() {
            return read.into_iter().filter(|path| !is_asked(path)).collect();
        }
        let missing = trimmed.original.withheld.iter().flat_map(|withheld| {
            let inside = read
                .iter()
                .copied()
                .filter(|path| is_within(path, withheld) && !is_asked(path))
                .collect_vec();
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
        // An outline of which nothing has been asked for is the likeliest cause.
        let is_unread = |trimmed: &&Trimmed| {
            trimmed.original.is_outlined() && self.recoveries(trimmed).next().is_none()
        };
        let has_unread = lacking.clone().any(|trimmed| is_unread(&trimmed));
        let lacking = lacking.filter(|trimmed| !has_unread || is_unread(trimmed));
        self.step(lacking.map(|trimmed| self.input(trimmed, &[EVERYTHING])))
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
