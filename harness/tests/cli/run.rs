//! `toolcost run` with no key: what it selects, what it refuses, and what it writes.

use std::collections::BTreeSet;
use std::fs::{self, File};

use crate::shared::default_run;
use crate::support::{Launch, Row, Sandbox, TOOLCOST, repository};

fn column(rows: &[Row], name: &str) -> Vec<String> {
    rows.iter().map(|row| row[name].clone()).collect::<BTreeSet<_>>().into_iter().collect()
}

fn without_timings(mut row: Row) -> Row {
    row.retain(|name, _| !name.ends_with("_s") && !name.ends_with("_ms"));
    row
}

#[test]
fn every_default_run_is_right_grounded_and_marked_modelled() {
    let rows = default_run().rows("airline");
    let (unable, answered): (Vec<_>, Vec<_>) =
        rows.iter().partition(|row| row["stop_cause"] == "unable");
    for row in &answered {
        let marks =
            ["correct", "answer_grounded", "usage_source", "stop_cause"].map(|column| &row[column]);
        assert_eq!(marks, ["true", "true", "modelled", ""], "{row:?}");
        assert_eq!(row["answer_f1"].parse(), Ok(1.0), "{row:?}");
    }
    assert!(unable.iter().all(|row| row["cost_usd"].is_empty()), "unable is never cheap");

    let cells = "M-R1-fat M-R1-lean M-R2-fat M-R2-lean M-R3-fat M-G1 M-G2 M-G3";
    let tasks = "M1@1 M1@5 M1@20 M1@50 M2@1 M3@5 M3@20 M3@50 M4@20 M4@50";
    let is_in = |list: &str, item: &str| list.split(' ').any(|listed| listed == item);
    let original = |row: &Row| is_in(cells, &row["cell"]) && is_in(tasks, &row["task_id"]);
    assert_eq!(answered.iter().filter(|row| original(row)).count(), 160);
}

#[test]
fn rows_do_not_depend_on_order_concurrency_time_zone_or_port() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("run --tasks M3@5,M4@20 --jobs 7").env("TZ", "Asia/Kolkata").exits(0);
    let first: Vec<_> = default_run().rows("airline").into_iter().map(without_timings).collect();
    let again = sandbox.rows("airline");
    assert!(again.len() >= 32);
    for row in again.into_iter().map(without_timings) {
        assert!(first.contains(&row), "{row:?}");
    }
}

#[test]
fn lists_work_as_people_type_them() {
    let plan =
        |words: &[&str]| Sandbox::new().toolcost("run --dry-run").args(words).exits(0).stdout;
    let tidy = plan(&["--conditions", "M-R1,M-G1", "--tasks", "M2,M3@20"]);
    assert!(
        tidy.contains("M-R1-fat, M-R1-lean, M-G1\n") && tidy.contains("M2@1, M3@20\n"),
        "{tidy}"
    );
    assert_eq!(plan(&["--conditions", "m-g1, M-r1,", "--tasks", " m3@20 m2"]), tidy);
    assert_eq!(plan(&["--conditions", "m-r1,", "M-G1", "--tasks", "M2", "--tasks", "M3@20"]), tidy);
}

#[test]
fn an_opt_in_instance_runs_only_by_its_exact_id() {
    let plan = |tasks| Sandbox::new().toolcost("run --dry-run --tasks").arg(tasks).exits(0).stdout;
    assert!(!plan("M4").contains("M4@103"));
    assert!(plan("M4@103").contains("M4@103"));
}

#[test]
fn a_usage_error_names_the_cause_and_the_choices_and_writes_nothing() {
    let sandbox = Sandbox::new();
    for (arguments, words) in [
        ("--conditions M-R9", ["M-R9", "M-R1-lean"]),
        ("--tasks M3@7", ["M3@7", "M3@20"]),
        ("--model scripted-genius", ["scripted-genius", "scripted-expert"]),
        ("--profile laen", ["laen", "fat or lean"]),
        ("--conditions M-R3 --profile lean", ["M-R3-fat", "profile"]),
        ("--suite nowhere", ["nowhere", "airline"]),
        ("--shard 4/3", ["4/3", "I/N"]),
    ] {
        let printed = sandbox.toolcost(&format!("run {arguments}")).exits(2);
        assert!(words.iter().all(|word| printed.stderr.contains(word)), "{}", printed.stderr);
    }
    sandbox.toolcost("run --dry-run").exits(0);
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 0);
}

#[test]
fn settings_from_the_env_file_are_announced_and_lose_to_flags() {
    let sandbox = Sandbox::new();
    let settings = "# mine\nexport CONDITIONS=m-r1, M-G1 # two\nPAYLOAD_PROFILE = \"lean\"\nMODEL=\n\
                    TASKS=M1\nDRY_RUN=yes\nOTHER=C:\\Users\\é\n";
    for (mark, line_end) in [("", "\n"), ("\u{feff}", "\r\n"), ("", "\r")] {
        sandbox.write(".env", format!("{mark}{}", settings.replace('\n', line_end)));
        let printed = sandbox.toolcost("run --tasks M2").exits(0);
        assert!(printed.stdout.contains("M-R1-lean, M-G1\n"), "{}", printed.stdout);
        assert!(printed.stdout.contains(" M2@1\n"), "{}", printed.stdout);
        for said in [
            "CONDITIONS=m-r1, M-G1 from .env",
            "Skipping M-R1-fat: PAYLOAD_PROFILE is lean",
            "Skipping M-R2-fat, M-R2-lean, M-R3-fat",
        ] {
            assert!(printed.stderr.contains(said), "{}", printed.stderr);
        }
        assert!(!printed.stderr.contains("TASKS"));
    }
    let printed = sandbox.toolcost("run").env("PAYLOAD_PROFILE", "fat").exits(0);
    assert!(printed.stderr.contains("PAYLOAD_PROFILE=fat from the environment"));
}

#[test]
fn a_broken_env_file_is_named_by_line_and_not_quoted() {
    let sandbox = Sandbox::new();
    sandbox.write(".env", "REPS=1\n\nANTHROPIC_API_KEY=\"dummy-secret\nTASKS=M1\n");
    let printed = sandbox.toolcost("run --dry-run").exits(2);
    assert!(printed.stderr.contains(".env:3") && !printed.stderr.contains("dummy-secret"));
}

#[test]
fn expected_answers_from_other_fixtures_stop_the_run() {
    let sandbox = Sandbox::new();
    sandbox.command("cp").arg("-r").arg(repository("tasks/airline")).arg("copy").exits(0);
    let fixtures = toolcost_field_spec::Fixtures::generate(Default::default()).unwrap();
    let stored = sandbox.read("copy/expected.json");
    assert!(stored.contains(fixtures.hash()));
    sandbox.write("copy/expected.json", stored.replace(fixtures.hash(), &"0".repeat(64)));
    let printed = sandbox.toolcost("run --suite copy").exits(2);
    assert!(printed.stderr.contains("expected.json"), "{}", printed.stderr);
    assert!(!sandbox.path("runs").exists());
}

#[test]
fn shards_share_out_every_run_once() {
    let sandbox = Sandbox::new();
    let selection = "--conditions M-G1,M-R1 --tasks M1@1 --seed 5 --seed 6";
    let mut rows = Vec::new();
    for shard in ["1/2", "2/2"] {
        let part = Sandbox::new();
        part.toolcost(&format!("run {selection} --shard {shard}")).exits(0);
        assert_eq!(part.rows("airline").len(), 6);
        rows.extend(part.rows("airline").into_iter().map(without_timings));
    }
    sandbox.toolcost(&format!("run {selection}")).exits(0);
    assert_eq!(column(&rows, "seed"), ["5", "6"]);
    assert!(sandbox.rows("airline").into_iter().all(|row| rows.contains(&without_timings(row))));
}

#[test]
fn a_scripted_run_stopped_by_the_turn_cap_fails_the_command() {
    let sandbox = Sandbox::new();
    let printed = sandbox.toolcost("run --conditions M-R1-fat --tasks M3@5 --max-turns 1").exits(1);
    assert!(printed.stderr.contains("2 of 2 runs failed"), "{}", printed.stderr);
    assert_eq!(column(&sandbox.rows("airline"), "stop_cause"), ["turn_cap"]);
}

const SMALL: &str = "run --conditions M-R1-fat --tasks M1@20";

#[test]
fn two_runs_cannot_share_a_folder() {
    let sandbox = Sandbox::new();
    let lock = File::open(sandbox.write("runs/airline/.lock", "")).unwrap();
    lock.lock().unwrap();
    assert!(sandbox.toolcost(SMALL).exits(1).stderr.contains("another toolcost is using"));
    lock.unlock().unwrap();
    sandbox.toolcost(SMALL).exits(0);
}

#[test]
fn a_folder_that_cannot_be_written_is_named() {
    let sandbox = Sandbox::new();
    // Permissions do not stop root, and a file in the way stops everyone.
    sandbox.write("taken", "");
    let printed = sandbox.toolcost(&format!("{SMALL} --out taken/out")).exits(1);
    assert!(printed.stderr.contains("cannot write taken/out"), "{}", printed.stderr);
}

#[test]
fn a_full_disk_stops_the_run_and_loses_no_earlier_one() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("run --conditions M-G1 --tasks M1@1").exits(0);
    // A limit on file size fails writes half way, as a full disk does.
    let limited = format!("trap '' XFSZ; ulimit -f 64; exec \"$0\" {SMALL}");
    let printed = sandbox.command("sh").args(["-c", &limited, TOOLCOST]).exits(1);
    assert!(printed.stderr.contains("cannot write"), "{}", printed.stderr);
    sandbox.toolcost(SMALL).exits(0);
    assert_eq!(column(&sandbox.rows("airline"), "cell"), ["M-G1", "M-R1-fat"]);
}
