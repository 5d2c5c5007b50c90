//! Paid runs under a provider that fails, limits that bind and a process that dies.

use std::collections::HashMap;
use std::future::{pending, ready};
use std::process::Stdio;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use axum::response::Response;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::provider::{CALL_USD, Call, Provider, refuse};
use crate::support::runs::{wait_until, with_enough_time};
use crate::support::{Launch, Sandbox};

fn run(answer: fn(&Call) -> Response, flags: &str, exit: i32) -> (Sandbox, Vec<Call>, String) {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(answer));
    let stderr = provider.run(&sandbox, flags).exits(exit).stderr;
    (sandbox, provider.calls(), stderr)
}

#[test]
fn a_429_is_waited_out_for_as_long_as_it_asks_and_a_529_is_retried() {
    let arrivals = Arc::new(Mutex::new(Vec::new()));
    let noted = arrivals.clone();
    let provider = Provider::start(move |call| {
        noted.lock().unwrap().push(Instant::now());
        match call.index {
            1 => {
                let mut limited = refuse(429, "rate_limit_error", "Slow down");
                limited.headers_mut().remove("retry-after-ms");
                limited.headers_mut().insert("retry-after", 1.into());
                limited
            }
            2 => refuse(529, "overloaded_error", "Overloaded"),
            _ => call.usual(),
        }
    });
    let sandbox = Sandbox::new();
    provider.run(&sandbox, "").exits(0);

    let arrivals = arrivals.lock().unwrap();
    assert!(arrivals[2] - arrivals[1] >= Duration::from_secs(1));
    let log = sandbox.only_run().log();
    let statuses: Vec<_> = log.calls.iter().filter_map(|call| call.status).collect();
    assert_eq!(statuses, [200, 429, 529, 200]);
    let row = &sandbox.rows("airline")[0];
    assert_eq!([&row["tool_calls"], &row["input_tokens"], &row["stop_cause"]], ["2", "20000", ""]);
}

#[test]
fn a_provider_that_stays_down_is_an_infrastructure_failure() {
    let (sandbox, calls, _) =
        run(|_| refuse(529, "overloaded_error", "Overloaded"), "--retries 2", 1);
    sandbox.only_run().assert_ended("infrastructure", "HTTP 529 Overloaded");
    assert_eq!(calls.len(), 3);
}

#[test]
fn a_reply_that_breaks_off_is_not_graded_or_paid_for_again_and_its_call_is_not_made() {
    const OVERLOADED: &str = "event: error\ndata: {\"type\":\"error\",\"error\":\
        {\"type\":\"overloaded_error\",\"message\":\"Overloaded\"}}\n\n";
    let check = |answer, detail| {
        let (sandbox, calls, _) = run(answer, "", 1);
        let run = sandbox.only_run();
        run.assert_ended("infrastructure", detail);
        assert_eq!((calls.len(), run.log().calls[0].usage().unwrap().input), (1, 10_000));
        assert_eq!(fs::read_to_string(run.0.join("mcp.jsonl")).unwrap(), "");
        assert_eq!(sandbox.rows("airline")[0]["correct"], "");
    };
    check(|call| call.break_off(ready(Ok(OVERLOADED.into()))), "the provider failed: Overloaded");
    check(|call| call.break_off(ready(Err(io::Error::other("cut")))), "cut off");
    check(|call| call.break_off(ready(Ok(String::new()))), "cut off");
}

#[test]
fn a_reply_that_never_ends_is_a_timeout_and_no_wrong_answer() {
    let (sandbox, provider, seconds) = with_enough_time("the reply had begun", |seconds| {
        let (sandbox, provider) =
            (Sandbox::new(), Provider::start(|call| call.break_off(pending())));
        let status =
            provider.run(&sandbox, &format!("--timeout {seconds}")).output().unwrap().status;
        let has_begun = sandbox.only_run().log().calls.iter().any(|call| call.usage().is_some());
        assert!(status.success() || !has_begun);
        has_begun.then_some((sandbox, provider, seconds))
    });
    sandbox.only_run().assert_ended("timeout", &format!("{seconds}s"));
    assert_eq!(
        (&*sandbox.rows("airline")[0]["stop_cause"], provider.calls().len()),
        ("timeout", 1)
    );
}

#[test]
fn each_limit_is_an_outcome_of_its_own_and_no_wrong_answer() {
    let check = |answer, flags, outcome: &str, detail, paid_calls| {
        let (sandbox, calls, _) = run(answer, flags, 0);
        sandbox.only_run().assert_ended(outcome, detail);
        assert_eq!(
            (&*sandbox.rows("airline")[0]["stop_cause"], calls.len()),
            (outcome, paid_calls)
        );
    };
    check(Call::use_tools, "--max-turns 3", "turn_cap", "3 turns", 3);
    check(Call::use_tools, "--per-run-budget 0.02", "budget", "0.02", 2);
    check(|call| call.say(" \n"), "", "no_output", "end_turn", 1);
    let too_long =
        |_: &Call| refuse(400, "invalid_request_error", "prompt is too long: 210000 tokens");
    check(too_long, "", "context_overflow", "210000", 1);
    let gemini = |_: &Call| {
        refuse(400, "x", "The input token count exceeds the maximum number of tokens allowed")
    };
    check(gemini, "", "context_overflow", "maximum", 1);
    check(
        |_| refuse(400, "x", "Input is too long for requested model."),
        "",
        "context_overflow",
        "too long",
        1,
    );
    let declined = |_: &Call| {
        Response::new(r#"{"content":[{"type":"text","text":"[]"}],"stop_reason":"refusal"}"#.into())
    };
    check(declined, "", "refusal", "declined", 1);
}

#[test]
fn an_answer_on_the_last_allowed_turn_is_an_answer() {
    run(Call::usual, "--max-turns 2", 0).0.only_run().assert_ended("answered", "");
}

#[test]
fn a_request_that_alone_would_pass_the_budget_is_never_sent() {
    let (sandbox, calls, _) = run(Call::usual, "--per-run-budget 0.0001", 0);
    sandbox.only_run().assert_ended("budget", "");
    assert_eq!(calls.len(), 0);
}

#[test]
fn a_bad_key_exhausted_credit_or_an_unknown_model_halts_the_matrix_at_once() {
    let check = |answer, cause| {
        let (_, calls, stderr) = run(answer, "--reps 5", 1);
        assert!(stderr.contains(cause), "{stderr}");
        assert_eq!(calls.len(), 1);
    };
    check(|_| refuse(401, "authentication_error", "invalid x-api-key"), "the key was refused");
    check(
        |_| refuse(400, "invalid_request_error", "Your credit balance is too low"),
        "credit is exhausted",
    );
    check(|_| refuse(429, "insufficient_quota", "Check your plan"), "credit is exhausted");
    check(|_| refuse(404, "not_found_error", "model: nope"), "no such model");
}

#[test]
fn the_total_budget_halts_the_matrix_and_holds_across_invocations() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    let flags = format!("--reps 5 --budget {}", 4.0 * CALL_USD + 0.0001);
    for _ in 0..2 {
        let stderr = provider.run(&sandbox, &flags).exits(1).stderr;
        assert!(stderr.contains("would pass --budget"), "{stderr}");
        assert_eq!(provider.calls().len(), 4);
    }
    provider.run(&sandbox, "--reps 5 --budget 1").exits(0);
    assert_eq!((provider.calls().len(), sandbox.rows("airline").len()), (10, 5));
}

#[test]
fn a_dearer_served_model_counts_at_its_own_price_on_resuming() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    sandbox.write("cheap.yaml", prices_of("cheap", 0.0));
    let limit = 4.0 * CALL_USD - 0.0001;
    let flags = format!("--model anthropic/cheap --prices cheap.yaml --reps 5 --budget {limit}");
    for _ in 0..2 {
        provider.run(&sandbox, &flags).exits(1);
        assert_eq!(provider.calls().len(), 4);
    }
}

#[test]
fn a_served_model_with_no_price_is_charged_as_the_requested_one() {
    let answer = |_: &Call| {
        let reply = r#"{"model":"unlisted","content":[{"type":"text","text":"[]"}],
            "stop_reason":"end_turn","usage":{"input_tokens":1000,"output_tokens":0}}"#;
        Response::new(reply.into())
    };
    let (sandbox, provider) = (Sandbox::new(), Provider::start(answer));
    sandbox.write("mine.yaml", prices_of("mine", 2.0));
    provider.run(&sandbox, "--model anthropic/mine --prices mine.yaml --budget 1").exits(0);
    let row = &sandbox.rows("airline")[0];
    assert_eq!((row["model"].as_str(), row["cost_usd"].parse()), ("unlisted", Ok(0.002)));
}

fn prices_of(model: &str, usd: f64) -> String {
    format!(
        "version: 1\nas_of: 2026-01-01\nmodels:\n  {model}:\n    usd: {{input: {usd}, output: {usd}}}\n"
    )
}

#[test]
fn a_call_with_no_usage_counts_toward_the_limit_at_an_upper_estimate() {
    let silent = |_: &Call| Response::new(r#"{"content":[{"type":"text","text":"[]"}]}"#.into());
    let (_, calls, stderr) = run(silent, "--reps 3 --budget 0.05", 1);
    assert!(stderr.contains("would pass --budget") && calls.len() == 1, "{stderr}");
}

#[test]
fn ctrl_c_records_the_call_in_flight_and_the_same_command_resumes() {
    let provider =
        Provider::start(
            |call| if call.index == 3 { call.break_off(pending()) } else { call.usual() },
        );
    let sandbox = Sandbox::new();
    let mut running = provider.run(&sandbox, "--reps 3").stderr(Stdio::null()).start();
    wait_until("the second run is under way", || provider.calls().len() == 4);
    assert_eq!(running.signal("INT").code(), Some(1));
    let interrupted = sandbox.runs().remove(1);
    interrupted.assert_ended("halted", "by the user");
    assert_eq!(interrupted.log().calls.len(), 2);

    provider.run(&sandbox, "--reps 3").exits(0);
    assert_eq!((provider.calls().len(), sandbox.rows("airline").len()), (8, 3));
}

#[test]
fn after_kill_9_at_random_points_no_finished_run_is_lost_or_paid_for_twice() {
    const RUNS: usize = 24;
    const KILLS: usize = 6;
    // Each answer bears its call's number, so that a run which was made again has another.
    let provider = Provider::start(|call| {
        if call.results.is_empty() {
            call.use_tools()
        } else {
            call.say(&format!("[{}]", call.index))
        }
    });
    let (sandbox, flags) = (Sandbox::new(), format!("--reps {RUNS} --jobs 2"));
    let answers = || -> HashMap<_, _> {
        let answer = |folder: &std::path::Path| {
            Some(toolcost_proxy::Log::read(folder).ok()?.answer()?.to_owned())
        };
        sandbox
            .runs()
            .into_iter()
            .filter_map(|run| Some((run.0.clone(), answer(&run.0)?)))
            .collect()
    };
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let mut finished = Vec::new();
    for _ in 0..KILLS {
        // Two runs at a time make four calls, so by the fifth a run has finished.
        let target = (provider.calls().len() + random.random_range(1..6)).max(5);
        let mut running = provider.run(&sandbox, &flags).stderr(Stdio::null()).start();
        wait_until("some more calls are made", || {
            provider.calls().len() >= target || running.child.try_wait().unwrap().is_some()
        });
        thread::sleep(Duration::from_micros(random.random_range(0..5000)));
        running.child.kill().unwrap();
        running.child.wait().unwrap();
        finished.extend(answers());
    }
    provider.run(&sandbox, &flags).exits(0);

    let at_last = answers();
    assert!(!finished.is_empty() && finished.iter().all(|(run, answer)| at_last[run] == *answer));
    let rows = sandbox.rows("airline");
    assert!(rows.len() == RUNS && rows.iter().all(|row| row["inference_calls"] == "2"));
    // A kill can waste at most the two runs that were under way, of two calls each.
    assert!(provider.calls().len() <= 2 * (RUNS + 2 * KILLS));
}
