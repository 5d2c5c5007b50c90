//! Processes that wait for another script, as starting one takes longer than most scripts do.

use parking_lot::Mutex;

use super::process::Process;
use super::protocol::{Job, Stop};

/// It never holds more processes than have run at once.
#[derive(Default)]
pub(crate) struct Spares(Mutex<Vec<Process>>);

impl Spares {
    /// The script gets a fresh runtime, whichever process runs it.
    pub(crate) async fn start(&self, job: Job) -> Result<Process, Stop> {
        let spare = self.0.lock().pop();
        if let Some(mut process) = spare
            && process.restart(job.clone()).await.is_ok()
        {
            return Ok(process);
        }
        Process::start(job).await
    }

    /// Takes a process whose script has returned.
    pub(crate) fn keep(&self, process: Process) {
        self.0.lock().push(process);
    }
}
