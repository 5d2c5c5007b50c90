//! How a model is named on the command line.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;
use strum::{Display, EnumMessage, EnumString, VariantArray};
use toolcost_proxy::WireFormat;
use toolcost_suite::{MODEL_KEY_VARIABLES, Strategy};

/// A family of APIs, whoever serves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Provider {
    Anthropic,
    OpenAi,
}

impl Provider {
    pub(super) const fn key_variable(self) -> &'static str {
        let [anthropic, openai] = MODEL_KEY_VARIABLES;
        match self {
            Self::Anthropic => anthropic,
            Self::OpenAi => openai,
        }
    }

    pub(super) fn own_url(self) -> &'static str {
        match self {
            Self::Anthropic => "https://api.anthropic.com",
            Self::OpenAi => "https://api.openai.com",
        }
    }

    /// The format in which the built-in loop speaks to it. OpenAI's own models need Responses to
    /// call tools, and the servers that copy its API mostly have Chat Completions alone.
    pub(super) fn format(self, is_own_server: bool, api: Option<OpenAiApi>) -> WireFormat {
        match (self, api) {
            (Self::Anthropic, _) => WireFormat::Messages,
            (Self::OpenAi, Some(OpenAiApi::Responses)) => WireFormat::Responses,
            (Self::OpenAi, None) if is_own_server => WireFormat::Responses,
            (Self::OpenAi, _) => WireFormat::ChatCompletions,
        }
    }
}

/// Which of OpenAI's two APIs to call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumMessage, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum OpenAiApi {
    /// The Responses API
    Responses,
    /// Chat Completions
    #[strum(to_string = "chat", serialize = "chat-completions", serialize = "chat_completions")]
    Chat,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum ModelSpec {
    Scripted(Strategy),
    Real { provider: Provider, name: String },
}

#[derive(Debug, thiserror::Error)]
#[error(
    "unknown model {0:?}. Choose scripted-expert, scripted-naive, a Claude model such as \
     claude-haiku-4-5, openai/NAME for OpenAI or a server like it, or anthropic/NAME for a \
     Messages server"
)]
pub struct UnknownModel(String);

impl FromStr for ModelSpec {
    type Err = UnknownModel;

    fn from_str(text: &str) -> Result<Self, UnknownModel> {
        let text = text.trim();
        let lower = text.to_lowercase();
        if let Some(strategy) =
            lower.strip_prefix(Strategy::MODEL_PREFIX).and_then(|name| name.parse().ok())
        {
            return Ok(Self::Scripted(strategy));
        }
        // Local servers' names are case-sensitive, and may have slashes of their own.
        let (provider, name) = match text.split_once('/') {
            Some((_, "")) => return Err(UnknownModel(text.into())),
            Some((_, name)) if lower.starts_with("openai/") => (Provider::OpenAi, name),
            Some((_, name)) if lower.starts_with("anthropic/") => (Provider::Anthropic, name),
            None if lower.starts_with("claude-") => (Provider::Anthropic, lower.as_str()),
            _ => return Err(UnknownModel(text.into())),
        };
        Ok(Self::Real { provider, name: name.into() })
    }
}

impl fmt::Display for ModelSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scripted(strategy) => f.write_str(&strategy.model_name()),
            Self::Real { provider: Provider::Anthropic, name } if name.starts_with("claude-") => {
                f.write_str(name)
            }
            Self::Real { provider, name } => write!(f, "{provider}/{name}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_model_has_one_name_however_it_is_typed() {
        for (typed, name) in [
            (" Scripted-Expert", "scripted-expert"),
            ("anthropic/claude-x", "claude-x"),
            ("Claude-X", "claude-x"),
            ("OpenAI/Qwen/Qwen3", "openai/Qwen/Qwen3"),
            ("anthropic/local", "anthropic/local"),
        ] {
            assert_eq!(typed.parse::<ModelSpec>().unwrap().to_string(), name);
        }
    }

    #[test]
    fn openai_itself_is_spoken_to_in_responses_and_other_servers_in_chat_completions() {
        let format = |is_own, api| Provider::OpenAi.format(is_own, api);
        assert_eq!(
            [format(true, None), format(false, Some(OpenAiApi::Responses))],
            [WireFormat::Responses; 2]
        );
        assert_eq!(
            [format(false, None), format(true, Some(OpenAiApi::Chat))],
            [WireFormat::ChatCompletions; 2]
        );
    }

    #[test]
    fn a_name_with_no_known_provider_is_refused_with_the_choices() {
        for typed in ["scripted-export", "some-model", "openai/", "vendor/model"] {
            let message = typed.parse::<ModelSpec>().unwrap_err().to_string();
            assert!(message.contains(typed) && message.contains("scripted-naive"), "{message}");
        }
    }
}
