//! What earlier releases wrote must still open. The files in `tests/released` are never edited.

use crate::shared::default_run;
use crate::support::provider::{Call, Provider};
use crate::support::released::{FIRST, SECOND, released};
use crate::support::{Launch, Sandbox, figure, repository};

#[test]
fn a_run_of_the_first_release_is_graded_as_it_was() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("report --out .").arg(released(FIRST)).exits(0);
    let rows = sandbox.rows("airline");
    assert_eq!(rows.len(), 1);
    for (column, value) in [
        ("cell", "M-G2"),
        ("task_id", "M2@1"),
        ("usage_source", "modelled"),
        ("gateway", "embedded"),
        ("tool_calls", "2"),
        ("input_tokens", "3386"),
        ("output_tokens", "80"),
        ("definition_tokens", "582"),
        ("tool_result_tokens", "801"),
        ("pass_through_tokens", "760"),
        ("backend_bytes", "2050"),
        ("correct", "true"),
        ("answer_grounded", "true"),
        ("flags", ""),
    ] {
        assert_eq!(rows[0][column], value, "{column}");
    }
}

#[test]
fn runs_of_the_second_release_are_graded_as_they_were_trimmed_or_not() {
    let sandbox = Sandbox::with_files_of(SECOND);
    sandbox.toolcost("report").exits(0);
    let columns =
        ["cell", "correct", "proof", "input_tokens", "definition_tokens", "tool_result_tokens"];
    let rows = sandbox.rows("flights");
    let rows: Vec<_> = rows.iter().map(|row| columns.map(|column| row[column].as_str())).collect();
    assert_eq!(
        rows,
        [
            ["rest", "true", "answer", "7011", "2045", "859"],
            ["trimmed", "true", "answer", "6302", "2124", "59"]
        ]
    );
}

#[test]
fn the_runs_of_both_releases_and_a_call_log_are_billed() {
    for (release, input_tokens) in [(FIRST, 3386), (SECOND, 7011 + 6302)] {
        let bill = bill(&Sandbox::with_files_of(release), "runs");
        assert_eq!(bill["usage"]["input_tokens"], input_tokens, "{release}");
    }
    let served = &bill(&Sandbox::with_files_of(SECOND), "calls")["served"];
    assert_eq!(
        [&served["calls"], &served["result_tokens"], &served["tools"][0]["errors"]],
        [2, 159, 1]
    );
}

fn bill(sandbox: &Sandbox, path: &str) -> serde_json::Value {
    serde_json::from_str(&sandbox.toolcost(&format!("bill --json {path}")).exits(0).stdout).unwrap()
}

#[test]
fn a_newer_format_is_refused_and_left_as_it_is() {
    let sandbox = Sandbox::with_files_of(FIRST);
    let manifest = sandbox.only_run().0.join("run.json");
    let manifest = manifest.to_str().unwrap();
    sandbox.write(manifest, sandbox.read(manifest).replace("\"format\": 1", "\"format\": 999"));
    assert!(sandbox.toolcost("report").exits(1).stderr.contains("Upgrade toolcost"));
    sandbox.toolcost("clean").exits(0);
    assert!(sandbox.read(manifest).contains("999"));
}

#[test]
fn the_example_suites_of_both_releases_run_with_their_yaml_scripts() {
    for (release, name) in [(FIRST, "NAME"), (SECOND, "my-api")] {
        let sandbox = Sandbox::with_files_of(release);
        sandbox.toolcost("run --suite my-api").exits(0);
        let rows = sandbox.rows(name);
        assert_eq!(rows.len(), 4);
        assert!(rows.iter().all(|row| row["correct"] == "true" && row["proof"] == "facts_seen"));
    }
}

#[test]
fn a_javascript_script_runs_and_a_trim_file_still_trims() {
    let sandbox = Sandbox::with_files_of(SECOND);
    std::fs::remove_dir_all(sandbox.path("runs")).unwrap();
    sandbox.toolcost("run --suite flights").exits(0);
    let [whole, trimmed] = &sandbox.rows("flights")[..] else { panic!("there are two conditions") };
    assert!(
        [whole, trimmed].iter().all(|row| row["correct"] == "true" && row["proof"] == "answer")
    );
    assert!(figure(trimmed, "tool_result_tokens") < figure(whole, "tool_result_tokens"));
}

/// An old budget need not match any more. If it does not, the check must say how to upgrade it.
fn assert_budget_opens_and_upgrades(budget: impl Fn(&str) -> std::process::Command) {
    let checked = budget("check").output().unwrap();
    let said = String::from_utf8_lossy(&[checked.stdout, checked.stderr].concat()).into_owned();
    match checked.status.code() {
        Some(0) => assert!(said.contains("matched exactly"), "{said}"),
        Some(1) => assert!(said.contains("toolcost budget update"), "{said}"),
        _ => panic!("the budget did not open: {said}"),
    }
    budget("update").exits(0);
    budget("check").exits(0);
}

#[test]
fn the_budget_of_the_first_release_opens_and_upgrades() {
    let sandbox = Sandbox::with_files_of(FIRST);
    assert_budget_opens_and_upgrades(|action| {
        let mut command = sandbox.toolcost(&format!("budget {action} --from"));
        command.arg(default_run().path(""));
        command
    });
}

#[test]
fn the_budgets_of_the_second_release_open_and_upgrade() {
    let sandbox = Sandbox::with_files_of(SECOND);
    for suite in ["my-api", "flights"] {
        assert_budget_opens_and_upgrades(|action| {
            sandbox.toolcost(&format!("budget {action} --suite {suite}"))
        });
    }
}

#[test]
fn an_old_budget_that_no_longer_matches_names_the_upgrade_step() {
    let sandbox = Sandbox::with_files_of(SECOND);
    let script = "my-api/scripts/rest/gate.yaml";
    sandbox.write(
        script,
        sandbox.read(script).replace("[terminal, gate]", "[terminal, gate, status]"),
    );
    let printed = sandbox.toolcost("budget check --suite my-api").exits(1);
    assert!((printed.stdout + &printed.stderr).contains("toolcost budget update"));
    sandbox.toolcost("budget update --suite my-api").exits(0);
    sandbox.toolcost("budget check --suite my-api").exits(0);
}

#[test]
fn identical_tool_lists_that_both_releases_pinned_in_full_still_pass() {
    Sandbox::with_files_of(SECOND).toolcost("capture --suite shop").exits(0);

    let sandbox = Sandbox::with_files_of(FIRST);
    sandbox.command("cp").arg("-R").arg(repository("tasks/airline")).arg("copy").exits(0);
    sandbox.command("cp").args(["-R", "surfaces", "copy"]).exits(0);
    sandbox.toolcost("capture --suite copy --conditions M-S1,M-S1-graphql").exits(0);
}

#[test]
fn the_price_tables_of_both_releases_price_a_run() {
    for release in [FIRST, SECOND] {
        let sandbox = Sandbox::with_files_of(release);
        std::fs::remove_dir_all(sandbox.path("runs")).unwrap();
        let run = "run --model scripted-expert --conditions M-G2 --tasks M1@1";
        sandbox.toolcost(&format!("{run} --prices prices.yaml --priced-as my-model")).exits(0);
        let row = &sandbox.rows("airline")[0];
        let usd = (2.0 * figure(row, "input_tokens") + 8.0 * figure(row, "output_tokens")) / 1e6;
        assert!(usd > 0.0 && (figure(row, "cost_usd") - usd).abs() < 1e-9, "{row:?}");
    }
}

#[cfg(unix)]
#[test]
fn the_agent_templates_of_both_releases_start_their_programs() {
    for (release, program, argument) in
        [(FIRST, "goose", "--recipe"), (SECOND, "my-agent", "--mcp-config")]
    {
        let (sandbox, provider) = (Sandbox::with_files_of(release), Provider::start(Call::usual));
        std::fs::remove_dir_all(sandbox.path("runs")).unwrap();
        let script = format!(
            "#!/bin/sh\necho 1.0\necho \"$@\" >'{}'\n",
            sandbox.path("arguments").display()
        );
        // Installed by another process, since a file that this one has open for writing cannot be run.
        sandbox.write("script", script);
        sandbox.command("install").args(["script", program]).exits(0);
        let path = format!("{}:/usr/bin:/bin", sandbox.path("").display());
        provider.run(&sandbox, "--agent agent.yaml").env("PATH", path).exits(1);
        assert!(sandbox.read("arguments").contains(argument), "{release}");
    }
}
