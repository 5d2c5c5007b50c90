//! A child that this process wraps. Signals that are sent to this process are passed on to the child.
//!
//! The child leads its own process group. In ours, it would get a terminal's signal twice: from the
//! terminal and from us. Many programs take a second one as an order to quit at once.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use tokio::process::{ChildStdin, ChildStdout, Command};
use tokio::time::timeout;

use crate::child::{Child, OnDrop};
use crate::launcher::start;

/// If it is dropped before the child has exited, or this process is killed, the child's group is
/// killed too.
pub struct StandIn {
    child: Child,
    #[cfg(unix)]
    signals: unix::Signals,
}

impl StandIn {
    pub fn start(command: Command) -> io::Result<Self> {
        // Asked first, so that no signal is missed while a child runs.
        #[cfg(unix)]
        crate::own::ignores_hangup();
        let child =
            start(command, if cfg!(unix) { OnDrop::LeaveRunning } else { OnDrop::KillProcess })?;
        Ok(Self {
            #[cfg(unix)]
            signals: unix::Signals::pass_to(&child)?,
            child,
        })
    }

    pub fn take_pipes(&mut self) -> Option<(ChildStdin, ChildStdout)> {
        self.child.take_stdin().zip(self.child.take_stdout())
    }

    /// Passes signals on until the child exits. What the child leaves running is left alone.
    pub async fn wait(&mut self) -> io::Result<ExitStatus> {
        #[cfg(unix)]
        {
            let status = tokio::select! {
                status = self.child.wait() => status?,
                never = self.signals.pass_on() => match never {},
            };
            self.signals.end(status).await;
            Ok(status)
        }
        #[cfg(not(unix))]
        self.child.wait().await
    }

    /// Waits this long, then asks the child to end and waits as long again, and then kills it.
    pub async fn stop(&mut self, patience: Duration) {
        if timeout(patience, self.wait()).await.is_ok() {
            return;
        }
        #[cfg(unix)]
        self.signals.terminate_group();
        if timeout(patience, self.wait()).await.is_err() {
            drop(self.child.kill().await);
            drop(self.wait().await);
        }
    }
}

#[cfg(unix)]
mod unix {
    use std::convert::Infallible;
    use std::io;
    use std::os::unix::process::ExitStatusExt;
    use std::process::{ExitStatus, Stdio};

    use rustix::process::{Pid, Signal, kill_process, kill_process_group};
    use tokio::io::AsyncWriteExt;
    use tokio::signal::unix::{self, SignalKind};

    use crate::child::{Child, OnDrop};
    use crate::command::isolated_command;
    use crate::launcher::start;
    use crate::own::ignores_hangup;

    /// A terminal sends these to a whole group. The others are meant for one process.
    const FOR_THE_GROUP: [Signal; 3] = [Signal::HUP, Signal::INT, Signal::QUIT];
    const FOR_THE_LEADER: [Signal; 3] = [Signal::TERM, Signal::USR1, Signal::USR2];

    /// SIGKILL cannot be passed on. So a shell waits on a pipe from this process, and kills the
    /// group if that closes without a word.
    const WATCH: &str = r#"read -r _ || kill -s KILL -- "-$0""#;

    pub(super) struct Signals {
        leader: Pid,
        streams: Vec<(Signal, unix::Signal)>,
        /// Whether the child alone was sent SIGTERM.
        has_terminated: bool,
        /// `None` on a system with no shell.
        watcher: Option<Child>,
    }

    impl Signals {
        pub(super) fn pass_to(child: &Child) -> io::Result<Self> {
            let leader = child.id().and_then(|id| Pid::from_raw(id.try_into().ok()?));
            let leader = leader.ok_or(io::ErrorKind::NotFound)?;
            let listen = |signal: Signal| {
                unix::signal(SignalKind::from_raw(signal.as_raw())).map(|stream| (signal, stream))
            };
            let all = FOR_THE_GROUP.into_iter().chain(FOR_THE_LEADER);
            let heard = all.filter(|signal| *signal != Signal::HUP || !ignores_hangup());
            let streams = heard.map(listen).collect::<io::Result<_>>()?;
            let mut watch = isolated_command("/bin/sh");
            watch.args(["-c", WATCH, &leader.as_raw_nonzero().to_string()]);
            watch.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
            Ok(Self {
                leader,
                streams,
                has_terminated: false,
                watcher: start(watch, OnDrop::LeaveRunning).ok(),
            })
        }

        pub(super) async fn pass_on(&mut self) -> Infallible {
            loop {
                let next = self.streams.iter_mut().map(|(_, stream)| Box::pin(stream.recv()));
                let at = futures::future::select_all(next).await.1;
                let signal = self.streams[at].0;
                let send =
                    if FOR_THE_GROUP.contains(&signal) { kill_process_group } else { kill_process };
                self.has_terminated |= signal == Signal::TERM;
                // This fails when the child has just exited.
                send(self.leader, signal).ok();
            }
        }

        pub(super) fn terminate_group(&self) {
            kill_process_group(self.leader, Signal::TERM).ok();
        }

        /// Lets the watcher go, once the child has exited.
        pub(super) async fn end(&mut self, status: ExitStatus) {
            // A shell that started the real server dies of SIGTERM without passing it on.
            if std::mem::take(&mut self.has_terminated)
                && status.signal() == Some(Signal::TERM.as_raw())
            {
                self.terminate_group();
            }
            if let Some(mut pipe) = self.watcher.as_mut().and_then(Child::take_stdin) {
                pipe.write_all(b"\n").await.ok();
            }
        }
    }
}
