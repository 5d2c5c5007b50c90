//! Ports, the servers on them, and the signals that end them.

use std::io::{self, ErrorKind};
use std::net::Ipv4Addr;

use anyhow::{Context, bail};
use tokio::net::TcpListener;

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
