//! A line of `proxy.jsonl`.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::counter::Family;
use crate::extras::Extras;
use crate::fault::{Fault, FaultKind};
use crate::label::Label;
use crate::reply::StopReason;
use crate::request::PromptTokens;
use crate::search::{AfterSearch, LoadedTool};
use crate::usage::{ReportedUsage, UsageGap};
use crate::{Usage, WireFormat};

/// One model call, successful or not. Only the three timing fields differ between equal runs.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CallRecord {
    /// The format's version.
    pub version: u32,
    /// The call's place in the file, from 1.
    pub seq: u32,
    /// The turn of the conversation, from 1, which a failed call shares with its retries. `None`
    /// for a side call: one that offers no tools and carries no results, such as for a title.
    pub turn: Option<u32>,
    #[serde(flatten)]
    pub label: Label,
    /// When the request arrived.
    pub started_at: Timestamp,
    /// Milliseconds until the response's headers came.
    pub first_byte_ms: Option<f64>,
    /// Milliseconds until the response ended.
    pub duration_ms: f64,
    /// The API that was called.
    pub format: WireFormat,
    /// Whether a stream was asked for.
    pub streamed: bool,
    /// Whether the request was sent twice, as the first connection closed at once, unanswered.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub resent: bool,
    /// The provider's HTTP status. `None` if no response came.
    pub status: Option<u16>,
    /// Why the call failed. `None` for a complete reply.
    pub fault: Option<Fault>,
    /// The model that the request named.
    pub requested_model: Option<String>,
    /// The model that the reply named.
    pub model: Option<String>,
    /// The temperature that was sent. `None` if the request had none.
    pub temperature: Option<f64>,
    /// The cap on the reply that was sent.
    #[serde(default)]
    pub max_tokens: Option<u64>,
    /// Usage in the provider's own shape; partial for a broken stream. See [`Self::usage`].
    #[serde(rename = "usage")]
    pub provider_usage: Option<ReportedUsage>,
    /// The tier that served it, where the reply names that outside its usage.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub service_tier: Option<String>,
    /// Each use of a tool of the provider's own that has a fee, where usage does not count them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub paid_tools: Vec<String>,
    /// Why the usage does not give the whole bill, for people who read the file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub notice: Option<String>,
    /// The provider's own word for why the reply ended. See [`Self::stop_reason`].
    #[serde(rename = "stop_reason")]
    pub provider_stop_reason: Option<String>,
    /// A fingerprint of the system prompt.
    pub sys_sha: Option<String>,
    /// A fingerprint of the tool definitions.
    pub tools_sha: Option<String>,
    /// A fingerprint of the first message.
    pub msg0_sha: Option<String>,
    /// The cache breakpoints, as positions among the blocks of tools, system and messages, from 0.
    pub bp_at: Vec<u32>,
    /// How many messages the request had, after the system prompt.
    pub messages: Option<u32>,
    /// What the request was made of. `None` if it could not be read.
    pub prompt_tokens: Option<PromptTokens>,
    /// What the requested model's counter makes of the request. `None` if its family is unknown,
    /// or the request holds more than text.
    #[serde(default)]
    pub estimated_input_tokens: Option<u64>,
    /// The part of that which is tool definitions and the system prompt.
    #[serde(default)]
    pub estimated_prefix_tokens: Option<u64>,
    /// The tools offered. Empty when an earlier record with the same `tools_sha` lists them.
    pub new_tools: Vec<OfferedTool>,
    /// How many definitions the request held back for a search.
    #[serde(default)]
    pub deferred_tools: usize,
    /// Those in its messages, which an earlier search loaded.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub loaded_tools: Vec<LoadedTool>,
    /// One for each round of searches that the provider ran inside the reply.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub after_searches: Vec<AfterSearch>,
    /// The system and user text that no earlier request carried: the prompt, and the agent's own.
    pub new_text: Vec<String>,
    /// How many of those texts, from the first, are the system prompt's.
    #[serde(default)]
    pub new_system_texts: usize,
    /// The ids of earlier results that this request carried with a different text.
    pub rewritten_results: Vec<String>,
    /// How many tool calls the reply made. Those of a failed call do not count.
    pub tool_calls: u32,
    /// The `cl100k_base` tokens of a complete reply's text and tool calls.
    pub reply_tokens: Option<u64>,
    /// The reply's text, without its thinking.
    pub text: String,
}

impl CallRecord {
    /// The call's usage in provider-neutral counters, if any was reported.
    pub fn usage(&self) -> Option<Usage> {
        self.format.usage(self.provider_usage.as_ref()?)
    }

    /// Why the reply ended, if it says.
    pub fn stop_reason(&self) -> Option<StopReason> {
        self.provider_stop_reason.as_deref().map(WireFormat::stop_reason)
    }

    /// Whether this is a completed turn of the conversation, not a side call or a failure.
    pub fn is_turn(&self) -> bool {
        self.turn.is_some() && self.fault.is_none()
    }

    /// Whether it is the main agent's, and no side call.
    pub fn is_main(&self) -> bool {
        self.turn.is_some() && self.label.sub_agent.is_none()
    }

    /// The estimate of all input that it is billed for, with any further passes.
    pub fn estimated_billed_input(&self) -> Option<u64> {
        let later = self.after_searches.iter().map(|pass| pass.estimated_input_tokens);
        let mut passes = [self.estimated_input_tokens].into_iter().chain(later);
        if self.bills_each_pass() { passes.sum() } else { passes.next_back()? }
    }

    pub fn bills_each_pass(&self) -> bool {
        Family::of(self.requested_model.as_deref().unwrap_or_default()).bills_each_pass()
    }

    /// Whether the provider accepted the call and reported no usage, so that its cost is unknown.
    pub fn lacks_usage(&self) -> bool {
        self.was_accepted() && self.usage().is_none()
    }

    /// What was charged besides [`Self::usage`] at the standard rate.
    pub fn extras(&self) -> Extras {
        let reported = self.provider_usage.as_ref();
        let mut extras = reported.map(|usage| self.format.extras(usage)).unwrap_or_default();
        extras.add_tier(self.service_tier.as_deref());
        for tool in &self.paid_tools {
            match tool.as_str() {
                "web_search_call" => extras.web_searches += 1,
                _ => extras.unknown.push((tool.clone(), 1)),
            }
        }
        extras
    }

    /// Whether the provider may charge for it. One that it refused, or never got, is free.
    pub fn may_be_billed(&self) -> bool {
        let was_left = self.fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::Abandoned);
        self.was_accepted() || self.provider_usage.is_some() || (self.status.is_none() && was_left)
    }

    /// Why the usage does not give the whole bill. `None` if it does, or nothing was charged.
    pub fn usage_gap(&self) -> Option<UsageGap> {
        let broke_off = self.fault.as_ref().is_some_and(|fault| {
            matches!(fault.kind, FaultKind::Cut | FaultKind::Abandoned)
                || self.provider_stop_reason.is_none()
        });
        let extras = self.extras();
        match self.usage() {
            _ if !self.may_be_billed() => None,
            _ if broke_off => Some(UsageGap::BrokeOff),
            None => Some(UsageGap::NoUsage),
            Some(_) if extras.stated_usd.is_some() => None,
            // No request is empty, so these zeros stand for unknown.
            Some(usage) if usage.prompt() == 0 => Some(UsageGap::NoUsage),
            Some(_) => extras.unknown.into_iter().next().map(|(name, _)| UsageGap::Unknown(name)),
        }
    }

    fn was_accepted(&self) -> bool {
        self.status.is_some_and(|status| (200..300).contains(&status))
    }
}

/// A tool as the model was offered it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OfferedTool {
    /// Its name, with any prefix that the agent added.
    pub name: String,
    /// Its description.
    pub description: String,
    /// The tokens of its whole definition.
    pub tokens: u64,
}
