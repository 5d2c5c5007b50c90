//! What the wrapper adds to a result of 100 KB: from the server's line to the client's.
#![allow(clippy::print_stdout, reason = "it prints its figures")]

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use toolcost_field_spec::{FixtureConfig, Fixtures, PayloadProfile, Service};
use toolcost_fields::trim::Rules;
use toolcost_services::{Backend, BackendConfig};
use toolcost_wrapper::http_client::http_client;
use toolcost_wrapper::policy::{Lean, Policy, Session};
use toolcost_wrapper::relay::Interceptor;

/// As in the binary.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const ROUNDS: usize = 1000;
const LEAST_BYTES: usize = 100_000;

/// The shortest page of fat flights that is so long.
async fn page() -> Result<String> {
    let fixtures = Arc::new(Fixtures::generate(FixtureConfig::default())?);
    let backend = Backend::open(BackendConfig::new(fixtures)).await?;
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await?;
    let url: url::Url = format!("http://{}/v2/flights", listener.local_addr()?).parse()?;
    tokio::spawn(
        axum::serve(listener, backend.rest(Service::Scheduling, PayloadProfile::Fat)).into_future(),
    );
    let (http, mut text, mut limit) = (http_client(&url).build()?, String::new(), 0);
    while text.len() < LEAST_BYTES {
        limit += 1;
        text = http
            .get(format!("{url}?limit={limit}"))
            .send()
            .await?
            .error_for_status()?
            .text()
            .await?;
    }
    Ok(text)
}

fn median(mut micros: Vec<f64>) -> f64 {
    micros.sort_by(f64::total_cmp);
    micros[micros.len() / 2]
}

#[tokio::main]
async fn main() -> Result<()> {
    let text = page().await?;
    let response =
        json!({"id": 1, "result": {"content": [{"type": "text", "text": text}]}}).to_string();
    for (name, rules, fields) in [
        ("--select, with three fields", "version: 1", &["data.id", "data.gate", "data.status"][..]),
        ("M-T1's rules", include_str!("../../tasks/airline/trim.yaml"), &[]),
        (
            "dropping one field, with tables",
            "{version: 1, encoding: table, tools: {listFlight: {drop: [data.audit]}}}",
            &[],
        ),
    ] {
        let params = json!({"name": "listFlight", "arguments": {"_fields": fields}});
        let request = json!({"id": 1, "method": "tools/call", "params": params}).to_string();
        let lean = Lean { selects: true, max_reply_bytes: None };
        let policy = Policy::new(Rules::parse(name, rules.as_bytes())?).with_lean(lean);
        let interceptor = Interceptor::new(Session::new(policy.into(), Arc::default()));
        let (mut own, mut parsing) = (Vec::new(), Vec::new());
        for _ in 0..ROUNDS {
            let (line, started) = (response.clone(), Instant::now());
            interceptor.intercept(request.clone());
            let rewritten = interceptor.rewrite(line);
            own.push(started.elapsed().as_secs_f64() * 1e3);
            ensure!(rewritten.contains("[Withheld"), "it was not trimmed");
            let started = Instant::now();
            serde_json::from_str::<Value>(&text)?;
            parsing.push(started.elapsed().as_secs_f64() * 1e3);
        }
        let (own, parsing) = (median(own), median(parsing));
        println!(
            "| {name}, {} KB | {own:.2} ms, {:.2}× parsing its JSON |",
            text.len() / 1000,
            own / parsing
        );
    }
    Ok(())
}
