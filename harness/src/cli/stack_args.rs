//! The flags that say where a stack is, and who may call it.

use std::sync::Arc;

use toolcost_engine::matrix::DEFAULT_SEED;
use toolcost_field_spec::Fixtures;
use toolcost_services::BackendConfig;
use toolcost_suite::Profile;
use toolcost_tasks::airline::{HealthCheck, Location, PartUrl, Ports};
use toolcost_wrapper::HttpAccess;

use super::parse::parse_profile;

/// Which ports a stack on this machine uses.
#[derive(clap::Args)]
pub(super) struct PortArgs {
    /// Add this to each of the stack's ports: 4000 to 4004, 5001 to 5003 and 8000
    #[arg(long, value_name = "N", default_value_t = 0)]
    port_offset: u16,
}

/// Where a running stack is.
#[derive(clap::Args)]
pub(super) struct LocationArgs {
    #[command(flatten)]
    ports: PortArgs,
    /// Where one part of a running stack is, if not on its port of this machine
    #[arg(long = "url", value_name = "PART=URL", env = "STACK_URLS", value_delimiter = ',')]
    urls: Vec<PartUrl>,
}

/// Who may call an MCP server over HTTP, besides this machine.
#[derive(clap::Args)]
pub(super) struct McpAccess {
    /// Accept MCP requests addressed to this host name too
    #[arg(long, value_name = "HOST", env = "MCP_ALLOWED_HOSTS", value_delimiter = ',')]
    allow_host: Vec<String>,
    /// Accept MCP requests from pages of this origin too
    #[arg(long, value_name = "ORIGIN", env = "MCP_ALLOWED_ORIGINS", value_delimiter = ',')]
    allow_origin: Vec<String>,
}

impl McpAccess {
    pub(super) fn rules(&self) -> HttpAccess {
        let tidy = |list: &[String]| {
            list.iter()
                .map(|entry| entry.trim().to_owned())
                .filter(|entry| !entry.is_empty())
                .collect()
        };
        HttpAccess { hosts: tidy(&self.allow_host), origins: tidy(&self.allow_origin), token: None }
    }
}

impl PortArgs {
    pub(super) fn ports(&self) -> Ports {
        Ports { offset: self.port_offset }
    }
}

impl LocationArgs {
    pub(super) fn location(&self) -> Location {
        Location { ports: self.ports.ports(), urls: self.urls.clone() }
    }

    /// The running stack if the flags ask for it, or say where it is.
    pub(super) async fn running_stack(
        &self,
        is_asked_for: bool,
    ) -> anyhow::Result<Option<HealthCheck>> {
        if !is_asked_for && self.ports.port_offset == 0 && self.urls.is_empty() {
            return Ok(None);
        }
        Ok(Some(HealthCheck::of_backends(self.location().urls()?).await?))
    }
}

/// What a long-lived stack serves.
#[derive(clap::Args)]
pub(super) struct DataArgs {
    /// fat ignores ?fields=, lean honours it
    #[arg(long, env = "PAYLOAD_PROFILE", default_value = "fat", value_parser = parse_profile)]
    pub(super) profile: Profile,
    /// The seed that the data is drawn from
    #[arg(long, default_value_t = DEFAULT_SEED)]
    pub(super) seed: u64,
    /// Keep the data in this PostgreSQL database, not in memory
    #[arg(long, value_name = "URL", env = "DATABASE_URL", hide_env_values = true)]
    database_url: Option<String>,
}

impl DataArgs {
    pub(super) fn backend(&self) -> BackendConfig {
        let fixtures = Arc::new(Fixtures::from_seed(self.seed));
        let database_url = self.database_url.clone().filter(|url| !url.is_empty());
        BackendConfig { database_url, ..BackendConfig::new(fixtures) }
    }
}
