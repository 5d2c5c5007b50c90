//! Each change's saving, worked out by hand at Haiku's dollars per million tokens: 1 for fresh
//! input, 0.1 for a read, 1.25 for a write, 2 for a write that lasts an hour, and 5 for output.

use jiff::SignedDuration;
use serde_json::{Value, json};
use toolcost_proxy::{Counter, WireFormat};

use crate::support::bill::{assert_close, assert_near};
use crate::support::transcript::{MODEL, Transcript, tokens};
use crate::support::{Launch, Sandbox};

/// The minutes since the call before, and the thousands of tokens read and written.
type Call = (i64, u64, u64);

fn conversation(calls: &[Call], lasts_an_hour: bool) -> Transcript {
    let mut transcript = Transcript::new("a");
    for (at, (minutes, read, written)) in calls.iter().enumerate() {
        transcript.time += SignedDuration::from_mins(*minutes);
        let usage = json!({"input_tokens": 0, "output_tokens": 0, "cache_read_input_tokens": read * 1000,
            "cache_creation_input_tokens": written * 1000,
            "cache_creation": {"ephemeral_1h_input_tokens": if lasts_an_hour { written * 1000 } else { 0 }}});
        transcript.ask("Go.").push(json!({"type": "assistant", "message": {"id": format!("m{at}"), "model": MODEL, "usage": usage}}));
    }
    transcript
}

/// The saving in millionths of a dollar, and the action.
fn change(transcripts: &[&Transcript], kind: &str) -> Option<(f64, String)> {
    let sandbox = Sandbox::new();
    for (at, transcript) in transcripts.iter().enumerate() {
        sandbox.write(&format!("p/{at}.jsonl"), transcript.text());
    }
    let found = sandbox.bill("p").findings(kind).first().copied()?.clone();
    let action = found["action"].as_str()?.to_owned();
    if let Some(arguments) = action.strip_prefix("toolcost ") {
        assert!(sandbox.toolcost(arguments).exits(0).stdout.contains("Wrote trim.yaml"));
    }
    Some((found["saving_usd"].as_f64().unwrap() * 1e6, action))
}

#[test]
fn a_longer_lifetime_saves_the_miss_less_the_higher_price_of_every_write() {
    let paused = conversation(&[(0, 0, 50), (30, 0, 51)], false);
    let (saving, action) = change(&[&paused], "cache_lifetime").unwrap();
    assert_close(saving, (62_500.0 + 63_750.0) - (100_000.0 + 5_000.0 + 2_000.0));
    assert_eq!(action, r#""promptCacheTtl": "1h""#);
}

#[test]
fn a_longer_lifetime_that_would_lose_money_is_not_advised() {
    // The miss costs 11,500 and the higher price of writes 45,000. After two hours the cache is gone anyway.
    for calls in [[(0, 0, 10), (30, 0, 60)], [(0, 0, 50), (120, 0, 51)]] {
        assert_eq!(change(&[&conversation(&calls, false)], "cache_lifetime"), None);
    }
    // The setting does not reach sub-agents.
    let mut sub_agent = conversation(&[(0, 0, 50), (30, 0, 51)], false);
    sub_agent.lines.iter_mut().for_each(|line| line["isSidechain"] = true.into());
    assert_eq!(change(&[&sub_agent], "cache_lifetime"), None);
}

#[test]
fn the_lifetime_that_the_latest_conversation_already_has_is_not_advised() {
    let paused = conversation(&[(0, 0, 50), (30, 0, 51)], false);
    let mut later = conversation(&[(600, 0, 5), (30, 5, 1)], true);
    for line in later.lines.iter_mut().filter(|line| line["type"] == "assistant") {
        line["message"]["id"] = format!("later-{}", line["message"]["id"]).into();
    }
    later.lines.iter_mut().for_each(|line| line["sessionId"] = "later".into());
    assert_eq!(change(&[&paused, &later], "cache_lifetime"), None);
}

#[test]
fn a_shorter_lifetime_pays_only_without_pauses() {
    let steady = conversation(&[(0, 0, 50), (1, 50, 1)], true);
    let (saving, action) = change(&[&steady], "cache_lifetime").unwrap();
    assert_close(saving, 51_000.0 * (2.0 - 1.25));
    assert_eq!(action, r#""promptCacheTtl": "5m""#);
    assert_eq!(change(&[&conversation(&[(0, 0, 50), (30, 50, 1)], true)], "cache_lifetime"), None);
}

#[test]
fn compacting_earlier_is_charged_its_summary_and_its_reading_again() {
    let going_on_for = |calls| {
        conversation(&[vec![(0, 0, 20), (0, 20, 60)], vec![(0, 80, 0); calls]].concat(), false)
    };
    // The summary is 5,000 tokens of output. Four calls then read 20, 25, 30 and 35 thousand, each
    // writes 5,000, and three have 150 of output. Every later call reads 40,000 fewer.
    let own_costs = 25_000.0 + 11_000.0 + 4.0 * 6_250.0 + 3.0 * 750.0;
    let (saving, action) = change(&[&going_on_for(100)], "late_compaction").unwrap();
    assert_close(saving, 100.0 * 4_000.0 - own_costs);
    assert_eq!(action, r#""autoCompactWindow": 100000"#);
    assert_eq!(change(&[&going_on_for(15)], "late_compaction"), None);
}

#[test]
fn only_tools_and_servers_that_no_conversation_called_are_advised_away() {
    let about = "Does one thing well. ".repeat(200);
    let names = ["Workflow", "Write", "mcp__wiki__search", "mcp__mail__send", "mcp__mail__list"];
    let [mut idle, mut busy] = ["idle", "busy"].map(Transcript::new);
    let tools = names.map(|name| (name, about.as_str()));
    idle.shape("Hi.", &tools).ask("Go.").say("Done.");
    busy.shape("Hi.", &tools).ask("Go.").call("mcp__mail__list", json!({}), "None.").say("Done.");
    // Each conversation writes a definition once, and the second call reads it.
    let counter = Counter::of(MODEL, WireFormat::Messages);
    let cost =
        |name| counter.tool(name, &about, &json!({"type": "object"})) as f64 * (2.0 * 1.25 + 0.1);

    let (saving, action) = change(&[&idle, &busy], "idle_server").unwrap();
    assert_near(saving, cost("mcp__wiki__search"), 0.001);
    assert_eq!(action, r#""permissions": {"deny": ["mcp__wiki"]}"#);
    let (saving, action) = change(&[&idle, &busy], "idle_tools").unwrap();
    assert_near(saving, cost("Workflow") + cost("mcp__mail__send"), 0.001);
    assert_eq!(action, r#""permissions": {"deny": ["mcp__mail__send", "Workflow"]}"#);
}

#[test]
fn trimming_saves_the_field_less_its_notice_and_the_added_tool() {
    let page = |records: usize, has_body: bool| {
        let record = |at| match has_body {
            true => {
                json!({"id": at, "title": format!("Valve {at} sticks"), "body": format!("Line {at} leaks at the second pump. ").repeat(40)})
            }
            false => json!({"id": at, "title": format!("Valve {at} sticks")}),
        };
        (0..records).map(record).collect::<Value>().to_string()
    };
    let conversations = |records, idle_turns| {
        ["a", "b"].map(|name| {
            let mut one = Transcript::new(name);
            for _ in 0..idle_turns {
                one.ask("Wait.").say("Waiting.");
            }
            one.ask("Go.")
                .call("mcp__tracker__list", json!({}), &page(records, true))
                .say("Valve 1 sticks");
            one
        })
    };
    let (saving, action) = change(&conversations(20, 0).each_ref(), "untrimmed_server").unwrap();
    // The bodies are written once. So is a notice of 30 tokens, and a tool of about 100 is sent twice.
    let bodies = (tokens(&page(20, true)) - tokens(&page(20, false))) as f64;
    assert_near(saving, 2.0 * ((bodies - 30.0) * 1.25 - 200.0), 0.03);
    assert_eq!(action, "toolcost trim p --server tracker");
    // Here the added tool is carried through 200 calls, for 700 tokens that come at the end.
    assert_eq!(change(&conversations(2, 200).each_ref(), "untrimmed_server"), None);
}

#[test]
fn a_miss_is_no_pause_if_the_prefix_changed_and_a_side_call_does_not_keep_the_cache_alive() {
    let mut changed = conversation(&[(0, 0, 50), (30, 0, 51)], false);
    for (at, hash) in [(2, "b"), (0, "a")] {
        let shape = json!({"type": "api-request-shape", "sessionId": "a", "shapeHash": hash, "shape": {"system": hash}});
        changed.lines.splice(at..at, [shape, json!({"type": "api-request", "shapeHash": hash})]);
    }
    assert_eq!(change(&[&changed], "cache_lifetime"), None);

    let mut paused = conversation(&[(0, 0, 50), (30, 50, 1)], true);
    let came = json!({"usage": {"input_tokens": 200, "output_tokens": 1}});
    let attachment = json!({"type": "model_call", "sent": {"model": MODEL}, "came": came});
    paused.lines.insert(3, json!({"type": "attachment", "uuid": "side", "attachment": attachment}));
    assert_eq!(change(&[&paused], "cache_lifetime"), None);
}

#[test]
fn a_server_that_another_project_calls_stays_and_a_compaction_before_the_period_is_not_free() {
    let sandbox = Sandbox::new();
    let [mut shop, mut blog] = ["shop", "blog"].map(Transcript::new);
    blog.project = "/home/me/blog".into();
    shop.shape("Hi.", &[("mcp__wiki__search", "Searches.")]).ask("Go.").say("Done.");
    blog.ask("Go.").call("mcp__wiki__search", json!({}), "None.").say("Done.");
    sandbox.write("p/shop.jsonl", shop.text());
    sandbox.write("p/blog.jsonl", blog.text());
    assert!(sandbox.bill("p --project shop").findings("idle_server")[0]["action"].is_null());

    sandbox
        .write("long.jsonl", conversation(&[(0, 0, 20), (0, 20, 60), (1440, 80, 0)], false).text());
    assert_eq!(sandbox.bill("long.jsonl --since 2026-03-15").findings("late_compaction").len(), 0);
}
