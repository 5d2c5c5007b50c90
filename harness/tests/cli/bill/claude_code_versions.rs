//! What versions of Claude Code, clouds and gateways each write in their own way.

use serde_json::{Value, json};

use crate::support::Sandbox;
use crate::support::bill::{Bill, assert_close, assert_near, usd};
use crate::support::transcript::{MODEL, RATES, Transcript, cost, lines, simple, tokens};

fn bill_of(transcripts: &[&Transcript]) -> Bill {
    let sandbox = Sandbox::new();
    for (at, transcript) in transcripts.iter().enumerate() {
        sandbox.write(&format!("p/{at}.jsonl"), lines(&transcript.lines));
    }
    sandbox.bill("p")
}

fn replies(transcript: &mut Transcript) -> impl Iterator<Item = &mut Value> {
    transcript.lines.iter_mut().filter(|line| line["type"] == "assistant")
}

#[test]
fn a_clouds_name_has_the_models_price_and_a_region_costs_a_tenth_more() {
    for (requested, factor) in [
        ("claude-haiku-4-5@20251001", 1.0),
        ("claude-haiku-4-5[1m]", 1.0),
        ("global.anthropic.claude-haiku-4-5-20251001-v1:0", 1.0),
        ("eu.anthropic.claude-haiku-4-5-20251001-v1:0", 1.1),
    ] {
        for served in [MODEL, requested] {
            let mut transcript = simple("a");
            replies(&mut transcript).for_each(|line| {
                (line["requestedModel"], line["message"]["model"]) =
                    (requested.into(), served.into())
            });
            assert_close(usd(&bill_of(&[&transcript]).0), cost(transcript.usage) * factor);
        }
    }
}

#[test]
fn replies_with_no_id_or_with_one_id_are_each_billed_once() {
    for id in [json!(null), json!(""), json!("chatcmpl-1"), json!("chatcmpl-00000000000000000000")]
    {
        let mut all = ["a", "b"].map(simple);
        for line in all.iter_mut().flat_map(replies) {
            (line["message"]["id"], line["requestId"]) = (id.clone(), Value::Null);
        }
        let bill = bill_of(&[&all[0], &all[1], &all[1].fork("c")]);
        assert_eq!(
            (bill.calls(), bill.usage()),
            (4, all[0].usage.map(|tokens| 2 * tokens)),
            "{id}"
        );
    }
}

#[test]
fn a_count_is_read_however_it_is_written_and_never_taken_for_zero() {
    let with = |count: Value| {
        let mut transcript = simple("a");
        replies(&mut transcript)
            .for_each(|line| line["message"]["usage"]["cache_read_input_tokens"] = count.clone());
        bill_of(&[&transcript])
    };
    assert_eq!([json!(1000.0), json!("1000")].map(|count| with(count).usage()[1]), [2000; 2]);
    assert!(with(json!("many")).notes().contains("leave out 2 calls"));
}

#[test]
fn a_sub_agent_inside_progress_lines_is_billed_once_and_earlier_results_are_still_carried() {
    let mut main = simple("a");
    let mut sub_agent = main.sub_agent("helper");
    sub_agent.ask("Look.").say("Found.");
    let mut plain = main.clone();
    for line in &sub_agent.lines {
        let inner = json!({"type": line["type"], "message": line["message"], "uuid": line["uuid"]});
        let data = json!({"type": "agent_progress", "agentId": "helper", "message": inner});
        main.push(json!({"type": "progress", "parentUuid": "a-0", "data": data}));
    }
    let [main, plain] = [&mut main, &mut plain].map(|one| &*one.ask("More?").say("No."));
    for bill in [bill_of(&[main]), bill_of(&[main, &sub_agent])] {
        assert_close(usd(&bill.0), cost(main.usage) + cost(sub_agent.usage));
        assert_eq!(bill.0["conversations"], 1);
        assert_close(usd(bill.tool("list_issues")), usd(bill_of(&[plain]).tool("list_issues")));
    }
}

#[test]
fn running_totals_add_only_what_no_file_of_the_conversation_shows() {
    let mut main = simple("a");
    let mut sub_agent = main.sub_agent("helper");
    sub_agent.ask("Look.").say("Found.");
    let [input, read, written, output] =
        [0, 1, 2, 3].map(|at| main.usage[at] + sub_agent.usage[at]);
    let shown = cost([input, read, written, output]);
    for (more, searches) in [(0, 0), (30_000, 2)] {
        let totals = json!({"inputTokens": input + more, "cacheReadInputTokens": read,
            "cacheCreationInputTokens": written, "outputTokens": output, "webSearchRequests": searches});
        main.lines.push(json!({"type": "cost-state", "sessionId": "a", "modelUsage": {"claude-haiku-4-5[1m]": totals}}));
        let bill = bill_of(&[&main, &sub_agent, &main, &main.fork("b")]);
        assert_close(usd(&bill.0), shown + more as f64 * RATES[0] + f64::from(searches) * 0.01);
        assert_eq!(bill.calls(), 3);
    }
}

#[test]
fn an_advisors_cost_stands_under_its_own_model() {
    let mut transcript = simple("a");
    let advice = json!({"type": "advisor_message", "model": "claude-opus-4-5", "input_tokens": 40_000, "output_tokens": 2000});
    replies(&mut transcript).last().unwrap()["message"]["usage"]["iterations"] = json!([advice]);
    let bill = bill_of(&[&transcript]);
    assert_close(usd(bill.named("models", "claude-opus-4-5")), 0.2 + 0.05);
    assert_close(usd(bill.named("models", MODEL)), cost(transcript.usage));
}

#[test]
fn an_old_versions_stub_count_is_flagged_and_its_estimate_is_not_in_the_total() {
    let text = "The valve sticks. ".repeat(50);
    for (version, stop_reason, is_stub) in
        [("2.1.42", None, true), ("2.0.76", Some("end_turn"), false), ("2.1.100", None, false)]
    {
        let mut transcript = Transcript::new("a");
        transcript.ask("Go.").reply(&[json!({"type": "text", "text": text})], 2);
        replies(&mut transcript).for_each(|line| {
            (line["version"], line["message"]["stop_reason"]) = (version.into(), stop_reason.into())
        });
        let bill = bill_of(&[&transcript]);
        assert_close(usd(&bill.0), cost(transcript.usage));
        assert_eq!(bill.notes().contains("too low: for 1 call"), is_stub, "{version}");
        let estimate = bill.0["left_out"]["missing_output_usd"].as_f64().unwrap_or(0.0);
        assert_near(
            estimate,
            if is_stub { (tokens(&text) - 2) as f64 * RATES[3] } else { 0.0 },
            0.02,
        );
    }
}

#[test]
fn side_calls_stay_on_their_day_when_the_conversation_is_resumed() {
    let mut transcript = simple("a");
    let totals = |so_far: [u64; 4]| {
        let own = json!({"inputTokens": so_far[0] + 1_000_000, "cacheReadInputTokens": so_far[1], "cacheCreationInputTokens": so_far[2], "outputTokens": so_far[3]});
        json!({"type": "cost-state", "sessionId": "a", "modelUsage": {MODEL: own}})
    };
    let first_day = transcript.usage;
    transcript.lines.push(totals(first_day));
    transcript.time += jiff::SignedDuration::from_hours(24);
    let in_all = transcript.ask("More?").say("No.").usage;
    transcript.lines.push(totals(in_all));
    let days = bill_of(&[&transcript]).list("days").iter().map(usd).collect::<Vec<_>>();
    assert_close(days[0], cost(first_day) + 1.0);
    assert_close(days[1], cost(in_all) - cost(first_day));
}
