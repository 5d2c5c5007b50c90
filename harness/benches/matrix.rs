//! The harness's time and memory: the keyless matrix, its report, and growth at ten times the work.
#![allow(clippy::print_stdout, reason = "it prints its figures")]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "it fails by panicking")]

#[path = "../tests/support/mod.rs"]
mod support;

use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fmt, thread};

use support::{Sandbox, peak_megabytes};

const EIGHT_CELLS: &str = "--conditions M-R1,M-R2,M-R3,M-G1,M-G2,M-G3";

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    /// Known on Linux only.
    megabytes: Option<f64>,
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.2} s", self.seconds)?;
        self.megabytes.map_or(Ok(()), |megabytes| write!(f, ", {megabytes:.0} MB"))
    }
}

fn measure(sandbox: &Sandbox, arguments: &str) -> Cost {
    let started = Instant::now();
    let mut command = sandbox.toolcost(arguments);
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut megabytes = None;
    loop {
        megabytes = peak_megabytes(child.id()).or(megabytes);
        if let Some(status) = child.try_wait().unwrap() {
            assert!(status.success(), "toolcost {arguments}");
            return Cost { seconds: started.elapsed().as_secs_f64(), megabytes };
        }
        thread::sleep(Duration::from_millis(5));
    }
}

/// Seconds to tokenize every result of every run once, on one core, with the tokenizer loaded.
fn tokenizing(sandbox: &Sandbox) -> f64 {
    let uses = sandbox.runs().into_iter().flat_map(|run| run.log().tool_uses);
    let texts: Vec<String> = uses.filter_map(|used| Some(used.result?.text)).collect();
    // `count_tokens` would remember the results that several runs share.
    let count = |text: &str| toolcost_proxy::token_starts(text).len();
    count("This loads the vocabulary.");
    let started = Instant::now();
    let tokens: usize = texts.iter().map(|text| count(text)).sum();
    assert!(tokens > 0);
    started.elapsed().as_secs_f64()
}

fn start_up() -> Cost {
    use support::Launch;
    let sandbox = Sandbox::new();
    let mut command =
        sandbox.toolcost(&format!("up --port-offset {}", support::free_port_offset()));
    let started = Instant::now();
    let mut up = command.start();
    up.read_until("Ready at");
    Cost { seconds: started.elapsed().as_secs_f64(), megabytes: peak_megabytes(up.child.id()) }
}

fn main() {
    let original = Sandbox::new();
    let cost = measure(&original, &format!("run {EIGHT_CELLS} --tasks M1,M2,M3,M4"));
    let floor = tokenizing(&original);
    println!("| the original 160 runs | {cost} |");
    println!(
        "| the same ÷ tokenizing their results once | {:.1}× of {floor:.2} s |",
        cost.seconds / floor
    );

    let default = Sandbox::new();
    let cost = measure(&default, "run");
    println!("| the default {} runs | {cost} |", default.runs().len());
    println!("| their report | {} |", measure(&default, "report"));
    println!("| `up`, until ready | {} |", start_up());

    for (what, arguments, [small, large]) in [
        ("data", format!("sweep scale {EIGHT_CELLS} --model naive --values"), [1, 10]),
        ("N", format!("sweep n {EIGHT_CELLS} --model naive --values"), [50, 500]),
        ("runs", format!("run {EIGHT_CELLS} --tasks M1,M2,M3,M4 --reps"), [1, 10]),
    ] {
        let [small, large] =
            [small, large].map(|value| measure(&Sandbox::new(), &format!("{arguments} {value}")));
        let memory = large.megabytes.zip(small.megabytes).map(|(large, small)| large / small);
        let memory = memory.map(|ratio| format!(", {ratio:.1}× the memory")).unwrap_or_default();
        println!(
            "| ten times the {what} | {:.1}× the time{memory} |",
            large.seconds / small.seconds
        );
    }
}
