//! Joins one conversation's spans into calls that follow each other.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use serde_json::Value;
use toolcost_proxy::Usage;

use super::span::Span;
use crate::conversation::{Billing, CallId, Conversation, ModelCall, Piece, Request, SourceKind};
use crate::transcript::builder::{Builder, usage_from_whole_prompt};
use crate::transcript::content::{Body, definition, items, take, unquoted};

/// Every request repeats the earlier messages and the prefix, so each is kept once.
#[derive(Default)]
pub(super) struct Messages {
    /// By a digest of the message and of all before it.
    by_history: HashMap<CallId, Value>,
    prefixes: HashMap<CallId, Arc<[Piece]>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Model,
    Tool,
    /// An agent or a workflow, whose usage is the sum of its calls'.
    Whole,
}

pub(super) struct Step {
    pub(super) span: Span,
    operation: Operation,
    input: Vec<CallId>,
    prefix: Option<Arc<[Piece]>>,
}

impl Step {
    /// `None` for a span that is about neither a model nor a tool.
    pub(super) fn new(mut span: Span, messages: &mut Messages) -> Option<Self> {
        let operation = match span.text("gen_ai.operation.name") {
            Some("chat" | "text_completion" | "generate_content") => Operation::Model,
            Some("execute_tool") => Operation::Tool,
            Some("invoke_agent" | "invoke_workflow") => Operation::Whole,
            _ => usage(&span).map(|_| Operation::Model)?,
        };
        let mut member = |name| unquoted(take(&mut span.attributes, name));
        let (tools, system) =
            (member("gen_ai.tool.definitions"), member("gen_ai.system_instructions"));
        let mut history = CallId::default();
        let input = items(member("gen_ai.input.messages")).into_iter().map(|message| {
            history = CallId::new((history, message.to_string()));
            messages.by_history.entry(history).or_insert(message);
            history
        });
        let input = input.collect();
        let prefix = (!tools.is_null() || !system.is_null()).then(|| {
            let known =
                messages.prefixes.entry(CallId::new([&tools, &system].map(Value::to_string)));
            let tools = items(tools).into_iter().filter_map(definition);
            let pieces = || tools.chain(Body::new(system).pieces(Piece::System)).collect();
            known.or_insert_with(pieces).clone()
        });
        Some(Self { span, operation, input, prefix })
    }
}

pub(super) fn read(
    source: SourceKind,
    id: String,
    steps: Vec<Step>,
    messages: &Messages,
) -> Conversation {
    let project = steps.iter().find_map(|step| step.span.service.clone());
    let mut builder = Builder::new(source);
    (builder.origin.id, builder.origin.project) = (Some(id), project);
    let mut joiner = Joiner {
        builder,
        by_history: HashMap::new(),
        next: HashMap::new(),
        results: HashMap::new(),
    };
    // A framework and the client under it may each have a span for one call.
    let billed = |operation| {
        steps.iter().filter(move |step| step.operation == operation && usage(&step.span).is_some())
    };
    let around_calls: HashSet<_> =
        billed(Operation::Model).map(|step| step.span.key_of_parent()).collect();
    let wholes: HashSet<_> = billed(Operation::Whole).map(|step| step.span.key()).collect();
    for step in steps {
        match step.operation {
            Operation::Model if around_calls.contains(&step.span.key()) => {}
            Operation::Model => joiner.model_call(step, messages),
            Operation::Tool => joiner.tool_call(step.span),
            Operation::Whole
                if wholes.contains(&step.span.key())
                    && !wholes.contains(&step.span.key_of_parent()) =>
            {
                let id = step.span.key();
                joiner.builder.call(ModelCall {
                    id,
                    billing: Billing::Sum,
                    ..model_call(&step.span)
                });
            }
            Operation::Whole => {}
        }
    }
    joiner.builder.finish()
}

/// A conversation that is being put together.
struct Joiner {
    builder: Builder,
    /// The call whose request ended with each message.
    by_history: HashMap<CallId, usize>,
    /// Under each parent span, the latest call and the results since.
    next: HashMap<String, Request>,
    /// Results that tools' own spans gave, by the id of the call.
    results: HashMap<String, Vec<Piece>>,
}

impl Joiner {
    fn model_call(&mut self, mut step: Step, messages: &Messages) {
        let mut call = model_call(&step.span);
        if call.usage.is_none() && step.span.has_failed {
            return;
        }
        let after_tools = self.next.remove(&step.span.parent).filter(|next| !next.added.is_empty());
        call.request = match step.input.split_last() {
            Some((_, before)) => {
                let known =
                    before.iter().rposition(|history| self.by_history.contains_key(history));
                let follows = known.map(|at| self.by_history[&before[at]]);
                let new = &step.input[known.map_or(0, |at| at + 1)..];
                self.request(follows, new.iter().map(|at| messages.by_history[at].clone()))
            }
            // With no messages, only a tool's result shows that one call follows another.
            None => after_tools.unwrap_or_default(),
        };
        call.request.prefix = step.prefix;
        let at = self.builder.call(call);
        self.by_history.extend(step.input.last().map(|history| (*history, at)));
        self.next.insert(step.span.parent, Request { follows: Some(at), ..Request::default() });
        let output = items(unquoted(take(&mut step.span.attributes, "gen_ai.output.messages")));
        output.into_iter().take(1).for_each(|message| self.reply(at, message));
    }

    fn request(&mut self, follows: Option<usize>, new: impl Iterator<Item = Value>) -> Request {
        let mut added = Vec::new();
        for (index, mut message) in new.enumerate() {
            let kind = match (message["role"].as_str(), follows.filter(|_| index == 0)) {
                (Some("assistant"), Some(earlier)) => {
                    self.builder.calls[earlier].reply.clear();
                    self.builder.calls[earlier].thinking.clear();
                    self.reply(earlier, message);
                    continue;
                }
                (Some("assistant"), None) => Piece::Output,
                (Some("system" | "developer"), _) => Piece::System,
                _ => Piece::User,
            };
            for mut part in items(take(&mut message, "parts")) {
                if part["type"] == "tool_call_response" {
                    let result = [take(&mut part, "response"), take(&mut part, "result")];
                    let result = result.into_iter().find(|result| !result.is_null());
                    let id = part["id"].as_str().unwrap_or_default();
                    added.extend(self.results.remove(id).unwrap_or_else(|| {
                        self.builder.result(
                            id,
                            Body::from_result(result.unwrap_or_default()),
                            false,
                        )
                    }));
                } else {
                    added.extend(Body::new(Value::Array(vec![part])).pieces(kind));
                }
            }
        }
        Request { follows, prefix: None, added }
    }

    fn reply(&mut self, at: usize, mut message: Value) {
        for mut part in items(take(&mut message, "parts")) {
            let input = unquoted(take(&mut part, "arguments"));
            let text = |member: &str| part[member].as_str().unwrap_or_default();
            match text("type") {
                "text" => self.builder.say(at, text("content")),
                "reasoning" => self.builder.calls[at].thinking.push_str(text("content")),
                "tool_call" => self.builder.use_tool(at, text("id"), text("name"), input),
                _ => {}
            }
        }
    }

    fn tool_call(&mut self, mut span: Span) {
        let input = unquoted(take(&mut span.attributes, "gen_ai.tool.call.arguments"));
        let result = take(&mut span.attributes, "gen_ai.tool.call.result");
        let id = span.text("gen_ai.tool.call.id").unwrap_or(&span.id);
        let latest = self.next.get(&span.parent).and_then(|next| next.follows);
        let latest = latest.or(self.builder.calls.len().checked_sub(1));
        // With no id, it cannot be told from the same call in the reply.
        let is_in_reply =
            self.builder.caller(id).is_some() || (id == span.id && !self.by_history.is_empty());
        if let Some(at) = latest.filter(|_| !is_in_reply) {
            let tool = span.text("gen_ai.tool.name").unwrap_or_default();
            self.builder.use_tool(at, id, tool, input);
        }
        if span.has_failed {
            self.builder.mark_error(id);
        }
        if !result.is_null() && self.builder.caller(id).is_some() {
            let pieces = self.builder.result(id, Body::from_result(result), false);
            let next = self.next.entry(span.parent.clone()).or_default();
            next.added.extend(pieces.iter().cloned());
            self.results.insert(id.to_owned(), pieces);
        }
    }
}

fn model_call(span: &Span) -> ModelCall {
    let mut call = ModelCall {
        id: span.text("gen_ai.response.id").map_or(span.key(), CallId::new),
        trace: Some(CallId::new(&span.trace)),
        started_at: span.start,
        requested_model: span.text("gen_ai.request.model").map(str::to_owned),
        served_model: span.text("gen_ai.response.model").map(str::to_owned),
        usage: usage(span),
        ..ModelCall::default()
    };
    call.extras.add_tier(span.text("openai.response.service_tier"));
    call
}

fn usage(span: &Span) -> Option<Usage> {
    let output = span.count(&["output_tokens", "completion_tokens"]);
    let is_embedding = span.text("gen_ai.operation.name") == Some("embeddings");
    Some(usage_from_whole_prompt(
        span.count(&["input_tokens", "prompt_tokens"])?,
        output.or(is_embedding.then_some(0))?,
        span.count(&["cache_read.input_tokens", "cache_read_input_tokens"]),
        span.count(&[
            "cache_write.input_tokens",
            "cache_creation.input_tokens",
            "cache_creation_input_tokens",
        ]),
    ))
}
