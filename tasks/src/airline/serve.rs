//! The long-lived stack: whole in one process, or one part to a container.

use toolcost_engine::Error;
use toolcost_mcp_servers::HttpServers;
use toolcost_services::BackendConfig;
use toolcost_suite::Gateway;

use super::mcp_service::McpService;
use super::service_settings::ServiceSettings;
use super::stack::{
    Layout, Location, Running, Stack, StackPart, long_lived_app, on_port, open_backend,
};

/// What `toolcost up` serves. Dropping it stops every part.
pub struct WholeStack {
    pub mcp: McpService,
    pub stack: Stack,
    _mcp_server: HttpServers,
}

impl WholeStack {
    pub async fn start(
        config: BackendConfig,
        gateway: Gateway,
        settings: ServiceSettings,
    ) -> Result<Self, Error> {
        let (profile, ports) = (settings.profile, &settings.ports);
        // Bound first, so that a port in use is found before the store is seeded.
        let listener = on_port(StackPart::Mcp, ports.of(StackPart::Mcp)?).await?;
        let stack = Stack::start(config, Layout { fixed: Some((profile, ports)), gateway }).await?;
        let (mcp, app) = McpService::build(&stack, settings).await?;
        let mut server = HttpServers::default();
        server.serve(listener, app)?;
        Ok(Self { mcp, stack, _mcp_server: server })
    }
}

/// One part's server. `config` is called only for a part that serves data.
pub async fn part_app(
    part: StackPart,
    config: impl FnOnce() -> BackendConfig,
    location: &Location,
    settings: ServiceSettings,
) -> Result<axum::Router, Error> {
    let profile = settings.profile;
    if part != StackPart::Mcp {
        let backend = open_backend(config()).await?;
        return Ok(long_lived_app(part, &backend, profile).unwrap_or_default());
    }
    // The MCP service outlives restarts of the other parts, so it does not ask after them.
    let stack =
        Stack::elsewhere(Running { urls: location.urls()?, profile, gateway: Gateway::Embedded })?;
    Ok(McpService::build(&stack, settings).await?.1)
}
