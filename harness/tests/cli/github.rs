//! The GitHub suite, against a stand-in with a dummy token.

use serde_json::{Value, json};

use crate::support::github::{Machine, TOKEN};
use crate::support::mcp::{call, connect, tool_names};
use crate::support::{Launch, TOOLCOST};

/// The corner of GitHub's schema that the tasks touch.
const SCHEMA: &str = "
    type Query { repository(owner: String!, name: String!): Repository }
    type Repository { pullRequest(number: Int!): PullRequest }
    type PullRequest { number: Int! title: String! mergedAt: String author: Actor files(first: Int): Files }
    type Files { nodes: [PullRequestChangedFile] }
    type PullRequestChangedFile { path: String! }
    interface Actor { login: String! }
    type User implements Actor { login: String! }
    type Bot implements Actor { login: String! }";

fn set_up() -> Machine {
    let machine = Machine::new(SCHEMA);
    machine.toolcost("setup --suite github").exits(0);
    machine
}

#[test]
fn setup_fetches_the_answers_and_says_what_is_missing() {
    let machine = Machine::new(SCHEMA);
    let printed = machine.toolcost("setup --suite phase1").exits(0);
    for part in [
        "from GITHUB_TOKEN",
        "for A1,A2: `docker`",
        "for B: `apollo-mcp-server`",
        "--conditions B2 ",
    ] {
        assert!(printed.stdout.contains(part), "{part}: {}", printed.stdout);
    }
    assert!(printed.stderr.contains("disagree on the author of 4700."), "{}", printed.stderr);

    let stored = machine.sandbox.read("cache/toolcost/github/answers.json");
    assert!(![&stored, &printed.stdout, &printed.stderr].iter().any(|text| text.contains(TOKEN)));
    let answers = &serde_json::from_str::<Value>(&stored).unwrap()["answers"];
    let t2 = json!({ "title": "Change 4742", "author": "user4742", "merged_at": "2026-05-01T12:00:00Z" });
    assert_eq!(answers["T2"]["values"], t2);
    let pulls = answers["T1"]["values"]["pull_requests"].as_array().unwrap();
    let paths: Vec<_> = pulls.iter().map(|pull| pull["paths"].as_array().unwrap().len()).collect();
    assert_eq!(paths, [2, 10, 2, 2, 2]);
}

#[test]
fn setup_takes_the_token_from_gh_and_pulls_the_image() {
    let machine = Machine::new(SCHEMA);
    let setup =
        |code| machine.toolcost("setup --suite github").env_remove("GITHUB_TOKEN").exits(code);
    assert!(setup(2).stderr.contains("set GITHUB_TOKEN"));

    let host = machine.github.trim_start_matches("http://");
    machine.install("gh", &format!(r#"[ "$*" = "auth token --hostname {host}" ] && echo {TOKEN}"#));
    machine.install("docker", r#"echo "$@" > pulled"#);
    let stdout = setup(0).stdout;
    assert!(
        stdout.contains("from `gh auth token`") && stdout.contains("--conditions A1,A2,B2 "),
        "{stdout}"
    );
    assert!(machine.sandbox.read("pulled").contains("github/github-mcp-server:v1.10.1"));

    machine.install("docker", "echo 'no daemon' >&2; exit 1");
    assert!(setup(0).stdout.contains("docker pull failed: no daemon"));
}

#[test]
fn a_refused_token_leaves_the_earlier_answers() {
    let machine = set_up();
    let stored = || machine.sandbox.read("cache/toolcost/github/answers.json");
    let before = stored();
    let printed = machine.toolcost("setup --suite github").env("GITHUB_TOKEN", "expired").exits(1);
    assert!(printed.stderr.contains("refused the token"), "{}", printed.stderr);
    assert_eq!(stored(), before);
}

#[test]
fn a_run_needs_answers_from_the_same_server() {
    let machine = Machine::new(SCHEMA);
    let run = |github: &str| {
        machine
            .toolcost("run --suite github --conditions B2")
            .env("GITHUB_API_URL", github)
            .exits(2)
            .stderr
    };
    assert!(run(&machine.github).contains("Run `toolcost setup --suite github`"));
    machine.toolcost("setup --suite github").exits(0);
    assert!(run(&Machine::new(SCHEMA).github).contains("the expected answers came from"));
}

#[test]
fn the_scripted_calls_bring_back_the_expected_facts() {
    let machine = set_up();
    machine.assert_both_tasks_are_answered_on("B2");
    let leaked = machine.sandbox.command("grep").args(["-rl", TOKEN, "."]).exits(1);
    assert_eq!(leaked.stdout, "");
}

#[tokio::test]
async fn githubs_server_is_started_read_only_with_the_token_in_its_environment() {
    let machine = set_up();
    let script = format!(
        r#"echo "$* with $GITHUB_PERSONAL_ACCESS_TOKEN" > started; exec '{TOOLCOST}' mcp M-R3"#
    );
    machine.install("docker", &script);
    for (condition, toolsets) in [("A1", "all"), ("A2", "repos,issues,pull_requests")] {
        let client = connect(machine.toolcost(&format!("mcp {condition} --suite github"))).await;
        assert_eq!(tool_names(&client), ["rest_request"]);
        let started = machine.sandbox.read("started");
        assert!(
            started.ends_with(&format!("stdio --read-only --toolsets {toolsets} with {TOKEN}\n")),
            "{started}"
        );
        assert_eq!(started.matches(TOKEN).count(), 1);
        client.close().await;
    }
}

#[tokio::test]
async fn the_command_line_condition_runs_gh() {
    let machine = set_up();
    machine.install("gh", r#"printf '<%s>' "$@" "$GH_TOKEN" "${#GH_TOKEN}""#);
    let client = connect(machine.toolcost("mcp C --suite github")).await;
    let reply = call(&client, "run_command", json!({ "arguments": ["-f", "query={ a }"] })).await;
    assert_eq!(reply.text, format!("<api><graphql><-f><query={{ a }}><REDACTED><{}>", TOKEN.len()));
}
