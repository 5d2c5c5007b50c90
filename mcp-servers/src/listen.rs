//! Serving HTTP from this process.

use std::io;
use std::net::Ipv4Addr;

use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

/// HTTP servers, which stop when this is dropped.
#[derive(Default)]
pub struct HttpServers(JoinSet<io::Result<()>>);

impl HttpServers {
    /// Returns the server's origin.
    pub fn serve(&mut self, listener: TcpListener, app: axum::Router) -> io::Result<String> {
        let address = listener.local_addr()?;
        let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        self.0.spawn(axum::serve(listener, app).into_future());
        Ok(format!("http://{address}"))
    }

    /// Serves on a free loopback port.
    pub async fn serve_on_loopback(&mut self, app: axum::Router) -> io::Result<String> {
        self.serve(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?, app)
    }
}
