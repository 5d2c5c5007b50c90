//! A model, scripted or real, with all that calling it takes.

use std::env;

use reqwest::header::{HeaderMap, HeaderName};
use toolcost_bill::price::{ModelPrice, PriceError, PriceTable};
use toolcost_mcp_servers::Tool;
use toolcost_proxy::{
    Counter, Family, Opening, RequestBody, Secret, ToolDefinition, Upstream, WireFormat,
};
use toolcost_suite::Strategy;

use super::error::ModelError;
use super::scripted::BillingRules;
use super::spec::{ModelSpec, OpenAiApi, Provider};

/// A key that is tied to no workspace must name one.
const WORKSPACE_VARIABLE: &str = "ANTHROPIC_WORKSPACE_ID";

#[derive(Clone, Debug)]
pub struct Model {
    spec: ModelSpec,
    /// The name in requests. A scripted model goes by the one that it is priced as, so that an
    /// outside agent sends what it would send to that model.
    requested_name: String,
    price: Option<ModelPrice>,
    /// The format in which the built-in agent speaks to it.
    format: WireFormat,
    pub(super) server: Server,
    /// The model of its sub-agents, if that is another.
    sub_agent: Option<Box<Self>>,
}

#[derive(Clone, Debug)]
pub(super) enum Server {
    Scripted(BillingRules),
    Remote { upstream: Upstream, is_providers_own: bool, key: Option<Secret>, headers: HeaderMap },
}

impl Model {
    pub fn scripted(
        strategy: Strategy,
        priced_as: &str,
        prices: &PriceTable,
    ) -> Result<Self, PriceError> {
        let price = prices.require(priced_as)?;
        let rules = BillingRules::of(price, priced_as);
        Ok(Self {
            spec: ModelSpec::Scripted(strategy),
            requested_name: priced_as.to_owned(),
            price: Some(price.clone()),
            format: WireFormat::Messages,
            server: Server::Scripted(rules),
            sub_agent: None,
        })
    }

    pub(super) fn real(
        provider: Provider,
        name: String,
        base_url: Option<&Upstream>,
        api: Option<OpenAiApi>,
        prices: &PriceTable,
    ) -> Result<Self, ModelError> {
        let workspace = (provider == Provider::Anthropic).then(|| setting(WORKSPACE_VARIABLE));
        let workspace = workspace.transpose()?.flatten().and_then(|id| id.expose().parse().ok());
        let name_of_header = HeaderName::from_static("anthropic-workspace-id");
        let server = Server::Remote {
            upstream: base_url.cloned().map_or_else(|| provider.own_url().parse(), Ok)?,
            is_providers_own: base_url.is_none(),
            key: setting(provider.key_variable())?,
            headers: workspace.map(|id| (name_of_header, id)).into_iter().collect(),
        };
        let price = prices.get(&name).cloned();
        Ok(Self {
            spec: ModelSpec::Real { provider, name: name.clone() },
            requested_name: name,
            price,
            format: provider.format(base_url.is_none(), api),
            server,
            sub_agent: None,
        })
    }

    /// A scripted model's sub-agents are scripted too, and priced as the model that is named.
    pub fn with_sub_agent(
        self,
        name: Option<&str>,
        prices: &PriceTable,
    ) -> Result<Self, ModelError> {
        let Some(name) = name else { return Ok(self) };
        let own = match (&self.spec, name.parse()) {
            (ModelSpec::Scripted(strategy), _) => Self::scripted(*strategy, name, prices)?,
            (_, Ok(ModelSpec::Real { provider, name })) if provider == self.provider() => Self {
                price: prices.get(&name).cloned(),
                requested_name: name.clone(),
                spec: ModelSpec::Real { provider, name },
                ..self.clone()
            },
            (_, Err(unknown)) => return Err(unknown.into()),
            _ => {
                let (model, provider) = (self.name(), self.provider());
                return Err(ModelError::SubAgentProvider { model, provider });
            }
        };
        Ok(Self { sub_agent: Some(own.into()), ..self })
    }

    pub(crate) fn of_sub_agents(&self) -> &Self {
        self.sub_agent.as_deref().unwrap_or(self)
    }

    /// The name of its sub-agents' model, if that is another.
    pub(crate) fn sub_agent_name(&self) -> Option<&str> {
        self.sub_agent.as_deref().map(Self::requested_name)
    }

    /// Whether its provider searches deferred tools itself, in the format that we speak to it.
    pub(crate) fn hosts_search(&self) -> bool {
        let own_format = match Family::of(&self.requested_name) {
            Family::Gpt if !self.is_scripted() => WireFormat::Responses,
            _ => WireFormat::Messages,
        };
        self.format == own_format && Family::hosts_search(&self.requested_name)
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

    pub(crate) fn format(&self) -> WireFormat {
        self.format
    }

    /// A real model's server, as records name it.
    pub(crate) fn server_identity(&self) -> Option<String> {
        match &self.server {
            Server::Remote { upstream, .. } => Some(upstream.identity()),
            Server::Scripted(_) => None,
        }
    }

    /// How it counts tokens, or how the model that it is priced as does.
    pub fn counter(&self) -> Counter {
        let unpriced = || Counter::of(&self.requested_name, self.format);
        self.price().map_or_else(unpriced, |price| price.counter(&self.requested_name))
    }

    /// The providers as whose model it can be called, the preferred one first.
    pub(crate) fn providers(&self) -> Vec<Provider> {
        if self.is_scripted() {
            vec![Provider::Anthropic, Provider::OpenAi]
        } else {
            vec![self.provider()]
        }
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
        let counter = self.counter();
        let preamble = counter.tool_preamble;
        [
            counter.family.unchecked().map(|gap| format!("for {name}, {gap}")),
            (!counter.knows_preamble).then(|| {
                format!("the tool preamble of {name} is unknown, and is taken as {preamble} tokens")
            }),
            price
                .cache_minimum
                .is_none()
                .then(|| format!("the cache minimum of {name} is unknown, so nothing is cached")),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    /// The first request of a conversation, in the format that the built-in agent speaks to it.
    pub(crate) fn first_request(
        &self,
        tools: &[Tool],
        deferred: &[Tool],
        system: &str,
        prompt: &str,
        max_tokens: Option<u32>,
    ) -> Result<RequestBody, ModelError> {
        let opening = Opening {
            model: &self.requested_name,
            tools: tools.iter().map(definition).collect(),
            deferred: deferred.iter().map(definition).collect(),
            system: Some(system).filter(|system| !system.trim().is_empty()),
            prompt,
            max_tokens,
            zero_temperature: self.may_take_temperature(),
            is_providers_own: matches!(self.server, Server::Remote { is_providers_own: true, .. }),
        };
        RequestBody::new(self.format, &opening).ok_or(ModelError::Format(self.format))
    }

    /// Whether to try temperature 0. A Claude model that the table lacks is newer than those
    /// that refuse it; any other server is asked.
    fn may_take_temperature(&self) -> bool {
        let known = self.price().and_then(|price| price.accepts_temperature);
        known.unwrap_or(!self.is_claude())
    }
}

pub(crate) fn definition(tool: &Tool) -> ToolDefinition<'_> {
    ToolDefinition {
        name: tool.model_name(),
        description: &tool.description,
        input_schema: &tool.input_schema,
    }
}

/// A variable's value that is sent in a header. An empty one is not set.
fn setting(variable: &'static str) -> Result<Option<Secret>, ModelError> {
    let value = env::var(variable).ok().filter(|value| !value.trim().is_empty());
    value.map(|value| Secret::new(&value).ok_or(ModelError::MalformedKey(variable))).transpose()
}
