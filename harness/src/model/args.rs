//! The flags that choose models and their prices.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use itertools::Itertools;
use toolcost_analysis::price::{DEFAULT_PRICED_MODEL, PriceTable};
use toolcost_proxy::Upstream;
use toolcost_tasks::Strategy;

use super::{Model, ModelSpec};

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct ModelArgs {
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

    /// A YAML price table, laid over the built-in one
    #[arg(long, value_name = "FILE")]
    prices: Option<PathBuf>,

    /// The model whose prices and caching rules the scripted models follow
    #[arg(long, value_name = "NAME", default_value = DEFAULT_PRICED_MODEL)]
    priced_as: String,
}

impl ModelArgs {
    pub(crate) fn names_a_model(&self) -> bool {
        self.names().next().is_some()
    }

    /// The models, each once, and the price table.
    pub(crate) fn resolve(&self) -> anyhow::Result<(Vec<Model>, PriceTable)> {
        let prices = PriceTable::load(self.prices.as_deref())?;
        let base_url: Option<Upstream> =
            self.base_url.as_deref().map(str::parse).transpose().context("--base-url")?;
        let mut specs: Vec<ModelSpec> = self.names().map(str::parse).try_collect()?;
        if specs.is_empty() {
            specs = [Strategy::Expert, Strategy::Naive].map(ModelSpec::Scripted).into();
        }
        ensure!(
            base_url.is_none() || specs.iter().any(|spec| matches!(spec, ModelSpec::Real { .. })),
            "--base-url needs a real model: add --model openai/NAME or --model anthropic/NAME"
        );
        let models = specs.into_iter().unique().map(|spec| match spec {
            ModelSpec::Scripted(strategy) => Model::scripted(strategy, &self.priced_as, &prices),
            ModelSpec::Real { provider, name } => {
                Model::real(provider, name, base_url.as_ref(), &prices)
            }
        });
        Ok((models.try_collect()?, prices))
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.model.iter().flat_map(|list| list.split([',', ' '])).filter(|name| !name.is_empty())
    }
}
