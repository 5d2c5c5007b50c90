//! The `code` mode and its limits.

use axum::{
    http::StatusCode,
    response::{IntoResponse, Redirect},
};
use serde_json::json;
use toolcost_mcp_servers::{OpenApiMode, ToolKind, ToolSet, with_traffic};

use crate::support::{Api, LIBRARY, Tools, assert_has, names, ok, refused, rest, writable};

async fn run(tools: &Tools, code: &str) -> String {
    ok(tools, "run_code", json!({"code": code})).await
}

/// Runs code that must be stopped, and checks that the server still works afterwards.
async fn stopped(tools: &Tools, code: &str) -> String {
    let message = refused(tools, "run_code", json!({"code": code})).await;
    assert_eq!(run(tools, "return 1 + 1").await, "2");
    message
}

#[tokio::test]
async fn code_calls_the_api_and_only_its_return_value_comes_back() {
    let api = Api::echo().await;
    let tools = api.rest(OpenApiMode::Code);
    assert_eq!(names(&*tools), ["openapi_search", "openapi_describe", "run_code"]);
    assert_eq!(tools.tools()[2].kind, ToolKind::Computed);
    let code = r#"
        const first = await request({path: "/books", query: {tags: ["a", "b"]}});
        console.log(first);
        const rest = await Promise.all([1, 2, 3].map(id => request({path: `/books/${id}`})));
        return {first: first.data, rest: rest.map(book => book.data.slice(-1))}; // done"#;
    let (text, traffic) = with_traffic(run(&tools, code)).await;
    assert_eq!(text, r#"{"first":"GET /books?tags=a,b","rest":["1","2","3"]}"#);
    assert_eq!(traffic.requests, 4);
}

#[tokio::test]
async fn mistakes_come_back_in_words_that_a_model_can_act_on() {
    let api = Api::start(|_| (StatusCode::NOT_FOUND, "no such book").into_response()).await;
    let tools = api.rest(OpenApiMode::Code);
    for (code, message) in [
        ("return (", "SyntaxError"),
        ("const a = 1;\nreturn a.b.c", "(line 2)"),
        ("1 + 1", "returned nothing"),
        ("await new Promise(() => {})", "nothing will settle"),
        ("await request({path: '/books/9'})", "HTTP 404 Not Found no such book"),
        ("await request('/books')", "request takes one object: {path, query}"),
        ("await request({path: '/books', method: 'DELETE'})", "writes are off"),
        ("const f = () => f(); f()", "stack"),
        ("const a = {}; a.a = a; return a", "circular"),
        ("throw null", "threw null"),
    ] {
        assert_has(stopped(&tools, code).await, message);
    }
    let caught = "try { await request({path: '/books/9'}) } catch (error) { return error.message }";
    assert_eq!(run(&tools, caught).await, r#""HTTP 404 Not Found\nno such book""#);
}

/// On a very busy machine, a call's whole minute can pass before its script has had its seconds.
#[track_caller]
fn assert_out_of_time(message: &str) {
    let limits = ["stopped after 3s of computing", "did not finish within 60s"];
    assert!(limits.iter().any(|limit| message.contains(limit)), "{message}");
}

#[tokio::test]
async fn an_endless_loop_is_stopped_even_if_it_catches() {
    let tools = Api::echo().await.rest(OpenApiMode::Code);
    let loops = [
        "for (;;) try { for (;;); } catch {}",
        "for (;;) await 0",
        "return 'a'.repeat(2e6).indexOf('a'.repeat(1e6) + 'b')",
        "return /(a+)+$/.test('a'.repeat(60) + 'b')",
    ];
    for message in futures::future::join_all(loops.map(|code| stopped(&tools, code))).await {
        assert_out_of_time(&message);
    }
}

#[tokio::test]
async fn scripts_that_cannot_be_interrupted_give_their_places_back() {
    let tools = Api::echo().await.rest(OpenApiMode::Code);
    let stuck = json!({"code": "return 'a'.repeat(2e6).indexOf('a'.repeat(1e6) + 'b')"});
    let all = (0..8).map(|_| refused(&tools, "run_code", stuck.clone()));
    futures::future::join_all(all).await.iter().for_each(|message| assert_out_of_time(message));
    assert_eq!(run(&tools, "return 1").await, "1");
}

#[tokio::test]
async fn integers_beyond_2_to_the_53_stay_exact() {
    const ID: &str = "1790000000000000123";
    let record = format!(
        r#"{{"id": {ID},"low":-{ID},"wei":{ID}456,"n":5,"mean":0.1234567890123456,"text":"x {ID}"}}"#
    );
    let body = record.clone();
    let api = Api::start(move |_| body.clone().into_response()).await;
    let tools = rest(LIBRARY, &api.url, OpenApiMode::Code, &writable()).unwrap();
    let with = async |code: &str| {
        run(&tools, &format!("const r = await request({{path: '/a'}}); {code}")).await
    };
    assert_eq!(with("return r").await, record.replace(": ", ":"));
    assert_eq!(
        with(&format!("return [r.id === {ID}, r.n + 1, '{ID}', JSON.parse('[{ID}]')] // {ID}"))
            .await,
        format!(r#"[true,6,"{ID}",[{ID}]]"#)
    );
    assert_eq!(
        with("return [9_007_199_254_740_993, 0x20000000000001]").await,
        "[9007199254740993,9007199254740993]"
    );
    assert_eq!(with("return Math.round(Number(r.wei) / 1000000000000000000)").await, "1790");

    with("return request({method: 'POST', path: `/a/${r.id}`, query: {wei: r.wei}, body: {id: r.id}})").await;
    assert_eq!(
        (api.last().line, api.last().body),
        (format!("POST /a/{ID}?wei={ID}456"), format!(r#"{{"id":{ID}}}"#))
    );
    assert_has(
        stopped(&tools, "return (await request({path: '/a'})).id + 1").await,
        "use Number(x)",
    );
}

#[tokio::test]
async fn a_memory_hog_is_stopped() {
    let tools = Api::echo().await.rest(OpenApiMode::Code);
    for code in [
        "const all = []; for (;;) all.push(new Uint8Array(1 << 20))",
        "return new ArrayBuffer(1 << 30).byteLength",
        "const all = []; for (;;) all.push(request.toString(), new ArrayBuffer(20000))",
        "const path = JSON.stringify([new Uint8Array(1 << 26)]); return path",
    ] {
        assert_has(stopped(&tools, code).await, "out of memory (64 MiB)");
    }
}

#[tokio::test]
async fn requests_and_output_are_limited() {
    let api = Api::echo().await;
    let tools = api.rest(OpenApiMode::Code);
    let flood = "for (;;) try { request({path: '/books'}) } catch {}";
    assert_has(stopped(&tools, flood).await, "limit of 2000 requests");
    assert!(api.seen().is_empty());
    assert_has(stopped(&tools, "return 'x'.repeat(100000)").await, "100002 bytes, over the limit");
}

#[tokio::test]
async fn code_reaches_no_other_address_file_or_earlier_call() {
    let other = Api::echo().await;
    let url = other.url.clone();
    let api = Api::start(move |_| Redirect::temporary(url.as_str()).into_response()).await;
    let tools = api.rest(OpenApiMode::Code);
    let url = &other.url;
    for (code, message) in [
        (format!("return await request({{path: '{url}'}})"), "outside the API"),
        (format!("return await request({{url: '{url}', path: '/'}})"), "Unknown argument"),
        ("return await request({path: '/redirected'})".into(), "not followed"),
        (format!("return await fetch('{url}')"), "fetch is not defined"),
        (format!("return await import('{url}')"), "could not load module"),
        ("return await import('qjs:std')".into(), "could not load module"),
    ] {
        assert_has(stopped(&tools, &code).await, message);
    }
    assert!(other.seen().is_empty());

    run(&tools, "globalThis.kept = 1; return 0").await;
    let names = "['kept', 'std', 'os', 'require', 'process', 'XMLHttpRequest']";
    assert_eq!(
        run(&tools, &format!("return {names}.filter(name => name in globalThis)")).await,
        "[]"
    );
}

#[tokio::test]
async fn fractions_and_exponents_stay_numbers_and_long_lists_of_ids_run() {
    let api = Api::start(|_| "[1700000000000000000]".into_response()).await;
    let tools = rest(LIBRARY, &api.url, OpenApiMode::Code, &writable()).unwrap();
    let code = "const [ns] = await request({method: 'POST', path: '/a', body: [1e20]}); return [Number(ns) / 1e9, ns === 1700000000000000000]";
    assert_eq!(run(&tools, code).await, "[1700000000,true]");
    assert_eq!(api.last().json(), json!([1e20]));

    let ids: Vec<u64> = (0..3000).map(|n| 1_790_000_000_000_000_001 + 2 * n).collect();
    for list in [json!(ids), ids.iter().map(u64::to_string).collect()] {
        assert_eq!(run(&tools, &format!("return {list:#}")).await, list.to_string());
    }
}
