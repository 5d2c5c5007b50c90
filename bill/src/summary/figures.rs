//! The finished bill. Its names are those of the JSON output. A cost that is unknown is `None`.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use serde::Serialize;
use strum::VariantArray;
use toolcost_proxy::Usage;

use super::findings::{self, Finding};
use super::left_out::LeftOut;
use super::logged_calls::CallLogBill;
use super::opening::OpeningRow;
use crate::conversation::{SourceKind, ToolName};
use crate::cost::amount::Amount;
use crate::cost::costs::Parts;
use crate::cost::{Excerpt, Part, RewriteCause, Waste};
use crate::field_use::Use;
use crate::files::Skipped;

/// Every list has the most expensive first, apart from the parts and the days.
#[derive(Debug, Serialize)]
pub struct Bill {
    pub version: u32,
    pub files: usize,
    pub conversations: usize,
    pub calls: usize,
    pub cost_usd: Option<f64>,
    /// Of those that have a price.
    pub cost_per_call_usd: Option<f64>,
    pub cost_per_conversation_usd: Option<f64>,
    /// The part of the cost that is scripted models'.
    pub modelled_cost_usd: Option<f64>,
    pub prices_as_of: Date,
    pub selection: Selection,
    pub repriced_as: Option<String>,
    pub has_excerpts: bool,
    pub usage: Tokens,
    pub parts: Vec<PartRow>,
    /// The pieces of the first three parts.
    pub opening: Vec<OpeningRow>,
    pub days: Vec<Group>,
    pub projects: Vec<Group>,
    pub models: Vec<Group>,
    pub servers: Vec<ServerRow>,
    pub tools: Vec<ToolRow>,
    /// The JSON gives these with their sentences.
    #[serde(skip)]
    pub findings: Vec<Finding>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub previous: Option<Previous>,
    pub by_conversation: Vec<ConversationRow>,
    pub left_out: LeftOut,
    /// What servers' own logs hold. No other figure includes it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub served: Option<CallLogBill>,
    pub skipped: Vec<Skipped>,
    #[serde(skip)]
    pub results: Vec<ResultRow>,
    #[serde(skip)]
    pub model_calls: Vec<CallRow>,
}

impl Bill {
    /// Puts in its place a finding that was worked out from the finished bill.
    pub fn add_finding(&mut self, finding: Finding) {
        self.findings.push(finding);
        findings::sort(&mut self.findings);
    }
}

/// Which calls were asked for. The times are local.
#[derive(Debug, Serialize)]
pub struct Selection {
    pub since: Option<DateTime>,
    pub before: Option<DateTime>,
    pub time_zone: String,
    pub projects: Vec<String>,
}

/// One model call.
#[derive(Clone, Debug)]
pub struct CallRow {
    /// A place in [`Bill::by_conversation`].
    pub conversation: usize,
    /// From 1 in its file. `None` for a sum of calls.
    pub turn: Option<u32>,
    pub time: Option<Timestamp>,
    pub usage: Option<Tokens>,
    pub cost_usd: Option<f64>,
    pub rewrite: Option<RewriteCause>,
    pub is_sub_agent: bool,
    /// Whether it starts from a summary, or afresh, after earlier calls of its agent.
    pub starts_again: bool,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Tokens {
    pub input_tokens: u64,
    pub cache_read_input_tokens: u64,
    pub cache_creation_input_tokens: u64,
    pub output_tokens: u64,
}

impl From<Usage> for Tokens {
    fn from(usage: Usage) -> Self {
        Self {
            input_tokens: usage.input,
            cache_read_input_tokens: usage.cache_read.unwrap_or(0),
            cache_creation_input_tokens: usage.cache_write.unwrap_or(0),
            output_tokens: usage.output,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct PartRow {
    #[serde(serialize_with = "by_name")]
    pub name: Part,
    pub cost_usd: Option<f64>,
    pub share: Option<f64>,
    /// Counted on each call that carried them.
    pub tokens: Option<u64>,
    /// Whether more of it is probably in the opening context or among the unknown.
    pub is_partial: bool,
}

fn by_name<S: serde::Serializer>(part: &Part, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(part)
}

impl PartRow {
    /// A part of which the sources show nothing has no cost, since another part may hide it.
    pub(super) fn all(parts: &Parts) -> Vec<Self> {
        let whole = parts.iter().copied().sum();
        let row = |(name, part): (&Part, &Amount)| {
            let is_shown = part.tokens > 0.0 || part.usd.is_some_and(|usd| usd > 0.0);
            let may_hide_it = |other: Part| other != *name && parts[other as usize].tokens >= 0.5;
            let is_all_known = matches!(name, Part::Opening | Part::Unknown)
                || !may_hide_it(Part::Unknown) && !may_hide_it(Part::Opening);
            let part = match (is_shown, is_all_known) {
                (true, _) => *part,
                (false, true) => Amount::times(whole, 0.0),
                (false, false) => Amount::default(),
            };
            Self {
                name: *name,
                cost_usd: part.usd,
                share: part.share_of(whole),
                tokens: (is_shown || is_all_known).then(|| part.whole_tokens()),
                is_partial: !is_all_known && matches!(name, Part::System | Part::Definitions),
            }
        };
        Part::VARIANTS.iter().zip(parts).map(row).collect()
    }
}

/// A day, a project or a model.
#[derive(Clone, Debug, Serialize)]
pub struct Group {
    /// `None` where the source does not say.
    pub name: Option<String>,
    pub calls: usize,
    pub cost_usd: Option<f64>,
    pub share: Option<f64>,
    pub usage: Tokens,
    /// Its conversations' places in [`Bill::by_conversation`], each with its cost in this group.
    #[serde(skip)]
    pub conversations: Vec<(usize, Option<f64>)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct ServerRow {
    pub name: String,
    pub calls: usize,
    /// Its results and its definitions together.
    pub cost_usd: Option<f64>,
    pub share: Option<f64>,
    /// Counted on each call that carried them.
    pub tokens: u64,
    pub results_usd: Option<f64>,
    /// With the server's instructions.
    pub definitions_usd: Option<f64>,
    /// How many conversations had it, and how many of those never called it.
    pub conversations: usize,
    pub idle_conversations: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct ToolRow {
    #[serde(flatten)]
    pub tool: ToolName,
    pub calls: usize,
    pub errors: usize,
    /// Of its results, on every call that carried them.
    pub cost_usd: Option<f64>,
    pub share: Option<f64>,
    /// The part of that which came after the call that first carried each.
    pub carrying_usd: Option<f64>,
    /// Of its results, each once.
    pub result_tokens: Option<u64>,
    /// Of its results, on each call that carried them.
    pub tokens: u64,
    pub definition_usd: Option<f64>,
    pub fields: Vec<FieldRow>,
    /// Some of the files that hold results of it with fields.
    #[serde(skip)]
    pub sample_files: Vec<PathBuf>,
}

#[derive(Clone, Debug, Serialize)]
pub struct FieldRow {
    pub path: String,
    pub cost_usd: Option<f64>,
    /// Of its tool's results, in tokens.
    pub share: f64,
    #[serde(rename = "use")]
    pub evidence: Use,
    /// How many conversations had it in a result.
    pub conversations: usize,
    /// In the order of [`Bill::by_conversation`].
    #[serde(skip)]
    pub by_conversation: Vec<FieldInConversation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sample: Option<Box<str>>,
}

/// There is one for each field of each conversation, so it is kept small.
#[derive(Clone, Copy, Debug)]
pub struct FieldInConversation {
    /// A place in [`Bill::by_conversation`].
    pub conversation: u32,
    /// Of the calls that have a price.
    pub usd: f32,
    pub evidence: Option<Use>,
    pub was_carried: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct ConversationRow {
    pub id: String,
    pub source: SourceKind,
    pub file: String,
    pub project: Option<String>,
    pub started_at: Option<Timestamp>,
    pub is_modelled: bool,
    pub calls: usize,
    pub tool_calls: usize,
    pub cost_usd: Option<f64>,
    pub share: Option<f64>,
    pub usage: Tokens,
    pub parts: ConversationParts,
}

/// A bill may have very many conversations, so their rows of parts are made only when needed.
#[derive(Clone, Copy, Debug)]
pub struct ConversationParts(pub(super) Parts);

impl ConversationParts {
    pub fn rows(&self) -> Vec<PartRow> {
        PartRow::all(&self.0)
    }
}

impl Serialize for ConversationParts {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

/// One tool call's result.
#[derive(Clone, Debug)]
pub struct ResultRow {
    /// A place in [`Bill::by_conversation`].
    pub conversation: usize,
    /// The model call that asked for it, from 1 in its file.
    pub turn: Option<u32>,
    pub time: Option<Timestamp>,
    pub tool: Arc<ToolName>,
    pub tokens: Option<u64>,
    /// How many billed calls had it in their input.
    pub times_carried: Option<u32>,
    pub cost_usd: Option<f64>,
    pub carrying_usd: Option<f64>,
    pub waste: Option<Waste>,
    pub excerpt: Option<Box<Excerpt>>,
}

/// The period before the one that was asked for. Its tools have no fields.
#[derive(Debug, Serialize)]
pub struct Previous {
    pub selection: Selection,
    pub conversations: usize,
    pub calls: usize,
    pub cost_usd: Option<f64>,
    pub cost_per_call_usd: Option<f64>,
    pub cost_per_conversation_usd: Option<f64>,
    pub parts: Vec<PartRow>,
    pub servers: Vec<ServerRow>,
    pub tools: Vec<ToolRow>,
    pub left_out: LeftOut,
}

impl From<Bill> for Previous {
    fn from(bill: Bill) -> Self {
        let without_fields = |tool| ToolRow { fields: Vec::new(), ..tool };
        Self {
            selection: bill.selection,
            conversations: bill.conversations,
            calls: bill.calls,
            cost_usd: bill.cost_usd,
            cost_per_call_usd: bill.cost_per_call_usd,
            cost_per_conversation_usd: bill.cost_per_conversation_usd,
            parts: bill.parts,
            servers: bill.servers,
            tools: bill.tools.into_iter().map(without_fields).collect(),
            left_out: bill.left_out,
        }
    }
}
