//! `toolcost report`: regrading, merging, repricing, damaged folders and hostile text.

use std::fs;

use crate::shared::default_run;
use crate::support::hostile::{HOSTILE, hostile_run};
use crate::support::{Launch, Row, Sandbox};

const SMALL: &str = "run --model scripted-expert --conditions M-R1-fat,M-G1 --tasks M1@5,M3@5";
const FOLDER: &str = "runs/airline/M-G1_M1@5_scripted-expert_builtin_s1_r1";

fn small_run(more: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.toolcost(&format!("{SMALL} {more}")).exits(0);
    sandbox
}

fn column(rows: &[Row], name: &str) -> Vec<String> {
    rows.iter().map(|row| row[name].clone()).collect()
}

#[test]
fn the_records_alone_give_the_same_files_again() {
    let sandbox = small_run("");
    let files = ["raw.csv", "summary.csv", "summary.md", "summary_charts.png", "report.html"];
    let read = || files.map(|name| fs::read(sandbox.path("results/airline").join(name)).unwrap());
    let first = read();
    fs::remove_dir_all(sandbox.path("results")).unwrap();
    let printed = sandbox.toolcost("parse").exits(0);
    assert!(read() == first);
    assert!(printed.stdout.contains("These costs are modelled") && printed.stderr.is_empty());

    fs::remove_file(sandbox.path("runs/airline/suite.json")).unwrap();
    sandbox.toolcost("report").exits(0);
    assert_eq!(column(&sandbox.rows("airline"), "correct"), ["true"; 4]);
}

#[test]
fn the_default_page_is_under_ten_megabytes_and_has_every_trace() {
    let page = default_run().read("results/airline/report.html");
    assert!(page.len() < 10_000_000, "{} bytes", page.len());
    let unable =
        default_run().rows("airline").iter().filter(|row| row["outcome"] == "unable").count();
    assert_eq!(page.matches(r#""trace":null"#).count(), unable);
}

#[test]
fn a_damaged_run_is_named_and_the_others_are_still_reported() {
    let sandbox = small_run("");
    let damages = [
        ("run.json", Some("{"), "is damaged"),
        ("run.json", Some(r#"{"format": 99}"#), "Upgrade toolcost"),
        ("task.json", None, "cannot read"),
        ("proxy.jsonl", None, "cannot read"),
        ("proxy.jsonl", Some(""), "lacks the turn"),
        ("tool_io.jsonl", Some("not json\n"), "is damaged: line 1"),
        ("tool_io.jsonl", Some(""), "lacks"),
        ("mcp.jsonl", Some(""), "lacks"),
    ];
    for (name, content, cause) in damages {
        let file = format!("{FOLDER}/{name}");
        let whole = sandbox.read(&file);
        match content {
            Some(content) => drop(sandbox.write(&file, content)),
            None => fs::remove_file(sandbox.path(&file)).unwrap(),
        }
        let printed = sandbox.toolcost("report").exits(1);
        assert!(
            printed.stderr.contains(&file) && printed.stderr.contains(cause),
            "{}",
            printed.stderr
        );
        assert!(printed.stdout.contains("Left out as damaged: 1 run folder."));
        assert_eq!(sandbox.rows("airline").len(), 3);
        sandbox.write(&file, whole);
    }
}

#[test]
fn a_usage_error_names_the_cause_and_the_choices() {
    assert!(Sandbox::new().toolcost("report").exits(2).stderr.contains("there are no runs in"));
    for (arguments, cause) in [
        ("--suite github", "There are runs of: airline"),
        ("--reprice-as claude-haiku-45", "claude-haiku-4-5"),
        ("--reprice-as gpt-0", "--prices FILE"),
        (". elsewhere", "no runs in elsewhere"),
    ] {
        let printed = default_run().toolcost(&format!("report {arguments}")).exits(2);
        assert!(printed.stderr.contains(cause), "{}", printed.stderr);
    }
}

#[test]
fn shards_merge_into_the_whole_and_runs_of_other_tools_do_not() {
    let sandbox = small_run("--shard 1/2 --out a");
    sandbox.toolcost(&format!("{SMALL} --shard 2/2 --out b")).exits(0);
    sandbox.toolcost("report a b a --out .").exits(0);
    let merged = sandbox.rows("airline");
    assert_eq!(column(&merged, "cell"), ["M-R1-fat", "M-R1-fat", "M-G1", "M-G1"]);
    assert_eq!(column(&merged, "task_id"), ["M1@5", "M3@5", "M1@5", "M3@5"]);

    let file = format!(
        "{}/{FOLDER}/run.json",
        if sandbox.path("a").join(FOLDER).exists() { "a" } else { "b" }
    );
    sandbox.write(&file, sandbox.read(&file).replace(r#""tools": ""#, r#""tools": "0"#));
    let refusal = sandbox.toolcost("report a b --out .").exits(1).stderr;
    assert!(refusal.contains("the same seed but different tool surfaces"), "{refusal}");
    assert_eq!(sandbox.rows("airline"), merged);
}

#[test]
fn two_suites_never_share_a_table() {
    let sandbox = small_run("");
    sandbox.toolcost("init").exits(0);
    sandbox.toolcost("run --suite my-api").exits(0);
    fs::remove_dir_all(sandbox.path("results")).unwrap();
    sandbox.toolcost("report").exits(0);
    for (suite, runs) in [("airline", 4), ("my-api", 6)] {
        assert_eq!(column(&sandbox.rows(suite), "suite"), vec![suite; runs]);
    }
}

#[test]
fn repricing_as_another_model_gives_what_a_run_under_its_rules_is_billed() {
    // The same counter and preamble as Haiku's, so that only the prices and the shortest cached prefix differ.
    let table = "version: 1\nas_of: 2026-01-01\nmodels:\n  claude-other-4-5:\n    cache_minimum: 1024\n    tool_preamble: 496\n    \
                 usd: { input: 3, output: 15, cache_read: 0.2, cache_write: 4 }\n";
    let sandbox = small_run("");
    sandbox.write("prices.yaml", table);
    sandbox.toolcost("report --prices prices.yaml --reprice-as claude-other-4-5").exits(0);
    let repriced = column(&sandbox.rows("airline"), "cost_repriced_usd");
    assert_ne!(repriced, column(&sandbox.rows("airline"), "cost_usd"));
    sandbox
        .toolcost(&format!("{SMALL} --prices prices.yaml --priced-as claude-other-4-5"))
        .exits(0);
    assert_eq!(repriced, column(&sandbox.rows("airline"), "cost_usd"));
}

#[test]
fn repricing_as_a_model_that_counts_differently_is_warned_of() {
    let sandbox = small_run("");
    for (model, is_warned) in [("claude-sonnet-4-6", false), ("claude-opus-5", true)] {
        sandbox.toolcost(&format!("report --reprice-as {model}")).exits(0);
        let summary = sandbox.read("results/airline/summary.md");
        assert_eq!(summary.contains("counts tokens differently"), is_warned, "{model}");
    }
}

#[test]
fn what_a_model_wrote_is_only_ever_text() {
    let (sandbox, terminal) = hostile_run();
    let markdown = sandbox.read("results/airline/summary.md");
    let page = sandbox.read("results/airline/report.html");
    for text in [&terminal, &markdown, &page] {
        assert!(text.contains("window.ran") && !text.contains(['\u{1b}', '\u{202e}']), "{text}");
    }
    assert!(!page.contains("<script>window.ran") && !page.contains("<img"));
    assert!(
        markdown.contains(r"\|\[a\](http\://127.0.0.1:1/)") && !markdown.contains("<img src=x>")
    );

    let row = &sandbox.rows("airline")[0];
    assert!(HOSTILE.starts_with('=') && row["model"].starts_with("'=1+1"), "{row:?}");
    assert!(sandbox.read("results/airline/summary.csv").contains("'=1+1"));
}
