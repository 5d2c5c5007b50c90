//! A REST get against a bare `axum` handler that returns the same bytes, and the statements of M3.
//!
//! The client writes and reads raw bytes, since a heavier one would flatter the ratio. The two
//! servers take turns, so that drift touches both alike.
#![allow(clippy::print_stdout, reason = "it prints its figures")]

use std::error::Error;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use axum::body::{Body, Bytes};
use axum::http::Request;
use axum::http::header::CONTENT_TYPE;
use axum::routing::get;
use axum::serve::ListenerExt;
use futures::future::try_join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use toolcost_field_spec::{FixtureConfig, Fixtures, PayloadProfile, Service};
use toolcost_services::{Backend, BackendConfig};
use tower::ServiceExt;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const TARGET: &str = "/v2/flights/FL-0001";
const CONNECTIONS: usize = 16;
const ROUNDS: usize = 7;
const ROUND: Duration = Duration::from_millis(400);

#[tokio::main]
async fn main() -> Result<()> {
    let backend =
        Backend::open(BackendConfig::new(Arc::new(Fixtures::generate(FixtureConfig::default())?)))
            .await?;
    let rest = backend.rest(Service::Scheduling, PayloadProfile::Fat);
    let body = answer(rest.clone(), Request::get(TARGET).body(Body::empty())?).await?;
    let fixed = body.clone();
    let bare = Router::new()
        .route("/v2/flights/{id}", get(|| async { ([(CONTENT_TYPE, "application/json")], fixed) }));
    let (rest, bare) = (serve(rest).await?, serve(bare).await?);

    let mut rounds = Vec::new();
    for _ in 0..ROUNDS {
        rounds.push((per_second(rest, &body).await?, per_second(bare, &body).await?));
    }
    rounds.sort_by(|a, b| (a.0 / a.1).total_cmp(&(b.0 / b.1)));
    let (ours, floor) = rounds[ROUNDS / 2];
    println!(
        "| a REST get's throughput ÷ a bare handler's | {:.2}× of {floor:.0} a second |",
        ours / floor
    );
    println!(
        "| SQL statements of M3@50, and of M3@5 | {} and {} |",
        m3(&backend, 50).await?,
        m3(&backend, 5).await?
    );
    Ok(())
}

async fn answer(router: Router, request: Request<Body>) -> Result<Bytes> {
    Ok(axum::body::to_bytes(router.oneshot(request).await?.into_body(), usize::MAX).await?)
}

async fn serve(router: Router) -> Result<SocketAddr> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    let address = listener.local_addr()?;
    tokio::spawn(
        axum::serve(listener.tap_io(|socket| drop(socket.set_nodelay(true))), router).into_future(),
    );
    Ok(address)
}

async fn per_second(address: SocketAddr, body: &Bytes) -> Result<f64> {
    let started = Instant::now();
    let clients =
        (0..CONNECTIONS).map(|_| tokio::spawn(ask_until(address, body.clone(), started + ROUND)));
    let answered = try_join_all(clients).await?.into_iter().sum::<Result<u32>>()?;
    Ok(f64::from(answered) / started.elapsed().as_secs_f64())
}

/// Counts only answers that end in exactly the expected body.
async fn ask_until(address: SocketAddr, body: Bytes, end: Instant) -> Result<u32> {
    let request = format!("GET {TARGET} HTTP/1.1\r\nhost: localhost\r\n\r\n");
    let mut socket = TcpStream::connect(address).await?;
    socket.set_nodelay(true)?;
    let (mut answered, mut received) = (0, Vec::with_capacity(2 * body.len()));
    while Instant::now() < end {
        socket.write_all(request.as_bytes()).await?;
        received.clear();
        while !received.ends_with(&body) {
            if socket.read_buf(&mut received).await? == 0 || !received.starts_with(b"HTTP/1.1 200")
            {
                return Err("the server gave another answer".into());
            }
        }
        answered += 1;
    }
    Ok(answered)
}

async fn m3(backend: &Backend, flights: usize) -> Result<u64> {
    let ids: Vec<_> = (1..=flights).map(|number| format!("FL-{number:04}")).collect();
    let query = format!(
        "{{ flightsByIds(ids: {ids:?}) {{ id aircraft {{ model }}
           assignments(roles: [CAPTAIN, FIRST_OFFICER]) {{ crew {{ typeRatings {{ model expiresAt }} }} }} }} }}"
    );
    let backend = backend.with_own_counters();
    let body = serde_json::json!({ "query": query }).to_string();
    answer(
        backend.graph(),
        Request::post("/graphql").header(CONTENT_TYPE, "application/json").body(body.into())?,
    )
    .await?;
    Ok(backend.counters().sql_statements)
}
