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
        json!({"type": "something-new", "usage": {"input_tokens": 5}}),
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
        skipped(4, "an unknown kind of line that holds usage", 1),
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
    assert!(
        sandbox
            .toolcost("bill . --out out")
            .env("TZ", "UTC")
            .exits(0)
            .stderr
            .contains("out/bill.html")
    );
    assert_eq!(
        serde_json::from_str::<Value>(&sandbox.read("out/bill.json")).unwrap(),
        sandbox.bill(".").0
    );
    assert_eq!(sandbox.read("out/bill.csv"), sandbox.toolcost("bill . --csv").exits(0).stdout);
    assert!(sandbox.read("out/bill.html").contains("list_issues"));
}

#[test]
fn a_period_that_matches_nothing_replaces_the_earlier_files() {
    let sandbox = Sandbox::new();
    sandbox.write("a.jsonl", simple("a").text());
    sandbox.toolcost("bill a.jsonl --out out").exits(0);
    sandbox.toolcost("bill a.jsonl --out out --since 2026-06-01").exits(0);
    assert!(!sandbox.path("out/bill.html").exists());
    assert!(sandbox.read("out/bill.json").contains(r#""calls": 0"#));
    assert_eq!(sandbox.read("out/bill.csv").lines().count(), 1);
}

#[test]
fn any_amount_of_bookkeeping_of_any_kind_hides_no_call_and_gives_no_warning() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    let bookkeeping = vec![json!({"type": "a-kind-of-next-year", "messageId": "m"}); 300];
    sandbox
        .write("p/a.jsonl", lines(&[&bookkeeping[..], &transcript.lines, &bookkeeping].concat()));
    let bill = sandbox.bill("p");
    assert_eq!((bill.usage(), bill.list("skipped").len()), (transcript.usage, 0));
}

#[test]
fn a_compressed_file_is_read_and_a_damaged_one_is_noted_under_any_project() {
    let (sandbox, transcript) = (Sandbox::new(), simple("a"));
    // One zstd frame with one stored block.
    let (text, size) = (transcript.text(), transcript.text().len() as u32);
    let head = [
        &[0x28, 0xb5, 0x2f, 0xfd, 0xa0][..],
        &size.to_le_bytes(),
        &(size << 3 | 1).to_le_bytes()[..3],
    ];
    sandbox.write("p/a.jsonl.zst", [&head.concat(), text.as_bytes()].concat());
    sandbox.write("p/secret-project/b.jsonl.zst", "not compressed");
    for flags in ["p", "p --project shop"] {
        let bill = sandbox.bill(flags);
        assert_eq!(
            (bill.usage(), &bill.0["skipped"][0]["cause"]),
            (transcript.usage, &json!("cannot be read"))
        );
        assert_eq!(bill.0.to_string().contains("secret-project"), flags == "p");
    }
}

#[test]
fn claude_desktops_conversations_are_among_the_usual_ones() {
    let sandbox = Sandbox::new();
    let folder =
        "Library/Application Support/Claude/local-agent-mode-sessions/org/me/local_1/.claude";
    sandbox.write(&format!("../home/{folder}/projects/p/a.jsonl"), simple("a").text());
    sandbox.write("../home/.claude/projects/p/b.jsonl", simple("b").text());
    assert_eq!(sandbox.bill("").0["conversations"], 2);
}

#[test]
fn the_page_lists_a_bounded_number_of_conversations_and_the_json_lists_all() {
    let sandbox = Sandbox::new();
    let mut one = crate::support::transcript::Transcript::new("NAME");
    let text = lines(&one.ask("Go.").say("Done.").stream());
    sandbox.write(
        "all.jsonl",
        (0..2100).map(|at| text.replace("NAME", &format!("n{at}"))).collect::<String>(),
    );
    sandbox.toolcost("bill all.jsonl --out out").exits(0);
    let listed = |file: &str| sandbox.read(file).matches("is_modelled\"").count();
    assert_eq!((listed("out/bill.html"), listed("out/bill.json")), (2000, 2100));
}
