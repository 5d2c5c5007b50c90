//! Limits and guards that hold when the user has set none.

use serde_json::{Value, json};

use crate::support::item_suite::{rest, widget_api};
use crate::support::mcp::call;
use crate::support::provider::{CALL_USD, Provider};
use crate::support::stack::up;
use crate::support::tracker::{MODES, Tracker};
use crate::support::{Launch, Sandbox, TOOLCOST, free_port_offset};

#[test]
fn a_model_that_loops_is_stopped_at_a_limit_that_is_stated_first() {
    let provider = Provider::start(|call| call.call(&[("getItem", r#"{"item": "1"}"#)]));
    let sandbox = Sandbox::new();
    sandbox.item_suite(rest(&widget_api()), 1, "Widget");
    // A hundred times Haiku's prices.
    let usd = "{input: 100, output: 500, cache_read: 10, cache_write: 125}";
    sandbox.write(
        "prices.yaml",
        format!("{{version: 1, as_of: 2026-01-01, models: {{claude-haiku-4-5: {{usd: {usd}}}}}}}"),
    );
    let printed = provider.run_items(&sandbox, "--prices prices.yaml").exits(0).stderr;
    assert!(printed.contains("Spending limits: $3.00 a run"), "{printed}");
    assert_eq!(provider.calls().len(), (3.0 / (100.0 * CALL_USD)).ceil() as usize);
    assert_eq!(sandbox.item_column("outcome"), ["budget"]);
}

#[cfg(unix)]
#[test]
fn a_run_works_under_a_soft_limit_of_256_open_files() {
    let run = format!(
        "ulimit -S -n 256 && exec {TOOLCOST} run --model scripted-naive --tasks M1@20 --jobs 8"
    );
    Sandbox::new().command("/bin/sh").args(["-c", &run]).exits(0);
}

#[test]
fn a_script_whose_answer_does_not_come_from_its_results_is_not_right() {
    let tracker = Tracker::start();
    let mut suite = tracker.suite(&[MODES[0], MODES[3]]);
    let scripts = [
        (
            "unrelated",
            "(await api.getIssue({ number: 1 })).author.login; return { value: 'no' };",
            false,
        ),
        (
            "held",
            "// It is in the API.\nconst value = 'no'; for (const one of await api.listIssues()) one.title.trim(); return { value };",
            false,
        ),
        (
            "filtered",
            "(await api.listIssues()).filter((one) => one.number > 3); return { value: 'no' };",
            false,
        ),
        (
            "compared",
            "const one = await api.getIssue({ number: 1 }); return { value: one.state === 'open' ? 'yes' : 'no' };",
            true,
        ),
        ("inline", "return { value: (await api.getIssue({ number: 1 })).locked ?? 'no' };", true),
        (
            "found",
            "const { title } = await api.getIssue({ number: 1 }); return { value: ['no', 'yes'].find((word) => title.includes(word) === false) };",
            true,
        ),
        (
            "branched",
            "if ((await api.listIssues()).length > 99) return { value: 'yes' }; return { value: 'no' };",
            true,
        ),
        (
            "chosen",
            "return { value: { open: 'yes', closed: 'no' }[(await api.getIssue({ number: 1 })).state] };",
            true,
        ),
    ];
    for (id, script, _) in scripts {
        tracker.add(&mut suite, id, json!({"values": {"value": "no"}}), script);
    }
    tracker.run(&suite, 1);
    for (row, (id, _, is_right)) in itertools::iproduct!(tracker.sandbox.rows("s"), scripts) {
        if row["task_id"] == id {
            let is_constant = row["detail"].contains("proves nothing");
            assert_eq!((row["correct"] == "true", is_constant), (is_right, !is_right), "{row:?}");
        }
    }
    tracker.sandbox.toolcost("budget update --suite s").exits(1);
}

#[tokio::test]
async fn a_log_folder_stays_within_its_limit_over_several_starts() {
    let sandbox = Sandbox::new();
    let bytes = || -> u64 {
        std::fs::read_dir(sandbox.path("calls"))
            .unwrap()
            .map(|file| file.unwrap().metadata().unwrap().len())
            .sum()
    };
    sandbox.write("calls/calls-earlier.jsonl", " ".repeat(900_000));
    let stack = up(&sandbox, "--log-dir calls --log-limit 1 --profile fat");
    let client = stack.connect("M-R1").await;
    for _ in 0..8 {
        assert!(!call(&client, "listFlight", json!({"limit": 10})).await.is_error);
    }
    assert!((930_000..=1 << 20).contains(&bytes()), "{}", bytes());
    drop(stack);

    sandbox.write("calls/calls-earlier.jsonl", " ".repeat(2 << 20));
    let again = format!("up --log-dir calls --log-limit 1 --port-offset {}", free_port_offset());
    assert!(sandbox.toolcost(&again).exits(1).stderr.contains("--log-limit"));
}

#[cfg(unix)]
#[test]
fn codexs_settings_are_weighed_and_a_server_of_any_settings_file_is_called() {
    let sandbox = Sandbox::new();
    let tool =
        |name| json!({"name": name, "description": "Does it.", "inputSchema": {"type": "object"}});
    sandbox.file_server(json!([tool("get"), tool("purge")]));
    sandbox.serve_text("one", "the result");
    let depot = "[mcp_servers.depot]\ncommand = '/bin/sh'\nargs = ['server/main.sh']\ndisabled_tools = ['purge']";
    sandbox.write(
        ".codex/config.toml",
        format!("model = 'm'\n{depot}\n[mcp_servers.old]\ncommand = 'false'\nenabled = false\n"),
    );
    sandbox.write(
        ".mcp.json",
        json!({"mcpServers": {"depot": {"command": "/bin/sh", "args": ["server/main.sh"]}}})
            .to_string(),
    );

    let weighed: Value = serde_json::from_str(
        &sandbox.toolcost("weigh .codex/config.toml --yes --json").exits(0).stdout,
    )
    .unwrap();
    assert_eq!(weighed["servers"].as_array().unwrap().len(), 1);
    assert!(
        weighed.to_string().contains("\"get\"") && !weighed.to_string().contains("purge"),
        "{weighed}"
    );
    for file in [".codex/config.toml", ".mcp.json"] {
        assert!(
            sandbox
                .toolcost(&format!("call {file} depot get item=one"))
                .exits(0)
                .stdout
                .contains("the result")
        );
        assert!(
            sandbox.toolcost(&format!("call {file}")).exits(2).stderr.contains("  depot: /bin/sh")
        );
    }
    sandbox.write("bad.toml", "model = 'm'\ntoken = secret-value\n");
    let refusal = sandbox.toolcost("weigh bad.toml").exits(2).stderr;
    assert!(refusal.contains("on line 2") && !refusal.contains("secret-value"), "{refusal}");
}
