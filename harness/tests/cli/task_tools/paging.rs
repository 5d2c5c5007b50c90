//! A tool never returns part of a list as if it were the whole.

use axum::extract::{Path, Query};
use axum::http::HeaderMap;
use axum::routing::get;
use axum::{Json, Router};
use serde_json::{Value, json};
use std::collections::HashMap;

use crate::support::mcp::serve;
use crate::support::stdio::RawClient;
use crate::support::tracker::Tracker;

/// Seven records, three at a time. Each style says in its own way whether more follow.
async fn list(
    Path(style): Path<String>,
    Query(query): Query<HashMap<String, usize>>,
) -> (HeaderMap, Json<Value>) {
    let start = query
        .get("page")
        .map(|page| (page - 1) * 3)
        .or(query.get("offset").or(query.get("cursor")).copied())
        .unwrap_or(0);
    let (records, next) = (
        json!(Vec::from_iter((start..7).take(3).map(|id| json!({"id": id})))),
        Some(start + 3).filter(|next| *next < 7),
    );
    let (header, body) = match style.as_str() {
        "link" => (
            Some((
                "link",
                format!("</x>; rel=\"{}\"", if next.is_some() { "next" } else { "prev" }),
            )),
            records,
        ),
        "total" => (Some(("x-total-count", "7".into())), records),
        "next" => (None, json!({"count": 7, "next": next.map(|_| "/x"), "results": records})),
        "cursor" => (None, json!({"meta": {"warnings": [], "nextCursor": next}, "data": records})),
        "omitted" => (
            None,
            next.map_or(
                json!({"items": records}),
                |next| json!({"items": records, "nextPageToken": next}),
            ),
        ),
        "unnamed" => (None, json!({"feed": records, "cursor": next})),
        "sprint" => (None, json!({"items": records, "sprint": {"name": "s", "next": null}})),
        _ => (None, records),
    };
    (
        header
            .into_iter()
            .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
            .collect(),
        Json(body),
    )
}

#[test]
fn all_pages_follows_each_style_and_a_tool_that_stops_early_says_so() {
    let (tracker, url) = (Tracker::start(), serve(Router::new().route("/{style}", get(list))));
    let query = |name| json!({"name": name, "in": "query", "schema": {"type": "integer"}});
    let parameters = json!([{"name": "style", "in": "path", "required": true}, query("page"), query("offset"), query("cursor")]);
    let paths = json!({"/{style}": {"get": {"operationId": "list", "parameters": parameters, "responses": {}}}});
    tracker
        .sandbox
        .write("api.json", json!({"openapi": "3.0.3", "info": {}, "paths": paths}).to_string());
    for by in ["page", "offset", "cursor"] {
        tracker.task_tool(
            by,
            &["list"],
            &format!(
                "return (await allPages(({{ {by} }}) => api.list({{ style: item, {by} }}))).length;"
            ),
        );
    }
    tracker.task_tool("first", &["list"], "await api.list({ style: item }); return 3;");
    tracker.task_tool("knowing", &["list"], "paging(await api.list({ style: item })); return 3;");
    tracker.task_tool(
        "by_hand",
        &["list"],
        "for (const page of [1, 2, 3]) await api.list({ style: item, page }); return 7;",
    );
    tracker.task_tool("stuck", &["list"], "return allPages(() => api.list({ style: item }));");
    for (name, given) in [("too_few", "page: offset || 1"), ("too_many", "offset: page")] {
        let code = format!(
            "return allPages(({{ page, offset }}) => api.list({{ style: item, {given} }}));"
        );
        tracker.task_tool(name, &["list"], &code);
    }
    let mut client = RawClient::start(
        tracker
            .sandbox
            .toolcost(&format!("mcp --openapi api.json --base-url {url} --task-tools s/tools")),
    );
    let mut texts = |tool: &str, style: &str| {
        let blocks = client.call(tool, json!({"item": style}))["content"].take();
        Vec::from_iter(
            blocks
                .as_array()
                .unwrap()
                .iter()
                .map(|block| block["text"].as_str().unwrap().to_owned()),
        )
    };
    for (style, by) in [
        ("link", "page"),
        ("total", "page"),
        ("next", "offset"),
        ("cursor", "cursor"),
        ("omitted", "cursor"),
        ("silent", "page"),
    ] {
        assert_eq!(texts(by, style), ["7"], "{style}");
        assert_eq!(texts("knowing", style), ["3"], "{style}");
        assert!(texts("stuck", style)[0].contains("the same page twice"), "{style}");
        if style != "silent" {
            assert_eq!(
                texts("first", style),
                ["3", "[Incomplete: list had more records than this tool read.]"],
                "{style}"
            );
            assert_eq!(texts("by_hand", style), ["7"], "{style}");
        }
    }
    assert_eq!([texts("cursor", "unnamed"), texts("page", "sprint")], [["7"], ["7"]]);
    assert!(texts("too_few", "total")[0].contains("held 4 records, but the API counts 7"));
    assert!(texts("too_many", "total")[0].contains("held 9 records, but the API counts 7"));
    assert!(texts("cursor", "link")[0].contains("their cursor was not found"));
}
