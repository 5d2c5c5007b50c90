//! Splits a proxy's log into its conversations.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;
use toolcost_proxy::{
    CallRecord, Counter, LoadedTool, Log, OfferedTool, PromptTokens, ToolUse, count_tokens,
    is_hosted_search,
};

use super::run_facts::RunFacts;
use crate::conversation::{
    Billing, CallId, Content, Conversation, ModelCall, Piece, Request, ScriptedModel, SourceKind,
    ToolName,
};
use crate::passes::{Pass, passes};
use crate::transcript::builder::Builder;
use crate::transcript::content::Body;
use crate::transcript::habits::KnownHabits;

/// A completed call, and where it went.
#[derive(Clone, Copy)]
struct Placed<'a> {
    record: &'a CallRecord,
    conversation: usize,
    call: usize,
}

/// A request's first message, and the size of its messages, which a retry shares.
type Attempt<'a> = (Option<&'a str>, Option<[u64; 3]>);

pub(super) struct Split<'a> {
    source: SourceKind,
    run: Option<&'a RunFacts>,
    folder: &'a str,
    habits: KnownHabits<'a>,
    /// Tool calls by the `seq` of the call that made them, and of the first to carry their result.
    made: HashMap<u32, Vec<&'a ToolUse>>,
    carried: HashMap<u32, Vec<&'a ToolUse>>,
    /// Results that only a failed request has carried so far.
    to_retry: HashMap<Attempt<'a>, Vec<&'a ToolUse>>,
    tool_lists: HashMap<&'a str, &'a [OfferedTool]>,
    prefixes: HashMap<[Option<&'a str>; 2], Arc<[Piece]>>,
    by_seq: HashMap<u32, Placed<'a>>,
    by_first_message: HashMap<(Option<&'a str>, Option<u32>), Vec<Placed<'a>>>,
    /// The conversation that wrote each task for a sub-agent.
    tasks: HashMap<&'a str, usize>,
    /// Whether the agent sends text of its own as the user's.
    has_agent_text: bool,
    builders: Vec<Builder>,
    /// For each of those conversations, its first call.
    openings: Vec<&'a CallRecord>,
}

impl<'a> Split<'a> {
    pub(super) fn new(
        log: &'a Log,
        source: SourceKind,
        run: Option<&'a RunFacts>,
        folder: &'a str,
        habits: KnownHabits<'a>,
    ) -> Self {
        let uses = log.tool_uses.iter();
        let lists = log.calls.iter().filter(|call| !call.new_tools.is_empty());
        Self {
            source,
            run,
            folder,
            habits,
            made: uses.clone().into_group_map_by(|used| used.call.seq),
            carried: uses
                .filter_map(|used| Some((used.result.as_ref()?.seq, used)))
                .into_group_map(),
            to_retry: HashMap::new(),
            tool_lists: lists
                .filter_map(|call| Some((call.tools_sha.as_deref()?, &*call.new_tools)))
                .collect(),
            prefixes: HashMap::new(),
            by_seq: HashMap::new(),
            by_first_message: HashMap::new(),
            tasks: HashMap::new(),
            has_agent_text: log
                .calls
                .iter()
                .flat_map(|call| &call.new_text)
                .any(|text| habits.is_injected(text)),
            builders: Vec::new(),
            openings: Vec::new(),
        }
    }

    pub(super) fn finish(mut self) -> Vec<Conversation> {
        let builders = std::mem::take(&mut self.builders).into_iter().zip(&self.openings);
        let conversations = builders.map(|(mut builder, opening)| {
            for call in &mut builder.tool_calls {
                call.tool = self.tool_name(&call.shown_name);
            }
            Conversation { scripted: self.scripted_model(opening), ..builder.finish() }
        });
        conversations.collect()
    }

    fn scripted_model(&self, opening: &CallRecord) -> Option<ScriptedModel> {
        let run = self.run?;
        let main = run.priced_as.as_ref()?;
        // A scripted sub-agent is asked for by the name that it is priced as.
        let own = opening.label.sub_agent.and(opening.requested_model.as_ref());
        Some(ScriptedModel { name: run.model.clone(), priced_as: own.unwrap_or(main).clone() })
    }

    pub(super) fn add(&mut self, record: &'a CallRecord) {
        let size =
            record.prompt_tokens.map(|tokens| [tokens.user, tokens.assistant, tokens.tool_results]);
        let attempt = (record.msg0_sha.as_deref(), size);
        let mut results = self.carried.remove(&record.seq).unwrap_or_default();
        results.extend(self.to_retry.remove(&attempt).into_iter().flatten());
        if record.fault.is_some() {
            self.to_retry.insert(attempt, results.clone());
            if !record.may_be_billed() {
                return;
            }
            results.clear();
        }
        let earlier = self.earlier(record, &results);
        let conversation =
            earlier.map_or_else(|| self.begin(record), |earlier| earlier.conversation);
        let mut added = Vec::new();
        let builder = &mut self.builders[conversation];
        for (used, result) in results.iter().filter_map(|used| Some((used, used.result.as_ref()?)))
        {
            let body = Body {
                has_media: result.has_media,
                ..Body::from_result(result.text.as_str().into())
            };
            added.extend(builder.result(&tool_call_id(used), body, result.is_error == Some(true)));
        }
        let same_system = earlier.is_some_and(|earlier| earlier.record.sys_sha == record.sys_sha);
        let mut follows = earlier.map(|earlier| earlier.call);
        let mut before = earlier.and_then(|earlier| passes(earlier.record).pop());
        for (at, pass) in passes(record).into_iter().enumerate() {
            let mut new = self.new_pieces(record, &pass, before.as_ref(), same_system);
            new.append(&mut added);
            let request = Request { follows, prefix: self.prefix(record), added: new };
            follows =
                Some(self.builders[conversation].call(model_call(record, at, &pass, request)));
            before = Some(pass);
        }
        let Some(call) = follows else { return };
        for used in self.made.remove(&record.seq).unwrap_or_default() {
            let (tool, input) = (&used.call.name, used.call.input.clone());
            self.builders[conversation].use_tool(call, &tool_call_id(used), tool, input);
            let task = ["prompt", "message"].iter().find_map(|name| used.call.input[name].as_str());
            self.tasks.extend(task.map(|task| (task, conversation)));
        }
        if record.fault.is_none() {
            let placed = Placed { record, conversation, call };
            self.by_seq.insert(record.seq, placed);
            self.by_first_message.entry(opening(record)).or_default().push(placed);
        }
    }

    /// The call that this one goes on from: the one that it brings results for, or else the latest
    /// with the same first message and fewer messages.
    fn earlier(&self, record: &CallRecord, results: &[&ToolUse]) -> Option<Placed<'a>> {
        let answered = results.iter().filter_map(|used| self.by_seq.get(&used.call.seq));
        let has_replies = record.prompt_tokens.is_some_and(|tokens| tokens.assistant > 0);
        let shorter = || {
            let alike = self.by_first_message.get(&opening(record)).filter(|_| has_replies)?;
            alike.iter().rfind(|earlier| earlier.record.messages < record.messages)
        };
        answered.max_by_key(|earlier| earlier.record.seq).or_else(shorter).copied()
    }

    fn begin(&mut self, record: &'a CallRecord) -> usize {
        let (id, project) = match self.run {
            Some(run) => (format!("{} {}", self.folder, run.started_at), run.suite.as_str()),
            None => (format!("{} {}", record.seq, record.started_at), self.folder),
        };
        let parent = record.new_text.iter().find_map(|text| self.tasks.get(text.as_str()));
        let mut builder = Builder::new(self.source);
        builder.origin.id =
            parent.map_or(Some(id), |parent| self.builders[*parent].origin.id.clone());
        builder.origin.project = Some(project.to_owned());
        self.openings.push(record);
        self.builders.push(builder);
        self.builders.len() - 1
    }

    /// In a run, the condition is the server.
    fn tool_name(&self, shown: &str) -> ToolName {
        self.run.and_then(|run| run.tool_behind(shown)).unwrap_or_else(|| ToolName::parse(shown))
    }

    fn prefix(&mut self, record: &'a CallRecord) -> Option<Arc<[Piece]>> {
        let key = [record.tools_sha.as_deref(), record.sys_sha.as_deref()];
        if !self.prefixes.contains_key(&key) {
            let tokens = record.prompt_tokens?;
            let tools = key[0].map_or(Some(&[][..]), |sha| self.tool_lists.get(sha).copied())?;
            let loaded: u64 = record.loaded_tools.iter().map(|tool| tool.tokens).sum();
            let plain = tokens.tools.saturating_sub(loaded) + tokens.system;
            let counter =
                Counter::of(record.requested_model.as_deref().unwrap_or_default(), record.format);
            let preamble = if tools.is_empty() { 0 } else { counter.tool_preamble };
            let estimate = record.estimated_prefix_tokens.map(|all| all.saturating_sub(preamble));
            // The provider writes its own search's definition, which is then what the rest leaves.
            let has_search = tools.iter().any(|tool| is_hosted_search(&tool.name));
            let hidden = estimate.filter(|_| has_search).map_or(0, |all| all.saturating_sub(plain));
            let counted = in_model_tokens(plain + hidden, estimate);
            let tools = tools.iter().map(|tool| {
                let tokens = tool.tokens + if is_hosted_search(&tool.name) { hidden } else { 0 };
                Piece::Definition(self.tool_name(&tool.name), counted(tokens))
            });
            let prefix = tools.chain([Piece::System(counted(tokens.system))]).collect();
            self.prefixes.insert(key, prefix);
        }
        self.prefixes.get(&key).cloned()
    }

    /// The log has each text only the first time that any conversation sent it, but always the counts.
    fn new_pieces(
        &self,
        record: &CallRecord,
        call: &Pass,
        earlier: Option<&Pass>,
        has_same_system: bool,
    ) -> Vec<Piece> {
        let Some(now) = call.prompt_tokens else { return Vec::new() };
        let before = earlier.and_then(|earlier| earlier.prompt_tokens);
        let loaded: u64 = call.loaded_tools.iter().map(|tool| tool.tokens).sum();
        let counted = in_model_tokens(
            now.user + now.assistant + now.tool_results + loaded,
            call.estimate.map(|estimate| estimate.whole.saturating_sub(estimate.prefix)),
        );
        let grown =
            |count: fn(PromptTokens) -> u64| count(now).saturating_sub(before.map_or(0, count));
        let all = grown(|tokens| tokens.user);
        let typed = if self.has_agent_text { typed_tokens(record, all, self.habits) } else { all };
        let author = if record.label.sub_agent.is_some() { Piece::Output } else { Piece::User };
        let mut pieces = vec![Piece::System(counted(all - typed)), author(counted(typed))];
        // A search inside a reply is in no earlier call's reply.
        if earlier.is_none_or(|earlier| !earlier.is_last) {
            pieces.push(Piece::Output(counted(grown(|tokens| tokens.assistant))));
        }
        if has_same_system {
            pieces.push(Piece::System(counted(grown(|tokens| tokens.system))));
        }
        let is_new =
            |tool: &&LoadedTool| earlier.is_none_or(|call| !call.loaded_tools.contains(tool));
        let definition =
            |tool: &LoadedTool| Piece::Definition(self.tool_name(&tool.name), counted(tool.tokens));
        pieces.extend(call.loaded_tools.iter().filter(is_new).map(definition));
        pieces
    }
}

/// The pass at this place of a recorded call.
fn model_call(record: &CallRecord, at: usize, pass: &Pass, request: Request) -> ModelCall {
    let id = CallId::new((record.started_at, record.seq, &record.msg0_sha));
    let (id, billing, reply) = match pass.is_last {
        true if record.may_be_billed() => (id, Billing::Call, record.text.clone()),
        true => (id, Billing::Free, record.text.clone()),
        false => (CallId::new((id, at)), Billing::Pass, String::new()),
    };
    ModelCall {
        id,
        billing,
        started_at: Some(record.started_at),
        requested_model: record.requested_model.clone(),
        served_model: record.model.clone(),
        usage: pass.usage,
        extras: pass.extras.clone(),
        usage_gap: record.usage_gap(),
        cache_hints: pass.cache_hints(),
        request,
        reply,
        ..ModelCall::default()
    }
}

/// A sub-agent may start with the same message as its parent.
fn opening(record: &CallRecord) -> (Option<&str>, Option<u32>) {
    (record.msg0_sha.as_deref(), record.label.sub_agent)
}

/// Its id in a conversation. Some servers use their own id again in a later reply.
pub fn tool_call_id(used: &ToolUse) -> String {
    format!("{} {}", used.call.seq, used.call.tool_use_id)
}

/// How many new user-role tokens the user typed, as opposed to text that the agent injected. It is
/// at most `most`. A log may not say which texts are the system prompt's, but those come first.
fn typed_tokens(record: &CallRecord, most: u64, habits: KnownHabits) -> u64 {
    let texts = record.new_text.iter().skip(record.new_system_texts);
    let texts = texts.rev().filter(|text| !habits.is_injected(text));
    let sums = texts.scan(0, |sum, text| {
        *sum += count_tokens(text);
        Some(*sum)
    });
    sums.take_while(|sum| *sum <= most).last().unwrap_or(0)
}

/// Turns `cl100k_base` counts into the model's, given both for a larger part of the request.
fn in_model_tokens(plain: u64, estimated: Option<u64>) -> impl Fn(u64) -> Content {
    let factor =
        estimated.filter(|_| plain > 0).map_or(1.0, |estimated| estimated as f64 / plain as f64);
    move |tokens| Content::Counted((tokens as f64 * factor).round() as u64)
}
