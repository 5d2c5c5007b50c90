//! The tools shaped to the airline's questions, over each backend and transport.

use std::sync::Arc;

use reqwest::header::HeaderMap;
use tokio::process::Command;
use toolcost_mcp_servers::{Client, HttpAccess, HttpServers, Options, ToolSet, http_router};
use toolcost_tasks::{ShapedApi, ShapedBackend, Transport, shaped_tools};

use super::{Airline, Holding};
use crate::stack::Part;

pub(super) fn tools(
    backend: ShapedBackend,
    airline: Airline<'_>,
) -> anyhow::Result<Arc<dyn ToolSet>> {
    let url = |part| airline.stack()?.url(part, airline.profile);
    let api = match backend {
        ShapedBackend::Rest => ShapedApi::Rest {
            scheduling: url(Part::SchedulingRest)?,
            fleet: url(Part::FleetRest)?,
            personnel: url(Part::PersonnelRest)?,
        },
        ShapedBackend::Graphql => ShapedApi::Graph(url(Part::Router)?),
    };
    Ok(shaped_tools(&api, &Options::default())?)
}

/// Puts a transport in front of the tools.
pub(super) async fn over(
    transport: Transport,
    direct: Arc<dyn ToolSet>,
    backend: ShapedBackend,
    airline: Airline<'_>,
) -> anyhow::Result<Arc<dyn ToolSet>> {
    let mut servers = HttpServers::default();
    let client = match transport {
        Transport::Pipe | Transport::Direct => return Ok(direct),
        Transport::Http => {
            let app = http_router(direct.clone(), &HttpAccess::default());
            let url = servers.serve_on_loopback(app).await?;
            Client::url(&url.parse()?, &HeaderMap::new()).await?
        }
        Transport::Stdio => Client::command(child(backend, airline)?).await?,
    };
    let kind = |name: &str| Some(direct.tools().iter().find(|it| it.name == name)?.kind.clone());
    Ok(Arc::new(Holding(Arc::new(client.with_kinds(kind)), servers)))
}

/// This program, serving the same tools from this process's backend.
fn child(backend: ShapedBackend, airline: Airline<'_>) -> anyhow::Result<Command> {
    let cell = match backend {
        ShapedBackend::Rest => "M-S1",
        ShapedBackend::Graphql => "M-S1-graphql",
    };
    let urls = airline.stack()?.urls(airline.profile)?;
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["mcp", cell]).env_clear().current_dir("/");
    for part in Part::backends() {
        command.args(["--url", &format!("{part}={}", urls.at(part, ""))]);
    }
    Ok(command)
}
