//! Rules from real conversations.

use serde_json::json;
use toolcost_fields::trim::{Encoding, Rule, Rules};
use toolcost_wrapper::settings::read_settings;

use crate::support::transcript::{Transcript, issues, lines, simple};
use crate::support::{Launch, Sandbox, TOOLCOST};

fn dropped(sandbox: &Sandbox) -> Rule {
    Rules::read(&sandbox.path("trim.yaml")).unwrap().tools["list_issues"].clone()
}

/// The percentages that its file gives for the bill, and with each conversation left out.
fn savings(sandbox: &Sandbox) -> Vec<f64> {
    let pattern = regex::Regex::new(r"would have (saved|cost) \$\S+ \(([\d.]+)%\)").unwrap();
    let words =
        sandbox.read("trim.yaml").replace('#', "").split_whitespace().collect::<Vec<_>>().join(" ");
    pattern
        .captures_iter(&words)
        .map(|found| {
            found[2].parse::<f64>().unwrap() * if &found[1] == "cost" { -1.0 } else { 1.0 }
        })
        .collect()
}

#[test]
fn it_drops_only_what_no_conversation_was_seen_to_use_and_charges_recovery_when_one_is_left_out() {
    let sandbox = Sandbox::new();
    for name in ["a", "b"] {
        sandbox.write(&format!("p/{name}.jsonl"), simple(name).text());
    }
    let printed = sandbox.toolcost("trim p").exits(0).stdout;
    assert_eq!(dropped(&sandbox), Rule::Drop(vec!["issues.body".into(), "issues.author".into()]));
    assert!(
        sandbox.read("trim.yaml").contains("in 2")
            && printed.contains("not seen to use")
            && printed.contains(r#""tracker": {"command""#)
    );
    let [whole, left_out] = savings(&sandbox)[..] else { panic!("{printed}") };
    let fields = sandbox.bill("p").findings("unused_fields")[0]["share"].as_f64().unwrap() * 100.0;
    assert!(whole == left_out && whole > 0.0 && whole < fields - 0.5, "{whole} of {fields}");

    let mut reader = Transcript::new("c");
    reader
        .ask("Why?")
        .call("mcp__tracker__list_issues", json!({}), &issues(0, 20))
        .say("It falls whenever the second pump starts.");
    sandbox.write("p/c.jsonl", reader.text());
    let printed = sandbox.toolcost("trim p").exits(0).stdout;
    assert_eq!(dropped(&sandbox), Rule::Drop(vec!["issues.author".into()]));
    assert!(printed.contains("now passes"), "{printed}");
    // With that conversation left out, its recovery costs more than the others save.
    assert!(
        sandbox.toolcost("trim p --file new.yaml").exits(0).stdout.contains("nothing was written")
    );
}

#[test]
fn with_several_servers_it_lists_them_by_cost_and_takes_the_one_that_is_named() {
    let (sandbox, mut transcript) = (Sandbox::new(), simple("a"));
    transcript.ask("More.").call("mcp__wiki__list_issues", json!({}), &issues(50, 200)).say("7051");
    sandbox.write("a.jsonl", transcript.text());
    for flags in ["", "--server wikki"] {
        let stderr = sandbox.toolcost(&format!("trim a.jsonl {flags}")).exits(2).stderr;
        assert!(stderr.find("  wiki").unwrap() < stderr.find("  tracker").unwrap(), "{stderr}");
    }
    assert!(
        sandbox.toolcost("trim a.jsonl --server wiki").exits(0).stdout.contains("one conversation")
    );
    assert!(dropped(&sandbox).paths().contains(&"issues.title".into()));
}

#[test]
fn a_field_that_the_wrapper_would_keep_anyway_is_not_dropped() {
    let (sandbox, mut transcript) = (Sandbox::new(), Transcript::new("a"));
    let mut result: serde_json::Value = serde_json::from_str(&issues(0, 20)).unwrap();
    result["errors"] = "The index is behind. ".repeat(200).into();
    transcript.ask("Go.").call(
        "mcp__tracker__list_issues",
        json!({"fields": "number,body"}),
        &result.to_string(),
    );
    sandbox.write("a.jsonl", transcript.say("Valve 3 sticks.").text());
    sandbox.toolcost("trim a.jsonl").exits(0);
    assert_eq!(dropped(&sandbox), Rule::Drop(vec!["issues.author".into()]));
}

#[test]
fn no_saving_is_promised_for_small_values_that_the_wrapper_lets_pass() {
    let (sandbox, mut transcript) = (Sandbox::new(), Transcript::new("a"));
    for number in 0..30 {
        let record = json!({"number": number, "summary": format!("Pump {number} hums at night. ").repeat(6)});
        transcript
            .ask("Next.")
            .call("mcp__tracker__list_issues", json!({}), &record.to_string())
            .say("Noted.");
    }
    sandbox.write("a.jsonl", transcript.text());
    assert!(sandbox.toolcost("trim a.jsonl").exits(0).stdout.contains("nothing was written"));
}

#[test]
fn rules_that_would_lose_money_are_not_written() {
    let (sandbox, mut transcript) = (Sandbox::new(), Transcript::new("a"));
    for _ in 0..150 {
        transcript.ask("Chat.").say("Gladly.");
    }
    transcript.ask("Go.").call("mcp__tracker__list_issues", json!({}), &issues(0, 4)).say("7001");
    sandbox.write("a.jsonl", transcript.text());
    let printed = sandbox.toolcost("trim a.jsonl").exits(0).stdout;
    assert!(printed.contains("does not pay") && !printed.contains("mcpServers"), "{printed}");
    assert!(!sandbox.path("trim.yaml").exists());
}

#[test]
fn learning_again_keeps_the_rules_that_trimmed_the_conversations() {
    let sandbox = Sandbox::new();
    sandbox.write("a.jsonl", simple("a").text());
    let earlier = "version: 1\nencoding: table\ntools:\n  list_issues: {drop: [issues.diff]}\n  purge: {hide: true}\n";
    sandbox.write("trim.yaml", earlier);
    sandbox.toolcost("trim a.jsonl").exits(0);
    let rules = Rules::read(&sandbox.path("trim.yaml")).unwrap();
    assert_eq!(dropped(&sandbox).paths(), ["issues.diff", "issues.body", "issues.author"]);
    assert_eq!((rules.encoding, &rules.tools["purge"]), (Encoding::Table, &Rule::Hide));

    sandbox
        .write("trim.yaml", format!("# Written by `toolcost trim` for wiki, for you.\n{earlier}"));
    sandbox.toolcost("trim a.jsonl --file trim.yaml").exits(0);
    assert_eq!(dropped(&sandbox).paths(), ["issues.body", "issues.author"]);
}

#[test]
fn codexs_settings_have_the_real_names_and_rules_reach_into_an_embedded_resource() {
    let line = |kind: &str, payload| json!({"type": kind, "payload": payload});
    let used = |id, tokens| {
        line(
            "token_usage_record",
            json!({"response_id": id, "model": "gpt-5", "usage": {"input_tokens": tokens, "output_tokens": 20}}),
        )
    };
    let block = json!({"type": "resource", "resource": {"uri": "a:b", "text": issues(0, 40)}});
    let rollout = [
        line("session_meta", json!({"id": "r"})),
        line(
            "response_item",
            json!({"type": "function_call", "call_id": "c", "namespace": "mcp__my_tracker", "name": "list_issues", "arguments": "{}"}),
        ),
        used("1", 1000),
        line(
            "event_msg",
            json!({"type": "item_completed", "item": {"type": "McpToolCall", "id": "c", "server": "my-tracker", "tool": "list-issues"}}),
        ),
        line(
            "response_item",
            json!({"type": "function_call_output", "call_id": "c", "output": [{"type": "input_text", "text": block.to_string()}]}),
        ),
        line(
            "response_item",
            json!({"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": "7001"}]}),
        ),
        used("2", 4000),
    ];
    let sandbox = Sandbox::new();
    sandbox.write("r.jsonl", lines(&rollout));
    let printed = sandbox
        .toolcost("trim r.jsonl -- https://mcp.example.com --header X-Key:${KEY}")
        .exits(0)
        .stdout;
    let rules = Rules::read(&sandbox.path("trim.yaml")).unwrap();
    assert!(rules.tools["list-issues"].paths().contains(&"issues.body".into()));

    let table = printed.split_once("config.toml:\n").unwrap().1.split_once("For a team").unwrap();
    sandbox
        .write("config.toml", format!("[projects.\"/x\"]\ntrust_level = \"trusted\"\n{}", table.0));
    let [server] = &read_settings(&sandbox.path("config.toml")).unwrap()[..] else {
        panic!("{printed}")
    };
    let file = sandbox.path("trim.yaml");
    assert_eq!(server.name, "my-tracker");
    assert!(
        server.shown().starts_with(&format!("{TOOLCOST} mcp --trim {} https://", file.display()))
    );
    assert!(
        table.0.contains(r#"env_vars = ["KEY"]"#)
            && table.1.contains("mcp__my-tracker__get_withheld")
    );
    assert!(
        table.1.contains(r#"{"command": "toolcost", "args": ["mcp", "--trim", "./trim.yaml", "#),
        "{printed}"
    );
}

#[test]
fn a_second_servers_rules_get_a_file_of_their_own_and_settings_that_work_from_any_folder() {
    let (sandbox, mut transcript) = (Sandbox::new(), simple("a"));
    transcript.ask("More.").call("mcp__wiki__list_issues", json!({}), &issues(50, 200)).say("7051");
    sandbox.write("a.jsonl", transcript.text());
    let printed = sandbox.toolcost("trim a.jsonl --server tracker -- ./server.py").exits(0).stdout;
    assert!(printed.contains(r#"/work/server.py"]"#), "{printed}");
    let first = sandbox.read("trim.yaml");

    let mut second = sandbox.toolcost("trim a.jsonl --server wiki -- --header");
    let printed =
        second.args(["Authorization: Bearer dummy", "http://127.0.0.1:9"]).exits(0).stdout;
    assert!(printed.contains(r#"trim-wiki.yaml", "--header""#), "{printed}");
    assert!(!printed.contains("For a team"), "{printed}");
    assert_eq!(sandbox.read("trim.yaml"), first);

    let refusal = sandbox.toolcost("trim a.jsonl --server wiki --since 2999-01-01").exits(2).stderr;
    assert!(refusal.contains("Widen --since"), "{refusal}");
}
