//! Turns a suite's condition into tools that can be called.

mod api;
mod apollo;
mod outside;
mod recorder;
mod shaped;

use std::sync::Arc;

use anyhow::Context;
pub(crate) use api::{document_at, headers};
use async_trait::async_trait;
pub(crate) use outside::without_model_keys;
pub(crate) use recorder::Recorder;
use toolcost_field_spec::PayloadProfile;
use toolcost_mcp_servers::{
    CallError, JsonObject, Options, Reply, Tool, ToolSet, graphql_tools, openapi_tools,
    program_tool,
};
use toolcost_tasks::{Condition, GraphApi, ShapedBackend, Surface, Transport};

use crate::stack::Stack;

/// The airline backend, if the condition has any use for one.
#[derive(Clone, Copy)]
struct Airline<'a> {
    stack: Option<&'a Stack>,
    profile: Option<PayloadProfile>,
}

impl<'a> Airline<'a> {
    fn stack(self) -> anyhow::Result<&'a Stack> {
        self.stack.context("the airline backend is not running")
    }
}

/// A condition's tools, reached as the condition says. Dropping them ends any process they started.
pub(crate) async fn connect(
    condition: &Condition,
    profile: Option<PayloadProfile>,
    stack: Option<&Stack>,
) -> anyhow::Result<Arc<dyn ToolSet>> {
    let direct = tools(condition, profile, stack).await?;
    match condition.surface {
        Surface::Shaped { backend, transport } => {
            shaped::over(transport, direct, backend, Airline { stack, profile }).await
        }
        _ => Ok(direct),
    }
}

/// A condition's tools with no transport of ours in front, ready to be served.
pub(crate) async fn tools(
    condition: &Condition,
    profile: Option<PayloadProfile>,
    stack: Option<&Stack>,
) -> anyhow::Result<Arc<dyn ToolSet>> {
    let opened = open(condition, Airline { stack, profile }).await;
    opened.with_context(|| format!("condition {}", condition.id))
}

async fn open(condition: &Condition, airline: Airline<'_>) -> anyhow::Result<Arc<dyn ToolSet>> {
    Ok(match &condition.surface {
        Surface::OpenApi { api, mode, omit_parameters } => {
            let (services, options) = api::rest(api, airline).await?;
            let options = Options { omit_parameters: omit_parameters.clone(), ..options };
            openapi_tools(&services, *mode, &options)?
        }
        Surface::GraphQl { api, mode, operations } => {
            let api::Graph { schema, endpoint, options } = api::graph(api, airline).await?;
            graphql_tools(&schema, &endpoint, *mode, &api::documents(operations), &options)?
        }
        Surface::Apollo { api, operations } => {
            apollo::start(&api::graph(api, airline).await?, operations, condition).await?
        }
        Surface::Shaped { backend, .. } => shaped::tools(*backend, airline)?,
        Surface::Command(program) => {
            outside::on_stdio(outside::launcher(program)?(), condition).await?
        }
        Surface::Url { url, headers } => outside::on_http(url, headers, condition).await?,
        Surface::Cli { program, description } => {
            program_tool(outside::launcher(program)?, description, &Options::default())
        }
    })
}

/// Whether a call's requests to the backend are made by the task that makes the call, where they
/// can be counted.
pub(crate) fn shows_traffic(surface: &Surface) -> bool {
    matches!(
        surface,
        Surface::OpenApi { .. }
            | Surface::GraphQl { .. }
            | Surface::Shaped { transport: Transport::Pipe | Transport::Direct, .. }
    )
}

/// Whether its calls go through the airline's GraphQL gateway.
pub(crate) fn uses_gateway(surface: &Surface) -> bool {
    matches!(
        surface,
        Surface::GraphQl { api: GraphApi::Airline, .. }
            | Surface::Apollo { api: GraphApi::Airline, .. }
            | Surface::Shaped { backend: ShapedBackend::Graphql, .. }
    )
}

/// Tools, and something that must live as long as they do.
struct Holding<T>(Arc<dyn ToolSet>, T);

#[async_trait]
impl<T: Send + Sync> ToolSet for Holding<T> {
    fn tools(&self) -> &[Tool] {
        self.0.tools()
    }

    async fn call(&self, name: &str, arguments: JsonObject) -> Result<Reply, CallError> {
        self.0.call(name, arguments).await
    }
}
