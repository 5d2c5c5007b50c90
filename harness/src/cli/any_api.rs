//! The flags with which `toolcost mcp` and `toolcost call` reach the user's own API.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use reqwest::header::HeaderMap;
use strum::VariantNames;
use toolcost_engine::{OrUsageError, UsageError};
use toolcost_mcp_servers::{
    Document, GraphMode, OpenApiMode, Options, RestService, Spec, ToolSet, Toolbox,
    USUAL_MAX_REPLY_BYTES, graphql_tools, introspect, openapi_tools,
};
use toolcost_suite::Template;
use toolcost_suite::kind::document_options;
use toolcost_tasks::built_ins;
use toolcost_wrapper::policy::Lean;
use url::Url;

use super::lean_args::LeanArgs;
use super::parse::parse_url;
use super::task_tool_args::TaskToolArgs;

#[derive(clap::Args)]
#[command(next_help_heading = "Your own API")]
#[group(id = "any_api", args = ["openapi", "base_url", "schema", "endpoint", "mode", "operations", "tag", "path", "request_timeout"])]
pub(crate) struct AnyApi {
    /// An OpenAPI 3 or Swagger 2.0 document, in JSON or YAML
    #[arg(long, value_name = "FILE_OR_URL", requires = "base_url", conflicts_with_all = ["schema", "endpoint", "operations"])]
    openapi: Option<String>,
    /// The address to which the document's paths are appended. No call can leave it
    #[arg(long, value_name = "URL", requires = "openapi", value_parser = parse_url)]
    base_url: Option<Url>,
    /// A GraphQL schema, as SDL or introspection JSON [default: introspect the endpoint]
    #[arg(long, value_name = "FILE_OR_URL", requires = "endpoint")]
    schema: Option<String>,
    /// The GraphQL endpoint
    #[arg(long, value_name = "URL", value_parser = parse_url)]
    endpoint: Option<Url>,
    /// OpenAPI: tools, discovery (default), bare, code or skill. GraphQL: describe (default), search or operations
    #[arg(long)]
    mode: Option<String>,
    /// A file or folder of GraphQL operations, one tool each
    #[arg(long, value_name = "PATH", requires = "endpoint")]
    operations: Option<PathBuf>,
    #[command(flatten)]
    pub(super) headers: Headers,
    /// Offer only the operations with one of these tags
    #[arg(
        long,
        value_name = "TAGS",
        value_delimiter = ',',
        requires = "openapi",
        conflicts_with = "endpoint"
    )]
    tag: Vec<String>,
    /// Offer only the operations under one of these paths
    #[arg(
        long,
        value_name = "PATHS",
        value_delimiter = ',',
        requires = "openapi",
        conflicts_with = "endpoint"
    )]
    path: Vec<String>,
    /// How long one request to the API may take
    #[arg(long, value_name = "SECONDS", default_value_t = Options::default().timeout.as_secs(), value_parser = clap::value_parser!(u64).range(1..=86_400))]
    request_timeout: u64,
    #[command(flatten)]
    pub(super) task_tools: TaskToolArgs,
    #[command(flatten)]
    pub(super) lean: LeanArgs,
}

#[derive(clap::Args)]
pub(super) struct Headers {
    /// A header for every request, such as 'Authorization: Bearer ${TOKEN}'. In single quotes,
    /// ${TOKEN} is read from the environment and stays out of the process list
    #[arg(long, value_name = "NAME: VALUE")]
    header: Vec<String>,
}

impl AnyApi {
    pub(super) fn is_given(&self) -> bool {
        self.openapi.is_some() || self.endpoint.is_some()
    }

    /// What holds for an API unless a flag says otherwise. Trim rules were measured with no limit.
    pub(super) fn usual_lean(is_trimmed: bool) -> Lean {
        Lean { selects: false, max_reply_bytes: (!is_trimmed).then_some(USUAL_MAX_REPLY_BYTES) }
    }

    pub(crate) async fn tools(&self) -> Result<Arc<dyn ToolSet>, UsageError> {
        let options = Options {
            headers: self.headers.resolve()?,
            allow_writes: self.task_tools.allow_writes,
            tags: self.tag.clone(),
            paths: self.path.clone(),
            timeout: Duration::from_secs(self.request_timeout),
            ..Options::default()
        };
        let toolbox = match (&self.openapi, &self.base_url, &self.endpoint) {
            (Some(place), Some(base_url), _) => self.rest(place, base_url, &options).await,
            (.., Some(endpoint)) => self.graph(endpoint, &options).await,
            _ => Err(anyhow!("name a cell such as M-G1, or give --openapi or --endpoint")),
        }
        .or_usage_error()?;
        let api = toolbox.packaging().map(|packaging| packaging.callee());
        self.task_tools.add_to(toolbox, api).await
    }

    async fn rest(
        &self,
        place: &str,
        base_url: &Url,
        options: &Options,
    ) -> anyhow::Result<Arc<Toolbox>> {
        let mode = self.mode(OpenApiMode::Discovery, "an OpenAPI document")?;
        let spec = Arc::new(Spec::load(place, &document_options(place, base_url, options)).await?);
        let service = RestService { name: "api".into(), spec, base_url: base_url.clone() };
        Ok(openapi_tools(&[service], mode, options)?)
    }

    async fn graph(&self, endpoint: &Url, options: &Options) -> anyhow::Result<Arc<Toolbox>> {
        let usual =
            if self.operations.is_some() { GraphMode::Operations } else { GraphMode::Describe };
        let mode = self.mode(usual, "a GraphQL schema")?;
        ensure!(
            (mode == GraphMode::Operations) == self.operations.is_some(),
            "--mode operations and --operations PATH go together"
        );
        let operations = self.operations.as_deref().map(Document::operations_in).transpose()?;
        let is_endpoint = |place: &&str| Url::parse(place).is_ok_and(|url| url == *endpoint);
        let schema = match self.schema.as_deref().filter(|place| !is_endpoint(place)) {
            Some(place) => {
                Document::load(place, &document_options(place, endpoint, options)).await?
            }
            None => introspect(endpoint, options).await?,
        };
        Ok(graphql_tools(&schema, endpoint, mode, &operations.unwrap_or_default(), options)?)
    }

    fn mode<M: FromStr + VariantNames>(&self, usual: M, source: &str) -> anyhow::Result<M> {
        let Some(name) = &self.mode else { return Ok(usual) };
        name.trim().parse().ok().with_context(|| {
            format!("{name:?} is not a mode for {source}. Choose from: {}", M::VARIANTS.join(", "))
        })
    }
}

impl Headers {
    /// Each name and value as typed. Parsed here and not by clap, whose messages would repeat a secret.
    pub(super) fn as_typed(&self) -> Result<Vec<(String, String)>, UsageError> {
        let split = |line: &String| {
            let (name, value) = line.split_once(':').ok_or("write --header as 'Name: value'")?;
            Ok((name.trim().to_owned(), value.trim().to_owned()))
        };
        self.header.iter().map(split).collect::<Result<_, &str>>().or_usage_error()
    }

    pub(super) fn resolve(&self) -> Result<HeaderMap, UsageError> {
        let template = |(name, value): (String, String)| Ok((name, value.parse::<Template>()?));
        let templates = self.as_typed()?.into_iter().map(template).collect::<Result<_, String>>();
        built_ins().variables().headers(&templates.or_usage_error()?).or_usage_error()
    }
}
