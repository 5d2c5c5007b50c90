//! `toolcost budget`, and the committed airline budget.

use expect_test::expect_file;

use crate::shared::default_run;
use crate::support::{Launch, Sandbox, repository};

const BUDGET: &str = "my-api/budget.yaml";
const SCRIPT: &str = "my-api/scripts/rest/gate.yaml";

/// A suite whose task `gate` makes one call on `rest`, with its budget.
fn budgeted(more_calls: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.toolcost("init").exits(0);
    script(&sandbox, more_calls);
    sandbox.toolcost("budget update --suite my-api --conditions rest --tasks gate").exits(0);
    sandbox
}

fn script(sandbox: &Sandbox, more_calls: &str) {
    let first = "{tool: getFlight, arguments: {id: FL-1502, fields: [terminal, gate]}}";
    sandbox.write(SCRIPT, format!("version: 1\ncalls: [{first}, {more_calls}]"));
}

fn check(sandbox: &Sandbox, code: i32) -> String {
    let printed = sandbox.toolcost("budget check --suite my-api").exits(code);
    printed.stdout.replace("\n  ", " ") + &printed.stderr
}

#[test]
fn the_committed_airline_budget_holds() {
    let (sandbox, committed) = (Sandbox::new(), repository("budgets/airline.yaml"));
    let budget = |action: &str| {
        let mut command = sandbox.toolcost(&format!("budget {action} --from"));
        command.arg(default_run().path(""));
        command
    };
    // The check goes first, since it says what moved.
    if std::env::var_os("UPDATE_EXPECT").is_none() {
        budget("check").arg("--file").arg(&committed).exits(0);
    }
    budget("update").exits(0);
    expect_file![committed].assert_eq(&sandbox.read("budgets/airline.yaml"));
}

#[test]
fn one_more_call_fails_though_no_call_is_larger_and_so_does_one_fewer() {
    let smaller = "{tool: getFlight, arguments: {id: FL-1502, fields: [gate]}}";
    let sandbox = budgeted("");
    script(&sandbox, smaller);
    let printed = check(&sandbox, 1);
    assert!(
        printed.contains("gate on rest (scripted-expert), getFlight: calls 1 → 2 (+1)"),
        "{printed}"
    );

    sandbox.toolcost("budget update --suite my-api").exits(0);
    assert!(check(&sandbox, 0).contains("1 run checked"), "the scope is kept");
    script(&sandbox, "");
    assert!(check(&sandbox, 1).contains("calls 2 → 1 (-1)"));
}

#[test]
fn a_tolerance_covers_tokens_up_to_its_size_and_never_calls() {
    let aircraft = |fields: &str| {
        format!("{{tool: getAircraft, arguments: {{id: AC-0001, fields: [{fields}]}}}}")
    };
    let sandbox = budgeted(&aircraft("model, homeBase"));
    script(&sandbox, &aircraft("model, homeBase, status"));
    let printed = check(&sandbox, 1);
    assert!(
        printed.contains("getAircraft: result tokens")
            && printed.contains("field data.status.code is new"),
        "{printed}"
    );

    let suite = sandbox.read("my-api/suite.yaml");
    let tolerate =
        |share: &str| sandbox.write("my-api/suite.yaml", format!("{suite}\ntolerance: {share}\n"));
    tolerate("1%");
    check(&sandbox, 1);
    tolerate("50%");
    assert!(check(&sandbox, 0).contains("to within 50.0%"));
    script(&sandbox, &format!("{}, {}", aircraft("model"), aircraft("homeBase")));
    assert!(check(&sandbox, 1).contains("calls 1 → 2"));
}

#[test]
fn a_failing_run_writes_no_budget() {
    let sandbox = budgeted("");
    let before = sandbox.read(BUDGET);
    sandbox.write(SCRIPT, "version: 1\ncalls: [{tool: getFlight, arguments: {id: FL-0000}}]");
    let printed = sandbox.toolcost("budget update --suite my-api").exits(1).stdout;
    assert!(printed.contains("gate on rest") && printed.contains("FL-0000"), "{printed}");
    assert_eq!(sandbox.read(BUDGET), before);
}

#[test]
fn figures_do_not_depend_on_the_environment_or_on_how_the_file_was_saved() {
    let sandbox = budgeted("");
    let budget = sandbox.read(BUDGET);
    sandbox.write(BUDGET, format!("\u{feff}# Ours.\n{budget}").replace('\n', "\r\n"));
    sandbox.write(".env", "PAYLOAD_PROFILE=fat\nTASKS=delayed\nMODEL=claude-haiku-4-5\n");
    sandbox.toolcost("budget update --suite my-api").env("TZ", "Pacific/Chatham").exits(0);
    assert_eq!(sandbox.read(BUDGET), budget);
}

#[test]
fn a_budget_that_is_missing_edited_newer_or_another_suites_is_refused() {
    assert!(Sandbox::new().toolcost("budget check").exits(2).stderr.contains("budget update"));
    let sandbox = budgeted("");
    let budget = sandbox.read(BUDGET);
    for (from, to, code, cause) in [
        ("version: 2", "version: 3", 2, "upgrade toolcost"),
        ("suite: my-api", "suite: other", 2, "is the budget of the suite \"other\""),
        ("baseline:", "basline:", 2, "basline"),
        ("ratio: 1", "ratio: 2", 1, "a ratio is not"),
        (
            "data.gate:",
            "data.door:",
            1,
            "the same tokens, but field data.door is gone, field data.gate is new",
        ),
    ] {
        sandbox.write(BUDGET, budget.replace(from, to));
        let printed = check(&sandbox, code);
        assert!(printed.contains(cause), "{printed}");
    }
}

#[cfg(unix)]
#[test]
fn the_github_action_passes_on_the_exit_code_and_writes_the_output_as_text() {
    let sandbox = budgeted("");
    let action = |suite: &str, code: i32| {
        let folder = std::path::Path::new(crate::support::TOOLCOST).parent().unwrap();
        let summary = sandbox.write("summary.md", "");
        let mut step = sandbox.command(repository(".github/budget-check"));
        step.env("PATH", format!("{}:/usr/bin:/bin", folder.display()));
        step.envs([("BUDGET_SUITE", suite), ("BUDGET_FILE", "")]);
        let log = step.env("GITHUB_STEP_SUMMARY", summary).exits(code).stdout;
        assert!(log.starts_with("::stop-commands::"), "{log}");
        sandbox.read("summary.md")
    };
    assert!(action("my-api", 0).contains("The budget holds"));

    script(&sandbox, "{tool: getFlight, arguments: {id: FL-1502, fields: [gate]}}");
    let summary = action("my-api", 1);
    assert!(summary.contains("check failed") && summary.contains("calls 1 → 2"), "{summary}");

    let summary = action("no such\n# folder", 2);
    assert!(summary.contains("could not be checked") && !summary.contains("\n# "), "{summary}");
}
