//! The sentences of the bill's findings.

use serde::Serialize;
use toolcost_bill::cost::{CacheLifetime, RewriteCause};
use toolcost_bill::summary::{Finding, Problem};

use crate::number::{count, counted, listed};

const PATHS_NAMED: usize = 3;

/// A finding with its sentences.
#[derive(Serialize)]
pub(super) struct Told<'a> {
    #[serde(flatten)]
    pub(super) finding: &'a Finding,
    /// What to change, or else what happened.
    pub(super) summary: String,
    /// What its saving rests on, or else what might help.
    pub(super) advice: String,
    /// What to do with its action.
    pub(super) action_note: Option<String>,
}

impl<'a> Told<'a> {
    pub(super) fn new(finding: &'a Finding) -> Self {
        let (summary, advice) = sentences(finding);
        let place =
            finding.action_place.as_ref().map(|place| format!(", {place}")).unwrap_or_default();
        let note = finding.action_file.map_or("Run:".into(), |file| format!("In {file}{place}:"));
        Self { finding, summary, advice, action_note: finding.action.as_ref().map(|_| note) }
    }
}

fn sentences(Finding { problem, count: number, action, .. }: &Finding) -> (String, String) {
    let times = counted(*number, "time");
    let (summary, advice) = match problem {
        Problem::CacheLifetime { lifetime: CacheLifetime::OneHour } => (
            "Keep the cache for an hour.".into(),
            "That saving is after the higher price of filling such a cache.",
        ),
        Problem::CacheLifetime { lifetime: CacheLifetime::FiveMinutes } => (
            "Keep the cache for five minutes, not an hour.".into(),
            "That saving is after the cost of losing the cache in each longer pause.",
        ),
        Problem::LateCompaction { .. } => {
            let advice = format!(
                "That holds only if the work stays the same. It would have compacted {times}, and the summaries and some reading again are counted."
            );
            return ("Compact earlier.".into(), advice);
        }
        Problem::IdleTools { tools } => (
            format!("Remove {} that the model never called.", counted(tools.len(), "tool")),
            "That holds only if the work stays the same. Keep any that you expect to need.",
        ),
        Problem::UntrimmedServer { server } => {
            let advice = format!(
                "{} looked unused. The saving holds only if the model works the same way without them.",
                counted(*number, "field")
            );
            return (format!("Trim the results of {server}."), advice);
        }
        Problem::IdleServer { server, .. } if action.is_some() => (
            format!("Remove the MCP server {server}, which the model never called."),
            "That holds only if the work stays the same.",
        ),
        Problem::IdleServer { server, conversations } => (
            format!(
                "{server} was loaded and never called in {} of {}.",
                count(*number as f64),
                counted(*conversations, "conversation")
            ),
            "Load it only in the projects that need it.",
        ),
        Problem::UnusedFields { tool, paths } => {
            let more = paths.len().saturating_sub(PATHS_NAMED);
            let named = paths
                .iter()
                .take(PATHS_NAMED)
                .cloned()
                .chain((more > 0).then(|| format!("{more} more")));
            (
                format!(
                    "{} of {tool} looked unused: {}.",
                    counted(paths.len(), "field"),
                    listed(named)
                ),
                "A model can use a value without repeating it.",
            )
        }
        Problem::RepeatedCalls { tool } => (
            format!("{tool} was called again for a result that the model still had, {times}."),
            "Tell the agent to reuse results, or give it a way to wait for a change.",
        ),
        Problem::Overflows { tool } => (
            format!("{tool} returned more than the agent accepts, {times}."),
            "Ask for smaller pages or fewer fields, so that the result need not be read in pieces.",
        ),
        Problem::Errors { tool } => (
            format!("{tool} failed {times}. The cost includes the retries."),
            "Read the errors (--excerpts), and put what the model got wrong in its instructions.",
        ),
        Problem::CacheRewrites { cause } => {
            let (when, advice) = rewrite(*cause);
            (format!("Cached input was paid for in full again {when}, {times}."), advice)
        }
    };
    (summary, advice.to_owned())
}

fn rewrite(cause: RewriteCause) -> (&'static str, &'static str) {
    match cause {
        RewriteCause::Pause => (
            "after a pause",
            "This is not a saving: a cache that lives longer costs more to write.",
        ),
        RewriteCause::ModelChanged => {
            ("after a change of model", "Choose the model when a conversation starts.")
        }
        RewriteCause::PrefixChanged => (
            "after the tools or the system prompt changed",
            "Keep both the same through a conversation.",
        ),
        RewriteCause::MessagesChanged => {
            ("after earlier messages changed", "Clear old results less often, and more at a time.")
        }
        RewriteCause::NotShown => (
            "for no cause that the files show",
            "To see whether the tools or the system prompt change, run the agent through toolcost proxy.",
        ),
    }
}
