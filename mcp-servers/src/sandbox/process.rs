//! The server's side of a script's process.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::OnceLock;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{ChildStdin, ChildStdout};
use tokio::time::timeout;
use toolcost_process::{Child, OnDrop, isolated_command, start};

use super::protocol::{Event, Job, MAX_FILTERING, OUT_OF_TIME, Stop, Work};
use super::worker::CODE_WORKER_ARGUMENT;
use crate::response::Response;

/// The worker limits its own processor time. This is for a worker that has been suspended.
const LONGEST_SILENCE: Duration = Duration::from_secs(120);

static WORKER: OnceLock<PathBuf> = OnceLock::new();

/// Names the program that runs JavaScript, for a program that cannot be its own worker.
pub fn set_code_worker(program: impl Into<PathBuf>) {
    WORKER.get_or_init(|| program.into());
}

/// On Linux this path holds even after an upgrade has replaced the program's file.
fn this_program() -> PathBuf {
    let linked = Path::new("/proc/self/exe");
    if linked.exists() { linked.into() } else { std::env::current_exe().unwrap_or_default() }
}

/// Dropping it kills the process. That has none of our variables, which may hold the API's key.
pub(crate) struct Process {
    input: ChildStdin,
    events: Lines<BufReader<ChildStdout>>,
    _child: Child,
}

impl Process {
    pub(crate) async fn start(job: Job) -> Result<Self, Stop> {
        Self::begin(&Work::Script(job)).await
    }

    async fn begin(work: &Work) -> Result<Self, Stop> {
        let mut command = isolated_command(WORKER.get().cloned().unwrap_or_else(this_program));
        command.arg(CODE_WORKER_ARGUMENT);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = start(command, OnDrop::KillProcess).map_err(failed)?;
        let (input, output) = child.take_stdin().zip(child.take_stdout()).ok_or_else(ended)?;
        let events = BufReader::new(output).lines();
        let mut process = Self { input, events, _child: child };
        process.tell(work).await.map_err(failed)?;
        Ok(process)
    }

    /// Gives it another script, once the last has finished. Fails if the process has ended.
    pub(super) async fn restart(&mut self, job: Job) -> io::Result<()> {
        self.tell(&Work::Script(job)).await
    }

    pub(crate) async fn next(&mut self) -> Result<Event, Stop> {
        self.hear().await
    }

    async fn hear<T: DeserializeOwned>(&mut self) -> Result<T, Stop> {
        let line = timeout(LONGEST_SILENCE, self.events.next_line()).await;
        let line = line.map_err(|_| Stop::Time)?.map_err(failed)?.ok_or_else(ended)?;
        if line == OUT_OF_TIME {
            return Err(Stop::Time);
        }
        serde_json::from_str(&line).map_err(|error| failed(error.into()))
    }

    /// Answers the calls of the last event, in their order.
    pub(crate) async fn answer(&mut self, all: &[Result<Response, String>]) -> Result<(), Stop> {
        self.tell(&all).await.map_err(failed)
    }

    async fn tell(&mut self, message: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(message)?;
        line.push(b'\n');
        self.input.write_all(&line).await
    }
}

/// What a jq filter makes of some JSON.
pub(crate) async fn filter(filter: String, json: String) -> Result<String, String> {
    let output = async { Process::begin(&Work::Filter { filter, json }).await?.hear().await };
    let output: Result<_, String> = output.await.unwrap_or_else(|stop| match stop {
        Stop::Time => Err(format!("it was stopped after {MAX_FILTERING:?} of computing")),
        _ => Err("its process ended, perhaps out of memory".into()),
    });
    output.map_err(|cause| format!("The --jq filter failed: {cause}."))
}

fn failed(error: io::Error) -> Stop {
    Stop::Engine(error.to_string())
}

fn ended() -> Stop {
    Stop::Engine("its process ended".into())
}
