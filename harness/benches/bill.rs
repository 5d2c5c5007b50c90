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

/// Like the public transcripts of everyday coding that docs/reference/bill.md names: about 40 calls, mostly
/// of small edits, commands and reads, with thinking, and more lines of progress than of messages.
fn conversation(number: usize, random: &mut ChaCha8Rng) -> Transcript {
    let mut transcript = Transcript::new(&format!("{number:08}-0000-4000-8000-000000000000"));
    transcript.count = |text| text.len() as u64 / 3;
    transcript.project = format!("/home/me/project{}", number % 20);
    transcript.time += jiff::SignedDuration::from_hours(number as i64);
    for turn in 0..random.random_range(10..70) {
        if turn % 10 == 0 {
            transcript.ask("Find out why the pressure falls, and fix it.");
        }
        let (size, first) = (random.random_range(1..20), random.random_range(0..100_000));
        let code = |lines| {
            let line = |n| format!("{n}\t    let valve_{n} = pumps[{n}].open(limit * {first})?;\n");
            (0..lines).map(line).collect::<String>()
        };
        let (file, reply) = (format!("src/{first}.rs"), transcript.lines.len());
        match random.random_range(0..100) {
            0 => transcript.call(
                "mcp__tracker__list_issues",
                json!({"from": first}),
                &issues(first, size),
            ),
            1..40 => transcript.call(
                "Bash",
                json!({"command": format!("cargo test pump{first}")}),
                &code(size),
            ),
            40..70 => transcript.call("Read", json!({"file_path": file}), &code(8 * size)),
            _ => {
                let edit = json!({"file_path": file, "old_string": code(size / 2), "new_string": code(size)});
                transcript.call("Edit", edit, "The file has been updated.");
                transcript.lines.last_mut().unwrap()["toolUseResult"] =
                    json!({"originalFile": code(20 * size)});
                &mut transcript
            }
        };
        let thought = format!("Valve {first} may stick when the second pump starts. ").repeat(size);
        transcript.lines[reply]["message"]["content"] =
            json!([{"type": "thinking", "thinking": thought}]);
        for _ in 0..random.random_range(0..4) {
            let data =
                json!({"type": "bash_progress", "output": code(2), "fullOutput": code(size / 2)});
            transcript.push(json!({"type": "progress", "data": data}));
        }
        if turn % 10 == 9 {
            transcript.say(&format!("Valve {first} sticks, so I changed its limit."));
        }
    }
    transcript
}

/// The peak memory of a bill with its page, on short conversations that each call an MCP server.
fn many_conversations(count: usize) {
    let (sandbox, mut one) = (Sandbox::new(), Transcript::new("NAME"));
    one.ask("Which is the oldest?").call("mcp__tracker__list_issues", json!({}), &issues(0, 3));
    let text = one.call("Read", json!({}), "fn main() {}").say("Valve 1 sticks.").text();
    for number in 0..count {
        let name = format!("{number:08}-0000-4000-8000-000000000000");
        sandbox.write(
            &format!("projects/p{}/{name}.jsonl", number % 100),
            text.replace("NAME", &name),
        );
    }
    let (seconds, megabytes, bill) =
        measure(&sandbox, &[TOOLCOST.as_ref()], "bill projects --json --out out");
    let page = sandbox.read("out/bill.html").len() as f64 / 1e6;
    println!(
        "{} conversations with --out: {seconds:.1} s, {megabytes:.0} MB, a page of {page:.1} MB",
        bill["conversations"]
    );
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
    many_conversations(100_000);
}
