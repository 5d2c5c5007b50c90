//! The models that a command names.

use std::path::Path;

use itertools::Itertools;
use toolcost_bill::price::PriceTable;
use toolcost_proxy::Upstream;
use toolcost_suite::Strategy;

use super::Model;
use super::error::ModelError;
use super::spec::{ModelSpec, OpenAiApi, Provider};

pub struct ModelChoice<'a> {
    /// With none, both scripted models.
    pub names: Vec<&'a str>,
    /// The server of the real models, in place of the provider's own.
    pub base_url: Option<&'a str>,
    /// For `openai/` models, in place of the one that their server is taken to have.
    pub api: Option<OpenAiApi>,
    /// A price table to lay over the built-in one.
    pub prices: Option<&'a Path>,
    /// The model whose prices and caching rules the scripted models follow.
    pub priced_as: &'a str,
    /// The model of sub-agents, in place of their parent's.
    pub sub_agent: Option<&'a str>,
}

impl ModelChoice<'_> {
    /// The models, each once, and the price table.
    pub fn resolve(&self) -> Result<(Vec<Model>, PriceTable), ModelError> {
        let prices = PriceTable::load(self.prices)?;
        let base_url: Option<Upstream> = self.base_url.map(str::parse).transpose()?;
        let mut specs: Vec<ModelSpec> = self.names.iter().map(|name| name.parse()).try_collect()?;
        if specs.is_empty() {
            specs = [Strategy::Expert, Strategy::Naive].map(ModelSpec::Scripted).into();
        }
        if base_url.is_some() && !specs.iter().any(|spec| matches!(spec, ModelSpec::Real { .. })) {
            return Err(ModelError::BaseUrlUnused);
        }
        let is_openai =
            |spec: &ModelSpec| matches!(spec, ModelSpec::Real { provider: Provider::OpenAi, .. });
        if self.api.is_some() && !specs.iter().any(is_openai) {
            return Err(ModelError::ApiUnused);
        }
        let models = specs.into_iter().unique().map(|spec| match spec {
            ModelSpec::Scripted(strategy) => {
                Ok(Model::scripted(strategy, self.priced_as, &prices)?)
            }
            ModelSpec::Real { provider, name } => {
                Model::real(provider, name, base_url.as_ref(), self.api, &prices)
            }
        });
        let models = models.map(|model| model?.with_sub_agent(self.sub_agent, &prices));
        Ok((models.try_collect()?, prices))
    }
}
