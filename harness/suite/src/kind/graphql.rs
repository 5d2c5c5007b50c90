//! The built-in server over a GraphQL schema.

use async_trait::async_trait;
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use toolcost_mcp_servers::{Document, GraphMode, Options, graphql_tools, introspect};
use toolcost_yaml::{At, Word};
use url::Url;

use super::checker::Checker;
use super::long_replies;
use super::server::{Context, OpenError, Opened, Server, document_options};
use crate::folder::OperationFile;
use crate::open_server::OpenServer;
use crate::template::{Source, Template};
use crate::vocabulary::BuiltInApi;

/// A GraphQL API: either an `endpoint`, or a built-in `api`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct GraphEntry {
    /// How the API is packaged. Apollo MCP Server has `operations` and `search`.
    pub mode: Word<GraphMode>,
    /// The SDL: a URL, or a path from the suite's folder. Without it, the endpoint is introspected.
    pub schema: Option<At<String>>,
    /// Where operations go. May use ${NAME}.
    pub endpoint: Option<At<String>>,
    /// A built-in API.
    #[schemars(extend("enum" = "graph_apis"))]
    pub api: Option<At<String>>,
    /// For the mode `operations`: a folder of .graphql files, from the suite's folder.
    pub operations: Option<At<String>>,
    /// True to allow mutations.
    pub allow_writes: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GraphQl {
    pub api: GraphApi,
    pub mode: GraphMode,
    /// The persisted operations. Empty unless the mode is `operations`.
    pub operations: Vec<OperationFile>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GraphApi {
    BuiltIn(BuiltInApi),
    /// The user's.
    Own(Box<OwnGraphApi>),
}

/// A user's GraphQL API.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGraphApi {
    /// Its SDL. With none, the endpoint is introspected.
    pub schema: Option<Source>,
    /// Where operations go.
    pub endpoint: Template,
    /// Headers sent with every request.
    pub headers: IndexMap<String, Template>,
    /// Whether mutations are allowed.
    pub allow_writes: bool,
}

/// A GraphQL API that can be called.
pub(super) struct Graph {
    pub(super) schema: Document,
    pub(super) endpoint: Url,
    pub(super) options: Options,
}

impl GraphQl {
    pub(super) fn check(entry: &At<GraphEntry>, checker: &mut Checker<'_>) -> Option<Self> {
        let (api, operations) = (GraphApi::check(entry, checker), operations(entry, checker));
        Some(Self { api: api?, mode: entry.mode.0, operations: operations? })
    }
}

#[async_trait(?Send)]
impl Server for GraphQl {
    fn built_in_api(&self) -> Option<BuiltInApi> {
        match self.api {
            GraphApi::BuiltIn(api) => Some(api),
            GraphApi::Own(_) => None,
        }
    }

    fn shows_traffic(&self) -> bool {
        true
    }

    async fn connect(&self, context: &Context<'_>) -> Opened {
        long_replies::watched(self, context).await
    }

    async fn open(&self, context: &Context<'_>) -> Opened {
        let Graph { schema, endpoint, options } = self.api.resolve(context).await?;
        let operations =
            self.operations.iter().map(|file| Document::new(&file.name, file.text.clone()));
        let tools = graphql_tools(
            &schema,
            &endpoint,
            self.mode,
            &operations.collect::<Vec<_>>(),
            &options,
        )?;
        Ok(OpenServer::from_toolbox(tools))
    }
}

impl GraphApi {
    fn check(entry: &At<GraphEntry>, checker: &mut Checker<'_>) -> Option<Self> {
        let api = match (&entry.api, &entry.schema, &entry.endpoint) {
            (None, schema, Some(endpoint)) => Ok(Self::Own(Box::new(OwnGraphApi {
                schema: schema.as_ref().and_then(|schema| checker.source(schema)),
                endpoint: checker.address(endpoint)?,
                headers: checker.take_headers(),
                allow_writes: entry.allow_writes.unwrap_or(false),
            }))),
            (None, _, None) => Err("a GraphQL API needs an `endpoint`"),
            (Some(name), None, None) => {
                Ok(Self::BuiltIn(checker.built_in(name, |suite| suite.graph_apis)?))
            }
            (Some(_), ..) => Err("a built-in `api` takes no `schema` or `endpoint`"),
        };
        checker.noted.keep(entry, api.map_err(str::to_owned))
    }

    pub(super) async fn resolve(&self, context: &Context<'_>) -> Result<Graph, OpenError> {
        match self {
            Self::BuiltIn(api) => {
                let (schema, endpoint) = context.backend(*api)?.graph(api.name)?;
                Ok(Graph { schema, endpoint, options: Options::default() })
            }
            Self::Own(own) => {
                let headers = context.variables.headers(&own.headers)?;
                let options =
                    Options { headers, allow_writes: own.allow_writes, ..Options::default() };
                let endpoint = context.variables.url(&own.endpoint)?;
                let schema = match &own.schema {
                    Some(source) => {
                        let place = context.variables.place(source)?;
                        Document::load(&place, &document_options(&place, &endpoint, &options))
                            .await?
                    }
                    None => introspect(&endpoint, &options).await?,
                };
                Ok(Graph { schema, endpoint, options })
            }
        }
    }
}

fn operations(entry: &At<GraphEntry>, checker: &mut Checker<'_>) -> Option<Vec<OperationFile>> {
    match (&entry.operations, entry.mode.0 == GraphMode::Operations) {
        (Some(folder), true) => checker.noted.keep(folder, checker.folder.operations(folder)),
        (None, false) => Some(Vec::new()),
        _ => {
            let cause = "`mode: operations` and `operations: FOLDER` go together";
            checker.noted.add(entry, cause);
            None
        }
    }
}
