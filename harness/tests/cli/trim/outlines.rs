//! `--max-reply-bytes`: an outline in place of an oversized result.

use serde_json::{Value, json};
use toolcost_fields::trim::Notice;

use crate::support::stdio::RawClient;
use crate::support::{Launch, Sandbox};

#[test]
fn a_list_and_a_log_are_outlined_and_any_part_of_them_can_be_had() {
    let sandbox = Sandbox::new();
    let server = sandbox.file_server(json!([{"name": "get", "inputSchema": {"type": "object"}}]));
    let list: Value =
        (0..900).map(|id| json!({"id": id, "label": format!("parcel-{id}")})).collect();
    let log: String = (0..900).map(|line| format!("step {line} done\n")).collect();
    sandbox.serve_text("list", &list);
    sandbox.serve_text("log", &log);
    sandbox.serve_text("small", "fits");
    let mut client =
        RawClient::start(sandbox.toolcost(&format!("mcp --max-reply-bytes 3000 -- {server}")));
    assert_eq!(client.text("get", json!({"item": "small"})), "fits");

    for (item, count, words, found, last) in [
        (
            "list",
            "900 records",
            "PARCEL-617",
            r#"[{"id":617,"label":"parcel-617"}]"#,
            r#"[{"id":899,"label":"parcel-899"}]"#,
        ),
        ("log", "900 lines", "step 617", "step 617 done\n", "step 899 done\n"),
    ] {
        let outline = client.text("get", json!({"item": item}));
        assert!(outline.len() < 3000 && outline.contains(count), "{outline}");
        let result = Notice::take(&outline).unwrap().1.id;
        assert_eq!(client.text("get_withheld", json!({"result": result, "search": words})), found);
        assert_eq!(
            client.text("get_withheld", json!({"result": result, "offset": "899", "limit": 5})),
            last
        );
        assert!(
            client.text("get_withheld", json!({"result": result, "fields": ["*"]})).len() < 3000
        );
        assert_eq!(
            client.call("get_withheld", json!({"result": result, "offset": -1}))["isError"],
            true
        );
    }
    assert_eq!(sandbox.read("server/received").matches("tools/call").count(), 3);
}

#[test]
fn every_airline_answer_is_right_with_a_limit_that_outlines_most_results() {
    let sandbox = Sandbox::new();
    let suite =
        std::fs::read_to_string(crate::support::repository("tasks/airline/suite.yaml")).unwrap();
    let (start, rest) = suite.split_once("\nconditions:\n").unwrap();
    let tasks = rest.split_once("\ntasks:\n").unwrap().1.split_once("\ncompare:").unwrap().0;
    let condition =
        "{id: small, openapi: {api: airline, mode: tools}, profile: fat, max_reply_bytes: 2000}";
    sandbox.write("s/suite.yaml", format!("{start}\nconditions: [{condition}]\ntasks:\n{tasks}"));
    sandbox.toolcost("run --suite s --model scripted-expert").exits(0);
    let rows = sandbox.rows("airline");
    assert_eq!(rows.iter().filter(|row| row["outcome"] == "correct").count(), 13);

    let runs = std::fs::read_dir(sandbox.path("runs/airline")).unwrap();
    let logs = runs
        .flat_map(|run| std::fs::read_to_string(run.unwrap().path().join("mcp.jsonl")))
        .collect::<String>();
    let results = Vec::from_iter(logs.lines().filter(|line| !line.contains(r#":"get_withheld""#)));
    let outlined = results.iter().filter(|line| line.contains("_outline")).count();
    assert!(2 * outlined > results.len(), "{outlined} of {}", results.len());
}
