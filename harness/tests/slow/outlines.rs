//! Results of 5 MB reach Claude Code as outlines, and it finds one part of each.

use serde_json::{Value, json};
use toolcost_fields::trim::Notice;

use crate::printed_settings::claude_code;
use crate::support::Sandbox;
use crate::support::provider::Provider;

const COUNT: usize = 60_000;

#[test]
fn claude_code_finds_a_record_of_a_huge_list_and_a_line_of_a_huge_log() {
    let note = "left at the depot until the morning round";
    let list: Value = (0..COUNT)
        .map(|id| json!({"id": id, "label": format!("parcel-{id}."), "note": note}))
        .collect();
    let log: String = (0..COUNT)
        .map(|id| format!("2026-03-14T09:00:00Z line {id} parcel-{id}. {note}\n"))
        .collect();
    for (text, wanted) in [(list.to_string(), r#""id":41234"#), (log, "line 41234")] {
        assert!(text.len() > 5_000_000);
        let provider = Provider::start(|call| {
            let outline = call.results.iter().find_map(|result| Notice::take(result));
            match (outline, &call.results[..]) {
                _ if call.body["tools"][0].is_null() => call.say("No answer."),
                (_, []) => call.call(&[(
                    "ToolSearch",
                    r#"{"query": "select:mcp__s__get,mcp__s__get_withheld"}"#,
                )]),
                (_, [_]) => call.call(&[("mcp__s__get", r#"{"item": "huge"}"#)]),
                (Some((_, notice)), [_, _]) => {
                    let arguments = json!({"result": notice.id, "search": "parcel-41234."});
                    call.call(&[("mcp__s__get_withheld", &arguments.to_string())])
                }
                (_, [.., last]) => call.say(last),
            }
        });
        let sandbox = Sandbox::new();
        let server =
            sandbox.file_server(json!([{"name": "get", "inputSchema": {"type": "object"}}]));
        sandbox.serve_text("huge", text);
        let arguments = format!("mcp --max-reply-bytes 40000 -- {server}");
        let said = claude_code(&sandbox, &provider, &Vec::from_iter(arguments.split(' ')));
        assert!(said.contains(wanted) && said.contains("1 of the 60000"), "{said}");
    }
}
