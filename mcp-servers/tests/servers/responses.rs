//! What a model reads of a response: its text, and its paging headers.

use std::io::Write;

use axum::response::IntoResponse;
use serde_json::json;
use toolcost_mcp_servers::{OpenApiMode, Options};

use crate::support::{Api, LIBRARY, ok, rest, writable};

#[tokio::test]
async fn a_body_is_read_as_its_content_type_says() {
    for (media_type, body, text) in [
        ("text/plain; charset=ISO-8859-1", &b"caf\xe9"[..], "café"),
        ("application/json;charset=\"UTF-16LE\"", b"[\0]\0", "[]"),
        ("text/csv; charset=Shift_JIS", b"\x93\xfa", "日"),
        ("application/json", b"\xef\xbb\xbf[]", "[]"),
        ("application/octet-stream", "# Café".as_bytes(), "# Café"),
        (
            "application/pdf",
            b"%PDF\xe2\xe3",
            "[6 bytes of application/pdf left out: the response is not text]",
        ),
        (
            "image/png; charset=ISO-8859-1",
            b"\x89PNG\0",
            "[5 bytes of image/png left out: the response is not text]",
        ),
    ] {
        let api = Api::start(move |_| ([("content-type", media_type)], body).into_response()).await;
        assert_eq!(ok(&api.rest(OpenApiMode::Tools), "listBooks", json!({})).await, text);
    }
}

#[tokio::test]
async fn a_compressed_body_is_unpacked() {
    let api = Api::start(|_| {
        let mut packed = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
        packed.write_all(b"[1]").unwrap();
        ([("content-encoding", "gzip")], packed.finish().unwrap()).into_response()
    })
    .await;
    assert_eq!(ok(&api.rest(OpenApiMode::Tools), "listBooks", json!({})).await, "[1]");
}

#[tokio::test]
async fn paging_headers_follow_the_body_from_version_2() {
    let api = Api::start(|seen| {
        let link = if seen.line.contains("limit") {
            "</a.css>; rel=preload"
        } else {
            "</books?page=2>; rel=\"next\""
        };
        let headers = [
            ("x-total-count", "62"),
            ("link", link),
            ("x-ratelimit-remaining", "9"),
            ("x-wp-totalpages", "3"),
        ];
        (headers, r#"[{"id":1}]"#).into_response()
    })
    .await;
    let tools = |mode, options: &Options| rest(LIBRARY, &api.url, mode, options).unwrap();
    let counts = "X-Total-Count: 62\nX-Wp-Totalpages: 3";
    let whole = format!("[{{\"id\":1}}]\n\nLink: </books?page=2>; rel=\"next\"\n{counts}");
    assert_eq!(ok(&tools(OpenApiMode::Tools, &writable()), "listBooks", json!({})).await, whole);
    assert_eq!(
        ok(&tools(OpenApiMode::Bare, &writable()), "rest_request", json!({"path": "/books"})).await,
        whole
    );

    let code = "const page = await request({path: '/books'}); return [page, paging(page)['x-total-count']]";
    let returned =
        ok(&tools(OpenApiMode::Code, &writable()), "run_code", json!({"code": code})).await;
    assert_eq!(returned, r#"[[{"id":1}],"62"]"#);
    let code = code.replace("path:", "method: 'HEAD', path:");
    let returned =
        ok(&tools(OpenApiMode::Code, &writable()), "run_code", json!({"code": code})).await;
    assert_eq!(returned, r#"["HTTP 200 OK","62"]"#);
}
