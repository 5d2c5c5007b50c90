//! Our own proxy's log, alone or in a run's folder. One log may hold many conversations.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;
use serde::Deserialize;
use toolcost_mcp_servers::Tool;
use toolcost_proxy::{
    CallRecord, Counter, LoadedTool, Log, OfferedTool, PromptTokens, RECORD_VERSION, TOOL_IO_FILE,
    ToolUse, count_tokens, is_hosted_search,
};

use super::builder::Builder;
use super::content::{Body, is_agent_text};
use super::reader::{Marks, Reader};
use super::records::each_record;
use super::skipped::{Cause, Skipped};
use crate::conversation::{
    Billing, Content, Conversation, ModelCall, Origin, Piece, Request, Source, ToolName,
};
use crate::record::{Manifest, RunFolder, read_json};

pub(super) fn reader(marks: &Marks) -> Option<Box<dyn Reader>> {
    marks.seq.and(marks.bp_at).map(|_| Box::<Calls>::default() as _)
}

#[derive(Default)]
struct Calls(Vec<CallRecord>);

impl Reader for Calls {
    fn read(&mut self, json: &str) -> Result<(), Cause> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if serde_json::from_str::<Versioned>(json)?.version > RECORD_VERSION {
            return Err(Cause::TooNew);
        }
        self.0.push(serde_json::from_str(json)?);
        Ok(())
    }

    fn finish(self: Box<Self>, file: &Path, skipped: &mut Vec<Skipped>) -> Vec<Conversation> {
        let mut tool_io = Vec::new();
        each_record(&file.with_file_name(TOOL_IO_FILE), skipped, |json| {
            tool_io.push(serde_json::from_str(json)?);
            Ok(ControlFlow::Continue(()))
        });
        let folder = RunFolder::new(file.with_file_name(""));
        let manifest = folder.manifest().ok();
        if manifest.is_none() && folder.manifest_file().exists() {
            // Without it, a scripted model's usage would pass for a real one's.
            Skipped::note(skipped, &folder.manifest_file(), None, Cause::Unreadable);
            return Vec::new();
        }
        let tools = read_json(&folder.tools_file()).unwrap_or_default();
        let run = manifest.map(|manifest| Run { manifest, tools });
        let log = Log::new(self.0, tool_io);
        let mut split = Split::new(&log, run.as_ref(), folder.path());
        log.calls.iter().for_each(|record| split.add(record));
        let manifest = run.as_ref().map(|run| &run.manifest);
        let conversations = split.builders.into_iter().map(Builder::finish);
        conversations
            .map(|one| Conversation {
                requested_model: manifest.map(|run| run.key.model.clone()).unwrap_or_default(),
                priced_as: manifest.and_then(|run| run.priced_as.clone()).map(|own| {
                    let sub_agent = one.model_calls.first().filter(|call| call.is_sub_agents());
                    sub_agent.and_then(|call| call.requested_model.clone()).unwrap_or(own)
                }),
                ..one
            })
            .collect()
    }
}

struct Run {
    manifest: Manifest,
    tools: Vec<Tool>,
}

/// A completed call, and where it went.
#[derive(Clone, Copy)]
struct Placed<'a> {
    record: &'a CallRecord,
    conversation: usize,
    call: usize,
}

/// A request's first message, and the size of its messages, which a retry shares.
type Attempt<'a> = (Option<&'a str>, Option<[u64; 3]>);

struct Split<'a> {
    run: Option<&'a Run>,
    folder: String,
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
}

impl<'a> Split<'a> {
    fn new(log: &'a Log, run: Option<&'a Run>, folder: &Path) -> Self {
        let uses = log.tool_uses.iter();
        let lists = log.calls.iter().filter(|call| !call.new_tools.is_empty());
        let folder = folder.join(".").canonicalize().unwrap_or_default();
        Self {
            run,
            folder: folder.file_name().unwrap_or_default().display().to_string(),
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
                .any(|text| is_agent_text(text)),
            builders: Vec::new(),
        }
    }

    fn add(&mut self, record: &'a CallRecord) {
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
                ..Body::of_result(result.text.as_str().into())
            };
            added.extend(builder.result(&unique_id(used), body, result.is_error == Some(true)));
        }
        let same_system = earlier.is_some_and(|earlier| earlier.record.sys_sha == record.sys_sha);
        let mut follows = earlier.map(|earlier| earlier.call);
        for pass in ModelCall::passes_of(record) {
            let before = follows.map(|at| &self.builders[conversation].calls[at]);
            let mut new = self.new_pieces(record, &pass, before, same_system);
            new.append(&mut added);
            let request = Request { follows, prefix: self.prefix(record), added: new };
            follows = Some(self.builders[conversation].call(ModelCall { request, ..pass }));
        }
        let Some(call) = follows else { return };
        for used in self.made.remove(&record.seq).unwrap_or_default() {
            let (tool, input) = (self.tool_name(&used.call.name), used.call.input.clone());
            self.builders[conversation].use_tool(call, &unique_id(used), tool, input);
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

    fn begin(&mut self, record: &CallRecord) -> usize {
        let mut builder = Builder::default();
        let (source, id, project) = match self.run {
            Some(Run { manifest, .. }) => (
                Source::Run,
                format!("{} {}", self.folder, manifest.started_at),
                &manifest.key.suite,
            ),
            None => (Source::Proxy, format!("{} {}", record.seq, record.started_at), &self.folder),
        };
        let parent = record.new_text.iter().find_map(|text| self.tasks.get(text.as_str()));
        let id = parent.map_or(id, |parent| self.builders[*parent].origin.id.clone());
        builder.origin = Origin { source, id, project: Some(project.clone()), servers: Vec::new() };
        self.builders.push(builder);
        self.builders.len() - 1
    }

    /// In a run, the condition is the server.
    fn tool_name(&self, shown: &str) -> ToolName {
        let served = self.run.and_then(|run| Some((run, Tool::behind(shown, &run.tools)?)));
        served.map_or_else(
            || ToolName::parse(shown),
            |(run, tool)| ToolName {
                name: tool.name.clone(),
                server: Some(run.manifest.key.cell.to_string()),
            },
        )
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
        call: &ModelCall,
        earlier: Option<&ModelCall>,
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
        let typed = if self.has_agent_text { typed_tokens(record, all) } else { all };
        let author = if call.is_sub_agents() { Piece::Output } else { Piece::User };
        let mut pieces = vec![Piece::System(counted(all - typed)), author(counted(typed))];
        // A search inside a reply is in no earlier call's reply.
        if earlier.is_none_or(|earlier| earlier.billing == Billing::Pass) {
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

/// A sub-agent may start with the same message as its parent.
fn opening(record: &CallRecord) -> (Option<&str>, Option<u32>) {
    (record.msg0_sha.as_deref(), record.label.sub_agent)
}

/// Some servers use an id again in a later reply.
fn unique_id(used: &ToolUse) -> String {
    format!("{} {}", used.call.seq, used.call.tool_use_id)
}

/// How many of so many new tokens in the user's name are the user's. An older log does not say
/// which texts are the system prompt's, but those come first.
fn typed_tokens(record: &CallRecord, most: u64) -> u64 {
    let texts = record.new_text.iter().skip(record.new_system_texts);
    let texts = texts.rev().filter(|text| !is_agent_text(text));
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
