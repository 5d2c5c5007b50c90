//! The signal that stops every run.

use std::sync::{Arc, OnceLock};

use tokio_util::sync::CancellationToken;

/// Stops the runs under way and starts no more. Its clones are one signal.
#[derive(Clone, Debug, Default)]
pub struct Halt {
    token: CancellationToken,
    reason: Arc<OnceLock<String>>,
}

impl Halt {
    /// Halts with no reason, as Ctrl-C does.
    pub fn interrupt(&self) {
        self.token.cancel();
    }

    /// Halts. The first reason stands.
    pub(crate) fn because(&self, reason: String) {
        self.reason.get_or_init(|| reason);
        self.token.cancel();
    }

    pub fn is_set(&self) -> bool {
        self.token.is_cancelled()
    }

    pub fn reason(&self) -> Option<String> {
        self.reason.get().cloned()
    }

    /// Ends once the runs are halted.
    pub(crate) async fn wait(&self) {
        self.token.cancelled().await;
    }

    /// The work's result, or `None` if the runs are halted first.
    pub(crate) async fn unless_set<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        self.token.run_until_cancelled(work).await
    }
}
