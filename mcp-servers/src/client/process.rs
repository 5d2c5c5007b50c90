//! A server's process: starting it, sifting what it prints, and ending it with all its children.

use std::collections::VecDeque;
use std::process::Stdio;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use futures::StreamExt;
use itertools::Itertools;
use parking_lot::Mutex;
use rmcp::service::ClientLifecycleMode;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader, DuplexStream};
use tokio::process::Command;
use tokio::task::JoinHandle;
use tokio::time::timeout;
use tokio_util::codec::{AnyDelimiterCodec, AnyDelimiterCodecError, FramedRead};
use toolcost_process::{Child, OnDrop};
use toolcost_text::excerpt;

use super::connection::{Connection, Failure, MAX_MESSAGE_BYTES, PIPE_BYTES, open_streams};
use super::replies;

/// How long a server has to exit by itself once its input is closed.
const GRACE: Duration = Duration::from_secs(2);
const KEPT_LINES: usize = 10;
/// A log is read in pieces no longer than this, since a progress bar never ends its line.
const LOG_LINE_BYTES: u64 = 8 << 10;

/// A command that may be started more than once.
pub(super) struct Launcher(toolcost_process::Launcher);

impl Launcher {
    pub(super) fn new(mut command: Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        Self(toolcost_process::Launcher::new(command, OnDrop::KillGroup))
    }

    pub(super) async fn open(
        &mut self,
        lifecycle: ClientLifecycleMode,
    ) -> Result<(Connection, Process), Failure> {
        let mut child = self.0.start().map_err(|error| {
            Failure::new(format!("cannot be started ({error}); check its name and PATH"))
        })?;
        let pipes = (child.take_stdin(), child.take_stdout(), child.take_stderr());
        let (Some(stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(Failure::new("its standard streams could not be opened".into()));
        };
        let (messages, sifted) = tokio::io::duplex(PIPE_BYTES);
        let (stray, log, fault) = (Tail::default(), Tail::default(), Arc::default());
        tokio::spawn(sift(stdout, sifted, stray.clone(), Arc::clone(&fault)));
        let logging = tokio::spawn(keep_tail(stderr, log.clone()));
        let process = Process { child: child.into(), stray, log, logging, fault };
        match open_streams(Box::new(messages), Box::new(stdin), lifecycle).await {
            Ok(connection) => Ok((connection, process)),
            Err(failure) => Err(Failure { cause: process.give_up(failure.cause).await, ..failure }),
        }
    }
}

pub(super) struct Process {
    child: tokio::sync::Mutex<Child>,
    stray: Tail,
    log: Tail,
    logging: JoinHandle<()>,
    fault: Arc<OnceLock<String>>,
}

impl Process {
    /// Stops it, and gives the cause with how it ended and what it last printed.
    pub(super) async fn give_up(mut self, cause: String) -> String {
        let status = self.stop().await;
        drop(timeout(GRACE, &mut self.logging).await);
        let ending = status.map(|status| format!("; it ended with {status}")).unwrap_or_default();
        let printed = self.stray.lines().into_iter().chain(self.log.lines());
        let printed = printed.map(|line| format!("\n  {line}")).join("");
        format!("{}{ending}{printed}", self.fault().unwrap_or(cause))
    }

    /// Why its output is no longer read, if that was our doing.
    pub(super) fn fault(&self) -> Option<String> {
        self.fault.get().cloned()
    }

    pub(super) fn notices(&self) -> Vec<String> {
        let lines = self.stray.lines().into_iter();
        lines
            .map(|line| format!("skipped a line on the server's stdout that is not MCP: {line}"))
            .collect()
    }

    /// Waits briefly for the process to exit, which gives its status, then kills its group.
    pub(super) async fn stop(&self) -> Option<std::process::ExitStatus> {
        self.child.lock().await.stop(GRACE).await
    }
}

/// The last lines of a stream.
#[derive(Clone, Default)]
struct Tail(Arc<Mutex<VecDeque<String>>>);

impl Tail {
    fn push(&self, line: &[u8]) {
        let line = excerpt(&String::from_utf8_lossy(line), 300);
        if line.is_empty() {
            return;
        }
        let mut lines = self.0.lock();
        if lines.len() == KEPT_LINES {
            lines.pop_front();
        }
        lines.push_back(line);
    }

    fn lines(&self) -> Vec<String> {
        self.0.lock().iter().cloned().collect()
    }
}

async fn keep_tail(stream: impl AsyncRead + Unpin, tail: Tail) {
    let (mut stream, mut line) = (BufReader::new(stream), Vec::new());
    while let Ok(1..) = (&mut stream).take(LOG_LINE_BYTES).read_until(b'\n', &mut line).await {
        tail.push(&line);
        line.clear();
    }
}

/// Passes messages on, and keeps back banners and logs, also a banner with no line break after it.
async fn sift(
    stdout: impl AsyncRead + Unpin,
    mut messages: DuplexStream,
    stray: Tail,
    fault: Arc<OnceLock<String>>,
) -> std::io::Result<()> {
    const MARK: &[u8] = b"\"jsonrpc\"";
    let codec = AnyDelimiterCodec::new_with_max_length(vec![b'\n'], Vec::new(), MAX_MESSAGE_BYTES);
    let mut lines = FramedRead::new(stdout, codec);
    while let Some(line) = lines.next().await {
        let line = line.map_err(|error| {
            if matches!(error, AnyDelimiterCodecError::MaxChunkLengthExceeded) {
                fault.get_or_init(|| {
                    format!(
                        "it wrote a line longer than the limit of {} MiB",
                        MAX_MESSAGE_BYTES >> 20
                    )
                });
            }
            std::io::Error::other(error)
        })?;
        let is_marked = line.windows(MARK.len()).any(|window| window == MARK);
        let start = line.iter().position(|byte| *byte == b'{').unwrap_or(line.len());
        // A log line may quote a reply, so only a line that is nothing else can fail a request.
        let replaced = if line[..start].trim_ascii().is_empty() || line.starts_with(b"[{") {
            replies::replacement(&line)
        } else {
            None
        };
        let (noise, message) = match &replaced {
            Some(replaced) => (&[][..], replaced.as_bytes()),
            None => line.split_at(if is_marked { start } else { line.len() }),
        };
        stray.push(noise);
        if !message.is_empty() {
            messages.write_all(message).await?;
            messages.write_all(b"\n").await?;
        }
    }
    Ok(())
}
