//! A running process, and how it ends.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use process_wrap::tokio::ChildWrapper;
use tokio::process::{ChildStderr, ChildStdin, ChildStdout};
use tokio::time::timeout;

/// How long a process has to exit after SIGTERM, before it is killed.
#[cfg(unix)]
const TERMINATION_GRACE: Duration = Duration::from_millis(150);

/// What happens when a [`Child`] is dropped.
///
/// With all but `KillProcess`, the child leads a process group of its own on Unix. The processes
/// that it starts are in that group too, and Ctrl-C at the terminal does not reach them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnDrop {
    /// Kills the child alone.
    KillProcess,
    /// Kills the child and all that it started.
    KillGroup,
    /// Sends the group SIGTERM, and kills it a moment later.
    TerminateGroup,
    /// For a program that must not be stopped halfway, or that starts a server which is to stay.
    LeaveRunning,
}

pub struct Child {
    process: Box<dyn ChildWrapper>,
    on_drop: OnDrop,
}

impl Child {
    pub(crate) fn new(process: Box<dyn ChildWrapper>, on_drop: OnDrop) -> Self {
        Self { process, on_drop }
    }

    #[cfg(unix)]
    pub(crate) fn id(&self) -> Option<u32> {
        self.process.id()
    }

    pub fn take_stdin(&mut self) -> Option<ChildStdin> {
        self.process.stdin().take()
    }

    pub fn take_stdout(&mut self) -> Option<ChildStdout> {
        self.process.stdout().take()
    }

    pub fn take_stderr(&mut self) -> Option<ChildStderr> {
        self.process.stderr().take()
    }

    /// Waits for the child to exit.
    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        match self.on_drop {
            // What it leaves running is not waited for.
            OnDrop::LeaveRunning => self.process.inner_mut().wait().await,
            _ => self.process.wait().await,
        }
    }

    /// Kills the child, with its group if it has one, and waits until it is gone.
    pub async fn kill(&mut self) -> io::Result<()> {
        self.process.start_kill()?;
        self.wait().await?;
        self.forget();
        Ok(())
    }

    /// Gives the child this long to exit by itself, and then kills whatever is left. Returns its
    /// status if it did exit by itself.
    pub async fn stop(&mut self, grace: Duration) -> Option<ExitStatus> {
        let status = timeout(grace, self.wait()).await.ok().and_then(Result::ok);
        // This fails when all are gone already.
        drop(timeout(grace, self.kill()).await);
        self.forget();
        status
    }

    /// Its id may now become another process's, so it must get no more signals.
    fn forget(&mut self) {
        self.on_drop = OnDrop::LeaveRunning;
    }

    fn terminate(&mut self) {
        #[cfg(unix)]
        if self.process.signal(rustix::process::Signal::TERM.as_raw()).is_ok() {
            let started = std::time::Instant::now();
            while matches!(self.process.try_wait(), Ok(None))
                && started.elapsed() < TERMINATION_GRACE
            {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        match self.on_drop {
            OnDrop::LeaveRunning => return,
            OnDrop::TerminateGroup => self.terminate(),
            OnDrop::KillProcess | OnDrop::KillGroup => {}
        }
        // This fails when all are gone already.
        drop(self.process.start_kill());
    }
}
