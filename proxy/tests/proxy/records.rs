//! What is written of a conversation.

use std::fs;
use std::sync::Mutex;
use std::time::Duration;

use axum::response::{IntoResponse, Response};
use http::StatusCode;
use serde_json::json;
use toolcost_proxy::{CALLS_FILE, Log, Proxy, ProxyConfig, ReadError, TOOL_IO_FILE, count_tokens};

use crate::rig::{Rig, request, tool_result, tool_use, whole};

async fn replying(mut replies: Vec<Response>) -> Rig {
    replies.reverse();
    let replies = Mutex::new(replies);
    Rig::new(move |_| replies.lock().unwrap().pop().unwrap()).await
}

/// Each call's id and turn, with its result's turn and text.
fn pairs(log: &Log) -> Vec<(&str, u32, u32, &str)> {
    assert_eq!(log.stray_results, []);
    let pairs = log.tool_uses.iter().map(|used| {
        let result = used.result.as_ref().unwrap();
        (&*used.call.tool_use_id, used.call.turn, result.turn, &*result.text)
    });
    pairs.collect()
}

#[tokio::test]
async fn parallel_results_are_each_counted_once_however_the_agent_lays_them_out() {
    let rig = replying(vec![whole(&["a", "b"]), whole(&["c"]), whole(&[])]).await;
    let history = [
        tool_use("b"),
        tool_result("b", "second"),
        tool_use("a"),
        tool_result("a", "first"),
        tool_use("c"),
        tool_result("c", "third"),
    ];
    for length in [0, 4, 6] {
        rig.call(&request(&history[..length])).await;
    }
    let log = rig.log().await;

    assert_eq!(pairs(&log), [("a", 1, 2, "first"), ("b", 1, 2, "second"), ("c", 2, 3, "third")]);
    assert_eq!(log.answer(), Some("Grüße, 世界 😀"));
    let (first, last) = (&log.calls[0], &log.calls[2]);
    assert_eq!(first.new_text, ["Be brief.", "Gate?"]);
    assert_eq!((first.new_tools.len(), last.new_tools.len(), last.new_text.len()), (1, 0, 0));
    let carried: u64 = ["first", "second", "third"].map(count_tokens).iter().sum();
    assert_eq!((last.prompt_tokens.unwrap().tool_results, last.messages), (carried, Some(7)));
}

#[tokio::test]
async fn a_server_that_uses_one_id_for_every_call_loses_no_result() {
    let rig = replying(vec![whole(&["0", "0"]), whole(&["0"]), whole(&[])]).await;
    let history = ["x", "y", "x"].map(|text| tool_result("0", text));
    for length in [0, 2, 3] {
        rig.call(&request(&history[..length])).await;
    }
    assert_eq!(pairs(&rig.log().await), [("0", 1, 2, "x"), ("0", 1, 2, "y"), ("0", 2, 3, "x")]);
}

#[tokio::test]
async fn retries_share_a_turn_and_side_calls_have_none() {
    let busy = StatusCode::TOO_MANY_REQUESTS.into_response();
    let rig = replying(vec![whole(&["a"]), whole(&[]), busy, whole(&[])]).await;
    let second = request(&[tool_use("a"), tool_result("a", "B7")]);
    let title = json!({"messages": [{"role": "user", "content": "Name this chat."}]});
    for body in [&request(&[]), &title, &second, &second] {
        rig.call(body).await;
    }
    let log = rig.log().await;

    let turns: Vec<_> = log.calls.iter().map(|call| (call.turn, call.is_turn())).collect();
    assert_eq!(turns, [(Some(1), true), (None, false), (Some(2), false), (Some(2), true)]);
    assert_eq!(pairs(&log), [("a", 1, 2, "B7")]);
}

#[tokio::test]
async fn a_result_that_the_agent_later_changes_is_flagged_and_not_counted_again() {
    let rig = replying(vec![whole(&["a"]), whole(&[]), whole(&[])]).await;
    rig.call(&request(&[])).await;
    for text in ["B7", "[cleared]"] {
        rig.call(&request(&[tool_use("a"), tool_result("a", text)])).await;
    }
    let log = rig.log().await;
    assert_eq!(pairs(&log), [("a", 1, 2, "B7")]);
    assert_eq!(log.calls[2].rewritten_results, ["a"]);
}

#[tokio::test]
async fn a_success_without_usage_is_flagged_and_not_taken_for_zero() {
    let rig = replying(vec![json!({"content": []}).to_string().into_response()]).await;
    rig.call(&request(&[])).await;
    let call = rig.log().await.calls.remove(0);
    assert_eq!((call.lacks_usage(), call.usage(), call.fault), (true, None, None));
}

#[tokio::test]
async fn after_a_crash_a_proxy_goes_on_from_the_whole_lines() {
    let mut rig = replying(vec![whole(&["a"]), whole(&["b"]), whole(&[])]).await;
    let history = [tool_result("a", "x"), tool_result("b", "y")];
    rig.call(&request(&[])).await;
    rig.call(&request(&history[..1])).await;
    let config = || ProxyConfig::new(rig.upstream.parse().unwrap(), rig.folder.path());
    let refusal = Proxy::start(config()).await.err().unwrap().to_string();
    assert!(refusal.contains("another proxy"), "{refusal}");
    rig.proxy.shutdown(Duration::ZERO).await.unwrap();
    for name in [CALLS_FILE, TOOL_IO_FILE] {
        let path = rig.folder.path().join(name);
        fs::write(&path, fs::read_to_string(&path).unwrap() + "{\"torn").unwrap();
    }
    assert_eq!(Log::read(rig.folder.path()).unwrap().calls.len(), 2);

    rig.proxy = Proxy::start(config()).await.unwrap();
    rig.call(&request(&history)).await;
    let log = rig.log().await;
    assert_eq!(log.calls.iter().map(|call| call.seq).collect::<Vec<_>>(), [1, 2, 3]);
    assert_eq!(pairs(&log), [("a", 1, 2, "x"), ("b", 2, 3, "y")]);
}

#[test]
fn a_damaged_or_newer_file_is_named_as_such() {
    let folder = tempfile::tempdir().unwrap();
    let read = |text: &str| {
        fs::write(folder.path().join(CALLS_FILE), text).unwrap();
        Log::read_calls(folder.path()).unwrap_err()
    };
    assert!(matches!(read("\nnonsense\n"), ReadError::Damaged { line: 2, .. }));
    assert!(matches!(read("{\"version\":7}\n"), ReadError::TooNew { version: 7, .. }));
}
