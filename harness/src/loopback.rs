//! An HTTP server that lives as long as one run.

use std::io;
use std::net::{Ipv4Addr, SocketAddr};

use axum::Router;
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio_util::sync::{CancellationToken, DropGuard};

/// Listens on a free loopback port until it is dropped.
pub(crate) struct LoopbackServer {
    address: SocketAddr,
    _stop: DropGuard,
}

impl LoopbackServer {
    pub(crate) async fn start(router: Router) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
        let address = listener.local_addr()?;
        let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap_or_default());
        let stop = CancellationToken::new();
        let server = axum::serve(listener, router);
        tokio::spawn(server.with_graceful_shutdown(stop.clone().cancelled_owned()).into_future());
        Ok(Self { address, _stop: stop.drop_guard() })
    }

    /// Without a final slash.
    pub(crate) fn url(&self) -> String {
        format!("http://{}", self.address)
    }
}
