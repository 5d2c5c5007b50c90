//! A real Gitea, through tools made from its own unchanged document.

use serde_json::{Value, json};
use toolcost_fields::decode;
use toolcost_mcp_servers::Client;

use crate::support::gitea::{Gitea, USER};
use crate::support::mcp::{call, connect};
use crate::support::{Launch, TOOLCOST};

/// The text of a call on the repository, which must succeed.
async fn text(client: &Client, tool: &str, mut arguments: Value) -> String {
    if tool.starts_with("issue") {
        (arguments["owner"], arguments["repo"]) = (USER.into(), "payments".into());
    }
    let reply = call(client, tool, arguments).await;
    assert!(!reply.is_error, "{tool}: {}", reply.text);
    reply.text
}

async fn value(client: &Client, tool: &str, arguments: Value) -> Value {
    decode::leading_value(&text(client, tool, arguments).await).unwrap()
}

#[tokio::test]
async fn issues_are_listed_by_label_counted_from_a_header_cleared_and_given_an_attachment() {
    let gitea = Gitea::start();
    let tools = connect(gitea.toolcost("mcp --mode tools --allow-writes")).await;
    text(&tools, "createCurrentUserRepo", json!({"body": {"name": "payments"}})).await;
    let label =
        value(&tools, "issueCreateLabel", json!({"body": {"name": "p1", "color": "#ff0000"}}))
            .await;
    for number in 1..=7 {
        let labels = Vec::from_iter((number % 2 == 1).then_some(&label["id"]));
        let issue = json!({"title": format!("Issue {number}"), "labels": labels, "due_date": "2030-01-01T00:00:00Z"});
        text(&tools, "issueCreateIssue", json!({"body": issue})).await;
    }

    let page = text(&tools, "issueListIssues", json!({"labels": "p1", "limit": 3})).await;
    let listed = decode::leading_value(&page).unwrap();
    let mut numbers: Vec<_> =
        listed.as_array().unwrap().iter().map(|issue| issue["number"].as_u64().unwrap()).collect();
    assert!(page.lines().any(|line| line == "X-Total-Count: 4"), "{page}");

    let next = page
        .split(['<', '>'])
        .find(|part| part.starts_with("http") && part.contains("page=2"))
        .unwrap();
    let discovery = connect(gitea.toolcost("mcp")).await;
    numbers.extend(
        value(&discovery, "rest_request", json!({"path": next})).await[0]["number"].as_u64(),
    );
    numbers.sort_unstable();
    assert_eq!(numbers, [1, 3, 5, 7]);
    let count = "return paging(await request({path: '/repos/acme/payments/issues', query: {limit: 1}}))['x-total-count']";
    assert_eq!(
        text(&connect(gitea.toolcost("mcp --mode code")).await, "run_code", json!({"code": count}))
            .await,
        "\"7\""
    );

    let due_date =
        async || value(&tools, "issueGetIssue", json!({"index": 1})).await["due_date"].take();
    assert!(due_date().await.is_string());
    text(&tools, "issueEditIssueDeadline", json!({"index": 1, "body": {"due_date": null}})).await;
    assert_eq!(due_date().await, Value::Null);

    let file = json!({"filename": "café log.txt", "content": "line one\r\nline two"});
    let attached = value(
        &tools,
        "issueCreateIssueAttachment",
        json!({"index": 1, "body": {"attachment": file}}),
    )
    .await;
    assert_eq!(attached["name"], file["filename"]);
    let http = reqwest::Client::builder().no_proxy().build().unwrap();
    let download =
        http.get(attached["browser_download_url"].as_str().unwrap()).send().await.unwrap();
    assert_eq!(download.text().await.unwrap(), file["content"]);

    let mut weigh = gitea
        .toolcost(&format!("weigh --strict --json -- {TOOLCOST} mcp --mode tools --allow-writes"));
    let weighed: Value = serde_json::from_str(&weigh.exits(0).stdout).unwrap();
    // One more than its operations, for `get_withheld`.
    assert_eq!(weighed["tools"].as_array().unwrap().len(), 468);
}
