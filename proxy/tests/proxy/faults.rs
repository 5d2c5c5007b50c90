//! However a call ends, it is recorded.

use std::future::pending;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use futures::future::join_all;
use futures::stream;
use http::StatusCode;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_util::sync::CancellationToken;
use toolcost_proxy::{CallRecord, FaultKind, Gate, Log};

use crate::rig::{Rig, START, held, request, streamed, tool_result, whole};

const STREAMS: usize = 200;

fn fault_and_input(call: &CallRecord) -> (Option<FaultKind>, Option<u64>) {
    (call.fault.as_ref().map(|fault| fault.kind), call.usage().map(|usage| usage.input))
}

#[tokio::test]
async fn a_cut_connection_is_passed_on_as_one_and_keeps_its_partial_usage() {
    let rig =
        Rig::new(|_| streamed(stream::iter([Ok(START.into()), Err(io::Error::other("cut"))])))
            .await;
    let mut response = rig.send(&request(&[])).await;
    assert_eq!(response.chunk().await.unwrap().unwrap(), START);
    assert!(response.chunk().await.is_err());
    assert_eq!(fault_and_input(&rig.log().await.calls[0]), (Some(FaultKind::Cut), Some(12)));
}

#[tokio::test]
async fn a_provider_that_cannot_be_reached_is_a_bad_gateway() {
    // Bound and not listening, so that no other test can take the port.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let url = format!("http://{}", closed.local_addr().unwrap());
    let rig =
        Rig::configured(|_| whole(&[]), |config| config.upstream = url.parse().unwrap()).await;
    let response = rig.send(&request(&[])).await;
    assert_eq!(response.status(), StatusCode::BAD_GATEWAY);
    assert!(response.text().await.unwrap().contains(&url));
    let call = rig.log().await.calls.remove(0);
    assert_eq!((fault_and_input(&call), call.status), ((Some(FaultKind::Unreachable), None), None));
}

#[tokio::test]
async fn a_kept_connection_that_the_server_has_dropped_costs_no_call() {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    // Answers one request on each connection, and hangs up when the next one comes.
    tokio::spawn(async move {
        while let Ok((mut socket, _)) = listener.accept().await {
            let mut received = Vec::new();
            while !received.ends_with(b"{}") {
                received.push(socket.read_u8().await.unwrap());
            }
            let reply = "HTTP/1.1 200 OK\r\ncontent-length: 14\r\n\r\n{\"content\":[]}";
            socket.write_all(reply.as_bytes()).await.unwrap();
            tokio::spawn(async move { socket.read_u8().await });
        }
    });
    let rig =
        Rig::configured(|_| whole(&[]), |config| config.upstream = url.parse().unwrap()).await;
    for _ in 0..2 {
        assert_eq!(rig.call(&json!({})).await, "{\"content\":[]}");
    }
    let calls = rig.log().await.calls;
    let seen: Vec<_> = calls.iter().map(|call| (call.status, call.resent)).collect();
    assert_eq!(seen, [(Some(200), false), (Some(200), true)]);
}

#[tokio::test]
async fn a_caller_that_leaves_ends_the_providers_stream_too() {
    let provider_stopped = CancellationToken::new();
    let stop = provider_stopped.clone();
    let rig = Rig::new(move |_| {
        let guard = stop.clone().drop_guard();
        held(async move { drop((pending::<()>().await, guard)) }, &[])
    })
    .await;
    rig.send(&request(&[])).await.chunk().await.unwrap();
    provider_stopped.cancelled().await;
    assert_eq!(fault_and_input(&rig.log().await.calls[0]), (Some(FaultKind::Abandoned), Some(12)));
}

/// Opens all streams, each past its first event, and stops the proxy while they are open.
async fn stop_under_load(grace: Duration, provider_finishes: bool) -> Log {
    let go = CancellationToken::new();
    let wait = go.clone();
    let rig = Rig::new(move |_| held(wait.clone().cancelled_owned(), &[])).await;
    let open = join_all((0..STREAMS).map(async |n| {
        let result = tool_result(&format!("id{n}"), &format!("result {n} ").repeat(200));
        let mut response = rig.send(&request(&[result])).await;
        response.chunk().await.unwrap();
        response
    }))
    .await;
    let finish = async {
        if provider_finishes {
            go.cancel();
        }
        join_all(open.into_iter().map(reqwest::Response::bytes)).await
    };
    let (stopped, bodies) = tokio::join!(rig.proxy.shutdown(grace), finish);
    stopped.unwrap();
    assert!(bodies.iter().all(|body| body.is_ok() == provider_finishes));

    let log = Log::read(rig.folder.path()).unwrap();
    let results: std::collections::HashSet<_> =
        log.stray_results.iter().map(|result| &result.text).collect();
    assert_eq!(
        (log.calls.len(), log.stray_results.len(), results.len()),
        (STREAMS, STREAMS, STREAMS)
    );
    log
}

#[tokio::test(flavor = "multi_thread")]
async fn two_hundred_streams_finish_during_shutdown_and_are_all_recorded() {
    let log = stop_under_load(Duration::from_secs(600), true).await;
    assert!(log.calls.iter().all(|call| call.is_turn() && call.usage().unwrap().output == 8));
}

#[tokio::test(flavor = "multi_thread")]
async fn two_hundred_streams_that_outlast_shutdown_are_all_recorded_as_abandoned() {
    let log = stop_under_load(Duration::from_millis(10), false).await;
    let abandoned = (Some(FaultKind::Abandoned), Some(12));
    assert!(log.calls.iter().all(|call| fault_and_input(call) == abandoned));
}

struct TwoCalls(AtomicU32);

impl Gate for TwoCalls {
    fn admit(&self, _: toolcost_proxy::Label, _: usize) -> Result<(), String> {
        if self.0.load(Ordering::SeqCst) < 2 { Ok(()) } else { Err("enough".into()) }
    }

    fn observe(&self, _: &CallRecord) {
        // A slow meter must not let a call slip past.
        std::thread::sleep(Duration::from_millis(30));
        self.0.fetch_add(1, Ordering::SeqCst);
    }
}

#[tokio::test]
async fn a_gate_knows_of_every_earlier_call_and_stops_the_next_before_the_provider() {
    let gate = Arc::new(TwoCalls(AtomicU32::new(0)));
    let rig = Rig::configured(|_| whole(&[]), |config| config.gate = Some(gate)).await;
    rig.call(&request(&[])).await;
    rig.call(&request(&[])).await;
    let refused = rig.send(&request(&[])).await;
    assert_eq!(refused.headers()["x-should-retry"], "false");
    assert_eq!(
        refused.json::<Value>().await.unwrap()["error"]["message"],
        "toolcost proxy: enough"
    );
    assert_eq!(rig.seen.lock().unwrap().len(), 2);
}

#[tokio::test]
async fn a_request_past_the_limit_is_refused() {
    let rig = Rig::new(|_| whole(&[])).await;
    let response = rig.post("/v1/messages").body(vec![b' '; (64 << 20) + 1]).send().await.unwrap();
    assert_eq!(response.status(), StatusCode::PAYLOAD_TOO_LARGE);
    assert!(response.text().await.unwrap().contains("64 MiB"));
}
