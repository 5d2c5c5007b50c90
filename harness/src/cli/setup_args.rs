//! The flags that choose models, an agent and limits.

use std::path::PathBuf;
use std::time::Duration;

use clap::value_parser;
use toolcost_analysis::record::BUILT_IN_AGENT;
use toolcost_bill::price::DEFAULT_PRICED_MODEL;
use toolcost_engine::model::{ModelChoice, OpenAiApi};
use toolcost_engine::{Limits, Setup, SpendLimit, UsageError};

use super::parse::one_of;

#[derive(Clone, Debug, clap::Args)]
pub(super) struct ModelArgs {
    /// scripted-expert, scripted-naive, claude-NAME, anthropic/NAME or openai/NAME; repeatable
    ///
    /// `run` takes both scripted models unless told otherwise. A real model's key is read from
    /// ANTHROPIC_API_KEY or OPENAI_API_KEY.
    #[arg(long, env = "MODEL", value_name = "NAME")]
    model: Vec<String>,

    /// The server of the real models, in place of the provider's own
    // Parsed later, since clap would quote a refused URL, password and all.
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,

    /// The API of openai/ models [default: responses at OpenAI, chat with --base-url]
    #[arg(long, ignore_case = true, value_parser = one_of::<OpenAiApi>())]
    api: Option<OpenAiApi>,

    /// A YAML file of model prices, which add to or replace the built-in prices
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,

    /// The model whose prices and caching rules the scripted models follow
    #[arg(long, value_name = "NAME", default_value = DEFAULT_PRICED_MODEL)]
    priced_as: String,

    /// The model that sub-agents use. With a scripted model, it only sets their prices
    /// [default: their parent's]
    #[arg(long, value_name = "NAME")]
    sub_agent_model: Option<String>,
}

impl ModelArgs {
    pub(super) fn choice(&self) -> ModelChoice<'_> {
        let names = self.model.iter().flat_map(|list| list.split([',', ' ']));
        ModelChoice {
            names: names.filter(|name| !name.is_empty()).collect(),
            base_url: self.base_url.as_deref(),
            api: self.api,
            prices: self.prices.as_deref(),
            priced_as: &self.priced_as,
            sub_agent: self.sub_agent_model.as_deref(),
        }
    }
}

#[derive(Clone, Debug, clap::Args)]
pub(super) struct SetupArgs {
    #[command(flatten)]
    models: ModelArgs,

    /// builtin, goose, claude-code, codex, or the path of an agent template
    #[arg(long, value_name = "NAME", default_value = BUILT_IN_AGENT)]
    agent: String,

    /// The most model calls for one question, not counting retries and side calls
    #[arg(long, env = "MAX_TURNS", value_name = "N", default_value_t = Limits::DEFAULT.max_turns,
        value_parser = value_parser!(u32).range(1..))]
    max_turns: u32,

    /// The longest that one question may take: seconds, or a duration such as 15m
    #[arg(long, env = "RUN_TIMEOUT", value_name = "TIME", value_parser = duration,
        default_value = "900")]
    timeout: Duration,

    /// Stop a real model's run before it costs more than this [default: 3, or none with --budget]
    #[arg(long, env = "PER_RUN_BUDGET_USD", value_name = "USD", value_parser = dollars)]
    per_run_budget: Option<f64>,

    /// Stop all runs before the real models together cost more than this
    #[arg(long, value_name = "USD", value_parser = dollars)]
    budget: Option<f64>,

    /// The built-in loop's cap on one reply [default: 16384 for Messages, else the server's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_tokens: Option<u32>,

    /// How often the built-in loop repeats a call that was rate limited or found the provider down
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.retries)]
    retries: u32,

    /// The most tools that the server takes on Chat Completions. A condition with more is refused
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.max_chat_tools)]
    max_tools: usize,
}

impl SetupArgs {
    pub(super) async fn resolve(&self) -> Result<Setup, UsageError> {
        let Self { max_turns, timeout, max_tokens, retries, .. } = *self;
        let limits =
            Limits { max_turns, timeout, max_tokens, retries, max_chat_tools: self.max_tools };
        let spend_limit = SpendLimit::new(self.per_run_budget, self.budget);
        Setup::new(&self.models.choice(), &self.agent, limits, spend_limit).await
    }
}

fn dollars(text: &str) -> Result<f64, &'static str> {
    let amount = text.trim().trim_start_matches('$').parse::<f64>().ok();
    amount
        .filter(|usd| usd.is_finite() && *usd > 0.0)
        .ok_or("give an amount above zero, such as 2.50")
}

fn duration(text: &str) -> Result<Duration, &'static str> {
    let text = text.trim();
    let parsed = match text.parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => text.parse::<jiff::SignedDuration>().ok().and_then(|span| span.try_into().ok()),
    };
    parsed
        .filter(|span| !span.is_zero())
        .ok_or("give seconds above zero, or a duration such as 15m")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_and_times_work_as_people_type_them() {
        assert_eq!([dollars("$2.50"), dollars(" 2.5")], [Ok(2.5); 2]);
        assert_eq!(["900", "15m", "15 min"].map(duration), [Ok(Limits::DEFAULT.timeout); 3]);
        for refused in ["0", "-1", "NaN", "inf", "2,50", ""] {
            assert!(dollars(refused).is_err() && duration(refused).is_err(), "{refused}");
        }
    }
}
