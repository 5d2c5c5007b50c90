//! The process that runs scripts. QuickJS cannot interrupt every built-in function, but a
//! process can always be killed.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use cpu_time::ProcessTime;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::engine::{self, MAX_STACK_BYTES};
use super::jq;
use super::protocol::{Event, MAX_COMPUTING, MAX_FILTERING, OUT_OF_TIME, Work};

/// The argument with which a program is started to be a worker.
pub const CODE_WORKER_ARGUMENT: &str = "code-worker";

/// How often the processor time of work in progress is looked at.
const WATCH_INTERVAL: Duration = Duration::from_millis(100);

/// Runs the scripts that come on standard input. A program that serves `run_code` calls this
/// before anything else when it is started with [`CODE_WORKER_ARGUMENT`].
pub fn code_worker() -> ExitCode {
    let (announce, announcements) = mpsc::channel();
    let thread = std::thread::Builder::new().stack_size(8 * MAX_STACK_BYTES);
    let worker = thread.spawn(move || serve(&announce));
    if runs_out_of_time(&announcements) {
        writeln!(io::stdout(), "{OUT_OF_TIME}").ok();
        return ExitCode::FAILURE;
    }
    match worker.map(std::thread::JoinHandle::join) {
        Ok(Ok(Some(()))) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

/// What the working thread tells the thread that keeps the time.
#[derive(PartialEq)]
enum Announcement {
    Started { limit: Duration },
    Finished,
}

/// Returns once a piece of work has used more processor time than its limit, or the working thread
/// has ended. So a stuck worker ends even if its server was killed first.
fn runs_out_of_time(announcements: &Receiver<Announcement>) -> bool {
    while let Ok(Announcement::Started { limit }) = announcements.recv() {
        let started = ProcessTime::now();
        while announcements.recv_timeout(WATCH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            if started.elapsed() > limit {
                return true;
            }
        }
    }
    false
}

/// Works until the input ends, or until it has run a filter.
fn serve(announce: &Sender<Announcement>) -> Option<()> {
    while let Some(work) = receive() {
        let job = match work {
            Work::Script(job) => job,
            Work::Filter { filter, json } => {
                limit_memory();
                announce.send(Announcement::Started { limit: MAX_FILTERING }).ok()?;
                return tell(&jq::run(&filter, &json));
            }
        };
        announce.send(Announcement::Started { limit: MAX_COMPUTING }).ok()?;
        let send = |calls, read| tell(&Event::Calls(calls, read)).and_then(|()| receive());
        let (result, read) = engine::run(&job, &send);
        announce.send(Announcement::Finished).ok()?;
        tell(&Event::Finished { result, read })?;
    }
    Some(())
}

/// jq has no limit of its own.
fn limit_memory() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        let bytes = Some(2 << 30);
        setrlimit(Resource::Data, Rlimit { current: bytes, maximum: bytes }).ok();
    }
}

fn receive<T: DeserializeOwned>() -> Option<T> {
    serde_json::from_str(&io::stdin().lock().lines().next()?.ok()?).ok()
}

fn tell(event: &impl Serialize) -> Option<()> {
    let mut line = serde_json::to_vec(event).ok()?;
    line.push(b'\n');
    io::stdout().write_all(&line).ok()
}
