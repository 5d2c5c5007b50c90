//! The providers' own Python clients, through `toolcost proxy`.

use std::process::Stdio;

use itertools::Itertools;
use toolcost_proxy::Log;

use crate::support::provider::{Call, DUMMY_KEY, Provider};
use crate::support::{Launch, Sandbox, outside_file, repository};

#[test]
fn their_usage_equals_ours_in_every_format_streamed_or_not() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    let flags = format!("proxy --listen 0 --log-dir logs --upstream {}", provider.url);
    let mut proxy = sandbox.toolcost(&flags).stderr(Stdio::null()).start();
    let mut python = sandbox.command(outside_file("venv/bin/python"));
    python.arg(repository("harness/tests/outside/official_clients.py"));
    let printed = python.arg(proxy.read_until("http://").trim()).exits(0).stdout;
    assert!(proxy.signal("TERM").success());

    let theirs: Vec<[u64; 4]> =
        printed.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let calls = Log::read(&sandbox.path("logs")).unwrap().calls;
    let ours = calls.iter().map(|call| {
        let usage = call.usage().unwrap();
        [usage.prompt(), usage.cache_read.unwrap(), usage.output, call.tool_calls.into()]
    });
    assert_eq!(ours.collect_vec(), theirs);
    assert_eq!(calls.iter().map(|call| (call.format, call.streamed)).unique().count(), 6);
    assert!(!sandbox.everything_written().contains(DUMMY_KEY));
}

#[test]
fn openais_types_accept_the_built_in_loops_responses_requests() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(Call::usual));
    provider.run(&sandbox, "--model openai/gpt-5.6 --api responses --max-tokens 900").exits(0);
    let requests = provider.calls().iter().map(|call| &call.body).join("\n");
    let mut python = sandbox.command(outside_file("venv/bin/python"));
    python.arg(repository("harness/tests/outside/responses_request.py"));
    assert_eq!(python.arg(sandbox.write("requests.jsonl", requests)).exits(0).stdout, "1\n6\n");
}

#[test]
fn both_providers_types_accept_deferred_tools_and_their_own_search() {
    let (sandbox, provider) = (Sandbox::new(), Provider::start(|call| call.say("[]")));
    for model in ["claude-haiku-4-5", "openai/gpt-5.6 --api responses"] {
        let run = format!("run --yes --reps 1 --conditions M-D1-lean --tasks M1@1 --model {model}");
        provider.toolcost(&sandbox, &run).exits(0);
    }
    let lists = provider.calls().iter().map(|call| &call.body["tools"]).join("\n");
    let mut python = sandbox.command(outside_file("venv/bin/python"));
    python.arg(repository("harness/tests/outside/deferred_tools.py"));
    assert_eq!(python.arg(sandbox.write("tools.jsonl", lists)).exits(0).stdout, "9\n9\n");
}
