//! ATIF, OpenTelemetry, and our own runs and logs. The slow tests have their makers write them.

use serde_json::{Value, json};

use crate::support::bill::{assert_close, assert_near, usd};
use crate::support::transcript::{MODEL, cost, issues, lines, tokens};
use crate::support::{Launch, Sandbox};

fn trajectory() -> Value {
    let metrics = |prompt, cached, written| json!({"prompt_tokens": prompt, "completion_tokens": 50, "cached_tokens": cached, "extra": {"cache_creation_input_tokens": written}});
    let agent = json!({"name": "a", "version": "1", "model_name": format!("anthropic/{MODEL}")});
    json!({"schema_version": "ATIF-v1.8", "session_id": "s", "agent": agent, "steps": [
        {"step_id": 1, "source": "user", "message": "Hello."},
        {"step_id": 2, "source": "agent", "message": "Hello.", "metrics": metrics(900, 0, 0), "is_copied_context": true},
        {"step_id": 3, "source": "agent", "message": "", "metrics": metrics(1000, 0, 900),
            "tool_calls": [{"tool_call_id": "c", "function_name": "list_issues", "arguments": {}}],
            "observation": {"results": [{"source_call_id": "c", "content": issues(0, 20)}]}},
        {"step_id": 4, "source": "agent", "message": "7003", "metrics": metrics(3400, 900, 2400)}],
        "subagent_trajectories": [{"schema_version": "ATIF-v1.8", "trajectory_id": "t", "agent": agent,
            "steps": [{"step_id": 1, "source": "agent", "message": "Hm."}],
            "final_metrics": {"total_prompt_tokens": 70, "total_completion_tokens": 7}}]})
}

#[test]
fn a_trajectory_is_billed_without_its_copied_steps_and_with_its_sub_agents() {
    let sandbox = Sandbox::new();
    sandbox.write("t/pretty.json", format!("{:#}", trajectory()));
    sandbox.write("t/same.json", trajectory().to_string());
    let bill = sandbox.bill("t");
    assert_eq!((bill.usage(), &bill.0["conversations"]), ([270, 900, 3300, 107], &json!(1)));
    assert_close(usd(&bill.0), cost(bill.usage()));
    assert_near(bill.tool("list_issues")["result_tokens"].as_f64().unwrap(), 2350.0, 0.01);
}

fn span(id: u32, parent: u32, attributes: Value) -> Value {
    let attributes = attributes.as_object().unwrap().iter().map(|(key, value)| {
        let value = if value.is_number() {
            json!({"intValue": value.to_string()})
        } else {
            json!({"stringValue": value})
        };
        json!({"key": format!("gen_ai.{key}"), "value": value})
    });
    let span = json!({"traceId": "t", "spanId": id.to_string(), "parentSpanId": parent.to_string(),
        "startTimeUnixNano": format!("177347880{id}000000000"), "attributes": attributes.collect::<Value>()});
    json!({"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]})
}

#[test]
fn spans_without_content_give_totals_and_calls_and_an_agents_sum_is_not_added() {
    let usage = |operation, input| json!({"operation.name": operation, "request.model": MODEL, "usage.input_tokens": input, "usage.output_tokens": 10});
    let tool = json!({"operation.name": "execute_tool", "tool.name": "search"});
    let spans = [
        span(2, 1, usage("chat", 100)),
        span(3, 1, tool),
        span(4, 1, usage("chat", 900)),
        span(1, 0, usage("invoke_agent", 1000)),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("spans.jsonl", lines(&spans));
    let bill = sandbox.bill("spans.jsonl");
    assert_eq!((bill.usage(), &bill.part("unknown")["tokens"]), ([1000, 0, 0, 20], &json!(900)));
    assert_eq!(
        (&bill.tool("search")["calls"], &bill.tool("search")["cost_usd"]),
        (&json!(1), &Value::Null)
    );

    sandbox.write("spans.jsonl", lines(&spans[3..]));
    assert_eq!(
        sandbox.bill("spans.jsonl").usage(),
        [1000, 0, 0, 10],
        "the sum is all that there is"
    );
}

#[test]
fn our_runs_cost_what_their_report_says_and_are_marked_modelled() {
    let sandbox = Sandbox::new();
    sandbox.toolcost("run --conditions M-R1,M-G1 --tasks M1@5,M3@5").exits(0);
    let (rows, bill) = (sandbox.rows("airline"), sandbox.bill("runs"));
    let sum =
        |column: &str| rows.iter().map(|row| row[column].parse::<f64>().unwrap()).sum::<f64>();
    assert_near(usd(&bill.0), sum("cost_usd"), 1e-6);
    assert_eq!(
        (bill.calls() as f64, &bill.0["conversations"]),
        (sum("inference_calls"), &json!(rows.len()))
    );
    assert_eq!(sandbox.bill_rows("runs").len() as f64, sum("tool_calls"));
    assert_eq!(
        (&bill.0["modelled_cost_usd"], &bill.part("unknown")["tokens"]),
        (&bill.0["cost_usd"], &json!(0))
    );
    assert!(bill.named("servers", "M-R1-fat")["definitions_usd"].as_f64().unwrap() > 0.0);
    assert!(
        sandbox
            .toolcost("bill runs")
            .exits(0)
            .stdout
            .lines()
            .next()
            .unwrap()
            .contains("(modelled)")
    );
}

#[cfg(unix)]
#[test]
fn a_proxys_log_is_split_into_conversations_that_ran_at_once_with_the_same_question() {
    use crate::support::provider::{Provider, refuse};

    let provider = Provider::start(|call| match (call.index, call.results.len()) {
        (2, _) => refuse(429, "rate_limit_error", "Wait."),
        (_, 0) => call.counted().call(&[("mcp__tracker__list_issues", "{}")]),
        _ => call.counted().say("Done."),
    });
    let sandbox = Sandbox::new();
    let mut proxy = sandbox
        .toolcost(&format!("proxy --listen 0 --log-dir logs --upstream {}", provider.url))
        .start();
    let url = proxy.read_until("http://").trim().to_owned();
    let (client, runtime) = (
        url.parse::<toolcost_proxy::Upstream>().unwrap().client().unwrap(),
        tokio::runtime::Runtime::new().unwrap(),
    );
    let send = |messages: &[Value]| -> Value {
        let tool = json!({"name": "mcp__tracker__list_issues", "description": "Lists.", "input_schema": {}});
        let body = json!({"model": MODEL, "system": "Be brief. ".repeat(2000), "tools": [tool], "messages": messages});
        runtime.block_on(async {
            client
                .post(format!("{url}/v1/messages"))
                .json(&body)
                .send()
                .await
                .unwrap()
                .json()
                .await
                .unwrap()
        })
    };
    let question = json!({"role": "user", "content": "Which is the oldest?"});
    let [first, second] = [10, 30].map(|count| {
        let reply = send(std::slice::from_ref(&question))["content"].take();
        let result = json!([{"type": "tool_result", "tool_use_id": reply[1]["id"], "content": issues(0, count)}]);
        [question.clone(), json!({"role": "assistant", "content": reply}), json!({"role": "user", "content": result})]
    });
    for messages in [&first, &second, &first] {
        send(messages);
    }
    assert!(proxy.signal("INT").success());

    let bill = sandbox.bill("logs");
    assert_eq!(
        (&bill.0["conversations"], bill.calls(), &bill.part("unknown")["tokens"]),
        (&json!(2), 4, &json!(0))
    );
    for (row, count) in sandbox.bill_rows("logs").iter().zip([30, 10]) {
        assert_near(row["tokens"].parse().unwrap(), tokens(&issues(0, count)) as f64, 0.05);
    }
}

#[test]
fn final_figures_add_what_the_steps_lack_and_nothing_twice() {
    let (sandbox, mut trajectory) = (Sandbox::new(), trajectory());
    trajectory["steps"].as_array_mut().unwrap().remove(1);
    for (more, output) in [(0, 107), (5000, 900)] {
        trajectory["final_metrics"] = json!({"total_prompt_tokens": 4470 + more, "total_cached_tokens": 900, "total_completion_tokens": output});
        sandbox.write("t.json", trajectory.to_string());
        let bill = sandbox.bill("t.json");
        assert_eq!((bill.usage(), bill.calls()), ([270 + more, 900, 3300, output], 3));
    }
}

#[test]
fn some_converters_leave_cache_writes_out_of_the_prompt() {
    let (sandbox, mut trajectory) = (Sandbox::new(), trajectory());
    trajectory["agent"]["name"] = "opencode".into();
    sandbox.write("t.json", trajectory.to_string());
    assert_eq!(sandbox.bill("t.json").usage(), [3570, 900, 3300, 107]);
}

#[test]
fn a_call_is_billed_once_whatever_spans_stand_around_it_in_whichever_file() {
    let usage = |operation, input| json!({"operation.name": operation, "response.id": "", "usage.input_tokens": input, "usage.output_tokens": 1});
    let sandbox = Sandbox::new();
    let calls = [
        span(3, 2, usage("chat", 100)),
        span(2, 1, usage("chat", 100)),
        span(4, 1, usage("chat", 200)),
    ];
    sandbox.write("s/first.jsonl", lines(&calls));
    sandbox.write("s/rotated.jsonl", lines(&[span(1, 0, usage("invoke_agent", 300))]));
    assert_eq!(sandbox.bill("s").usage(), [300, 0, 0, 2]);
}
