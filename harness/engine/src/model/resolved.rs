//! A model, scripted or real, with all that calling it takes.

use std::env;

use toolcost_analysis::price::{ModelPrice, PriceError, PriceTable};
use toolcost_mcp_servers::Tool;
use toolcost_proxy::{Opening, RequestBody, Secret, ToolDefinition, Upstream};
use toolcost_suite::Strategy;

use super::error::ModelError;
use super::scripted::CacheRules;
use super::spec::{ModelSpec, Provider};

#[derive(Clone, Debug)]
pub struct Model {
    spec: ModelSpec,
    /// The name in requests. A scripted model goes by the one that it is priced as, so that an
    /// outside agent sends what it would send to that model.
    requested_name: String,
    price: Option<ModelPrice>,
    pub(super) server: Server,
}

#[derive(Clone, Debug)]
pub(super) enum Server {
    Scripted(CacheRules),
    Remote { upstream: Upstream, is_providers_own: bool, key: Option<Secret> },
}

impl Model {
    pub fn scripted(
        strategy: Strategy,
        priced_as: &str,
        prices: &PriceTable,
    ) -> Result<Self, PriceError> {
        let price = prices.require(priced_as)?;
        let minimum = price.cache_minimum.unwrap_or(u64::MAX);
        let rules = CacheRules { minimum, tool_preamble: price.tool_preamble.unwrap_or(0) };
        Ok(Self {
            spec: ModelSpec::Scripted(strategy),
            requested_name: priced_as.to_owned(),
            price: Some(price.clone()),
            server: Server::Scripted(rules),
        })
    }

    pub(super) fn real(
        provider: Provider,
        name: String,
        base_url: Option<&Upstream>,
        prices: &PriceTable,
    ) -> Result<Self, ModelError> {
        let variable = provider.key_variable();
        let key = env::var(variable)
            .ok()
            .filter(|key| !key.trim().is_empty())
            .map(|key| Secret::new(&key).ok_or(ModelError::MalformedKey(variable)));
        let server = Server::Remote {
            upstream: base_url.cloned().map_or_else(|| provider.own_url().parse(), Ok)?,
            is_providers_own: base_url.is_none(),
            key: key.transpose()?,
        };
        let price = prices.get(&name).cloned();
        Ok(Self {
            spec: ModelSpec::Real { provider, name: name.clone() },
            requested_name: name,
            price,
            server,
        })
    }

    /// The name that `--model` takes, and that runs are filed under.
    pub fn name(&self) -> String {
        self.spec.to_string()
    }

    /// `None` for a real model.
    pub fn strategy(&self) -> Option<Strategy> {
        match self.spec {
            ModelSpec::Scripted(strategy) => Some(strategy),
            ModelSpec::Real { .. } => None,
        }
    }

    pub fn is_scripted(&self) -> bool {
        self.strategy().is_some()
    }

    /// The model whose prices and caching rules a scripted one follows.
    pub fn priced_as(&self) -> Option<&str> {
        self.strategy().map(|_| self.requested_name.as_str())
    }

    pub fn price(&self) -> Option<&ModelPrice> {
        self.price.as_ref()
    }

    pub(crate) fn requested_name(&self) -> &str {
        &self.requested_name
    }

    pub fn provider(&self) -> Provider {
        match self.spec {
            ModelSpec::Scripted(_) => Provider::Anthropic,
            ModelSpec::Real { provider, .. } => provider,
        }
    }

    pub(crate) fn is_claude(&self) -> bool {
        self.requested_name.starts_with("claude-")
    }

    /// Fails if the provider is sure to refuse us. Another server may need no key.
    pub fn check_key(&self) -> Result<(), ModelError> {
        match self.server {
            Server::Remote { is_providers_own: true, key: None, .. } => Err(ModelError::NoKey {
                model: self.name(),
                variable: self.provider().key_variable(),
            }),
            _ => Ok(()),
        }
    }

    /// What a reader of this model's figures must know.
    pub(crate) fn caveats(&self) -> Vec<String> {
        let Some((name, price)) = self.priced_as().zip(self.price()) else { return Vec::new() };
        [("tool preamble", price.tool_preamble), ("cache minimum", price.cache_minimum)]
            .into_iter()
            .zip(["none is counted", "nothing is cached"])
            .filter(|((_, figure), _)| figure.is_none())
            .map(|((what, _), so)| format!("the {what} of {name} is unknown, so {so}"))
            .collect()
    }

    /// The first request of a conversation, in the format that the built-in agent speaks to it.
    pub(crate) fn first_request(
        &self,
        tools: &[Tool],
        system: &str,
        prompt: &str,
        max_tokens: Option<u32>,
    ) -> Result<RequestBody, ModelError> {
        let tools = tools.iter().map(|tool| ToolDefinition {
            name: tool.model_name(),
            description: &tool.description,
            input_schema: &tool.input_schema,
        });
        let opening = Opening {
            model: &self.requested_name,
            tools: tools.collect(),
            system: Some(system).filter(|system| !system.trim().is_empty()),
            prompt,
            max_tokens,
            zero_temperature: self.may_take_temperature(),
            is_providers_own: matches!(self.server, Server::Remote { is_providers_own: true, .. }),
        };
        let format = self.provider().format();
        RequestBody::new(format, &opening).ok_or(ModelError::Format(format))
    }

    /// Whether to try temperature 0. A Claude model that the table lacks is newer than those
    /// that refuse it; any other server is asked.
    fn may_take_temperature(&self) -> bool {
        let known = self.price().and_then(|price| price.accepts_temperature);
        known.unwrap_or(!self.is_claude())
    }
}
