//! How a call's cost is shared among what it carried.

use serde_json::json;

use crate::support::Sandbox;
use crate::support::bill::{assert_close, assert_near, usd};
use crate::support::transcript::{HIDDEN_TOKENS, RATES, Transcript, cost, issues, simple, tokens};

const READ: f64 = RATES[1];
const WRITE: f64 = RATES[2];

fn bill_of(transcript: &Transcript) -> crate::support::bill::Bill {
    let sandbox = Sandbox::new();
    sandbox.write("a.jsonl", transcript.text());
    let bill = sandbox.bill("a.jsonl");
    assert_eq!(bill.usage(), transcript.usage);
    assert_close(usd(&bill.0), cost(transcript.usage));
    bill
}

#[test]
fn a_result_costs_its_write_and_every_later_read() {
    let mut transcript = simple("a");
    transcript.ask("Thanks.").say("Fine.").ask("Bye.").say("Bye.");
    let bill = bill_of(&transcript);
    let (tool, size) = (bill.tool("list_issues"), tokens(&issues(0, 20)) as f64);
    assert_near(tool["result_tokens"].as_f64().unwrap(), size, 0.005);
    assert_near(usd(tool), size * (WRITE + 2.0 * READ), 0.005);
    assert_near(tool["carrying_usd"].as_f64().unwrap(), size * 2.0 * READ, 0.02);
    assert_eq!((&tool["server"], &tool["calls"]), (&json!("tracker"), &json!(1)));
    assert_close(usd(bill.named("servers", "tracker")), usd(tool));
}

#[test]
fn what_the_transcript_does_not_show_is_opening_context_and_no_part_is_said_to_be_free() {
    let bill = bill_of(&simple("a"));
    assert_eq!(
        (usd(bill.part("unknown")), &bill.0["opening"][0]["kind"]),
        (0.0, &json!("not_itemised"))
    );
    assert_close(usd(bill.part("opening context")), HIDDEN_TOKENS as f64 * (WRITE + READ));
    assert!(
        bill.part("system prompt")["cost_usd"].is_null()
            && bill.part("system prompt")["is_partial"] == true
    );
    assert!(bill.part("tool definitions")["cost_usd"].is_null());
    assert!(bill.named("servers", "tracker")["definitions_usd"].is_null());
}

#[test]
fn growth_that_nothing_explains_is_not_spread_over_the_results() {
    let mut transcript = Transcript::new("a");
    transcript.ask("Go.").call("mcp__tracker__list_issues", json!({}), &issues(0, 2));
    transcript.size += 3000;
    let bill = bill_of(transcript.say("Done."));
    assert_near(
        bill.tool("list_issues")["result_tokens"].as_f64().unwrap(),
        tokens(&issues(0, 2)) as f64,
        0.05,
    );
    assert_near(bill.part("unknown")["tokens"].as_f64().unwrap(), 3000.0, 0.01);
}

#[test]
fn parallel_results_divide_their_turn_by_size() {
    let (small, large) = (issues(0, 5), issues(5, 40));
    let mut transcript = Transcript::new("a");
    transcript.ask("Go.").calls(&[("small", json!({}), &small), ("large", json!({}), &large)]);
    let bill = bill_of(transcript.say("Done."));
    assert_near(usd(bill.tool("small")), tokens(&small) as f64 * WRITE, 0.1);
    assert_near(usd(bill.tool("large")), tokens(&large) as f64 * WRITE, 0.02);
}

#[test]
fn compaction_ends_the_carrying() {
    let mut transcript = simple("a");
    let before = usd(bill_of(&transcript).tool("list_issues"));
    transcript
        .compact("We found issue 7003.")
        .ask("And now?")
        .say("Nothing.")
        .ask("Sure?")
        .say("Yes.");
    assert_close(usd(bill_of(&transcript).tool("list_issues")), before);
}

#[test]
fn results_that_were_cleared_without_a_trace_are_no_longer_charged() {
    let mut transcript = simple("a");
    let before = usd(bill_of(&transcript).tool("list_issues"));
    transcript.size -= tokens(&issues(0, 20)) * 3 / 4;
    transcript.cached = HIDDEN_TOKENS;
    transcript.ask("And now?").say("Nothing.");
    assert_close(usd(bill_of(&transcript).tool("list_issues")), before);
}

#[test]
fn thinking_is_the_models_output_and_its_removal_costs_the_results_nothing() {
    let mut transcript = Transcript::new("a");
    let blocks =
        [json!({"type": "thinking", "thinking": ""}), json!({"type": "text", "text": "Hm."})];
    transcript.ask("Go.").reply(&blocks, 4000).ask("On.");
    transcript.call("list", json!({}), &issues(0, 20)).say("Done.");
    transcript.size -= 3998;
    transcript.cached = HIDDEN_TOKENS;
    let bill = bill_of(transcript.ask("Again.").say("Done."));
    assert_near(usd(bill.tool("list")), tokens(&issues(0, 20)) as f64 * 2.0 * WRITE, 0.01);
    assert_near(
        bill.part("opening context")["tokens"].as_f64().unwrap(),
        4.0 * HIDDEN_TOKENS as f64,
        0.001,
    );
}

#[test]
fn an_image_takes_the_growth_that_its_text_does_not() {
    let mut transcript = Transcript::new("a");
    transcript.ask("Look.").call("screenshot", json!({}), "");
    transcript.lines.last_mut().unwrap()["message"]["content"][0]["content"] =
        json!([{"type": "image", "source": {"type": "base64", "data": "QUJD".repeat(50_000)}}]);
    transcript.size += 1500;
    let bill = bill_of(transcript.say("A cat."));
    assert_near(bill.tool("screenshot")["result_tokens"].as_f64().unwrap(), 1500.0, 0.01);
}

#[test]
fn a_recorded_prefix_is_split_by_tool_and_leaves_nothing_unknown() {
    let (long, system) = ("Searches the wiki for a page. ".repeat(100), "Be brief. ".repeat(200));
    let mut transcript = Transcript::new("a");
    transcript.shape(&system, &[("mcp__wiki__search", &long), ("Bash", "Runs.")]);
    let bill = bill_of(transcript.ask("Go.").say("Done.").ask("More.").say("No."));
    assert_eq!(bill.part("unknown")["cost_usd"], 0.0);
    assert_near(usd(bill.part("system prompt")), tokens(&system) as f64 * (WRITE + READ), 0.01);
    let definition = bill.tool("search")["definition_usd"].as_f64().unwrap();
    assert_near(definition, tokens(&long) as f64 * (WRITE + READ), 0.05);
    assert_close(usd(bill.named("servers", "wiki")), definition);
}

#[test]
fn the_growth_after_a_tool_search_belongs_to_the_definitions_that_it_loaded() {
    let mut transcript = Transcript::new("a");
    transcript.ask("Go.").call("ToolSearch", json!({}), "");
    transcript.lines.last_mut().unwrap()["message"]["content"][0]["content"] =
        json!([{"type": "tool_reference", "tool_name": "mcp__wiki__search"}]);
    transcript.size += 800;
    let bill = bill_of(transcript.say("Done."));
    assert_near(bill.tool("search")["definition_usd"].as_f64().unwrap(), 800.0 * WRITE, 0.01);
}

#[test]
fn a_result_that_was_sent_shorter_than_it_is_recorded_takes_nothing_from_earlier_ones() {
    let mut transcript = simple("a");
    transcript.ask("More.").call("cut", json!({}), &issues(0, 100));
    transcript.size -= tokens(&issues(0, 100)) - 200;
    let bill = bill_of(transcript.say("Done."));
    assert!(bill.tool("cut")["result_tokens"].as_u64().unwrap() < 300);
    assert_near(
        usd(bill.tool("list_issues")),
        tokens(&issues(0, 20)) as f64 * (WRITE + 2.0 * READ),
        0.01,
    );
}

#[test]
fn a_reminder_at_the_end_of_a_result_is_the_agents() {
    let reminder = format!("<system-reminder>{}</system-reminder>", "Mind the time. ".repeat(50));
    let mut transcript = Transcript::new("a");
    transcript.ask("Go.").call("Read", json!({}), &format!("one line\n\n{reminder}\n{reminder}\n"));
    let bill = bill_of(transcript.say("Done."));
    assert!(bill.tool("Read")["result_tokens"].as_u64().unwrap() < 5);
    assert_near(usd(bill.part("system prompt")), 2.0 * tokens(&reminder) as f64 * WRITE, 0.02);
}

#[test]
fn a_result_is_free_only_if_no_call_came_after_it() {
    let (sandbox, mut transcript) = (Sandbox::new(), simple("a"));
    transcript.lines.last_mut().unwrap()["message"]["usage"].take();
    sandbox.write("no-usage.jsonl", transcript.text());
    assert_eq!(sandbox.bill_rows("no-usage.jsonl")[0]["cost_usd"], "");
    transcript.lines.pop();
    sandbox.write("last.jsonl", transcript.text());
    assert_eq!(sandbox.bill_rows("last.jsonl")[0]["cost_usd"], "0");
}

#[test]
fn after_compaction_only_as_much_as_the_first_call_held_is_opening_context() {
    let mut transcript = simple("a");
    transcript.compact("Listed.").size += 2000;
    let bill = bill_of(transcript.say("Done."));
    let tokens = |part| bill.part(part)["tokens"].as_f64().unwrap();
    assert_near(tokens("opening context"), 3.0 * HIDDEN_TOKENS as f64, 0.001);
    assert_near(tokens("unknown"), 2000.0, 0.01);
}

#[test]
fn the_opening_lists_built_in_tools_each_server_instruction_files_and_skills() {
    let (mut transcript, words) = (Transcript::new("a"), |count| "word ".repeat(count));
    transcript.shape(&words(500), &[("Bash", &words(4000)), ("mcp__wiki__search", &words(3000))]);
    for (kind, text) in [("instructions", words(2000)), ("skill_listing", words(1000))] {
        transcript.size += tokens(&text);
        transcript.push(json!({"type": "attachment", "attachment": {"type": kind}, "rendered": [{"content": text}]}));
    }
    let bill = bill_of(transcript.ask("Go.").say("Done."));
    let kinds: Vec<_> =
        bill.list("opening").iter().map(|row| row["kind"].as_str().unwrap()).collect();
    assert_eq!(kinds, ["built_in_tools", "server", "instruction_files", "skills", "system_prompt"]);
    assert_eq!(bill.0["opening"][1]["server"], "wiki");
    assert_near(usd(&bill.0["opening"][2]), tokens(&words(2000)) as f64 * WRITE, 0.02);
    let parts = usd(bill.part("system prompt")) + usd(bill.part("tool definitions"));
    assert_close(bill.list("opening").iter().map(usd).sum(), parts);
}
