//! Files as users really have them.

use serde_json::{Value, json};

use crate::support::transcript::{lines, simple};
use crate::support::{Launch, Sandbox};

#[test]
fn a_file_saved_another_way_gives_the_same_bill() {
    let (sandbox, text) = (Sandbox::new(), simple("a").text());
    let of = |bytes: &[u8]| {
        sandbox.write("a.jsonl", bytes);
        sandbox.bill("a.jsonl").0
    };
    let utf16: Vec<_> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let indented: String = simple("a").lines.iter().map(|line| format!("{line:#}\n")).collect();
    let texts = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\n\n"),
        text.trim().to_owned(),
        indented,
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(of(&bytes), of(text.as_bytes()));
    }
}

#[test]
fn what_cannot_be_read_is_skipped_and_counted() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    let odd = [
        json!({"type": "something-new"}),
        json!({"type": "something-new"}),
        json!({"type": "user", "message": 7}),
        json!({"type": "mode"}),
    ];
    let text = format!(
        "Warning: no terminal\n{}{}{}{{\"type\": \"assis",
        lines(&transcript.lines[..2]),
        lines(&odd),
        lines(&transcript.lines[2..])
    );
    sandbox.write("p/a.jsonl", text);
    sandbox.write("p/package.json", "{\n\"name\": \"shop\"}");
    sandbox.write("p/empty.jsonl", "");
    let bill = sandbox.bill("p");
    assert_eq!(bill.usage(), transcript.usage);
    let skipped = |line, cause, count| json!({"file": "p/a.jsonl", "line": line, "cause": cause, "count": count});
    let wanted = [
        skipped(1, "not JSON", 1),
        skipped(4, "an unknown kind of line", 2),
        skipped(6, "not in the expected shape", 1),
        skipped(11, "cut short, or still being written", 1),
    ];
    assert_eq!(bill.list("skipped"), wanted);
    assert!(sandbox.toolcost("bill p").exits(0).stdout.contains("Skipped 1 line (not JSON)"));
}

#[test]
fn half_of_an_emoji_and_bytes_that_are_not_utf8_lose_no_line() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    let text = transcript
        .text()
        .replace("It is", r"\ud83d It is \\ud83d \ud83d\ude00")
        .replace("Looking", "Look~ing");
    sandbox.write(
        "a.jsonl",
        text.bytes().map(|byte| if byte == b'~' { 0xff } else { byte }).collect::<Vec<_>>(),
    );
    let bill = sandbox.bill("a.jsonl");
    assert_eq!((bill.usage(), bill.list("skipped").len()), (transcript.usage, 0));
}

#[test]
fn a_file_of_another_kind_is_refused_with_the_kinds_that_are_read() {
    let sandbox = Sandbox::new();
    sandbox.write("notes.md", "# Notes\n");
    let stderr = sandbox.toolcost("bill notes.md").exits(1).stderr;
    assert!(stderr.contains("notes.md: in no format") && stderr.contains("Codex"), "{stderr}");
}

#[test]
fn the_folder_gets_the_page_the_json_and_the_csv_and_is_no_source_itself() {
    let sandbox = Sandbox::new();
    sandbox.write("a.jsonl", simple("a").text());
    assert!(sandbox.toolcost("bill . --out out").exits(0).stderr.contains("out/bill.html"));
    assert_eq!(
        serde_json::from_str::<Value>(&sandbox.read("out/bill.json")).unwrap(),
        sandbox.bill(".").0
    );
    assert_eq!(sandbox.read("out/bill.csv"), sandbox.toolcost("bill . --csv").exits(0).stdout);
    assert!(sandbox.read("out/bill.html").contains("list_issues"));
}
