//! The built-in server over an OpenAPI document.

use std::sync::Arc;

use async_trait::async_trait;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use toolcost_mcp_servers::{OpenApiMode, Options, RestService, Spec, openapi_tools};
use toolcost_yaml::{At, List, Word};

use super::checker::Checker;
use super::long_replies;
use super::server::{Context, Opened, Server, document_options};
use crate::open_server::OpenServer;
use crate::template::{Source, Template};
use crate::vocabulary::BuiltInApi;

/// A REST API: either `spec` and `base_url`, or a built-in `api`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct OpenApiEntry {
    /// How the API is packaged.
    mode: Word<OpenApiMode>,
    /// The OpenAPI or Swagger document: a URL, or a path from the suite's folder. May use ${NAME}.
    spec: Option<At<String>>,
    /// Where requests go. May use ${NAME}.
    base_url: Option<At<String>>,
    /// A built-in API.
    #[schemars(extend("enum" = "rest_apis"))]
    api: Option<At<String>>,
    /// Keep only operations with one of these tags.
    tags: Option<List<String>>,
    /// Keep only operations under one of these paths.
    paths: Option<List<String>>,
    /// Optional parameters that the tools do not offer.
    omit_parameters: Option<List<String>>,
    /// True to offer methods that change data.
    allow_writes: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpenApi {
    pub api: RestApi,
    pub mode: OpenApiMode,
    /// Optional parameters that the tools do not offer.
    pub omit_parameters: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum RestApi {
    BuiltIn(BuiltInApi),
    /// The user's.
    Own(Box<OwnRestApi>),
}

/// A user's REST API.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnRestApi {
    /// Its OpenAPI document.
    pub spec: Source,
    /// Where requests go.
    pub base_url: Template,
    /// Headers sent with every request.
    pub headers: IndexMap<String, Template>,
    /// Keep only operations with one of these tags. Empty keeps all.
    pub tags: Vec<String>,
    /// Keep only operations under one of these paths. Empty keeps all.
    pub paths: Vec<String>,
    /// Whether methods that change data are offered.
    pub allow_writes: bool,
}

impl OpenApi {
    pub(super) fn check(entry: &At<OpenApiEntry>, checker: &mut Checker<'_>) -> Option<Self> {
        let words =
            |list: &Option<List<String>>| list.clone().map(|list| list.0).unwrap_or_default();
        let narrows = entry.tags.is_some() || entry.paths.is_some();
        let api = match (&entry.api, &entry.spec, &entry.base_url) {
            (None, Some(spec), Some(base_url)) => {
                let (spec, base_url) = (checker.source(spec), checker.address(base_url));
                Ok(RestApi::Own(Box::new(OwnRestApi {
                    spec: spec?,
                    base_url: base_url?,
                    headers: checker.take_headers(),
                    tags: words(&entry.tags),
                    paths: words(&entry.paths),
                    allow_writes: entry.allow_writes.unwrap_or(false),
                })))
            }
            (None, ..) => Err("`openapi` needs both `spec` and `base_url`"),
            (Some(name), None, None) if !narrows => {
                Ok(RestApi::BuiltIn(checker.built_in(name, |suite| suite.rest_apis)?))
            }
            (Some(_), ..) => Err("a built-in `api` takes no `spec`, `base_url`, `tags` or `paths`"),
        };
        let api = checker.noted.keep(entry, api.map_err(str::to_owned))?;
        Some(Self { api, mode: entry.mode.0, omit_parameters: words(&entry.omit_parameters) })
    }
}

#[async_trait(?Send)]
impl Server for OpenApi {
    fn built_in_api(&self) -> Option<BuiltInApi> {
        match self.api {
            RestApi::BuiltIn(api) => Some(api),
            RestApi::Own(_) => None,
        }
    }

    fn shows_traffic(&self) -> bool {
        true
    }

    async fn connect(&self, context: &Context<'_>) -> Opened {
        long_replies::watched(self, context).await
    }

    async fn open(&self, context: &Context<'_>) -> Opened {
        let (services, options) = match &self.api {
            RestApi::BuiltIn(api) => context.backend(*api)?.rest(api.name, context.profile)?,
            RestApi::Own(own) => {
                let options = Options {
                    headers: context.variables.headers(&own.headers)?,
                    allow_writes: own.allow_writes,
                    tags: own.tags.clone(),
                    paths: own.paths.clone(),
                    ..Options::default()
                };
                let base_url = context.variables.url(&own.base_url)?;
                let place = context.variables.place(&own.spec)?;
                let spec =
                    Spec::load(&place, &document_options(&place, &base_url, &options)).await?;
                (vec![RestService { name: "api".into(), spec: Arc::new(spec), base_url }], options)
            }
        };
        let options = Options { omit_parameters: self.omit_parameters.clone(), ..options };
        Ok(OpenServer::from_toolbox(openapi_tools(&services, self.mode, &options)?))
    }
}
