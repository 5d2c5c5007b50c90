//! The thread that turns copies of calls into records, off the forwarding path.

mod capture;
mod files;
mod seen;

use std::path::Path;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio_util::sync::CancellationToken;

pub(crate) use capture::{Capture, End};
pub use files::LogError;

use crate::{CallRecord, Label};
use files::LogFiles;
use seen::Seen;

/// The request bytes that may be in flight or waiting. Past it, new calls wait for the meter.
const QUEUE_BYTES: usize = 256 << 20;
/// What even the smallest call counts as, which bounds their number.
const LEAST_BYTES: usize = 64 << 10;

/// A call is queued just before its last bytes are sent, and a meter that set to work at once could
/// take the core that sends them. With a gate it does not wait, as the next call waits for it.
const HEAD_START: Duration = Duration::from_millis(2);

#[cfg(target_os = "linux")]
const LOWEST_PRIORITY: i32 = 19;

/// Decides whether the next model call may be made, knowing all that ended before it.
pub trait Gate: Send + Sync {
    /// Lets a call with a request of this size through, or says why not.
    fn admit(&self, label: Label, request_bytes: usize) -> Result<(), String>;

    /// Learns of a call that has ended.
    fn observe(&self, record: &CallRecord);
}

enum Message {
    Call(Box<Capture>, OwnedSemaphorePermit),
    Flush(oneshot::Sender<()>),
}

/// The way into the meter's queue. The thread ends when the last clone and ticket are gone.
#[derive(Clone)]
pub(crate) struct Meter {
    queue: mpsc::Sender<Message>,
    room: Arc<Semaphore>,
    /// Cancelled once records cannot be written.
    pub(crate) broken: CancellationToken,
}

/// How the meter's thread ended.
pub(crate) type Finish = oneshot::Receiver<Result<(), LogError>>;

impl Meter {
    pub(crate) fn start(
        folder: &Path,
        gate: Option<Arc<dyn Gate>>,
    ) -> Result<(Self, Finish), LogError> {
        let (mut files, earlier) = LogFiles::open(folder)?;
        let mut seen = Seen::resuming(&earlier);
        let (queue, messages) = mpsc::channel();
        let (finished, finish) = oneshot::channel();
        let broken = CancellationToken::new();
        let meter =
            Self { queue, room: Semaphore::new(QUEUE_BYTES).into(), broken: broken.clone() };
        let work = move || {
            // Should this thread die, no call may go on unrecorded.
            let _on_exit = broken.drop_guard_ref();
            if gate.is_none() {
                yield_to_other_threads();
            }
            let mut written = Ok(());
            for message in messages {
                match message {
                    Message::Call(capture, _room) => {
                        if gate.is_none() {
                            let since_end =
                                capture.clock.elapsed().saturating_sub(capture.duration);
                            thread::sleep(HEAD_START.saturating_sub(since_end));
                        }
                        let (record, tool_io) = seen.enter(*capture);
                        written = written.and_then(|()| files.append(&record, &tool_io));
                        if written.is_err() {
                            broken.cancel();
                        }
                        gate.iter().for_each(|gate| gate.observe(&record));
                    }
                    Message::Flush(done) => done.send(()).unwrap_or_default(),
                }
            }
            drop(files);
            finished.send(written).ok();
        };
        thread::Builder::new().name("meter".into()).spawn(work).map_err(LogError::Thread)?;
        Ok((meter, finish))
    }

    /// Reserves the call's place in the queue before it is forwarded, so that nothing can keep it
    /// from being recorded afterwards. `None` once records can no longer be written.
    pub(crate) async fn ticket(&self, capture: Capture) -> Option<Ticket> {
        let bytes = u32::try_from(capture.request.len().max(LEAST_BYTES)).ok()?;
        let room = self.room.clone().acquire_many_owned(bytes).await.ok()?;
        (!self.broken.is_cancelled())
            .then(|| Ticket { entry: Some((capture.into(), room)), queue: self.queue.clone() })
    }

    /// Waits until every call that has ended is recorded.
    pub(crate) async fn flush(&self) {
        let (done, wait) = oneshot::channel();
        self.queue.send(Message::Flush(done)).ok();
        wait.await.ok();
    }
}

/// Lets this thread run only when a core is free, so that it delays no call that is being
/// forwarded. Only Linux gives each thread a priority of its own.
fn yield_to_other_threads() {
    #[cfg(target_os = "linux")]
    rustix::process::setpriority_process(Some(rustix::thread::gettid()), LOWEST_PRIORITY).ok();
}

/// A call in flight. However it ends, dropping the ticket records it.
pub(crate) struct Ticket {
    entry: Option<(Box<Capture>, OwnedSemaphorePermit)>,
    queue: mpsc::Sender<Message>,
}

impl Ticket {
    pub(crate) fn update(&mut self, change: impl FnOnce(&mut Capture)) {
        if let Some((capture, _)) = &mut self.entry {
            change(capture);
        }
    }

    pub(crate) fn finish(mut self, end: End) {
        self.update(|capture| capture.end = end);
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        if let Some((mut capture, room)) = self.entry.take() {
            capture.duration = capture.clock.elapsed();
            self.queue.send(Message::Call(capture, room)).ok();
        }
    }
}
