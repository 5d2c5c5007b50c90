//! Claude Code's `stream-json` output.

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::bill::{assert_close, usd};
use crate::support::transcript::{HIDDEN_TOKENS, RATES, Transcript, cost, lines, simple};

#[test]
fn the_totals_are_the_closing_figures_and_their_stated_cost_is_ignored() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    sandbox.write("out.txt", lines(&transcript.stream()));
    let bill = sandbox.bill("out.txt");
    assert_eq!((bill.usage(), bill.calls()), (transcript.usage, 2));
    assert_close(usd(&bill.0), cost(transcript.usage));
    assert!(usd(bill.part("model's output")) >= transcript.usage[3] as f64 * RATES[3]);
    assert_eq!(bill.findings("idle_server")[0]["server"], "wiki");
    assert!(bill.findings("idle_server")[0]["cost_usd"].is_null());
}

#[test]
fn a_call_on_a_damaged_line_is_in_the_total_as_unknown_and_makes_no_server_idle() {
    let (sandbox, mut transcript) = (Sandbox::new(), Transcript::new("a"));
    transcript.ask("Go.").call("mcp__wiki__search", json!({}), "Nothing.").say("None.");
    let stream = transcript.stream();
    sandbox.write("a.jsonl", lines(&stream[..1]) + "{\"type\": oops}\n" + &lines(&stream[3..]));
    let bill = sandbox.bill("a.jsonl");
    assert_eq!((bill.usage(), bill.calls()), (transcript.usage, 1));
    assert!(bill.part("unknown")["tokens"].as_u64().unwrap() >= HIDDEN_TOKENS);
    assert_eq!(bill.findings("idle_server").len(), 0);
}

#[test]
fn a_stream_with_no_closing_figures_says_that_its_output_is_missing() {
    let (sandbox, stream) = (Sandbox::new(), simple("a").stream());
    sandbox.write("a.jsonl", lines(&stream[..stream.len() - 1]));
    assert!(sandbox.bill("a.jsonl").notes().contains("too low: for 2 calls"));
}

#[test]
fn a_stream_beside_its_file_on_disk_adds_nothing() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    sandbox.write("p/a.jsonl", transcript.text());
    sandbox.write("p/0-stream.jsonl", lines(&transcript.stream()));
    assert_eq!(sandbox.bill("p").usage(), transcript.usage);
}

#[test]
fn closing_figures_that_run_on_over_several_prompts_are_counted_once() {
    let (sandbox, mut transcript) = (Sandbox::new(), simple("a"));
    let first = transcript.stream();
    let second = transcript.ask("More?").say("No more.").stream();
    sandbox.write("a.jsonl", lines(&first) + &lines(&second[first.len() - 1..]));
    assert_eq!(sandbox.bill("a.jsonl").usage(), transcript.usage);
}

#[test]
fn a_model_that_only_the_closing_figures_name_is_billed_at_its_own_price() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    let mut stream = transcript.stream();
    stream.last_mut().unwrap()["modelUsage"]["claude-sonnet-4-6[1m]"] =
        json!({"inputTokens": 1000, "outputTokens": 100});
    sandbox.write("a.jsonl", lines(&stream));
    assert_close(usd(sandbox.bill("a.jsonl").named("models", "claude-sonnet-4-6")), 0.003 + 0.0015);
}

#[test]
fn the_same_lines_as_one_array_give_the_same_bill() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    let array = Value::from(transcript.stream());
    for text in [format!("{array}"), format!("{array:#}")] {
        sandbox.write("a.json", text);
        assert_eq!(sandbox.bill("a.json").usage(), transcript.usage);
    }
}

#[test]
fn what_the_file_on_disk_lacks_comes_from_the_stream() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    let mut stream = transcript.stream();
    stream.last_mut().unwrap()["modelUsage"]["claude-sonnet-4-6"] =
        json!({"inputTokens": 1000, "outputTokens": 100});
    sandbox.write("p/stream.jsonl", lines(&stream));
    let whole = sandbox.bill("p").usage();
    for kept in 1..=transcript.lines.len() {
        sandbox.write("p/a.jsonl", lines(&transcript.lines[..kept]));
        assert_eq!(sandbox.bill("p").usage(), whole, "with {kept} lines on disk");
    }
}

#[test]
fn a_stream_that_was_appended_to_itself_is_billed_once() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    sandbox.write("a.jsonl", lines(&transcript.stream()).repeat(2));
    assert_eq!(sandbox.bill("a.jsonl").usage(), transcript.usage);
}
