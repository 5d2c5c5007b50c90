//! What an MCP call adds to the backend's own time: one fat flight, fetched directly and through
//! the same tool on each transport. The routes take turns, so that drift touches all alike.
#![allow(clippy::print_stdout, reason = "it prints its figures")]

use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, ensure};
use axum::serve::ListenerExt;
use reqwest::header::HeaderMap;
use tokio::net::TcpListener;
use tokio::process::Command;
use toolcost_field_spec::{FixtureConfig, Fixtures, PayloadProfile, Service};
use toolcost_mcp_servers::{
    Client, JsonObject, OpenApiMode, Options, RestService, ToolSet, http_router, openapi_tools,
};
use toolcost_services::{Backend, BackendConfig};
use toolcost_wrapper::HttpAccess;
use toolcost_wrapper::http_client::http_client;
use url::Url;

const WARM_UP: usize = 200;
const ROUNDS: usize = 2000;

#[tokio::main]
async fn main() -> Result<()> {
    let fixtures = Arc::new(Fixtures::generate(FixtureConfig::default())?);
    let backend = Backend::open(BackendConfig::new(fixtures)).await?;
    let base_url = serve(backend.rest(Service::Scheduling, PayloadProfile::Fat)).await?;
    let direct = http_client(&base_url).build()?;
    let clients = clients(&backend, &base_url).await?;

    let mut direct_micros = Vec::new();
    let mut mcp_micros = clients.each_ref().map(|_| Vec::new());
    for round in 0..WARM_UP + ROUNDS {
        let id = format!("FL-{:04}", round % 2000 + 1);
        let url = base_url.join(&format!("/v2/flights/{id}"))?;
        let start = Instant::now();
        let body = direct.get(url).send().await?.error_for_status()?.text().await?;
        direct_micros.push(start.elapsed().as_secs_f64() * 1e6);
        for ((transport, client), micros) in clients.iter().zip(&mut mcp_micros) {
            let arguments = JsonObject::from_iter([("id".into(), id.as_str().into())]);
            let start = Instant::now();
            let reply = client.call("getFlight", arguments).await?;
            micros.push(start.elapsed().as_secs_f64() * 1e6);
            ensure!(reply.text == body, "{transport} gave another answer: {}", reply.text);
        }
    }
    let own = median(direct_micros);
    for ((transport, client), micros) in clients.iter().zip(mcp_micros) {
        let whole = median(micros);
        println!(
            "| MCP call ÷ the backend's own time, {transport} | {:.2}×, adds {:.2} ms | adds under 1 ms | \
             medians: {whole:.0} µs, direct {own:.0} µs |",
            whole / own,
            (whole - own) / 1000.0
        );
        client.close().await;
    }
    Ok(())
}

async fn clients(backend: &Backend, base_url: &Url) -> Result<[(&'static str, Client); 3]> {
    let document = backend.documents().openapi(Service::Scheduling);
    let service = RestService::from_text("scheduling", document, base_url.clone())?;
    let tools = openapi_tools(&[service], OpenApiMode::Tools, &Options::default())?;
    let over_http = serve(http_router(tools.clone(), &HttpAccess::default())).await?;
    let home = tempfile::tempdir()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_toolcost"));
    command.env_clear().env("HOME", home.path()).current_dir(home.path());
    command.args(["mcp", "--mode", "tools", "--base-url", base_url.as_str(), "--openapi"]);
    command.arg(base_url.join("/openapi.json")?.as_str());
    Ok([
        ("in memory", Client::in_memory(tools).await?),
        ("on stdio", Client::command(command).await?),
        ("over HTTP", Client::url(&over_http, &HeaderMap::new()).await?),
    ])
}

async fn serve(app: axum::Router) -> Result<Url> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let url = format!("http://{}", listener.local_addr()?).parse()?;
    let listener = listener.tap_io(|socket| socket.set_nodelay(true).unwrap_or_default());
    tokio::spawn(axum::serve(listener, app).into_future());
    Ok(url)
}

fn median(mut micros: Vec<f64>) -> f64 {
    let measured = &mut micros[WARM_UP..];
    measured.sort_by(f64::total_cmp);
    measured[measured.len() / 2]
}
