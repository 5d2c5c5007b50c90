//! `toolcost proxy`.

#![cfg(unix)]

use std::process::Stdio;

use serde_json::json;
use toolcost_proxy::{Log, Upstream};

use crate::support::provider::{Call, Provider};
use crate::support::{Launch, Sandbox, TOOLCOST};

/// Makes a model call with a prompt of this many words, and returns its status.
fn call(url: &str, words: usize) -> u16 {
    let client = url.parse::<Upstream>().unwrap().client().unwrap();
    let body = json!({"messages": [{"role": "user", "content": "word ".repeat(words)}]});
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let response = client.post(format!("{url}/v1/messages")).json(&body).send().await.unwrap();
        response.status().as_u16()
    })
}

#[test]
fn it_records_until_it_is_stopped_and_a_second_start_adds_to_the_records() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    for calls in 1..=2 {
        let flags = format!("proxy --listen 0 --log-dir logs/new --upstream {}", provider.url);
        let mut proxy = sandbox.toolcost(&flags).stderr(Stdio::null()).start();
        assert_eq!(call(proxy.read_until("http://").trim(), 1), 200);
        assert!(proxy.signal("INT").success());
        assert_eq!(Log::read(&sandbox.path("logs/new")).unwrap().calls.len(), calls);
    }
}

#[test]
fn it_stops_when_records_cannot_be_written() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    let script = r#"trap '' XFSZ; ulimit -f 8; exec "$0" proxy --listen 0 --log-dir logs --upstream "$1" 2>&1"#;
    let mut proxy = sandbox.command("sh").args(["-c", script, TOOLCOST, &provider.url]).start();
    assert_eq!(call(proxy.read_until("http://").trim(), 10_000), 200);
    proxy.read_until("cannot write logs/proxy.jsonl");
    assert_eq!(proxy.child.wait().unwrap().code(), Some(1));
}

#[test]
fn a_bad_upstream_is_a_usage_error_and_its_password_is_not_repeated() {
    let sandbox = Sandbox::new();
    for (upstream, cause) in
        [("127.0.0.1:8080", "http://"), ("http://me:hunter2@127.0.0.1:1", "password")]
    {
        let stderr =
            sandbox.toolcost("proxy --log-dir logs --upstream").arg(upstream).exits(2).stderr;
        assert!(stderr.contains(cause) && !stderr.contains("hunter2"), "{stderr}");
    }
}
