//! What fails around a condition is not scored against it, and is repeated on resuming.

use std::future::pending;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::body::Body;
use axum::response::Response;

use crate::support::item_suite::{diligent, rest, widget_api};
use crate::support::provider::{Provider, refuse};
use crate::support::runs::with_enough_time;
use crate::support::{Launch, Sandbox, TOOLCOST};

/// Runs three tasks. The second meets the failure, once.
fn fail_once(failure: &str, flags: &str) -> (Sandbox, Provider, Option<i32>) {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(diligent));
    let on_call = format!(
        r#"case "$line" in *'"item":"1"'*) [ -e failed ] || {{ : >failed; {failure}; }} ;; esac"#
    );
    sandbox.item_suite(sandbox.shell_server(&on_call), 3, "Widget");
    let exit_code = provider.run_items(&sandbox, flags).output().unwrap().status.code();
    (sandbox, provider, exit_code)
}

fn has_only_the_second_failed(sandbox: &Sandbox) -> bool {
    sandbox.item_column("outcome") == ["correct", "infrastructure", "correct"]
}

fn assert_only_the_second_is_repeated(sandbox: &Sandbox, provider: &Provider) {
    assert_eq!(provider.calls().len(), 5, "the model is not asked to go on without its tools");
    provider.run_items(sandbox, "").exits(0);
    assert_eq!(sandbox.item_column("outcome"), ["correct"; 3]);
    assert_eq!(provider.calls().len(), 7);
}

#[test]
fn a_server_that_crashes_is_restarted_and_its_run_is_repeated() {
    let (sandbox, provider, exit_code) = fail_once("exit 3", "");
    assert!(has_only_the_second_failed(&sandbox), "{:?}", sandbox.item_column("outcome"));
    assert_eq!(exit_code, Some(1));
    assert_only_the_second_is_repeated(&sandbox, &provider);
}

#[test]
fn a_server_that_hangs_is_restarted_and_its_run_is_repeated() {
    let (sandbox, provider, exit_code) = with_enough_time("only the hung run failed", |seconds| {
        Some(fail_once("sleep 600", &format!("--timeout {seconds}")))
            .filter(|(sandbox, ..)| has_only_the_second_failed(sandbox))
    });
    assert_eq!(exit_code, Some(1));
    assert_only_the_second_is_repeated(&sandbox, &provider);
}

#[test]
fn an_api_that_is_down_is_not_a_wrong_answer() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(diligent));
    sandbox.item_suite(rest("http://127.0.0.1:1"), 1, "Widget");
    provider.run_items(&sandbox, "").exits(1);
    sandbox.only_run().assert_ended("infrastructure", "could not be reached");
}

#[test]
fn a_provider_that_sends_nothing_is_not_a_timeout() {
    let is_down = Arc::new(AtomicBool::new(true));
    let seen = is_down.clone();
    let provider = Provider::start(move |call| match seen.load(Ordering::SeqCst) {
        true => Response::new(Body::from_stream(futures::stream::once(pending::<
            std::io::Result<String>,
        >()))),
        false => diligent(call),
    });
    // A wait counts against the provider only if it took half of the run's time.
    let sandbox = with_enough_time("the provider was blamed", |seconds| {
        let sandbox = Sandbox::new();
        sandbox.item_suite(rest(&widget_api()), 1, "Widget");
        let run = provider.run_items(&sandbox, &format!("--timeout {seconds}")).output().unwrap();
        (run.status.code() == Some(1)).then_some(sandbox)
    });
    sandbox.only_run().assert_ended("infrastructure", "sent nothing");
    is_down.store(false, Ordering::SeqCst);
    provider.run_items(&sandbox, "").exits(0);
    assert_eq!(sandbox.item_column("outcome"), ["correct"]);
}

#[test]
fn a_result_that_cannot_be_written_ends_the_run_and_it_is_repeated() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(diligent));
    let server = sandbox.shell_server("text=Widget$(printf %060000d 0)");
    sandbox.item_suite(server, 1, "Widget");
    let run = provider.run_items(&sandbox, "");
    let mut limited = sandbox.command("/bin/sh");
    limited
        .args(["-c", r#"trap '' XFSZ; ulimit -f 40; exec "$0" "$@""#, TOOLCOST])
        .args(run.get_args());
    limited.envs(run.get_envs().filter_map(|(name, value)| Some((name, value?))));
    assert!(limited.exits(1).stderr.contains("mcp.jsonl"));
    assert_eq!(provider.calls().len(), 1);
    provider.run_items(&sandbox, "").exits(0);
    assert_eq!(sandbox.item_column("outcome"), ["correct"]);
}

#[test]
fn a_first_request_that_keeps_being_refused_is_shown_at_once_and_stops_its_cell() {
    let provider = Provider::start(|_| refuse(400, "invalid_request_error", "tools.0: bad schema"));
    let sandbox = Sandbox::new();
    sandbox.item_suite(rest(&widget_api()), 6, "Widget");
    let stderr = provider.run_items(&sandbox, "").exits(1).stderr;
    assert!(stderr.find("bad schema") < stderr.find("[1/6]"), "{stderr}");
    assert_eq!(provider.calls().len(), 2);
    assert_eq!(sandbox.item_column("outcome"), ["infrastructure"; 6]);
}
