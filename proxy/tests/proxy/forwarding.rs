//! What goes in comes out.

use std::io::Write;

use axum::body::Bytes;
use axum::response::IntoResponse;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use futures::stream;
use http::StatusCode;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use ruzstd::encoding::{CompressionLevel, compress_to_vec};
use tokio_util::sync::CancellationToken;
use toolcost_proxy::Log;

use crate::rig::{Rig, START, held, request, rest, streamed};

const ENCODINGS: [&str; 5] = ["identity", "gzip", "deflate", "br", "zstd"];

fn encode(encoding: &str, plain: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    match encoding {
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(plain).unwrap(),
        "deflate" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(plain).unwrap(),
        // One stored block, then the empty last one.
        "br" => {
            packed = [&((plain.len() - 1) << 4 | 1 << 20).to_le_bytes()[..3], plain, &[3]].concat()
        }
        "zstd" => packed = compress_to_vec(plain, CompressionLevel::Fastest),
        _ => packed.extend(plain),
    }
    packed
}

/// Sends one reply in these chunks, and returns what the caller got and the records less timings.
async fn relay(encoding: &'static str, chunks: Vec<Bytes>) -> (Bytes, Log) {
    let rig = Rig::new(move |_| {
        let body = streamed(stream::iter(chunks.clone().into_iter().map(Ok)));
        ([("content-encoding", encoding)], body).into_response()
    })
    .await;
    let received = rig.call(&request(&[])).await;
    let mut log = rig.log().await;
    for call in &mut log.calls {
        (call.started_at, call.first_byte_ms, call.duration_ms) = Default::default();
    }
    (received, log)
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 96, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_stream_split_anywhere_and_in_any_encoding_gives_the_same_bytes_and_record(
        encoding in prop::sample::select(&ENCODINGS[..]),
        cuts in prop::collection::vec(any::<Index>(), 1..12),
    ) {
        let plain = Bytes::from(format!("{START}{}", rest(&["a", "b"])));
        let sent = Bytes::from(encode(encoding, &plain));
        let mut bounds: Vec<_> = cuts.iter().map(|cut| cut.index(sent.len())).collect();
        bounds.extend([0, sent.len()]);
        bounds.sort_unstable();
        let chunks = bounds.windows(2).map(|pair| sent.slice(pair[0]..pair[1])).collect();

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        let (_, expected) = runtime.block_on(relay("identity", vec![plain]));
        prop_assert_eq!((expected.tool_uses.len(), &*expected.calls[0].text), (2, "Grüße, 世界 😀"));
        prop_assert_eq!(runtime.block_on(relay(encoding, chunks)), (sent, expected));
    }
}

#[tokio::test]
async fn a_stream_split_at_every_byte_gives_the_same_bytes_and_record() {
    let sent = Bytes::from(format!("{START}{}", rest(&["a"])));
    let bytewise = (0..sent.len()).map(|at| sent.slice(at..=at)).collect();
    assert_eq!(relay("identity", bytewise).await, relay("identity", vec![sent]).await);
}

#[tokio::test]
async fn a_request_and_its_response_pass_unchanged() {
    let rig =
        Rig::new(|_| (StatusCode::IM_A_TEAPOT, [("request-id", "r1")], " odd\0").into_response())
            .await;
    let body = "{ \"model\" :\"m\",\n\"messages\":[], \"novel\":1.0e0 }";
    let call = rig.post("/v1/messages?beta=true").header("anthropic-beta", "a").body(body);
    let response =
        call.header("anthropic-beta", "b").header("x-api-key", "own").send().await.unwrap();

    assert_eq!(response.status(), StatusCode::IM_A_TEAPOT);
    assert_eq!(response.headers()["request-id"], "r1");
    assert_eq!(response.text().await.unwrap(), " odd\0");
    let seen = rig.seen.lock().unwrap().remove(0);
    assert_eq!(
        (seen.uri().to_string().as_str(), &seen.body()[..]),
        ("/v1/messages?beta=true", body.as_bytes())
    );
    let mut headers: Vec<_> = seen
        .headers()
        .iter()
        .map(|(name, value)| format!("{name}: {}", value.to_str().unwrap()))
        .collect();
    headers.sort();
    let (length, host) =
        (format!("content-length: {}", body.len()), rig.upstream.replace("http://", "host: "));
    let expected =
        ["accept: */*", "anthropic-beta: a", "anthropic-beta: b", &length, &host, "x-api-key: own"];
    assert_eq!(headers, expected);
}

#[tokio::test]
async fn the_first_event_arrives_before_the_rest_is_sent() {
    let go = CancellationToken::new();
    let wait = go.clone();
    let rig = Rig::new(move |_| held(wait.clone().cancelled_owned(), &[])).await;
    let mut response = rig.send(&request(&[])).await;
    assert_eq!(response.chunk().await.unwrap().unwrap(), START);
    go.cancel();
    assert_eq!(response.bytes().await.unwrap(), rest(&[]));
}

#[tokio::test]
async fn what_is_no_model_call_is_forwarded_and_not_recorded() {
    let rig = Rig::new(|_| "{\"input_tokens\":3}".into_response()).await;
    let response = rig.post("/v1/messages/count_tokens").json(&request(&[])).send().await.unwrap();
    assert_eq!(response.text().await.unwrap(), "{\"input_tokens\":3}");
    assert_eq!(rig.log().await, Log::default());
}

#[tokio::test]
async fn a_compressed_request_is_forwarded_as_it_is_and_metered_from_a_copy() {
    let rig = Rig::new(|_| crate::rig::whole(&[])).await;
    let packed = encode("zstd", request(&[]).to_string().as_bytes());
    rig.post("/v1/messages")
        .header("content-encoding", "zstd")
        .body(packed.clone())
        .send()
        .await
        .unwrap();
    assert_eq!(rig.seen.lock().unwrap()[0].body(), &packed);
    assert_eq!(rig.log().await.calls[0].requested_model.as_deref(), Some("asked"));
}
