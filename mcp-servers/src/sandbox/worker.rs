//! The process that runs scripts. QuickJS cannot interrupt every built-in function, but a
//! process can always be killed.

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::engine::{self, MAX_STACK_BYTES};
use super::jq;
use super::protocol::{Event, Work};

/// The argument with which a program is started to be a worker.
pub const CODE_WORKER_ARGUMENT: &str = "code-worker";

/// Runs the scripts that come on standard input. A program that serves `run_code` calls this
/// before anything else when it is started with [`CODE_WORKER_ARGUMENT`].
pub fn code_worker() -> ExitCode {
    limit_processor_time();
    let worker = std::thread::Builder::new().stack_size(8 * MAX_STACK_BYTES).spawn(serve);
    match worker.map(std::thread::JoinHandle::join) {
        Ok(Ok(Some(()))) => ExitCode::SUCCESS,
        _ => ExitCode::FAILURE,
    }
}

/// Works until the input ends, or until it has run a filter.
fn serve() -> Option<()> {
    while let Some(work) = receive() {
        let job = match work {
            Work::Script(job) => job,
            Work::Filter { filter, json } => {
                limit_memory();
                return tell(&jq::run(&filter, &json));
            }
        };
        let send = |calls, read| tell(&Event::Calls(calls, read)).and_then(|()| receive());
        let (result, read) = engine::run(&job, &send);
        tell(&Event::Finished { result, read })?;
    }
    Some(())
}

/// The system then ends a stuck worker even if its server was killed first.
fn limit_processor_time() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, setrlimit};
        let seconds = Some(4 * super::protocol::MAX_COMPUTING.as_secs());
        // This fails only where a lower limit is set already.
        setrlimit(Resource::Cpu, Rlimit { current: seconds, maximum: seconds }).ok();
    }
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
