//! Ctrl-C, and the request to end.

use std::io;

/// Ctrl-C or a request to end. From its creation on, neither kills the process, so that children
/// can be stopped and records finished.
pub(super) struct Shutdown {
    #[cfg(unix)]
    signals: Vec<tokio::signal::unix::Signal>,
    #[cfg(windows)]
    signals: Vec<tokio::signal::windows::CtrlC>,
}

impl Shutdown {
    pub(super) fn watch() -> io::Result<Self> {
        #[cfg(unix)]
        let signals = {
            use tokio::signal::unix::{SignalKind, signal};
            vec![signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?]
        };
        #[cfg(windows)]
        let signals = vec![tokio::signal::windows::ctrl_c()?];
        Ok(Self { signals })
    }

    pub(super) async fn requested(&mut self) {
        let signals = self.signals.iter_mut().map(|signal| Box::pin(signal.recv()));
        futures::future::select_all(signals).await;
    }

    /// Runs a job unless a signal comes first, which drops the job and all that it started.
    pub(super) async fn or<T>(&mut self, job: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            done = job => Some(done),
            () = self.requested() => None,
        }
    }
}
