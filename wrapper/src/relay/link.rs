//! A connection to a server, as two queues of messages.

use tokio::sync::mpsc;

const QUEUE: usize = 64;

/// Dropping its sender closes the connection. Its receiver ends when the server has gone.
pub(super) struct Link {
    pub(super) sender: mpsc::Sender<String>,
    pub(super) receiver: mpsc::Receiver<String>,
}

impl Link {
    /// The relay's end, and the transport's.
    pub(super) fn pair() -> (Self, Self) {
        let ((sender, from_relay), (to_relay, receiver)) =
            (mpsc::channel(QUEUE), mpsc::channel(QUEUE));
        (Self { sender, receiver }, Self { sender: to_relay, receiver: from_relay })
    }
}
