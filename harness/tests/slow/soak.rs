//! A bounded soak on loopback: 100 MCP clients at once, which connect, call and leave, round after
//! round. It reads the server's memory from `/proc`, so it runs on Linux.

use futures::future::join_all;
use reqwest::header::HeaderMap;
use serde_json::{Value, json};
use toolcost_mcp_servers::Client;
use url::Url;

use crate::support::Sandbox;
use crate::support::mcp::{call, over_http};

const CLIENTS: usize = 100;
const CALLS_PER_VISIT: usize = 4;
const ROUNDS: usize = 90;
/// The allocator takes memory in steps of up to a tenth. Over this many rounds, the limit comes to
/// about 1 KB for each call.
const MAX_GROWTH_PERCENT: u64 = 15;

/// The call that fetches one flight.
type Fetch = fn(&str) -> (&'static str, Value);

const CELLS: [(&str, Fetch); 3] = [
    ("M-R1-fat", |id| ("getFlight", json!({ "id": id }))),
    ("M-G1", |id| {
        let query =
            format!(r#"{{ flight(id: "{id}") {{ id assignments {{ crew {{ name }} }} }} }}"#);
        ("graphql_execute", json!({ "query": query }))
    }),
    ("M-C1", |id| {
        let code = format!(
            "return (await request({{service: 'scheduling', path: '/v2/flights/{id}'}})).data.id"
        );
        ("run_code", json!({ "code": code }))
    }),
];

async fn visit(url: &Url, fetch: Fetch, first_flight: usize) {
    let client = Client::url(url, &HeaderMap::new()).await.unwrap();
    for offset in 0..CALLS_PER_VISIT {
        let id = format!("FL-{:04}", (first_flight + offset) % 2000 + 1);
        let (tool, arguments) = fetch(&id);
        let reply = call(&client, tool, arguments).await;
        assert!(!reply.is_error && reply.text.contains(&id), "{id}: {}", reply.text);
    }
    client.close().await;
}

fn resident_kib(process: u32) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}

#[tokio::test(flavor = "multi_thread")]
async fn a_hundred_clients_meet_no_error_and_memory_stays_flat() {
    let sandbox = Sandbox::new();
    for (cell, fetch) in CELLS {
        let (server, url) = over_http(sandbox.toolcost(&format!("mcp {cell}")));
        let url = url.parse().unwrap();
        let mut sizes = Vec::new();
        for round in 0..ROUNDS {
            join_all(
                (0..CLIENTS).map(|n| visit(&url, fetch, (round * CLIENTS + n) * CALLS_PER_VISIT)),
            )
            .await;
            sizes.push(resident_kib(server.child.id()));
        }
        // The first third warms pools and caches.
        let peak = |third: usize| {
            *sizes[third * ROUNDS / 3..(third + 1) * ROUNDS / 3].iter().max().unwrap()
        };
        let calls = ROUNDS * CLIENTS * CALLS_PER_VISIT;
        println!("{cell}: {calls} calls; peak KiB by third: {}, {}, {}", peak(0), peak(1), peak(2));
        assert!(peak(2) * 100 <= peak(1) * (100 + MAX_GROWTH_PERCENT), "{cell} grows: {sizes:?}");
    }
}
