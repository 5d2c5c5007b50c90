//! The model APIs that can be metered.

use serde::{Deserialize, Serialize};
use strum::Display;

/// A model API's request and reply format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, Display)]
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
    pub(crate) const ALL: [Self; 3] = [Self::Messages, Self::ChatCompletions, Self::Responses];

    /// The format of a `POST` to this path, or `None` where that is not a model call.
    pub fn of_path(path: &str) -> Option<Self> {
        let path = path.trim_end_matches('/');
        Self::ALL.into_iter().find(|format| path.ends_with(format.unversioned_path()))
    }

    /// The path on which the provider serves it.
    pub fn path(self) -> &'static str {
        match self {
            Self::Messages => "/v1/messages",
            Self::ChatCompletions => "/v1/chat/completions",
            Self::Responses => "/v1/responses",
        }
    }

    pub(crate) fn unversioned_path(self) -> &'static str {
        self.path().trim_start_matches("/v1")
    }
}
