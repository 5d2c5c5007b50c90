//! The proxy's life: listening, serving and stopping.

mod config;
mod forward;

mod tee;
mod upstream;

use std::io;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use futures::future::BoxFuture;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::task::{JoinHandle, JoinSet};
use tokio_util::sync::{CancellationToken, DropGuard};

use crate::LogError;
use crate::meter::{Finish, Meter};
use forward::Forwarder;

pub use config::ProxyConfig;
pub use upstream::{BadUpstream, Upstream};

/// The pause after a failed accept, which is mostly for want of file descriptors.
const ACCEPT_PAUSE: Duration = Duration::from_millis(50);

/// Why a proxy did not start.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// The address is taken, or is not this machine's.
    #[error("cannot listen on {0}")]
    Listen(SocketAddr, #[source] io::Error),
    /// The HTTP client cannot be built, as when there are no root certificates.
    #[error("cannot make a client for the provider")]
    Client(#[from] reqwest::Error),
    /// The log folder cannot be used.
    #[error(transparent)]
    Log(#[from] LogError),
}

/// A running proxy. Dropping it stops it, without waiting for its records.
pub struct Proxy {
    address: SocketAddr,
    close: DropGuard,
    abandon: DropGuard,
    server: JoinHandle<()>,
    broken: CancellationToken,
    finish: Finish,
}

impl Proxy {
    /// A runtime for a proxy alone. Forwarding is little work, and handing a call from one thread
    /// to another would take longer.
    pub fn runtime() -> io::Result<Runtime> {
        Builder::new_multi_thread().worker_threads(1).enable_all().build()
    }

    /// Starts listening.
    pub fn start(config: ProxyConfig) -> BoxFuture<'static, Result<Self, StartError>> {
        Box::pin(async move {
            let cannot_listen = |cause| StartError::Listen(config.listen, cause);
            let listener = TcpListener::bind(config.listen).await.map_err(cannot_listen)?;
            let address = listener.local_addr().map_err(cannot_listen)?;
            let client = config.upstream.client()?;
            let (meter, finish) = Meter::start(&config.log_dir, config.gate.clone())?;
            let broken = meter.broken.clone();
            let forwarder = Forwarder { config, client, meter };
            let (close, abandon) = (CancellationToken::new(), CancellationToken::new());
            let server =
                tokio::spawn(serve(listener, forwarder.into(), close.clone(), abandon.clone()));
            Ok(Self {
                address,
                close: close.drop_guard(),
                abandon: abandon.drop_guard(),
                server,
                broken,
                finish,
            })
        })
    }

    /// The base URL to give an agent, without a final slash.
    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Ends once records cannot be written, from when on model calls are refused.
    /// [`Self::shutdown`] gives the cause.
    pub async fn broken(&self) {
        self.broken.cancelled().await;
    }

    /// Stops taking calls, gives those in flight some time to end, and records the rest as
    /// abandoned. When it returns, every call is on disk, or the error says why not.
    pub async fn shutdown(mut self, grace: Duration) -> Result<(), LogError> {
        drop(self.close);
        if !grace.is_zero() {
            tokio::time::timeout(grace, &mut self.server).await.ok();
        }
        drop(self.abandon);
        self.finish.await.map_err(|gone| LogError::Thread(io::Error::other(gone)))?
    }
}

async fn serve(
    listener: TcpListener,
    forwarder: Arc<Forwarder>,
    close: CancellationToken,
    abandon: CancellationToken,
) {
    let mut connections = JoinSet::new();
    while let Some(accepted) = close.run_until_cancelled(listener.accept()).await {
        match accepted {
            Ok((socket, _)) => {
                connections.spawn(serve_connection(socket, forwarder.clone(), close.clone()));
            }
            Err(_) => tokio::time::sleep(ACCEPT_PAUSE).await,
        }
        while connections.try_join_next().is_some() {}
    }
    drop(listener);
    abandon.run_until_cancelled(async { while connections.join_next().await.is_some() {} }).await;
}

async fn serve_connection(socket: TcpStream, forwarder: Arc<Forwarder>, close: CancellationToken) {
    socket.set_nodelay(true).ok();
    let service = service_fn(|request| forwarder.handle(request));
    let mut builder = http1::Builder::new();
    let connection =
        builder.auto_date_header(false).serve_connection(TokioIo::new(socket), service);
    let mut connection = std::pin::pin!(connection);
    // A failed connection needs no handling here: its call is recorded when its ticket drops.
    if close.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        connection.await.ok();
    }
}
