//! Which calls are billed, and at what prices.

use serde_json::json;

use crate::support::bill::{assert_close, assert_near, usd};
use crate::support::transcript::{RATES, Transcript, cost, issues, simple, tokens};
use crate::support::{Launch, Sandbox};

/// Three conversations: a day apart, and the last in another project.
fn three() -> (Sandbox, f64) {
    let sandbox = Sandbox::new();
    for (at, project) in
        ["/home/me/shop", "/home/me/shop/api", "/home/me/Shopping"].into_iter().enumerate()
    {
        let mut transcript = Transcript::new(&at.to_string());
        transcript.time += jiff::SignedDuration::from_hours(24 * at as i64);
        transcript.project = project.into();
        sandbox.write(&format!("p/{at}.jsonl"), transcript.ask("Hello.").say("Hello.").text());
    }
    let each = usd(&sandbox.bill("p/0.jsonl").0);
    (sandbox, each)
}

#[test]
fn days_and_projects_choose_calls() {
    let (sandbox, each) = three();
    for (flags, calls) in [
        ("--since 2026-03-15", 2),
        ("--until 2026-03-15", 2),
        ("--since 2026-03-15 --until 2026-03-15", 1),
        ("--since 2026-03-14T12:00+02:00 --until 2026-03-16T08:00", 1),
        ("--since 5000w", 3),
        ("--project shop", 3),
        ("--project shopping --project api", 2),
        ("--project /home/me/shop", 2),
    ] {
        let bill = sandbox.bill(&format!("p {flags}"));
        assert_eq!(
            (bill.calls(), &bill.0["left_out"]["calls_not_selected"]),
            (calls, &json!(3 - calls)),
            "{flags}"
        );
        assert_close(usd(&bill.0), each * calls as f64);
    }
    let none = sandbox.toolcost("bill p --project nothing").exits(0).stdout;
    assert!(
        none.contains("match nothing. The files hold 3 other calls, the last on")
            && !none.contains('$'),
        "{none}"
    );
}

#[test]
fn days_are_those_of_the_users_time_zone() {
    let printed =
        three().0.toolcost("bill p/0.jsonl").env("TZ", "Pacific/Honolulu").exits(0).stdout;
    assert!(printed.contains("on 2026-03-13"), "{printed}");
}

#[test]
fn a_period_pays_for_carrying_a_result_from_before_it() {
    let (sandbox, mut transcript) = (Sandbox::new(), simple("a"));
    transcript.time += jiff::SignedDuration::from_hours(24);
    sandbox.write("a.jsonl", transcript.ask("More?").say("No.").text());
    let bill = sandbox.bill("a.jsonl --since 2026-03-15");
    assert_near(usd(bill.tool("list_issues")), tokens(&issues(0, 20)) as f64 * RATES[1], 0.02);
    assert_eq!(bill.tool("list_issues")["calls"], 0);
}

#[test]
fn another_models_prices_apply_to_the_same_tokens() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    sandbox.write("a.jsonl", transcript.text());
    let bill = sandbox.bill("a.jsonl --model claude-sonnet-4-6");
    assert_close(usd(&bill.0), 3.0 * cost(transcript.usage));
    assert!(bill.notes().contains("at the prices of claude-sonnet-4-6"));
    let [fresh, read, written, output] = transcript.usage.map(|tokens| tokens as f64 / 1e6);
    assert_close(
        usd(&sandbox.bill("a.jsonl --model gpt-5.2").0),
        (fresh + written) * 1.75 + read * 0.175 + output * 14.0,
    );
}

#[test]
fn a_model_with_no_price_has_its_tokens_a_blank_cost_and_a_remedy() {
    let (sandbox, mut own) = (Sandbox::new(), Transcript::new("own"));
    own.model = "our-own";
    sandbox.write(
        "p/own.jsonl",
        own.ask("Go.").call("probe", json!({}), "A result.").say("Done.").text(),
    );
    assert!(sandbox.bill("p").0["cost_usd"].is_null());
    assert!(sandbox.toolcost("bill p").exits(0).stdout.starts_with("An unknown cost"));

    sandbox.write("p/a.jsonl", simple("a").text());
    let bill = sandbox.bill("p");
    assert_close(usd(&bill.0), cost(simple("a").usage));
    assert!(
        bill.tool("probe")["cost_usd"].is_null()
            && bill.named("models", "our-own")["cost_usd"].is_null()
    );
    assert!(
        bill.notes().contains("leave out 2 calls to our-own") && bill.notes().contains("--prices")
    );

    let rates = "{input: 1, output: 5, cache_read: 0.1, cache_write: 1.25}";
    sandbox.write(
        "prices.yaml",
        format!("{{version: 1, as_of: 2026-01-01, models: {{our-own: {{usd: {rates}}}}}}}"),
    );
    assert_close(
        usd(sandbox.bill("p --prices prices.yaml").named("models", "our-own")),
        cost(own.usage),
    );
}

#[test]
fn a_bad_flag_is_refused_with_its_remedy() {
    let (sandbox, _) = three();
    for (flags, remedy) in [
        ("p --since tuesday", "2026-03-14"),
        ("p --since 2026-03-16 --until 2026-03-14", "must come before"),
        ("p --since 1m", "1mo"),
        ("p --out bill.html", "names a folder"),
        ("p --model haiku", "have one: claude-haiku"),
        ("p --model nobody", "--prices"),
        ("missing.jsonl", "cannot open missing.jsonl"),
        ("", "name a file or a folder"),
    ] {
        let stderr = sandbox.toolcost(&format!("bill {flags}")).exits(2).stderr;
        assert!(stderr.contains(remedy), "{stderr}");
    }
}

#[test]
fn with_no_path_it_reads_the_usual_folders_and_names_them() {
    let sandbox = Sandbox::new();
    sandbox.write("../home/.claude/projects/p/a.jsonl", simple("a").text());
    sandbox
        .write("elsewhere/projects/p/b.jsonl", Transcript::new("b").ask("Hi.").say("Hi.").text());
    let printed = sandbox.toolcost("bill").exits(0);
    assert!(
        printed.stderr.contains(".claude/projects") && printed.stdout.contains("2 model calls")
    );
    assert!(printed.stdout.contains("subscription"));
    let printed = sandbox.toolcost("bill").env("CLAUDE_CONFIG_DIR", "elsewhere").exits(0);
    assert!(
        printed.stderr.contains("elsewhere/projects") && printed.stdout.contains("1 model call ")
    );
}

#[test]
fn a_large_bill_fits_one_screen() {
    let sandbox = Sandbox::new();
    for at in 0..30 {
        let mut transcript = Transcript::new(&at.to_string());
        transcript.time += jiff::SignedDuration::from_hours(24 * at);
        transcript.project = format!("/home/me/{}/{at}", "folder/".repeat(20));
        let tool = format!("mcp__server{at}__{}", "a_long_name".repeat(4));
        transcript
            .ask("Go.")
            .fail(&tool, json!({}), "No.")
            .call(&tool, json!({}), &issues(0, 5))
            .say("7003");
        sandbox.write(&format!("p/{at}.jsonl"), transcript.text() + "oops\n");
    }
    let printed = sandbox.toolcost("bill p").exits(0).stdout;
    assert!(
        printed.lines().count() <= 45 && printed.lines().all(|line| line.chars().count() <= 100),
        "{printed}"
    );
}

#[test]
fn the_bill_of_one_project_says_so_and_names_no_other() {
    let (sandbox, _) = three();
    sandbox.write("p/2.jsonl", sandbox.read("p/2.jsonl") + "oops\n");
    assert!(sandbox.bill("p").0.to_string().contains("2.jsonl"));
    let bill = sandbox.bill("p --project api");
    assert!(bill.notes().contains("Only calls in projects that match api."));
    assert!(!bill.0.to_string().contains("2.jsonl") && !bill.0.to_string().contains("Shopping"));
}
