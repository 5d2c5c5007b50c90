//! Why a model cannot be used.

use std::io;

use toolcost_bill::price::PriceError;
use toolcost_proxy::{BadUpstream, LogError, ReadError, StartError, WireFormat};

use super::spec::{Provider, UnknownModel};

#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error(transparent)]
    Unknown(#[from] UnknownModel),
    #[error(transparent)]
    Price(#[from] PriceError),
    #[error("--base-url")]
    BaseUrl(#[from] BadUpstream),
    #[error("--base-url needs a real model: add --model openai/NAME or --model anthropic/NAME")]
    BaseUrlUnused,
    #[error("--api chooses between OpenAI's two APIs: add --model openai/NAME")]
    ApiUnused,
    #[error(
        "{model} and its sub-agent share one server, so --sub-agent-model must name a model of {provider}"
    )]
    SubAgentProvider { model: String, provider: Provider },
    #[error("{0} holds a space or another character that no key has")]
    MalformedKey(&'static str),
    #[error(
        "{model} needs a key: set {variable} in the environment or in .env, or name another \
         server with --base-url"
    )]
    NoKey { model: String, variable: &'static str },
    #[error("the built-in agent does not speak {0}")]
    Format(WireFormat),
    #[error("cannot make a token for the run")]
    Token,
    #[error(transparent)]
    Proxy(#[from] StartError),
    #[error(transparent)]
    Log(#[from] LogError),
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error(transparent)]
    Client(#[from] reqwest::Error),
    #[error(transparent)]
    Io(#[from] io::Error),
}
