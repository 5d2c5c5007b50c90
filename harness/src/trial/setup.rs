//! What all of an invocation's runs share, and the flags that set it.

use std::sync::Arc;
use std::time::Duration;

use anyhow::ensure;
use clap::value_parser;
use itertools::Itertools;
use toolcost_analysis::price::{DEFAULT_PRICED_MODEL, PriceTable};
use toolcost_analysis::record::BUILT_IN_AGENT;
use toolcost_tasks::Strategy;

use super::Spending;
use crate::agent::Agent;
use crate::model::{Model, ModelArgs};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    pub(crate) max_turns: u32,
    pub(crate) timeout: Duration,
    pub(crate) max_tokens: Option<u32>,
    pub(crate) retries: u32,
}

const DEFAULT: Limits =
    Limits { max_turns: 100, timeout: Duration::from_secs(900), max_tokens: None, retries: 5 };

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct TrialArgs {
    #[command(flatten)]
    models: ModelArgs,

    /// builtin, goose, claude-code, codex, or the path of an agent template
    #[arg(long, value_name = "NAME", default_value = BUILT_IN_AGENT)]
    agent: String,

    /// The most model calls in one run, not counting retries and side calls
    #[arg(long, env = "MAX_TURNS", value_name = "N", default_value_t = DEFAULT.max_turns,
        value_parser = value_parser!(u32).range(1..))]
    max_turns: u32,

    /// The longest that one run may take: seconds, or a duration such as 15m
    #[arg(long, env = "RUN_TIMEOUT", value_name = "TIME", value_parser = duration,
        default_value = "900")]
    timeout: Duration,

    /// Stop a real model's run before it costs more than this
    #[arg(long, env = "PER_RUN_BUDGET_USD", value_name = "USD", value_parser = dollars)]
    per_run_budget: Option<f64>,

    /// Stop all runs before the real models together cost more than this
    #[arg(long, value_name = "USD", value_parser = dollars)]
    budget: Option<f64>,

    /// The built-in loop's cap on one reply [default: 16384 for Messages, else the server's]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    max_tokens: Option<u32>,

    /// How often the built-in loop repeats a call that was rate limited or found the provider down
    #[arg(long, value_name = "N", default_value_t = DEFAULT.retries)]
    retries: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Setup {
    pub(crate) models: Vec<Model>,
    pub(crate) agent: Agent,
    pub(crate) prices: PriceTable,
    pub(crate) limits: Limits,
    pub(crate) spending: Arc<Spending>,
}

impl TrialArgs {
    /// Any error is a mistake in the call.
    pub(crate) async fn resolve(&self) -> anyhow::Result<Setup> {
        let Self { max_turns, timeout, max_tokens, retries, .. } = *self;
        let (models, prices) = self.models.resolve()?;
        let agent = Agent::load(&self.agent).await?;
        models.iter().try_for_each(|model| agent.check_speaks_to(model))?;
        let limits = Limits { max_turns, timeout, max_tokens, retries };
        let spending = Spending::new(self.per_run_budget, self.budget).into();
        Ok(Setup { models, agent, prices, limits, spending })
    }
}

impl Setup {
    /// The built-in loop on scripted models, with the default limits.
    pub(crate) fn scripted(strategies: &[Strategy], prices: PriceTable) -> anyhow::Result<Self> {
        Self::scripted_as(strategies, prices, DEFAULT_PRICED_MODEL)
    }

    /// As [`Self::scripted`], following another model's prices and caching rules.
    pub(crate) fn scripted_as(
        strategies: &[Strategy],
        prices: PriceTable,
        priced_as: &str,
    ) -> anyhow::Result<Self> {
        let model = |&strategy| Model::scripted(strategy, priced_as, &prices);
        let models = strategies.iter().map(model).try_collect()?;
        Ok(Self {
            models,
            agent: Agent::BuiltIn,
            prices,
            limits: DEFAULT,
            spending: Arc::default(),
        })
    }

    /// Fails if a real model lacks its key, or has a budget that cannot be kept.
    pub(crate) fn check_ready(&self) -> anyhow::Result<()> {
        for model in &self.models {
            model.check_key()?;
            ensure!(
                model.price().is_some() || !self.spending.has_budget(),
                "{} has no price, so no budget can stop it. Give its price with --prices FILE, \
                 or leave the budget out",
                model.name()
            );
        }
        Ok(())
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
        assert_eq!(["900", "15m", "15 min"].map(duration), [Ok(DEFAULT.timeout); 3]);
        for refused in ["0", "-1", "NaN", "inf", "2,50", ""] {
            assert!(dollars(refused).is_err() && duration(refused).is_err(), "{refused}");
        }
    }
}
