//! Starts programs as a user would, cut off from the environment and home of whoever runs the tests.

#![allow(dead_code, reason = "each test target uses a part of this module")]

pub(crate) mod bill;
pub(crate) mod example;
pub(crate) mod gitea;
pub(crate) mod github;
pub(crate) mod hostile;
pub(crate) mod item_suite;
pub(crate) mod manual;
pub(crate) mod mcp;
pub(crate) mod provider;
pub(crate) mod published;
pub(crate) mod released;
pub(crate) mod runs;
pub(crate) mod stack;
pub(crate) mod stdio;
pub(crate) mod tracker;
pub(crate) mod transcript;
pub(crate) mod unused;

use std::collections::HashMap;
use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicU16, Ordering};

use tempfile::TempDir;

pub(crate) const TOOLCOST: &str = env!("CARGO_BIN_EXE_toolcost");

/// A row of a CSV file, by column name.
pub(crate) type Row = HashMap<String, String>;

#[track_caller]
pub(crate) fn figure(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap_or_else(|_| panic!("{column} is no number in {row:?}"))
}

/// An empty working folder with a private home beside it.
pub(crate) struct Sandbox(TempDir);

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self::inside(&std::env::temp_dir())
    }

    /// One for a `static`, which is never dropped. The next one of its name replaces it.
    pub(crate) fn kept(name: &str) -> Self {
        let parent = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        std::fs::remove_dir_all(&parent).ok();
        std::fs::create_dir_all(&parent).unwrap();
        Self::inside(&parent)
    }

    fn inside(parent: &Path) -> Self {
        let root = TempDir::new_in(parent).unwrap();
        for folder in ["work", "home"] {
            std::fs::create_dir(root.path().join(folder)).unwrap();
        }
        Self(root)
    }

    /// A path inside the working folder.
    pub(crate) fn path(&self, relative: impl AsRef<Path>) -> PathBuf {
        self.0.path().join("work").join(relative)
    }

    pub(crate) fn write(&self, relative: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(relative);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    pub(crate) fn read(&self, relative: &str) -> String {
        std::fs::read_to_string(self.path(relative))
            .unwrap_or_else(|cause| panic!("{relative}: {cause}"))
    }

    /// Any program, with nothing in its environment but HOME and a PATH of the system's folders.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("HOME", self.0.path().join("home")).env("PATH", "/usr/bin:/bin");
        command.current_dir(self.path("")).stdin(Stdio::null());
        command
    }

    /// `toolcost` with these arguments, split at spaces. Add any that hold a space with `.arg`.
    pub(crate) fn toolcost(&self, arguments: &str) -> Command {
        let mut command = self.command(TOOLCOST);
        command.args(arguments.split_whitespace());
        command
    }

    /// The rows of `results/<suite>/raw.csv`.
    pub(crate) fn rows(&self, suite: &str) -> Vec<Row> {
        let text = self.read(&format!("results/{suite}/raw.csv"));
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
    }
}

/// What a program printed.
pub(crate) struct Printed {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

pub(crate) trait Launch {
    /// Runs to the end, and asserts the exit code.
    fn exits(&mut self, code: i32) -> Printed;

    /// Starts in the background, with stdout piped.
    fn start(&mut self) -> Running;

    /// Lets the program find the outside programs on its PATH.
    fn with_outside_programs(&mut self) -> &mut Self;
}

impl Launch for Command {
    #[track_caller]
    fn exits(&mut self, code: i32) -> Printed {
        let output = self.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        assert_eq!(output.status.code(), Some(code), "{self:?}\n{stdout}\n{stderr}");
        Printed { stdout, stderr }
    }

    fn start(&mut self) -> Running {
        let mut child = self.stdout(Stdio::piped()).spawn().unwrap();
        Running { stdout: BufReader::new(child.stdout.take().unwrap()), child }
    }

    fn with_outside_programs(&mut self) -> &mut Self {
        self.env("PATH", std::env::var_os("PATH").unwrap())
    }
}

/// A program in the background, which is ended when this is dropped.
pub(crate) struct Running {
    pub(crate) child: Child,
    stdout: BufReader<ChildStdout>,
}

impl Running {
    /// Reads stdout up to and including the first line that holds `marker`.
    pub(crate) fn read_until(&mut self, marker: &str) -> String {
        let mut text = String::new();
        while !text.contains(marker) {
            let read = self.stdout.read_line(&mut text).unwrap();
            assert!(read > 0, "the program ended without printing {marker:?}:\n{text}");
        }
        text
    }

    /// Sends a signal, such as `TERM`, and waits for the end.
    pub(crate) fn signal(&mut self, name: &str) -> ExitStatus {
        let kill = format!("kill -{name} {}", self.child.id());
        Command::new("sh").args(["-c", &kill]).status().unwrap();
        self.child.wait().unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.child.try_wait().is_ok_and(|status| status.is_none()) {
            self.signal("TERM");
        }
    }
}

/// An outside program on PATH. A test that asks for a missing one fails.
pub(crate) fn outside_program(name: &str) -> PathBuf {
    which::which(name).unwrap_or_else(|_| {
        panic!("{name} is not on PATH: install it with its script in .ci/install, and `. .ci/env`")
    })
}

/// A file or folder that a script of `.ci/install` put under `$TOOLCOST_TOOLS`.
pub(crate) fn outside_file(relative: &str) -> PathBuf {
    let tools = std::env::var_os("TOOLCOST_TOOLS").expect("TOOLCOST_TOOLS is set by `. .ci/env`");
    let path = Path::new(&tools).join(relative);
    assert!(path.exists(), "{} is missing: run the scripts in .ci/install", path.display());
    path
}

/// A path inside the checkout.
pub(crate) fn repository(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(relative)
}

/// The ports of a stack with no offset.
pub(crate) const STACK_PORTS: [u16; 9] = [4000, 4001, 4002, 4003, 4004, 5001, 5002, 5003, 8000];

/// A `--port-offset` at which a stack's ports are free, and that no other test of this process has.
pub(crate) fn free_port_offset() -> u16 {
    static NEXT: AtomicU16 = AtomicU16::new(0);
    let is_free = |port| TcpListener::bind(("127.0.0.1", port)).is_ok();
    // Below the ports that the system hands out, and apart from other test processes.
    let base = 10_000 + (std::process::id() % 3) as u16 * 5_000;
    std::iter::repeat_with(|| base + NEXT.fetch_add(10, Ordering::Relaxed))
        .find(|offset| STACK_PORTS.iter().all(|port| is_free(port + offset)))
        .unwrap()
}

/// A process's peak resident memory so far. Known on Linux only.
pub(crate) fn peak_megabytes(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(line.trim().trim_end_matches(" kB").parse::<f64>().ok()? * 1024.0 / 1e6)
}
