//! Serving at an address that the user chose.

use std::net::SocketAddr;

use anyhow::Context;
use tokio::net::TcpListener;
use toolcost_mcp_servers::HttpServers;

/// Serves at the address that `flag` gave. Returns the server, which stops when it is dropped, and
/// its origin.
pub(super) async fn serve_at(
    address: SocketAddr,
    flag: &str,
    app: axum::Router,
) -> anyhow::Result<(HttpServers, String)> {
    let listener = TcpListener::bind(address).await.with_context(|| {
        format!("cannot listen on {address}, so choose another address with {flag}")
    })?;
    let mut servers = HttpServers::default();
    let origin = servers.serve(listener, app)?;
    Ok((servers, origin))
}
