//! The key goes to the provider and nowhere else.

use axum::response::{IntoResponse, Response};
use http::StatusCode;
use serde_json::json;
use toolcost_proxy::{KeySwap, Secret};

use crate::rig::{Rig, Seen, request, whole};

const KEY: &str = "dummy-key-of-the-provider";
const TOKEN: &str = "token-of-the-run";

async fn swapping(key: Option<&str>, answer: fn(&Seen) -> Response) -> Rig {
    let swap = KeySwap { token: Secret::new(TOKEN).unwrap(), key: key.and_then(Secret::new) };
    Rig::configured(answer, |config| config.key_swap = Some(swap)).await
}

fn quoting_the_key(request: &Seen) -> Response {
    let message = format!("wrong key {}", request.headers()["x-api-key"].to_str().unwrap());
    (StatusCode::UNAUTHORIZED, json!({"error": {"message": message}}).to_string()).into_response()
}

#[tokio::test]
async fn the_token_becomes_the_key_in_whichever_header_bears_it() {
    let rig = swapping(Some(KEY), |_| whole(&[])).await;
    rig.post("/v1/messages").header("x-api-key", TOKEN).send().await.unwrap();
    rig.post("/v1/responses").bearer_auth(TOKEN).send().await.unwrap();
    let seen = rig.seen.lock().unwrap();
    assert_eq!(seen[0].headers()["x-api-key"], KEY);
    assert_eq!(seen[1].headers()["authorization"], format!("Bearer {KEY}"));
}

#[tokio::test]
async fn a_server_without_a_key_is_not_sent_the_token() {
    let rig = swapping(None, |_| whole(&[])).await;
    rig.post("/v1/chat/completions").bearer_auth(TOKEN).send().await.unwrap();
    assert!(!rig.seen.lock().unwrap()[0].headers().contains_key("authorization"));
}

#[tokio::test]
async fn the_key_is_lent_only_for_the_right_token_and_for_calls_that_are_metered() {
    let rig = swapping(Some(KEY), |_| whole(&[])).await;
    for (path, token, status) in [
        ("/v1/messages", "", 401),
        ("/v1/messages", "token-of-another-run", 401),
        ("/v1/messages/batches", TOKEN, 404),
        ("/v1/threads/1/messages", TOKEN, 404),
    ] {
        let response = rig.post(path).header("x-api-key", token).send().await.unwrap();
        assert_eq!(response.status().as_u16(), status, "{path}");
    }
    assert_eq!(rig.seen.lock().unwrap().len(), 0);
}

#[tokio::test]
async fn an_error_that_quotes_the_key_shows_it_to_neither_the_agent_nor_the_record() {
    let rig = swapping(Some(KEY), quoting_the_key).await;
    let call = rig.post("/v1/messages").header("x-api-key", TOKEN).json(&request(&[]));
    let received = call.send().await.unwrap().text().await.unwrap();
    assert_eq!(received, r#"{"error":{"message":"wrong key [key]"}}"#);
    assert_eq!(
        rig.log().await.calls[0].fault.as_ref().unwrap().message,
        "HTTP 401 wrong key [key]"
    );
}

#[tokio::test]
async fn a_callers_own_key_is_not_recorded_either() {
    let rig = Rig::new(quoting_the_key).await;
    let call = rig.post("/v1/messages").header("x-api-key", KEY).json(&request(&[]));
    assert!(call.send().await.unwrap().text().await.unwrap().contains(KEY));
    let log = format!("{:?}", rig.log().await);
    assert!(log.contains("wrong key") && !log.contains(KEY), "{log}");
}
