//! Ports, the servers on them, and the signals that end them.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, bail};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use super::Part;

/// Binds a part's port on loopback. Port 0 is any free one.
pub(super) async fn on_port(part: Part, port: u16) -> anyhow::Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
            "port {port} ({part}) is in use. Stop what holds it, move every port with \
             --port-offset N, or move this one with {}",
            part.port_variable()
        ),
        bound => bound.with_context(|| format!("cannot listen on port {port} ({part})")),
    }
}

/// HTTP servers, which stop when this is dropped.
#[derive(Default)]
pub(crate) struct Servers(JoinSet<io::Result<()>>);

impl Servers {
    /// Returns the server's origin.
    pub(crate) fn serve(&mut self, listener: TcpListener, app: axum::Router) -> io::Result<String> {
        let address = listener.local_addr()?;
        let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        self.0.spawn(axum::serve(listener, app).into_future());
        Ok(format!("http://{address}"))
    }

    /// Serves on a free loopback port.
    pub(crate) async fn serve_on_loopback(&mut self, app: axum::Router) -> io::Result<String> {
        self.serve(TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?, app)
    }

    /// Serves on the address that a flag gave.
    pub(crate) async fn serve_at(
        &mut self,
        address: SocketAddr,
        flag: &str,
        app: axum::Router,
    ) -> anyhow::Result<String> {
        let listener = TcpListener::bind(address).await.with_context(|| {
            format!("cannot listen on {address}, so choose another address with {flag}")
        })?;
        Ok(self.serve(listener, app)?)
    }
}

/// Ctrl-C or a request to end. From its creation on, neither kills the process, so that children
/// can be stopped and records finished.
pub(crate) struct Shutdown {
    #[cfg(unix)]
    signals: Vec<tokio::signal::unix::Signal>,
    #[cfg(windows)]
    signals: Vec<tokio::signal::windows::CtrlC>,
}

impl Shutdown {
    pub(crate) fn watch() -> io::Result<Self> {
        #[cfg(unix)]
        let signals = {
            use tokio::signal::unix::{SignalKind, signal};
            vec![signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
        };
        #[cfg(windows)]
        let signals = vec![tokio::signal::windows::ctrl_c()?];
        Ok(Self { signals })
    }

    pub(crate) async fn requested(&mut self) {
        let signals = self.signals.iter_mut().map(|signal| Box::pin(signal.recv()));
        futures::future::select_all(signals).await;
    }

    /// Runs a job unless a signal comes first, which drops the job and all that it started.
    pub(crate) async fn or<T>(&mut self, job: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            done = job => Some(done),
            () = self.requested() => None,
        }
    }
}
