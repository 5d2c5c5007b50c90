//! What the bill shows of the conversations.

use serde_json::json;

use crate::support::transcript::{Transcript, lines};
use crate::support::{Launch, Sandbox};

const SECRET: &str = "hunter2secret";

/// Every format, with the secret wherever content can stand.
fn plant(sandbox: &Sandbox) {
    let record = json!({"note": SECRET});
    let result = json!({"items": [{"token": SECRET}], "owners": {SECRET: record, "other": record},
        "mail": {format!("{SECRET}@example.com"): 1}, "env": {SECRET: "x"}})
    .to_string();
    let mut claude = Transcript::new("a");
    claude.shape(SECRET, &[("mcp__s__get", SECRET)]).ask(SECRET).call(
        "mcp__s__get",
        json!({SECRET: SECRET}),
        &result,
    );
    claude.call("mcp__s__get", json!({SECRET: SECRET}), &result).fail(
        "mcp__s__get",
        json!({}),
        SECRET,
    );
    claude.call("Read", json!({"file_path": SECRET}), &json!({SECRET: "x"}).to_string());
    claude.call("Bash", json!({}), &format!("<persisted-output>saved to /tool-results/{SECRET}"));
    claude.push(json!({"type": "attachment", "attachment": {"type": SECRET}, "rendered": [{"content": SECRET}]}));
    claude.push(json!({"type": SECRET})).push(json!({"type": "summary", "summary": SECRET}));
    claude.reply(
        &[json!({"type": "thinking", "thinking": SECRET}), json!({"type": "text", "text": SECRET})],
        9,
    );
    sandbox.write(
        "p/claude.jsonl",
        claude.text() + &format!("{SECRET}\n{{\"type\": \"user\", \"message\": \"{SECRET}\"}}\n"),
    );
    sandbox.write(
        "p/stream.jsonl",
        lines(&claude.stream()).replace("msg-a", "msg-b").replace("\"a\"", "\"b\""),
    );

    let usage = |input| json!({"type": "token_usage_record", "payload": {"usage": {"input_tokens": input, "output_tokens": 1}}});
    let item = |payload| json!({"type": "response_item", "payload": payload});
    sandbox.write("p/codex.jsonl", lines(&[
        json!({"type": "session_meta", "payload": {"id": "c", "base_instructions": {"text": SECRET}, "git": {"branch": SECRET}}}),
        item(json!({"type": "message", "role": "user", "content": SECRET})),
        item(json!({"type": "function_call", "name": "get", "arguments": SECRET, "call_id": SECRET})),
        usage(100),
        item(json!({"type": "function_call_output", "call_id": SECRET, "output": result})),
        usage(200),
    ]));
    let step = |id| {
        json!({"step_id": id, "source": "agent", "message": SECRET, "reasoning_content": SECRET,
        "tool_calls": [{"tool_call_id": "c", "function_name": "get", "arguments": {"q": SECRET}}],
        "observation": {"results": [{"content": result}]}, "metrics": {"prompt_tokens": 100 * id, "completion_tokens": 1}})
    };
    let trajectory = json!({"schema_version": "ATIF-v1.8", "notes": SECRET, "agent": {}, "steps": [step(1), step(2)]});
    sandbox.write("p/atif.json", trajectory.to_string());
    let messages = json!([{"role": "tool", "parts": [{"type": "tool_call_response", "id": SECRET, "response": result}]}]);
    let attributes = [
        ("input.messages", messages.to_string()),
        ("system_instructions", SECRET.into()),
        ("usage.input_tokens", "99".into()),
        ("usage.output_tokens", "1".into()),
    ];
    let attributes = attributes
        .map(|(key, text)| json!({"key": format!("gen_ai.{key}"), "value": {"stringValue": text}}));
    let span = json!({"name": SECRET, "traceId": "t", "spanId": "s", "status": {"message": SECRET}, "attributes": attributes});
    sandbox.write(
        "p/spans.json",
        json!({"resourceSpans": [{"scopeSpans": [{"spans": [span]}]}]}).to_string(),
    );
}

fn outputs(sandbox: &Sandbox, flags: &str) -> Vec<String> {
    let printed = ["--out out", "--json", "--csv"].map(|format| {
        let printed = sandbox.toolcost(&format!("bill p {format} {flags}")).exits(0);
        printed.stdout + &printed.stderr
    });
    let files = ["html", "json", "csv"].map(|kind| sandbox.read(&format!("out/bill.{kind}")));
    [printed, files].concat()
}

#[test]
fn a_secret_in_any_content_is_in_no_output_unless_excerpts_are_asked_for() {
    let sandbox = Sandbox::new();
    plant(&sandbox);
    assert_eq!(sandbox.bill("p").0["conversations"], 5);
    for output in outputs(&sandbox, "") {
        assert!(!output.contains(SECRET), "{output}");
    }
    assert!(outputs(&sandbox, "--excerpts")[1..].iter().all(|output| output.contains(SECRET)));
}

#[test]
fn a_name_stays_text_in_the_terminal_the_spreadsheet_and_the_page() {
    let (sandbox, mut transcript) = (Sandbox::new(), Transcript::new("a"));
    transcript.project = "=cmd()\u{1b}[2J".into();
    transcript.ask("Go.").fail("</script><b>\u{1b}[31m", json!({}), "No.").say("Done.");
    sandbox.write("p/a.jsonl", transcript.text());
    let all = outputs(&sandbox, "");
    assert!(all.iter().all(|output| !output.contains('\u{1b}')));
    assert!(all[2].contains(",'=cmd()") && !all[3].contains("</script><b>"));
}

#[test]
fn the_page_does_not_hold_the_users_login() {
    let (sandbox, mut transcript) = (Sandbox::new(), Transcript::new("a"));
    transcript.project = "/Users/ann.okafor/shop".into();
    let page = crate::support::transcript::issues(0, 40);
    let text =
        transcript.ask("Go.").call("mcp__tracker__list", json!({}), &page).say("Done.").text();
    sandbox.write("p/-Users-ann-okafor-shop/a.jsonl", text + "a damaged line\n");
    sandbox
        .toolcost("bill p/-Users-ann-okafor-shop --out out --project /Users/ann.okafor")
        .exits(0);
    let page = sandbox.read("out/bill.html");
    assert!(
        !page.contains("okafor")
            && page.contains("~/shop")
            && page.contains("a.jsonl:6")
            && page.contains("toolcost trim ")
    );
}
