//! A server that is a process. It has the relay's environment and standard error.

use std::io;
use std::process::Stdio;
use std::time::Duration;

use futures::StreamExt;
use process_wrap::tokio::{ChildWrapper, CommandWrap};
use tokio::process::Command;

use super::lines::{read_lines, write_lines};
use super::link::Link;

/// How long a server has to finish once its input is closed.
const GRACE: Duration = Duration::from_secs(5);
/// And once it is told to stop.
#[cfg(unix)]
const LAST_MOMENT: Duration = Duration::from_millis(150);

/// Ends the process with all its children, however the relay ends.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        #[cfg(unix)]
        if self.0.signal(rustix::process::Signal::TERM.as_raw()).is_ok() {
            let started = std::time::Instant::now();
            while matches!(self.0.try_wait(), Ok(None)) && started.elapsed() < LAST_MOMENT {
                std::thread::sleep(Duration::from_millis(5));
            }
        }
        // This fails when all are gone already.
        drop(self.0.start_kill());
    }
}

pub(super) fn open(program: &str, arguments: &[String]) -> io::Result<Link> {
    let mut command = Command::new(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::tokio::ProcessGroup::leader());
    let mut group = Group(command.spawn()?);
    let (stdin, stdout) =
        group.0.stdin().take().zip(group.0.stdout().take()).ok_or(io::ErrorKind::BrokenPipe)?;
    let (link, Link { sender, receiver }) = Link::pair();
    tokio::spawn(async move {
        let writing = async {
            write_lines(receiver, stdin).await.ok();
            tokio::time::sleep(GRACE).await;
        };
        let reading = async {
            let mut lines = std::pin::pin!(read_lines(stdout));
            while let Some(line) = lines.next().await {
                // Some servers log to their output.
                if line.starts_with('{') {
                    sender.send(line).await.ok();
                } else {
                    tracing::info!("{line}");
                }
            }
        };
        tokio::select! {
            () = writing => {}
            () = reading => {}
        }
        drop(group);
    });
    Ok(link)
}
