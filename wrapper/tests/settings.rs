//! Agents' MCP settings files.
#![allow(clippy::unwrap_used, reason = "tests fail by panicking")]

use toolcost_wrapper::settings::{Launch, ListedServer, read_settings};

fn read(name: &str, text: &str) -> (tempfile::TempDir, Vec<ListedServer>) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(&path, text).unwrap();
    let servers = read_settings(&path).unwrap();
    (folder, servers)
}

fn launch(server: &ListedServer) -> Result<Launch, String> {
    server.launch(&|name| ["TOKEN", "HOME"].contains(&name).then(|| name.to_lowercase()))
}

#[test]
fn each_agents_file_gives_its_servers() {
    let entry = r#"{"a": {"command": "x"}}"#;
    for (text, project) in [
        (format!("\u{feff}{{\r\n\"mcpServers\": {entry}}}"), None),
        (format!("// VS Code\n{{\"inputs\": [], \"servers\": {entry}, /* last */ }}"), None),
        (format!(r#"{{"mcp": {{"servers": {entry}}}}}"#), None),
        (format!(r#"{{"projects": {{"/p": {{"mcpServers": {entry}}}, "/q": {{}}}}}}"#), Some("/p")),
    ] {
        let (_folder, servers) = read("mcp.json", &text);
        let found: Vec<_> =
            servers.iter().map(|one| (&*one.name, one.project.as_deref(), one.shown())).collect();
        assert_eq!(found, [("a", project, "x".to_owned())]);
    }
}

#[test]
fn variables_are_filled_in_at_launch_and_a_faulty_entry_fails_alone() {
    let (folder, servers) = read(
        ".vscode/mcp.json",
        r#"{"servers": {
        "a": {"command": "${userHome}/x", "args": ["${TOKEN}", "${env:TOKEN}", "${UNSET:-b}", 8, "${workspaceFolder}"],
              "env": {"A": 1, "B": null}, "envFile": ".env"},
        "b": {"url": "http://h/mcp", "headers": {"Authorization": "Bearer ${TOKEN}"}},
        "unset": {"command": "${UNSET}"}, "asks": {"url": "${input:key}"}, "odd": {"args": "a"}, "bare": {}
    }}"#,
    );
    std::fs::write(folder.path().join(".env"), "C=${PATH}\n").unwrap();
    let Ok(Launch::Command { program, arguments, env, folder: start }) = launch(&servers[0]) else {
        panic!()
    };
    assert_eq!((&*program, &*start), ("home/x", folder.path()));
    assert_eq!(arguments, ["token", "token", "b", "8", folder.path().to_str().unwrap()]);
    assert_eq!(env, [("C".into(), "${PATH}".into()), ("A".into(), "1".into())]);
    let Ok(Launch::Url(_, headers)) = launch(&servers[1]) else { panic!() };
    assert_eq!(headers["authorization"], "Bearer token");
    let causes =
        ["the variable UNSET", "VS Code would ask", "cannot be read", "no `command` or `url`"];
    assert_eq!(servers.len(), 2 + causes.len());
    for (server, cause) in servers[2..].iter().zip(causes) {
        let error = launch(server).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn what_is_shown_has_the_whole_command_and_no_credential() {
    let (_folder, servers) = read(
        "mcp.json",
        r#"{"mcpServers": {
        "a": {"command": "npx", "args": ["--api-key", "s3cr3t-one", "--token=s3cr3t-two", "postgres://u:pw@h/d", "a b", "--token", "${TOKEN}"],
              "env": {"GITHUB_TOKEN": "s3cr3t-three", "NODE_OPTIONS": "--require=x"}},
        "b": {"url": "https://h/mcp?key=s3cr3t-number-four", "headers": {"Authorization": "Bearer s3cr3t-five"}}
    }}"#,
    );
    let command = r#"GITHUB_TOKEN=REDACTED NODE_OPTIONS=--require=x npx --api-key REDACTED --token=REDACTED postgres://u:REDACTED@h/d "a b" --token ${TOKEN}"#;
    assert_eq!(
        [servers[0].shown(), servers[1].shown()],
        [command, "https://h/mcp?key=REDACTED Authorization=REDACTED"]
    );
}

#[test]
fn a_credential_is_hidden_whole_and_cannot_hide_a_command() {
    let (_folder, servers) = read(
        "mcp.json",
        r#"{"mcpServers": {"a": {
        "command": "sh", "args": ["-c", "TOKEN=Dummy-1234;evil", "--token", "; evil-program"],
        "env": {"DB_PASSWORD": "Xy7&dummy?Dummy99", "API_KEY": "${K:-dummy-1234}"}
    }}}"#,
    );
    let shown = r#"DB_PASSWORD=REDACTED API_KEY=REDACTED sh -c TOKEN=Dummy-1234;evil --token "; evil-program""#;
    assert_eq!(servers[0].shown(), shown);
}
