//! The long-lived stack: whole in one process, or one part to a container.

use toolcost_engine::Error;
use toolcost_mcp_servers::{HttpAccess, HttpServers};
use toolcost_services::{Backend, BackendConfig};
use toolcost_suite::{Gateway, Profile};

use super::mcp_service::McpService;
use super::stack::{Layout, Location, Ports, Running, Stack, StackError, StackPart, app, on_port};

/// What `toolcost up` serves. Dropping it stops every part.
pub struct WholeStack {
    pub mcp: McpService,
    pub stack: Stack,
    _mcp_server: HttpServers,
}

impl WholeStack {
    pub async fn start(
        config: BackendConfig,
        profile: Profile,
        gateway: Gateway,
        ports: &Ports,
        access: &HttpAccess,
    ) -> Result<Self, Error> {
        // Bound first, so that a port in use is found before the store is seeded.
        let listener = on_port(StackPart::Mcp, ports.of(StackPart::Mcp)?).await?;
        let stack = Stack::start(config, Layout { fixed: Some((profile, ports)), gateway }).await?;
        let (mcp, app) = McpService::build(&stack, profile, ports, access).await?;
        let mut server = HttpServers::default();
        server.serve(listener, app)?;
        Ok(Self { mcp, stack, _mcp_server: server })
    }
}

/// One part's server. `config` is called only for a part that serves data.
pub async fn part_app(
    part: StackPart,
    config: impl FnOnce() -> BackendConfig,
    profile: Profile,
    location: &Location,
    access: &HttpAccess,
) -> Result<axum::Router, Error> {
    if let Some(app) = app(part) {
        return Ok(app(&Backend::open(config()).await.map_err(StackError::from)?, profile));
    }
    // The MCP service outlives restarts of the other parts, so it does not ask after them.
    let stack =
        Stack::elsewhere(Running { urls: location.urls()?, profile, gateway: Gateway::Embedded })?;
    Ok(McpService::build(&stack, profile, &location.ports, access).await?.1)
}
