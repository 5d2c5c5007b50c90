//! The stack's page, over HTTP. `outside/stack_page.rs` opens it in a browser.

use std::collections::BTreeSet;

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_mcp_servers::{Client, ToolSet};
use url::form_urlencoded::Serializer;

use crate::support::mcp::{call, connect};
use crate::support::stack::{Up, found, http, start, up};
use crate::support::{Launch, Sandbox, free_port_offset};

const LINK: &str = r#"<a href="([^"]+)""#;
const BLOCK: &str = r#"(?s)<pre tabindex="0">(.*?)</pre>"#;

fn gate() -> Value {
    json!({ "id": "FL-0001", "fields": ["gate"] })
}

fn tokens(text: &str) -> usize {
    tiktoken_rs::cl100k_base_singleton().count_ordinary(text)
}

fn encoded(name: &str, value: &str) -> String {
    Serializer::new(String::new()).append_pair(name, value).finish()
}

async fn narrowed(client: &Client) -> String {
    let reply = call(client, "getFlight", gate()).await;
    assert!(!reply.is_error, "{}", reply.text);
    reply.text
}

async fn feed(stack: &Up, query: &str) -> Value {
    let reply = http().get(stack.url(&format!("/calls.json?{query}"))).send().await.unwrap();
    reply.json().await.unwrap()
}

async fn verdict(stack: &Up, task: &str, reply: &str) -> String {
    let post = http().post(stack.url(&format!("/tasks/{task}"))).body(encoded("answer", reply));
    let post = post.header("content-type", "application/x-www-form-urlencoded");
    let page = post.send().await.unwrap().text().await.unwrap();
    found(&page, r#"id="verdict".*?<b>(.*?)</b>"#).pop().unwrap_or_else(|| panic!("{page}"))
}

#[tokio::test]
async fn every_link_opens_a_page_and_every_tools_example_runs() {
    let sandbox = Sandbox::new();
    let stack = up(&sandbox, "");
    let (mut open, mut seen) = (vec!["/".to_owned()], BTreeSet::new());
    while let Some(path) = open.pop() {
        if path.ends_with(".json") || !seen.insert(path.clone()) {
            continue;
        }
        let page = stack.page(&path, 200).await;
        if path.starts_with("http") || path == "/graphql" {
            assert!(stack.printed.contains(stack.url(&path).as_str()), "{path}");
            continue;
        }
        let links = found(&page, LINK).into_iter();
        open.extend(links.filter_map(|link| Some(link.split('#').next()?.to_owned())));
        open.retain(|link| !link.is_empty());
        if let Some(server) = path.strip_prefix("/mcp/") {
            let client = stack.connect(server).await;
            let listed = found(&page, r#"<a href="/try/[^"]+">(.*?)</a>"#);
            assert_eq!(listed, client.tools().iter().map(|tool| &*tool.name).collect_vec());
            assert!(stack.printed.contains(stack.url(&path).as_str()), "{path}");
        }
        // That one needs the id of an earlier result.
        if path.starts_with("/try/") && !path.contains('?') && !path.ends_with("get_withheld") {
            let example = &found(&page, "(?s)<textarea.*?>(.*?)</textarea>")[0];
            let page = stack.page(&format!("{path}?{}", encoded("arguments", example)), 200).await;
            assert!(page.contains(" tokens in ") && !page.contains("The call failed"), "{page}");
        }
    }
    let count = |start| seen.iter().filter(|path| path.starts_with(start)).count();
    assert_eq!([count("http"), count("/mcp/"), count("/tasks/")], [7, 23, 14], "{seen:?}");
    assert!(stack.page("/mcp/M-R9", 404).await.contains("M-R1-lean"));
    assert!(stack.page("/mcp/M-D1-lean", 404).await.contains("defer its tools"));
    assert!(stack.printed.contains(&format!(":{}/graphql", 4000 + stack.offset)));
    assert_eq!(feed(&stack, "since=1").await["is_partial"], true, "that was before a restart");
    assert!(stack.page("/tasks/M9", 404).await.contains("M3@20"));
    assert_eq!(http().post(stack.url("/mcp/M-R9")).send().await.unwrap().status(), 404);
    assert_eq!(feed(&stack, "").await["calls"], json!([]), "the page's own calls are not noted");
}

#[tokio::test]
async fn a_cell_keeps_its_profile_and_a_condition_follows_the_running_one() {
    let sandbox = Sandbox::new();
    let mut answers = Vec::new();
    for cell in ["M-R1-fat", "M-R1-lean"] {
        answers.push(narrowed(&connect(sandbox.toolcost(&format!("mcp {cell}"))).await).await);
    }
    assert!(answers[0].len() > 4 * answers[1].len());
    for (at, profile) in ["fat", "lean"].into_iter().enumerate() {
        let stack = up(&sandbox, &format!("--profile {profile}"));
        // As under compose.
        let parts = ["scheduling-rest", "mcp"];
        let offset = free_port_offset();
        let parts =
            parts.map(|part| start(&sandbox, &format!("serve {part} --profile {profile}"), offset));
        for service in [&stack, &parts[1]] {
            for (server, expected) in [("M-R1-fat", 0), ("m-r1-lean", 1), ("M-R1", at)] {
                let answer = narrowed(&service.connect(server).await).await;
                assert_eq!(answer, answers[expected], "{server} on {profile}");
            }
            let index = json!({ "service": "scheduling", "path": "/" });
            let listed = call(&service.connect("M-R3-fat").await, "rest_request", index).await;
            assert!(!listed.is_error && listed.text.contains("/v2/flights"), "{}", listed.text);
            let path = format!("/try/M-R1/getFlight?{}", encoded("arguments", &gate().to_string()));
            let shown = found(&service.page(&path, 200).await, "<b>([0-9,]+) tokens in");
            let shown = shown.iter().map(|text| text.replace(',', "").parse::<usize>().unwrap());
            assert_eq!(shown.collect_vec(), [tokens(&answers[0]), tokens(&answers[1])]);
        }
        let other = ["lean", "fat"][at];
        let page = stack.page("/", 200).await;
        assert!(
            page.contains("are healthy")
                && page.contains(&format!("up --profile {other} --port-offset {}<", stack.offset))
        );
        let page = parts[1].page("/", 200).await;
        assert!(page.contains("Not answering: fleet-rest") && !page.contains("are healthy"));
        assert!(page.contains(&format!("PAYLOAD_PROFILE={other} docker compose")));
    }
}

#[tokio::test]
async fn definitions_have_the_tokens_that_weigh_gives() {
    let sandbox = Sandbox::new();
    let stack = up(&sandbox, "");
    let weighed = sandbox.toolcost(&format!("weigh {} --json", stack.url("/mcp/M-G1"))).exits(0);
    let weighed: Value = serde_json::from_str(&weighed.stdout).unwrap();
    let shown = found(&stack.page("/mcp/M-G1", 200).await, "definitions take ([0-9]+) tokens");
    assert_eq!(shown, [weighed["definition_tokens"].to_string()]);
}

#[tokio::test]
async fn stdio_settings_give_the_running_stacks_data() {
    let sandbox = Sandbox::new();
    let flight = json!({ "query": r#"{ flight(id: "FL-0001") { flightNumber gate } }"# });
    let code = "return request({service: 'fleet', path: '/v2/aircraft/AC-0001', query: {fields: 'model'}})";
    for flags in ["--seed 2 --profile lean", "--seed 3"] {
        let stack = up(&sandbox, flags);
        let command = "claude mcp add airline -- [^ ]+ ([^<\n]+)";
        let mut settings = vec![found(&stack.printed, command).remove(0)];
        for server in ["M-R1", "M-R1-fat", "M-T1", "M-C1"] {
            settings.extend(found(&stack.page(&format!("/mcp/{server}"), 200).await, command));
        }
        assert_eq!(settings.len(), 5);
        for setting in settings {
            let server = setting.split(' ').nth(1).unwrap();
            let (tool, arguments) = match server {
                "M-G1" => ("graphql_execute", flight.clone()),
                "M-C1" => ("run_code", json!({ "code": code })),
                _ => ("getFlight", gate()),
            };
            let on_stdio = connect(sandbox.toolcost(&setting)).await;
            let over_http = call(&stack.connect(server).await, tool, arguments.clone()).await;
            assert!(!over_http.is_error, "{}", over_http.text);
            assert_eq!(call(&on_stdio, tool, arguments).await, over_http, "{setting}");
        }
    }
}

#[tokio::test]
async fn a_reply_is_graded_on_the_stacks_data_and_never_on_other_data() {
    let sandbox = Sandbox::new();
    let stack = up(&sandbox, "--seed 2");
    let prompt = found(&stack.page("/tasks/M1@1", 200).await, BLOCK).pop().unwrap();
    assert_eq!(sandbox.toolcost("grade M1@1 --seed 2 --prompt").exits(0).stdout.trim(), prompt);

    let numbers = found(&prompt, r"flight numbers: (\w+)");
    let query = format!(
        "{{ flightsByNumbers(flightNumbers: {}) {{ flightNumber scheduledDeparture gate }} }}",
        json!(numbers)
    );
    let asked = http().post(stack.url("/graphql")).json(&json!({ "query": query })).send();
    let mut body: Value = asked.await.unwrap().json().await.unwrap();
    let answer = &mut body["data"]["flightsByNumbers"];
    assert_eq!(verdict(&stack, "M1@1", &format!("So:\n```json\n{answer}\n```")).await, "Correct.");
    answer[0]["gate"] = "nowhere".into();
    let wrong = verdict(&stack, "M1@1", &answer.to_string()).await;
    assert!(wrong.starts_with("Wrong: 1 with wrong fields. Check gate of "), "{wrong}");
    assert!(verdict(&stack, "M1@1", "I cannot say.").await.starts_with("No answer found"));

    let offset = free_port_offset();
    let _other_data = start(&sandbox, "serve fleet-rest --seed 2", offset);
    let service = start(&sandbox, "serve mcp", offset);
    assert!(service.page("/tasks/M1@1", 409).await.contains("--seed"));
    assert!(service.page("/", 200).await.contains("expected answers would be wrong"));
}

#[tokio::test]
async fn the_live_view_counts_whole_results_and_keeps_a_bounded_part() {
    let sandbox = Sandbox::new();
    let stack = up(&sandbox, "");
    let client = stack.connect("M-R1").await;
    let large = call(&client, "listFlight", json!({ "limit": 20 })).await.text;
    let first = feed(&stack, "").await;
    assert_eq!(first["calls"][0]["tokens"], tokens(&large));
    assert_eq!(first["servers"][0]["name"], "REST, full records");
    let id = &first["calls"][0]["id"];
    let shown = found(&stack.page(&format!("/calls/{id}"), 200).await, BLOCK).remove(1);
    assert!(shown.contains("only the start is shown") && shown.len() < large.len() / 2);

    let markup = "<img src=x>\u{202e}";
    // Our own client would not send a call to a tool that is not listed.
    let request =
        json!({ "jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": { "name": markup } });
    let post =
        http().post(stack.url("/mcp/M-R1")).header("accept", "application/json, text/event-stream");
    assert!(
        post.json(&request).send().await.unwrap().text().await.unwrap().contains("Unknown tool")
    );
    let later = feed(&stack, &format!("since={id}")).await;
    assert_eq!(
        [&later["servers"][0]["calls"], &later["calls"][0]["is_error"]],
        [&json!(1), &json!(true)]
    );
    let page = stack.page(&format!("/calls/{}", later["calls"][0]["id"]), 200).await;
    assert!(page.contains("img src=x") && !page.contains("<img") && !page.contains('\u{202e}'));

    let skill = stack.connect("M-L1").await;
    for _ in 0..999 {
        call(&skill, "read_skill", json!({})).await;
    }
    let full = feed(&stack, "").await;
    assert_eq!(full["calls"].as_array().unwrap().len(), 1000);
    assert_eq!(full["is_partial"], true);
    assert_eq!(feed(&stack, &format!("since={id}")).await["is_partial"], false);
    stack.page(&format!("/calls/{id}"), 404).await;
}

#[tokio::test]
async fn every_view_has_the_servers_host_and_origin_checks() {
    let sandbox = Sandbox::new();
    let stack = up(&sandbox, "--allow-host mcp");
    let try_tool = "/try/M-L1/read_skill?arguments={}";
    let http = http();
    for path in ["/", "/mcp/M-R1", try_tool, "/tasks/M2", "/calls", "/calls.json", "/graphql"] {
        for (header, value, status) in [
            ("host", "elsewhere.example", 403),
            ("origin", "https://elsewhere.example", 403),
            ("host", "mcp:8000", 200),
        ] {
            let request = http.get(stack.url(path)).header("accept", "text/html");
            let reply = request.header(header, value).send().await.unwrap();
            assert_eq!(reply.status(), status, "{path} with {header}: {value}");
        }
    }
    let linked = http.get(stack.url(try_tool)).header("sec-fetch-site", "cross-site").send();
    let page = linked.await.unwrap().text().await.unwrap();
    assert!(page.contains("Another site") && !page.contains(" tokens in "), "{page}");
}
