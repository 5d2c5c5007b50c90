//! Puts the capability in a placement. Each server is a process of its own, so it can be killed.

use std::process::Stdio;
use std::sync::Arc;
use std::{env, io};

use reqwest::header::HeaderMap;
use tokio::io::{AsyncBufReadExt, BufReader};
use toolcost_mcp_servers::{Client, HttpServers, ToolSet, http_router, serve_stdio};
use toolcost_process::{Child, OnDrop, isolated_command, start};
use toolcost_wrapper::HttpAccess;

use crate::Placement;
use crate::capability::{Access, Capability, Platform};
use crate::error::PlacementError;

/// Not arguments, where any user of the machine could read the credential.
const ORIGIN_VARIABLE: &str = "TOOLCOST_PLACEMENT_ORIGIN";
const CREDENTIAL_VARIABLE: &str = "TOOLCOST_PLACEMENT_CREDENTIAL";

/// A placement that is ready for calls. Dropping it ends its server.
pub(super) struct Host {
    pub(super) placement: Placement,
    pub(super) tools: Arc<dyn ToolSet>,
    server: Option<Child>,
}

impl Host {
    /// Returns once the tools are listed.
    pub(super) async fn start(
        placement: Placement,
        access: &Access,
    ) -> Result<Self, PlacementError> {
        if placement == Placement::InProcess {
            return Ok(Self { placement, tools: Arc::new(Capability::new(access)?), server: None });
        }
        let mut command = isolated_command(env::current_exe()?);
        command
            .args(["placement-server", &placement.to_string()])
            .envs([(ORIGIN_VARIABLE, &access.origin), (CREDENTIAL_VARIABLE, &access.credential)])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped());
        let mut server = start(command, OnDrop::KillProcess)
            .map_err(|source| PlacementError::Start { placement, source })?;
        let output = server.take_stdout().ok_or(PlacementError::Silent(placement))?;
        let client = if placement == Placement::McpStdio {
            Client::streams(
                Box::new(output),
                Box::new(server.take_stdin().ok_or(PlacementError::Silent(placement))?),
            )
            .await?
        } else {
            let url = BufReader::new(output).lines().next_line().await?;
            let url = url.ok_or(PlacementError::Silent(placement))?;
            Client::url(&url.parse()?, &HeaderMap::new()).await?
        };
        Ok(Self { placement, tools: Arc::new(client), server: Some(server) })
    }

    /// Kills the server without warning. False for the placement that has none.
    pub(super) async fn kill(&mut self) -> Result<bool, PlacementError> {
        let Some(server) = &mut self.server else { return Ok(false) };
        server.kill().await?;
        Ok(true)
    }
}

/// The other side of [`Host::start`]. It ends when its input closes, so it never outlives its parent.
/// `announce` must write an HTTP server's address to standard output.
pub async fn serve(
    placement: Placement,
    announce: impl FnOnce(String) -> io::Result<()>,
) -> Result<(), PlacementError> {
    let variable = |name| env::var(name).map_err(PlacementError::NotStartedByUs);
    let access =
        Access { origin: variable(ORIGIN_VARIABLE)?, credential: variable(CREDENTIAL_VARIABLE)? };
    let tools: Arc<dyn ToolSet> = match placement {
        Placement::McpPlatform => Arc::new(Platform::new(&access).await?),
        _ => Arc::new(Capability::new(&access)?),
    };
    if placement == Placement::McpStdio {
        return Ok(serve_stdio(tools).await?);
    }
    let mut servers = HttpServers::default();
    announce(servers.serve_on_loopback(http_router(tools, &HttpAccess::default())).await?)?;
    tokio::io::copy(&mut tokio::io::stdin(), &mut tokio::io::sink()).await?;
    Ok(())
}
