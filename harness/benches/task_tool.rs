//! What a task tool adds to its one request, and whether memory stays flat.
#![allow(clippy::print_stdout, reason = "it prints its figures")]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "it fails by panicking")]

#[path = "../tests/support/mod.rs"]
mod support;

use std::time::Instant;

use serde_json::json;
use support::peak_megabytes;
use support::stdio::RawClient;
use support::tracker::Tracker;

const CALLS: usize = 10_000;

fn main() {
    let tracker = Tracker::start();
    tracker.task_tool("issue", &["getIssue"], "return api.getIssue({ number });");
    let command = format!(
        "mcp --openapi s/api.json --base-url {} --mode tools --task-tools s/tools",
        tracker.url
    );
    let mut client = RawClient::start(tracker.sandbox.toolcost(&command));
    let server = client.0.child.id();
    let (mut times, mut memory) = ([Vec::new(), Vec::new()], Vec::new());
    for call in 1..=CALLS {
        for (tool, times) in ["getIssue", "issue"].into_iter().zip(&mut times) {
            let started = Instant::now();
            assert!(client.text(tool, json!({"number": 3})).contains("Fault 3"));
            times.push(started.elapsed().as_secs_f64() * 1e3);
        }
        if call == CALLS / 10 || call == CALLS {
            memory.push(with_children(server).into_iter().filter_map(peak_megabytes).sum::<f64>());
        }
    }
    let [direct, through] =
        times.map(|mut all| *all.select_nth_unstable_by(CALLS / 2, f64::total_cmp).1);
    println!(
        "| What a task tool adds to its request | {:.2} ms, to {direct:.2} ms |",
        through - direct
    );
    println!(
        "| Memory after {} calls, and after {CALLS} | {:.0} MB, {:.0} MB |",
        CALLS / 10,
        memory[0],
        memory[1]
    );
}

/// The process and its sandbox's workers. Known on Linux only.
fn with_children(process: u32) -> Vec<u32> {
    let threads =
        std::fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let lists: String = threads
        .flat_map(|thread| std::fs::read_to_string(thread.path().join("children")))
        .collect();
    lists.split_whitespace().flat_map(str::parse).chain([process]).collect()
}
