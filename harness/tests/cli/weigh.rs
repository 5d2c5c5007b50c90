//! `toolcost weigh`.

use serde_json::{Value, json};

use crate::support::mcp::over_http;
use crate::support::{Launch, Sandbox, TOOLCOST};

#[test]
fn a_command_and_a_url_weigh_the_same() {
    let sandbox = Sandbox::new();
    let by_command = sandbox.toolcost("weigh --json --").args([TOOLCOST, "mcp", "M-G1"]).exits(0);
    let (_server, url) = over_http(sandbox.toolcost("mcp M-G1"));
    assert_eq!(
        sandbox.toolcost(&format!("weigh {url} --json --strict")).exits(0).stdout,
        by_command.stdout
    );

    let weighing: Value = serde_json::from_str(&by_command.stdout).unwrap();
    let number = |value: &Value| value.as_u64().unwrap();
    let tools = weighing["tools"].as_array().unwrap();
    assert_eq!(tools.len(), 3);
    for tool in tools {
        assert!(
            number(&tool["description_tokens"]) + number(&tool["schema_tokens"])
                < number(&tool["tokens"])
        );
    }
    let definitions: u64 = tools.iter().map(|tool| number(&tool["tokens"])).sum();
    assert_eq!(number(&weighing["turn_tokens"]), definitions + 496);

    let table =
        sandbox.toolcost(&format!("weigh {url} --max-tokens {definitions}")).exits(0).stdout;
    assert!(
        table.contains("schema_search")
            && table.contains(&format!("carries {} tokens", definitions + 496))
    );
    let gate = sandbox.toolcost(&format!("weigh {url} --max-tokens {}", definitions - 1)).exits(1);
    assert!(gate.stderr.contains("--max-tokens allows"));
}

#[test]
fn a_banner_and_a_refused_name_are_reported_and_the_server_gets_no_model_key() {
    let sandbox = Sandbox::new();
    let script =
        r#"echo "hello$ANTHROPIC_API_KEY"; "$0" mcp M-R3 | sed -u s/rest_request/rest.request/"#;
    for (flags, code) in [("", 0), ("--strict", 1)] {
        let mut weigh = sandbox.toolcost(&format!("weigh {flags} -- sh -c"));
        let stderr =
            weigh.args([script, TOOLCOST]).env("ANTHROPIC_API_KEY", "dummy").exits(code).stderr;
        assert!(stderr.contains("not MCP: hello\n"), "{stderr}");
        assert!(stderr.contains(r#"warning: model APIs refuse "rest.request""#), "{stderr}");
    }
}

#[test]
fn a_server_that_cannot_be_weighed_is_explained() {
    let sandbox = Sandbox::new();
    for (arguments, code, cause) in [
        ("", 2, "required"),
        ("my-server", 2, "write `toolcost weigh -- my-server`"),
        ("--priced-as nothing -- true", 2, "has no price"),
        ("-- ./my-server", 1, "./my-server: cannot be started"),
        ("-- ls no-such-file", 1, "no-such-file"),
    ] {
        let stderr = sandbox.toolcost(&format!("weigh {arguments}")).exits(code).stderr;
        assert!(stderr.contains(cause), "{arguments}: {stderr}");
    }
}

#[test]
fn every_server_of_a_settings_file_is_weighed_once_the_user_has_agreed() {
    let sandbox = Sandbox::new();
    let (_server, url) = over_http(sandbox.toolcost("mcp M-G1"));
    let servers = json!({
        "broken": {"command": "./gone"},
        "local": {"command": "sh", "args": ["-c", "touch started; exec \"$0\" mcp ${CELL}", TOOLCOST]},
        "remote": {"type": "http", "url": url},
        "keyed": {"url": url, "headers": {"Authorization": "Bearer ${ANTHROPIC_API_KEY}"}},
        "off": {"command": "./gone", "disabled": true},
    });
    sandbox.write("project/.mcp.json", json!({"mcpServers": servers}).to_string());
    let weigh = |flags: &str, code| {
        let mut command = sandbox.toolcost(&format!("weigh project/.mcp.json {flags}"));
        command.env("CELL", "M-R3-fat").env("ANTHROPIC_API_KEY", "dummy").exits(code)
    };
    let asking = weigh("", 2).stderr;
    assert!(
        asking.contains("local: sh -c \"touch started;") && asking.contains("Add --yes"),
        "{asking}"
    );
    assert!(!sandbox.path("project/started").exists());

    let printed = weigh("--yes --json", 1);
    assert!(sandbox.path("project/started").exists());
    for cause in [
        "failed: broken: ./gone: cannot be started",
        "failed: keyed: it needs the variable",
        "off is disabled",
    ] {
        assert!(printed.stderr.contains(cause), "{}", printed.stderr);
    }
    let all: Value = serde_json::from_str(&printed.stdout).unwrap();
    let alone: Value =
        serde_json::from_str(&sandbox.toolcost(&format!("weigh {url} --json")).exits(0).stdout)
            .unwrap();
    assert_eq!([&all["servers"][0]["cost"], &all["servers"][2]["cost"]], [&Value::Null, &alone]);
    let tokens = |at: usize| all["servers"][at]["cost"]["definition_tokens"].as_u64().unwrap();
    assert_eq!(
        all["total"]["turn_tokens"],
        tokens(1) + tokens(2) + 496,
        "the preamble counts once"
    );
    assert!(weigh("--yes", 1).stdout.contains("leave out broken, keyed."));
}

#[test]
fn the_servers_of_several_projects_are_not_added_up() {
    let sandbox = Sandbox::new();
    let (_server, url) = over_http(sandbox.toolcost("mcp M-G1"));
    let servers = |name: &str| json!({"mcpServers": {name: {"url": url}}});
    for (projects, counted) in [
        (json!({"/a": servers("a")}), json!([true, true])),
        (
            json!({"/a": {"mcpServers": {"a": {"url": url}}, "disabledMcpServers": ["a"]}}),
            json!([true]),
        ),
        (json!({"/a": servers("shared")}), json!([false, true])),
        (json!({"/a": servers("a"), "/b": servers("b")}), json!([true, false, false])),
    ] {
        let mut settings = servers("shared");
        settings["projects"] = projects;
        sandbox.write("claude.json", settings.to_string());
        let all: Value = serde_json::from_str(
            &sandbox.toolcost("weigh claude.json --yes --json").exits(0).stdout,
        )
        .unwrap();
        let servers = all["servers"].as_array().unwrap().iter();
        assert_eq!(servers.map(|server| server["in_total"].clone()).collect::<Value>(), counted);
    }
}
