//! Random conversations through the wrapper, from fixed seeds.

#![cfg(unix)]

use std::fs::File;

use itertools::Itertools;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use toolcost_fields::decode::leading_value;
use toolcost_fields::trim::{Notice, restored};

use crate::support::stdio::RawClient;
use crate::support::{Sandbox, TOOLCOST};

const KEYS: [&str; 8] = ["id", "body", "items", "author", "error", "Åsa", "a, b", "result"];

/// It notes each line, and answers the Nth with the file of that number.
const REPLAYING_SERVER: &str = r#"n=0
while IFS= read -r line; do printf '%s\n' "$line" >>"$1"; cat "replies/$n"; n=$((n + 1)); done
exit "$2""#;

fn any_value(random: &mut ChaCha8Rng, depth: u32) -> Value {
    match random.random_range(0..if depth == 0 { 4 } else { 7 }) {
        0 => [Value::Null, true.into(), false.into(), "".into()].choose(random).unwrap().clone(),
        1 => random.random_range(-999..999).into(),
        2 => "naïve \"text\"\n".into(),
        3 => "long 😀 ".repeat(random.random_range(10..200)).into(),
        4 => any_record(random, depth - 1),
        _ => any_list(random, depth - 1),
    }
}

fn any_record(random: &mut ChaCha8Rng, depth: u32) -> Value {
    let count = random.random_range(1..6);
    (0..count).map(|_| (*KEYS.choose(random).unwrap(), any_value(random, depth))).collect()
}

/// Most of its records have the same keys.
fn any_list(random: &mut ChaCha8Rng, depth: u32) -> Value {
    let (usual, count) = (any_record(random, depth), random.random_range(0..5));
    (0..count)
        .map(|_| if random.random_ratio(1, 5) { any_value(random, depth) } else { usual.clone() })
        .collect()
}

/// A message, a batch or something else, spelled in any of the ways that programs do.
fn any_line(random: &mut ChaCha8Rng) -> String {
    let id = *["1", "2", "\"a\"", "null", "1.0", "18446744073709551616"].choose(random).unwrap();
    let method =
        *["initialize", "tools/list", "tools/call", "notifications/cancelled", "new/method"]
            .choose(random)
            .unwrap();
    let value = match random.random_range(0..6) {
        0 => r#"{"half":"\ud83d","huge":1e999, "twice":1,"twice":2.50}"#.into(),
        1 => json!({"name": "get_withheld", "arguments": {"_withheld": "[Withheld from result r000000000000001: a]"}}).to_string(),
        2 => json!({"tools": [{"name": "get"}], "content": [{"type": "text", "text": any_list(random, 2).to_string()}]}).to_string(),
        _ => any_value(random, 2).to_string(),
    };
    match random.random_range(0..9) {
        0 | 1 => format!(r#"{{"jsonrpc":"2.0","id":{id},"method":"{method}","params":{value}}}"#),
        2 | 3 => format!(r#"{{"result": {value}, "jsonrpc": "2.0", "id": {id}, "more": 1}}"#),
        4 => format!(r#"{{"method":"{method}","params":{value}}}"#),
        5 => format!(r#"{{"id":{id},"error":{{"code":-1,"data":{value}}}}}"#),
        6 => format!("[{}, {}]", any_line(random), any_line(random)),
        7 => format!("  {}\r", any_line(random)),
        _ => ["", "Listening on stdio", "{broken", "[]"].choose(random).unwrap().to_string(),
    }
}

#[test]
fn with_no_rules_a_conversation_is_the_same_byte_for_byte_as_with_the_server_alone() {
    for seed in 0..12 {
        let (sandbox, random) = (Sandbox::new(), &mut ChaCha8Rng::seed_from_u64(seed));
        let lines =
            |random: &mut ChaCha8Rng, count| (0..count).map(|_| any_line(random) + "\n").join("");
        let input = sandbox.write("input", lines(random, 40));
        for turn in 0..40 {
            let count = random.random_range(0..3);
            sandbox.write(&format!("replies/{turn}"), lines(random, count));
        }
        sandbox.write("server.sh", REPLAYING_SERVER);
        let converse = |before: &[&str], log: &str| {
            let code = (seed % 3).to_string();
            let words = [before, &["/bin/sh", "server.sh", log, &code]].concat();
            let output = sandbox
                .command(words[0])
                .args(&words[1..])
                .stdin(File::open(&input).unwrap())
                .output()
                .unwrap();
            (output, sandbox.read(log))
        };
        let direct = converse(&[], "direct");
        assert!(direct.0.stdout.len() > 1000 && direct.1 == sandbox.read("input"));
        assert!(direct == converse(&[TOOLCOST, "mcp", "--"], "wrapped"), "seed {seed}");
    }
}

#[test]
fn with_rules_every_result_is_json_and_can_be_put_back_together() {
    let mut trimmed_texts = 0;
    for seed in 0..12 {
        let (sandbox, random) = (Sandbox::new(), &mut ChaCha8Rng::seed_from_u64(seed));
        let steps = ["id", "body", "items", "author", "Åsa", "result", "*"];
        let mut path =
            || (0..random.random_range(1..3)).map(|_| steps.choose(random).unwrap()).join(".");
        let rule = json!({["keep", "drop"][seed as usize % 2]: [path(), path(), path()]});
        let encoding = ["json", "table"][seed as usize / 2 % 2];
        sandbox.write(
            "trim.yaml",
            json!({"version": 1, "encoding": encoding, "tools": {"get": rule}}).to_string(),
        );
        let server = sandbox.file_server("[]");
        let mut client =
            RawClient::start(sandbox.toolcost(&format!("mcp --trim trim.yaml -- {server}")));
        for _ in 0..25 {
            let whole = if random.random() { any_record(random, 3) } else { any_list(random, 2) };
            let result = json!({"content": [{"type": "text", "text": format!("{whole:#}")}], "structuredContent": whole});
            sandbox.write("server/one.json", result.to_string());
            let got = client.call("get", json!({"item": "one"}));
            for text in
                [got["content"][0]["text"].as_str().unwrap(), &got["structuredContent"].to_string()]
            {
                serde_json::from_str::<Value>(text).unwrap();
                let together = Notice::take(text).map_or(text.into(), |(rest, notice)| {
                    trimmed_texts += 1;
                    restored(&rest, [client.recover(text, &notice.named).as_str()].into_iter())
                });
                assert_eq!(
                    leading_value(&together).as_ref(),
                    Some(&whole),
                    "seed {seed}, {rule}: {text}"
                );
            }
        }
    }
    assert!(trimmed_texts > 100, "{trimmed_texts}");
}
