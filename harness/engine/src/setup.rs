//! What all of an invocation's runs share.

use std::sync::Arc;

use itertools::Itertools;
use toolcost_bill::price::{DEFAULT_PRICED_MODEL, PriceError, PriceTable, how_to_add};
use toolcost_suite::Strategy;

use super::SpendLimit;
use crate::agent::Agent;
use crate::error::{OrUsageError, UsageError};
use crate::limits::Limits;
use crate::model::{Model, ModelChoice};

#[derive(Clone, Debug)]
pub struct Setup {
    pub models: Vec<Model>,
    pub agent: Agent,
    pub prices: PriceTable,
    pub limits: Limits,
    pub spend_limit: Arc<SpendLimit>,
    /// Whether to refuse calls that might change the data of the user's API.
    pub refuses_writes: bool,
}

impl Setup {
    /// `agent` is a name, or the path of a template.
    pub async fn new(
        choice: &ModelChoice<'_>,
        agent: &str,
        limits: Limits,
        spend_limit: SpendLimit,
    ) -> Result<Self, UsageError> {
        let (models, prices) = choice.resolve().or_usage_error()?;
        let agent = Agent::load(agent).await.or_usage_error()?;
        models.iter().try_for_each(|model| agent.check_speaks_to(model)).or_usage_error()?;
        Ok(Self {
            models,
            agent,
            prices,
            limits,
            spend_limit: spend_limit.into(),
            refuses_writes: false,
        })
    }

    /// The built-in loop on scripted models, with the default limits.
    pub fn scripted(strategies: &[Strategy], prices: PriceTable) -> Result<Self, PriceError> {
        Self::scripted_as(strategies, prices, DEFAULT_PRICED_MODEL)
    }

    /// As [`Self::scripted`], following another model's prices and caching rules.
    pub fn scripted_as(
        strategies: &[Strategy],
        prices: PriceTable,
        priced_as: &str,
    ) -> Result<Self, PriceError> {
        let model = |&strategy| Model::scripted(strategy, priced_as, &prices);
        let models = strategies.iter().map(model).try_collect()?;
        Ok(Self {
            models,
            agent: Agent::BuiltIn,
            prices,
            limits: Limits::DEFAULT,
            spend_limit: Arc::default(),
            refuses_writes: false,
        })
    }

    /// The same, with sub-agents on the model of this name, if one is given.
    pub fn with_sub_agent(mut self, name: Option<&str>) -> Result<Self, UsageError> {
        let models = self.models.into_iter().map(|model| model.with_sub_agent(name, &self.prices));
        self.models = models.try_collect().or_usage_error()?;
        Ok(self)
    }

    /// Fails if a real model lacks its key, or has a spending limit that cannot be kept.
    pub fn check_ready(&self) -> Result<(), UsageError> {
        for model in self.models.iter().flat_map(|model| [model, model.of_sub_agents()]) {
            model.check_key().or_usage_error()?;
            if model.price().is_none() && self.spend_limit.is_chosen() {
                return Err(UsageError(format!(
                    "{} has no price, so no spending limit can stop it. {}. Or set no limit",
                    model.name(),
                    how_to_add(&model.name())
                )));
            }
        }
        Ok(())
    }
}
