//! A server that is a process. It has the relay's environment and standard error.

use std::io;
use std::process::Stdio;
use std::time::Duration;

use futures::StreamExt;
use toolcost_process::{OnDrop, command, start};

use super::lines::{read_lines, write_lines};
use super::link::Link;

/// How long a server has to finish once its input is closed.
const GRACE: Duration = Duration::from_secs(5);

pub(super) fn open(program: &str, arguments: &[String]) -> io::Result<Link> {
    let mut command = command(program);
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut server = start(command, OnDrop::TerminateGroup)?;
    let (stdin, stdout) =
        server.take_stdin().zip(server.take_stdout()).ok_or(io::ErrorKind::BrokenPipe)?;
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
        drop(server);
    });
    Ok(link)
}
