//! The time and memory of `toolcost bill` on 100 MB and 1 GB of generated transcripts, beside those
//! of ccusage. `.ci/install/ccusage` installs that; memory is measured with GNU time.
#![allow(clippy::print_stdout, reason = "it prints its figures")]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "it fails by panicking")]

#[path = "../tests/support/mod.rs"]
mod support;

use std::ffi::OsStr;
use std::time::Instant;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use support::transcript::{Transcript, issues};
use support::{Launch, Sandbox, TOOLCOST, outside_file, outside_program};

const RUNS: usize = 3;

/// Of its tool calls, half read a file, a quarter run a command and a quarter list records.
fn conversation(number: usize, random: &mut ChaCha8Rng) -> Transcript {
    let mut transcript = Transcript::new(&format!("{number:08}-0000-4000-8000-000000000000"));
    transcript.count = |text| text.len() as u64 / 3;
    transcript.project = format!("/home/me/project{}", number % 20);
    transcript.time += jiff::SignedDuration::from_hours(number as i64);
    for turn in 0..random.random_range(10..200) {
        if turn % 10 == 0 {
            transcript.ask("Find out why the pressure falls, and fix it.");
        }
        let (size, first) = (random.random_range(1..20), random.random_range(0..100_000));
        let code = |lines| {
            let line = |n| format!("{n}\t    let valve_{n} = pumps[{n}].open(limit * {first})?;\n");
            (0..lines).map(line).collect::<String>()
        };
        match random.random_range(0..4) {
            0 => transcript.call(
                "mcp__tracker__list_issues",
                json!({"from": first}),
                &issues(first, size),
            ),
            1 => transcript.call(
                "Bash",
                json!({"command": format!("cargo test pump{first}")}),
                &code(size),
            ),
            _ => transcript.call(
                "Read",
                json!({"file_path": format!("src/{first}.rs")}),
                &code(10 * size),
            ),
        };
        if turn % 10 == 9 {
            transcript.say(&format!("Valve {first} sticks, so I changed its limit."));
        }
        if transcript.size > 160_000 {
            transcript.compact("We are fixing the valves.");
        }
    }
    transcript
}

/// The best time of a few runs, the peak memory in megabytes, and what the program printed.
fn measure(sandbox: &Sandbox, program: &[&OsStr], arguments: &str) -> (f64, f64, Value) {
    let runs = (0..RUNS).map(|_| {
        let mut command = sandbox.command("/usr/bin/time");
        command.args(["--format=%M", "--output=peak"]).args(program).args(arguments.split(' '));
        let started = Instant::now();
        let printed = command.env("CLAUDE_CONFIG_DIR", sandbox.path("")).exits(0).stdout;
        let seconds = started.elapsed().as_secs_f64();
        let kilobytes: f64 = sandbox.read("peak").trim().parse().unwrap();
        (seconds, kilobytes * 1024.0 / 1e6, serde_json::from_str(&printed).unwrap())
    });
    runs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap()
}

fn main() {
    let (sandbox, random) = (Sandbox::new(), &mut ChaCha8Rng::seed_from_u64(1));
    let (node, ccusage) =
        (outside_program("node"), outside_file("ccusage/node_modules/.bin/ccusage"));
    let (mut bytes, mut numbers) = (0, 0..);
    for megabytes in [100, 1000] {
        while bytes < megabytes * 1_000_000 {
            let number = numbers.next().unwrap();
            let text = conversation(number, random).text();
            bytes += text.len();
            sandbox.write(&format!("projects/p{}/{number}.jsonl", number % 20), text);
        }
        let ours = measure(&sandbox, &[TOOLCOST.as_ref()], "bill projects --json");
        let theirs =
            measure(&sandbox, &[node.as_ref(), ccusage.as_ref()], "claude daily --offline --json");
        for (own, other) in
            [("output_tokens", "outputTokens"), ("cache_read_input_tokens", "cacheReadTokens")]
        {
            assert_eq!(ours.2["usage"][own], theirs.2["totals"][other], "both read the same calls");
        }
        println!(
            "| {megabytes} MB, {} calls | {:.2} s, {:.0} MB | {:.2} s, {:.0} MB | {:.2}× |",
            ours.2["calls"],
            ours.0,
            ours.1,
            theirs.0,
            theirs.1,
            ours.0 / theirs.0
        );
    }
}
