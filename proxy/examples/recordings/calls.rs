//! Replays recorded provider calls through the proxy.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use http::{HeaderMap, StatusCode};
use serde::Deserialize;
use serde_json::Value;
use tokio::net::TcpListener;
use toolcost_proxy::{CallRecord, Family, Log, Proxy, ProxyConfig, Upstream};

use crate::errors::Errors;

/// What in a request makes the provider add input that the request does not spell out.
const HIDDEN_INPUT: [&str; 14] = [
    "\"thinking\":",
    "\"type\":\"reasoning\"",
    "\"previous_response_id\"",
    "\"conversation\"",
    "\"defer_loading\"",
    "\"mcp_servers\"",
    "\"format\":{",
    "\"response_format\"",
    "\"task_budget\"",
    "\"web_search_options\"",
    "\"container\"",
    "\"context_management\"",
    "\"type\":\"compaction\"",
    "\"additional_tools\"",
];

#[derive(Deserialize)]
struct Recorded {
    recording: String,
    host: String,
    path: String,
    request: Value,
    status: u16,
    response: String,
}

/// How many calls had each outcome. It fails if our usage is not the provider's.
pub(crate) async fn replay(
    file: &Path,
    errors: &mut Errors,
) -> Result<BTreeMap<String, usize>, Box<dyn Error>> {
    let text = fs::read_to_string(file)?;
    let calls: Vec<Recorded> = text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?;
    let calls = Arc::new(calls);
    let records = through_the_proxy(&calls).await?;
    let mut outcomes = BTreeMap::new();
    for (call, record) in calls.iter().zip(&records) {
        let outcome = match (&record.notice, &record.fault, record.usage()) {
            (Some(notice), ..) => format!("notice: {notice}"),
            (None, Some(fault), _) => format!("refused by the provider: {}", fault.kind),
            (None, None, Some(usage))
                if Some(usage.prompt() + usage.output) == providers_total(call) =>
            {
                "the provider's usage".into()
            }
            _ => return Err(format!("{}: our usage is not the provider's", call.recording).into()),
        };
        *outcomes.entry(outcome).or_default() += 1;
        compare(call, record, errors);
    }
    Ok(outcomes)
}

async fn through_the_proxy(calls: &Arc<Vec<Recorded>>) -> Result<Vec<CallRecord>, Box<dyn Error>> {
    let served = calls.clone();
    let reply = async move |headers: HeaderMap, _request: bytes::Bytes| {
        let index =
            headers.get("x-index").and_then(|index| index.to_str().ok()?.parse::<usize>().ok());
        let call = index.and_then(|index| served.get(index)).ok_or(StatusCode::BAD_REQUEST)?;
        let status = StatusCode::from_u16(call.status).map_err(|_| StatusCode::BAD_GATEWAY)?;
        Ok::<_, StatusCode>((status, call.response.clone()))
    };
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let upstream: Upstream = format!("http://{}", listener.local_addr()?).parse()?;
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(reply)).into_future());

    let (folder, client) = (tempfile::tempdir()?, upstream.client()?);
    let proxy = Proxy::start(ProxyConfig::new(upstream, folder.path())).await?;
    for (index, call) in calls.iter().enumerate() {
        let request = client.post(proxy.url() + &call.path).header("x-index", index);
        request.json(&call.request).send().await?.bytes().await?;
    }
    proxy.shutdown(Duration::from_secs(5)).await?;
    let records = Log::read_calls(folder.path())?;
    if records.len() != calls.len() {
        return Err(
            format!("{} calls were made, and {} recorded", calls.len(), records.len()).into()
        );
    }
    Ok(records)
}

/// All tokens of a call, read from the recording without the proxy's code.
fn providers_total(call: &Recorded) -> Option<u64> {
    let bodies = call
        .response
        .lines()
        .filter_map(|line| line.strip_prefix("data:"))
        .chain([&*call.response]);
    let mut usage = serde_json::Map::new();
    for body in bodies.filter_map(|body| serde_json::from_str::<Value>(body).ok()) {
        for place in ["/usage", "/message/usage", "/response/usage", "/x_groq/usage"] {
            usage.extend(
                body.pointer(place).and_then(Value::as_object).cloned().unwrap_or_default(),
            );
        }
    }
    let parts =
        ["input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens", "output_tokens"];
    let count = |name: &str| usage.get(name)?.as_u64();
    count("total_tokens").or(parts.into_iter().filter_map(count).reduce(|sum, part| sum + part))
}

fn compare(call: &Recorded, record: &CallRecord, errors: &mut Errors) {
    let is_the_makers = ["api.anthropic.com", "api.openai.com"].contains(&call.host.as_str());
    let (Some(estimate), Some(usage), true) =
        (record.estimated_billed_input(), record.usage(), is_the_makers)
    else {
        return;
    };
    let text = call.request.to_string();
    let mut tools = call.request["tools"].as_array().into_iter().flatten();
    let is_plain = !HIDDEN_INPUT.iter().any(|sign| text.contains(sign))
        && tools.all(|tool| tool["type"].is_null() || tool["type"] == "function");
    let family = Family::of(record.requested_model.as_deref().unwrap_or_default());
    let kind = match (is_plain, text.contains("\"defer_loading\":true")) {
        (true, _) => "requests of text and tools",
        (_, true) if record.after_searches.is_empty() => "requests with deferred tools",
        (_, true) => "replies with a search inside",
        _ => "requests with hidden input",
    };
    errors.add(format!("{family}: {kind}"), &call.recording, estimate, usage.prompt());
}
