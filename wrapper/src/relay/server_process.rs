//! A server that is a process. It has the relay's environment and standard error, and gets its signals.

use std::io;
use std::process::{ExitStatus, Stdio};
use std::time::Duration;

use futures::StreamExt;
use tokio::sync::SetOnce;
use tokio::time::timeout;
use toolcost_process::{StandIn, command};

use super::lines::{read_lines, write_lines};
use super::link::Link;

/// What a server wrote before it exited is in the pipe by then. The pipe may never end, as a process
/// that the server started can hold it open.
const QUIET_AFTER_EXIT: Duration = Duration::from_millis(250);
const MAX_AFTER_EXIT: Duration = Duration::from_secs(5);

/// The link, and the work that carries its messages and ends with the process.
///
/// `patience` is how long the server has to exit once its input is closed. With none, only a signal
/// or the server itself ends it.
pub(super) fn open(
    program: &str,
    arguments: &[String],
    patience: Option<Duration>,
) -> io::Result<(Link, impl Future<Output = Option<ExitStatus>> + use<>)> {
    let mut command = command(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut server = StandIn::start(command)?;
    let (stdin, stdout) = server.take_pipes().ok_or(io::ErrorKind::BrokenPipe)?;
    let (link, Link { sender, receiver }) = Link::pair();
    let work = async move {
        let (exited, output_ended) = (SetOnce::new(), SetOnce::new());
        let reading = async {
            let mut lines = std::pin::pin!(read_lines(stdout));
            loop {
                let line = tokio::select! {
                    line = lines.next() => line,
                    _ = exited.wait() => timeout(QUIET_AFTER_EXIT, lines.next()).await.ok().flatten(),
                };
                let Some(line) = line else { break };
                sender.send(line).await.ok();
            }
            output_ended.set(()).ok();
        };
        let running = async {
            tokio::select! {
                _ = server.wait() => {}
                _ = write_lines(receiver, stdin) => {}
                _ = output_ended.wait() => {}
            }
            if let Some(patience) = patience {
                server.stop(patience).await;
            }
            let status = server.wait().await.ok();
            exited.set(()).ok();
            status
        };
        // A helper that keeps writing must not keep the relay alive.
        let last_words = async {
            exited.wait().await;
            tokio::time::sleep(MAX_AFTER_EXIT).await;
        };
        let reading = async {
            tokio::select! {
                () = reading => {}
                () = last_words => {}
            }
        };
        tokio::join!(running, reading).0
    };
    Ok((link, work))
}
