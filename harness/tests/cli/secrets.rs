//! A server's credentials reach no file, model or terminal, and its words do not steer the terminal.

use axum::http::{HeaderMap, Uri};
use serde_json::{Value, json};

use crate::support::item_suite::{diligent, rest};
use crate::support::mcp::serve;
use crate::support::provider::{Provider, refuse};
use crate::support::{Launch, Sandbox};

const SECRET: &str = "s3cret-9f8e7d6c";

#[test]
fn a_credential_that_a_server_echoes_is_redacted() {
    let echo = async |uri: Uri, headers: HeaderMap| {
        format!(
            "Widget at {uri} for {:?}",
            headers.get("authorization").map(|value| value.to_str())
        )
    };
    let api = serve(axum::Router::new().fallback(echo));
    let mut in_header = rest(&api);
    in_header["headers"] = json!({"Authorization": "Bearer ${MINE}"});
    let conditions: [&dyn Fn(&Sandbox) -> Value; 3] =
        [&|_| in_header.clone(), &|_| rest(&format!("{api}/?api_key=${{MINE}}")), &|sandbox| {
            let mut server = sandbox.shell_server("text=Widget-$API_TOKEN");
            server["env"]["API_TOKEN"] = "${MINE}".into();
            server
        }];
    for condition in conditions {
        let (sandbox, provider) = (Sandbox::new(), Provider::start(diligent));
        sandbox.item_suite(condition(&sandbox), 1, "Widget");
        provider.run_items(&sandbox, "").env("MINE", SECRET).exits(0);
        let seen = provider.calls()[1].results.concat();
        assert!(seen.contains("REDACTED") && !seen.contains(SECRET), "{seen}");
        assert!(!sandbox.everything_written().contains(SECRET));
    }
}

#[test]
fn a_key_in_a_servers_address_is_in_no_error() {
    let sandbox = Sandbox::new();
    sandbox.item_suite(json!({"url": "http://127.0.0.1:1/mcp?key=${MINE}"}), 1, "Widget");
    let run = sandbox.toolcost("run --suite s").env("MINE", SECRET).exits(2).stderr;
    let weigh =
        sandbox.toolcost(&format!("weigh http://127.0.0.1:1/mcp?key={SECRET}")).exits(1).stderr;
    for stderr in [run, weigh] {
        assert!(stderr.contains("127.0.0.1:1/mcp") && !stderr.contains(SECRET), "{stderr}");
    }
}

#[test]
fn a_key_in_the_providers_address_is_in_no_file_or_message() {
    let provider =
        Provider::start(|_| refuse(400, "invalid_request_error", &format!("bad key {SECRET}")));
    let sandbox = Sandbox::new();
    let url = format!("{}/path-{SECRET}/v1?api_key={SECRET}", provider.url);
    let run = format!(
        "run --yes --reps 1 --conditions M-G2 --tasks M1@1 --model openai/m --base-url {url}"
    );
    let printed = sandbox.toolcost(&run).exits(1);
    let everything = sandbox.everything_written() + &printed.stdout + &printed.stderr;
    assert!(everything.contains("bad key [key]") && !everything.contains(SECRET));
}

#[test]
fn escape_sequences_from_a_server_or_a_provider_are_shown_as_text() {
    let sandbox = Sandbox::new();
    sandbox.item_suite(sandbox.shell_server(":"), 1, "Widget");
    sandbox.write(
        "s/server.sh",
        format!("printf '\\033]0;retitled\\007\\n'{}", sandbox.read("s/server.sh")),
    );
    let provider =
        Provider::start(|_| refuse(401, "authentication_error", "\u{1b}]0;retitled\u{7}"));
    for printed in [
        sandbox.toolcost("weigh -- /bin/sh s/server.sh").env("PATH", "/usr/bin:/bin").exits(0),
        provider.run_items(&sandbox, "").exits(1),
        provider.toolcost(&sandbox, "precheck --model claude-haiku-4-5").exits(1),
    ] {
        let all = printed.stdout + &printed.stderr;
        assert!(all.contains("retitled") && !all.contains(['\u{1b}', '\u{7}']), "{all:?}");
    }
}
