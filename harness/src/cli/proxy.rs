//! `toolcost proxy`: the logging proxy alone.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Context;
use toolcost_engine::OrUsageError;
use toolcost_proxy::{Proxy, ProxyConfig, Upstream};

use super::exit::{Exit, print};
use super::notice::notice;
use super::shutdown::Shutdown;

/// How long calls in flight may go on after Ctrl-C. Those that take longer are recorded as they are.
const GRACE: Duration = Duration::from_secs(5);

/// Forward an agent's model calls unchanged, and record their usage and tool traffic
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolcost proxy --upstream https://api.anthropic.com --log-dir logs
      then start the agent with ANTHROPIC_BASE_URL=http://127.0.0.1:8787
  toolcost proxy --listen 127.0.0.1:9000 --upstream http://127.0.0.1:8080/v1 --log-dir logs
      then start the agent with OPENAI_BASE_URL=http://127.0.0.1:9000/v1")]
pub(crate) struct Args {
    /// The address to listen on: IP:PORT, or a port on loopback; port 0 takes a free one
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:8787", value_parser = address)]
    listen: SocketAddr,

    /// The provider's base URL. The agent's own key is passed on, and never written
    #[arg(long, value_name = "URL")]
    upstream: String,

    /// The folder of proxy.jsonl and tool_io.jsonl. Records that are there are added to
    #[arg(long, value_name = "DIR")]
    log_dir: PathBuf,
}

pub(crate) async fn run(args: Args) -> anyhow::Result<Exit> {
    let upstream: Upstream = args.upstream.parse().context("--upstream").or_usage_error()?;
    let mut config = ProxyConfig::new(upstream.clone(), &args.log_dir);
    config.listen = args.listen;
    let mut shutdown = Shutdown::watch()?;
    let proxy = Proxy::start(config).await?;
    print(proxy.url())?;
    notice(format!(
        "Forwarding to {upstream} and recording in {}. Ctrl-C stops.",
        args.log_dir.display()
    ));
    shutdown.or(proxy.broken()).await;
    proxy.shutdown(GRACE).await?;
    Ok(Exit::Success)
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = text.trim_start_matches("localhost").trim_start_matches(':').parse::<u16>();
    let on_loopback = port.map(|port| ([127, 0, 0, 1], port).into());
    on_loopback
        .or_else(|_| text.parse())
        .map_err(|_| "give IP:PORT or a port, as in 127.0.0.1:8787")
}
