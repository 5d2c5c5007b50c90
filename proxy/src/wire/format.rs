//! The model APIs that can be metered.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::codec::Codec;
use super::{chat, messages, responses};
use crate::extras::Extras;
use crate::reply::StopReason;
use crate::request::Request;
use crate::usage::{ReportedUsage, Usage};

/// A model API's request and reply format.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum WireFormat {
    /// Anthropic Messages.
    #[default]
    Messages,
    /// OpenAI Chat Completions.
    ChatCompletions,
    /// OpenAI Responses.
    Responses,
}

impl WireFormat {
    /// Every format.
    pub const ALL: &[Self] = Self::VARIANTS;

    pub(super) fn codec(self) -> &'static dyn Codec {
        match self {
            Self::Messages => &messages::Messages,
            Self::ChatCompletions => &chat::ChatCompletions,
            Self::Responses => &responses::Responses,
        }
    }

    /// The format of a `POST` to this path, or `None` where that is not a model call.
    pub fn of_path(path: &str) -> Option<Self> {
        let path = path.trim_end_matches('/');
        Self::ALL.iter().copied().find(|format| path.ends_with(format.unversioned_path()))
    }

    /// The path on which the provider serves it.
    pub fn path(self) -> &'static str {
        self.codec().path()
    }

    /// Whether a tool result can be marked as an error.
    pub fn marks_errors(self) -> bool {
        self.codec().marks_errors()
    }

    /// Reads a request's JSON body.
    pub fn read_request(self, body: &[u8]) -> serde_json::Result<Request> {
        self.codec().read_request(body)
    }

    /// Usage in the counters that all providers share. `None` if it lacks the input or the output.
    pub fn usage(self, reported: &ReportedUsage) -> Option<Usage> {
        self.codec().read_usage(&reported.0)
    }

    /// What else the usage says was charged.
    pub fn extras(self, reported: &ReportedUsage) -> Extras {
        self.codec().read_extras(&reported.0)
    }

    /// Every format's words count, since a gateway may pass on those of the provider behind it.
    pub(crate) fn stop_reason(word: &str) -> StopReason {
        let mut known = Self::ALL.iter().flat_map(|format| format.codec().stop_reasons());
        known.find(|(name, _)| *name == word).map_or(StopReason::Other, |(_, reason)| *reason)
    }

    pub(crate) fn unversioned_path(self) -> &'static str {
        self.path().trim_start_matches("/v1")
    }
}
