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
        none.replace('\n', " ")
            .contains("match nothing. The files hold 3 other calls, the last on")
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
    let screen = sandbox.toolcost("bill p").exits(0).stdout;
    let opening = screen.lines().find(|line| line.starts_with("Opening context")).unwrap();
    assert!(
        screen.starts_with("10,") && screen.contains(" tokens on ") && opening.contains(" 10,000 "),
        "{screen}"
    );
    let command = screen.lines().last().unwrap().trim().strip_prefix("toolcost bill ").unwrap();
    let command =
        command.replace("INPUT,OUTPUT,CACHE_READ,CACHE_WRITE,CACHE_WRITE_1H", "1,5,0.1,1.25");
    assert_close(usd(&sandbox.bill(&command).0), cost(own.usage));

    sandbox.write("p/a.jsonl", simple("a").text());
    let bill = sandbox.bill("p");
    assert_close(usd(&bill.0), cost(simple("a").usage));
    assert!(
        bill.tool("probe")["cost_usd"].is_null()
            && bill.named("models", "our-own")["cost_usd"].is_null()
    );
    assert!(
        bill.notes().contains("leave out 2 calls to our-own")
            && bill.notes().contains("--price our-own=")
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
        ("p --compare", "--since"),
        ("p --price our-own=2", "MODEL=INPUT,OUTPUT"),
        ("p --out bill.html", "names a folder"),
        ("p --model haiku", "claude-haiku-4-5"),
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

#[test]
fn a_time_with_only_its_hour_is_that_hour_and_a_wrong_zone_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("a.jsonl", simple("a").text());
    assert_eq!(
        [8, 10].map(|hour| sandbox.bill(&format!("a.jsonl --since 2026-03-14T{hour:02}")).calls()),
        [2, 0]
    );
    let refused = sandbox.toolcost("bill a.jsonl").env("TZ", "Europe/Pariss").exits(2);
    assert!(refused.stderr.contains("TZ names no time zone"), "{}", refused.stderr);
}

#[test]
fn a_busier_period_with_smaller_results_costs_more_in_all_and_less_for_each_call() {
    let sandbox = Sandbox::new();
    let mut costs = [0.0; 3];
    for (name, period, records) in [("old", 0, 40), ("a", 1, 40), ("b", 2, 2), ("c", 2, 2)] {
        let mut one = Transcript::new(name);
        one.time += jiff::SignedDuration::from_hours(24 * 7 * period as i64);
        let page = crate::support::transcript::issues(0, records);
        one.ask("Go.").call("mcp__tracker__list_issues", json!({}), &page).say("Done.");
        sandbox.write(&format!("p/{name}.jsonl"), one.text());
        costs[period] += cost(one.usage);
    }
    let flags = "p --since 2026-03-28 --until 2026-04-03 --compare";
    let bill = sandbox.bill(flags);
    let previous = &bill.0["previous"];
    assert_eq!(
        (&previous["calls"], &previous["selection"]["since"]),
        (&json!(2), &json!("2026-03-21T00:00:00"))
    );
    assert!(costs[2] > costs[1]);
    for (figures, all, calls) in [(previous, costs[1], 2.0), (&bill.0, costs[2], 4.0)] {
        assert_close(usd(figures), all);
        assert_close(figures["cost_per_call_usd"].as_f64().unwrap(), all / calls);
        assert_close(figures["cost_per_conversation_usd"].as_f64().unwrap(), all / calls * 2.0);
    }
    let screen = sandbox.toolcost(&format!("bill {flags}")).env("TZ", "UTC").exits(0).stdout;
    let less =
        format!("Each model call cost {:.0}% less", 100.0 - 100.0 * costs[2] / 2.0 / costs[1]);
    assert!(screen.contains(&less), "{screen}");
    for name in ["Tool results", "Server tracker", "Results of tracker/list_issues"] {
        assert!(
            screen.lines().any(|line| line.contains(name) && line.ends_with("% less")),
            "{screen}"
        );
    }
}
