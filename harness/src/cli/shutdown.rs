//! Ctrl-C, a terminal that closes, and the request to end.

use std::io;

use toolcost_engine::Halt;

/// Once this exists, Ctrl-C, SIGTERM and SIGHUP no longer kill the process, so that children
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
            let hangup = (!toolcost_process::ignores_hangup()).then(SignalKind::hangup);
            let kinds =
                [SignalKind::interrupt(), SignalKind::terminate()].into_iter().chain(hangup);
            kinds.map(signal).collect::<io::Result<_>>()?
        };
        #[cfg(windows)]
        let signals = vec![tokio::signal::windows::ctrl_c()?];
        Ok(Self { signals })
    }

    pub(super) async fn requested(&mut self) {
        let signals = self.signals.iter_mut().map(|signal| Box::pin(signal.recv()));
        futures::future::select_all(signals).await;
    }

    /// Lets a signal halt some runs, which then finish their records and reset the data.
    pub(super) fn halting() -> io::Result<Halt> {
        let (mut shutdown, halt) = (Self::watch()?, Halt::default());
        let signalled = halt.clone();
        tokio::spawn(async move {
            shutdown.requested().await;
            signalled.interrupt();
        });
        Ok(halt)
    }

    /// Runs a job unless a signal comes first, which drops the job and all that it started.
    pub(super) async fn or<T>(&mut self, job: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            done = job => Some(done),
            () = self.requested() => None,
        }
    }
}
