//! Trajectories in ATIF, the format to which Harbor converts many agents' records.

use std::collections::HashMap;
use std::ops::Add;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use toolcost_proxy::{Extras, Usage, token_count};

use crate::conversation::{
    Billing, CallId, Conversation, ModelCall, Origin, Piece, RecordedBy, Request, SourceKind,
};
use crate::transcript::builder::{Builder, usage_from_whole_prompt};
use crate::transcript::content::{Body, definition};
use crate::transcript::habits::Habits;
use crate::transcript::reader::{FileContext, Reader, Source, TopLevel};
use crate::transcript::skipped::Cause;

pub(super) const SOURCE: Source = Source {
    habits: Habits { opaque_tools: OPAQUE_TOOLS, ..Habits::NONE },
    ..Source::new("ATIF trajectories", &[KIND], recognise)
};

const KIND: SourceKind =
    SourceKind { recorded_by: RecordedBy::Converter, id: "atif", name: "ATIF" };

/// Those of the agents that are read only through this format.
const OPAQUE_TOOLS: &[&str] = &["bash_command", "run_terminal_cmd", "view", "web_fetch"];

/// The names under `extra` by which converters give the tokens written to the cache.
const CACHE_WRITES: [&str; 4] = [
    "cache_creation_input_tokens",
    "cache_write_input_tokens",
    "cache_write_tokens",
    "cache_creation_tokens",
];

/// Harbor's converters for these agents leave cache writes out of `prompt_tokens`.
const WRITES_APART: [&str; 5] = ["mimo", "openclaw", "opencode", "opencode-v2", "rovodev-cli"];

fn recognise(members: &TopLevel) -> Option<Box<dyn Reader>> {
    let schema: String = members.get("schema_version")?;
    schema.starts_with("ATIF").then(|| Box::<Trajectories>::default() as _)
}

#[derive(Deserialize)]
struct Trajectory {
    session_id: Option<String>,
    trajectory_id: Option<String>,
    agent: Agent,
    steps: Vec<Step>,
    #[serde(default)]
    final_metrics: Value,
    subagent_trajectories: Option<Vec<Self>>,
}

#[derive(Deserialize)]
struct Agent {
    #[serde(default)]
    name: String,
    model_name: Option<String>,
    tool_definitions: Option<Vec<Value>>,
    #[serde(default)]
    extra: Value,
}

#[derive(Deserialize)]
struct Step {
    step_id: u64,
    timestamp: Option<String>,
    source: Speaker,
    model_name: Option<String>,
    #[serde(default)]
    message: Value,
    reasoning_content: Option<String>,
    tool_calls: Option<Vec<Invocation>>,
    observation: Option<Observation>,
    #[serde(default)]
    metrics: Value,
    is_copied_context: Option<bool>,
    llm_call_count: Option<u64>,
    #[serde(default)]
    extra: Value,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Speaker {
    System,
    User,
    Agent,
}

#[derive(Deserialize)]
struct Invocation {
    tool_call_id: String,
    function_name: String,
    #[serde(default)]
    arguments: Value,
    #[serde(default)]
    extra: Value,
}

#[derive(Deserialize)]
struct Observation {
    results: Vec<Observed>,
}

#[derive(Deserialize)]
struct Observed {
    #[serde(default)]
    subagent_trajectory_ref: Value,
    source_call_id: Option<String>,
    #[serde(default)]
    content: Value,
    #[serde(default)]
    extra: Value,
}

#[derive(Default)]
struct Trajectories(Vec<Conversation>);

impl Reader for Trajectories {
    fn read(&mut self, json: &str) -> Result<(), Cause> {
        self.add(serde_json::from_str(json)?, None);
        Ok(())
    }

    fn finish(self: Box<Self>, _: FileContext) -> Vec<Conversation> {
        self.0
    }
}

impl Trajectories {
    /// Returns its usage, with that of its sub-agents.
    fn add(&mut self, trajectory: Trajectory, parent: Option<&Origin>) -> Usage {
        let Trajectory { session_id, trajectory_id, agent, steps, final_metrics, .. } = trajectory;
        let origin = parent.cloned().unwrap_or_else(|| Origin {
            source: KIND,
            id: session_id.clone().or(trajectory_id.clone()),
            project: agent.extra["cwd"]
                .as_str()
                .or(agent.extra["cwds"][0].as_str())
                .map(Into::into),
            servers: Vec::new(),
        });
        let tools: Vec<_> =
            agent.tool_definitions.into_iter().flatten().filter_map(definition).collect();
        let mut reading = Reading {
            builder: Builder::new(KIND),
            id: CallId::new((session_id, trajectory_id)),
            model: agent.model_name,
            has_writes_apart: WRITES_APART.contains(&agent.name.as_str()),
            has_other_files: false,
            prefix: (!tools.is_empty()).then(|| tools.into()),
            next: HashMap::new(),
        };
        reading.builder.origin = origin.clone();
        steps.into_iter().for_each(|step| reading.step(step));
        let children = trajectory.subagent_trajectories.into_iter().flatten();
        let children = children.map(|child| self.add(child, Some(&origin)));
        let own = reading.builder.calls.iter().filter(|call| call.billing != Billing::Free);
        let known =
            own.filter_map(|call| call.usage).chain(children).fold(Usage::default(), Add::add);
        let rest = reading.add_remainder(&final_metrics, known);
        self.0.push(reading.builder.finish());
        known + rest.unwrap_or_default()
    }
}

struct Reading {
    builder: Builder,
    id: CallId,
    model: Option<String>,
    has_writes_apart: bool,
    /// Whether a sub-agent, or an earlier part, is in a file of its own.
    has_other_files: bool,
    prefix: Option<Arc<[Piece]>>,
    /// Each agent's next request. A converter may put sub-agents' steps among their parent's.
    next: HashMap<Option<String>, Request>,
}

impl Reading {
    fn step(&mut self, mut step: Step) {
        let agent = step.extra["agent_id"].as_str().map(str::to_owned);
        let agent = agent.or((step.extra["is_sidechain"] == true).then(String::new));
        let mut next = self.next.remove(&agent).unwrap_or_default();
        if step.extra["context_management"]["boundary"] == "replace" {
            next = Request::default();
        }
        self.has_other_files |= step.is_copied_context == Some(true);
        let body = Body::new(step.message.take());
        let calls = step.tool_calls.take().unwrap_or_default();
        let ids: Vec<_> = calls.iter().map(|call| call.tool_call_id.clone()).collect();
        match step.source {
            Speaker::System => next.added.extend(body.pieces(Piece::System)),
            Speaker::User => next.added.extend(body.pieces(Piece::User)),
            Speaker::Agent => {
                next.prefix = self.prefix.clone().filter(|_| agent.is_none());
                let at = self.reply(&mut step, body.text, next, calls);
                next = Request { follows: Some(at), ..Request::default() };
            }
        }
        for mut observed in step.observation.into_iter().flat_map(|observation| observation.results)
        {
            self.has_other_files |=
                observed.subagent_trajectory_ref[0]["trajectory_path"].is_string();
            // Harbor adds notes of its own to Claude Code's results, and keeps the original here.
            let original =
                observed.extra.pointer_mut("/tool_result_metadata/raw_tool_result/content");
            let body = Body::from_result(original.map_or(observed.content, Value::take));
            let is_error = observed.extra["tool_result_is_error"] == true;
            // Agents that work in a terminal have one observation for all of a step's commands.
            match observed.source_call_id.as_ref().or(ids.last()) {
                Some(id) => next.added.extend(self.builder.result(id, body, is_error)),
                None => next.added.extend(body.pieces(Piece::System)),
            }
        }
        self.next.insert(agent, next);
    }

    fn reply(
        &mut self,
        step: &mut Step,
        reply: String,
        request: Request,
        calls: Vec<Invocation>,
    ) -> usize {
        let metrics = &step.metrics;
        let usage = self.usage(metrics, "");
        let mut extras = Extras::default();
        for tier in ["speed", "inference_geo", "service_tier"] {
            extras.add_tier(metrics["extra"][tier].as_str());
        }
        extras.web_searches =
            token_count(&metrics["extra"]["server_tool_use"]["web_search_requests"]).unwrap_or(0);
        let at = self.builder.call(ModelCall {
            id: CallId::new((self.id, step.step_id, &step.timestamp, &reply, metrics.to_string())),
            billing: match (step.is_copied_context, step.llm_call_count) {
                (Some(true), _) | (_, Some(0)) => Billing::Free,
                (_, Some(2..)) => Billing::Sum,
                _ => Billing::Call,
            },
            started_at: step.timestamp.as_deref().and_then(time),
            requested_model: step.model_name.take().or(self.model.clone()),
            usage,
            extras,
            request,
            reply,
            thinking: step.reasoning_content.take().unwrap_or_default(),
            ..ModelCall::default()
        });
        for call in calls {
            self.builder.use_tool(at, &call.tool_call_id, &call.function_name, call.arguments);
            if call.extra["tool_result_is_error"] == true {
                self.builder.mark_error(&call.tool_call_id);
            }
        }
        at
    }

    /// Bills what the final figures hold beyond the usage that is `known`. They may also hold that
    /// of other files, which are billed by themselves.
    fn add_remainder(&mut self, totals: &Value, known: Usage) -> Option<Usage> {
        let mut all = self.usage(totals, "total_")?;
        if all.cache_write.is_none() && !self.has_writes_apart {
            // Final figures often give no count of writes, and have them among the fresh input.
            all.input = all.input.saturating_sub(known.cache_write.unwrap_or(0));
        }
        let rest = all.saturating_sub(known);
        if rest.prompt() == 0 || (self.has_other_files && known.prompt() > 0) {
            return None;
        }
        let calls = &mut self.builder.calls;
        for call in
            calls.iter_mut().filter(|call| call.usage.is_none() && call.billing == Billing::Call)
        {
            call.billing = Billing::InRemainder;
        }
        let last = calls.last();
        let remainder = ModelCall {
            id: CallId::new((self.id, last.map(|call| call.id), totals.to_string())),
            billing: Billing::Remainder,
            started_at: last.and_then(|call| call.started_at),
            requested_model: self
                .model
                .clone()
                .or(last.and_then(|call| call.requested_model.clone())),
            usage: Some(rest),
            ..ModelCall::default()
        };
        self.builder.call(remainder);
        Some(rest)
    }

    fn usage(&self, metrics: &Value, prefix: &str) -> Option<Usage> {
        let count = |within: &Value, name: &str| token_count(&within[format!("{prefix}{name}")]);
        let extra = &metrics["extra"];
        let written =
            CACHE_WRITES.iter().find_map(|name| count(extra, name).or(token_count(&extra[name])));
        let written = written.or(token_count(&extra["usage_totals"]["cacheWriteTokens"]));
        let apart = written.filter(|_| self.has_writes_apart).unwrap_or(0);
        let usage = usage_from_whole_prompt(
            count(metrics, "prompt_tokens")?.saturating_add(apart),
            count(metrics, "completion_tokens")?,
            count(metrics, "cached_tokens"),
            written,
        );
        let cache_write_1h = token_count(&extra["cache_creation"]["ephemeral_1h_input_tokens"]);
        Some(Usage { cache_write_1h, ..usage })
    }
}

/// A time with no offset is taken as UTC.
fn time(text: &str) -> Option<jiff::Timestamp> {
    text.parse().or_else(|_| format!("{text}Z").parse()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transcript::testing::{assert_carries_the_result, conversation, usages};

    #[test]
    fn final_figures_add_only_what_the_steps_lack() {
        let read = conversation(&SOURCE, "atif.json");
        assert_eq!(usages(&read), [[3000, 0, 0, 30], [136, 2944, 0, 5], [500, 0, 0, 10]]);
        assert_eq!(read.model_calls[2].billing, Billing::Remainder);
    }

    #[test]
    fn definitions_are_the_prefix_and_an_observation_is_a_result() {
        let read = conversation(&SOURCE, "atif.json");
        assert_carries_the_result(&read);
        let prefix = read.model_calls[0].request.prefix.as_deref().unwrap();
        assert!(matches!(prefix, [Piece::Definition(tool, _)] if tool.name == "list_issues"));
    }
}
