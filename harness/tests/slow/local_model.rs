//! A real model, though a tiny one, behind llama-server.

use std::net::TcpListener;

use crate::support::runs::wait_until;
use crate::support::{Launch, Running, Sandbox, outside_file};

fn start_server(sandbox: &Sandbox) -> (Running, String) {
    let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
    let mut command = sandbox.command(outside_file("llama/server/bin/llama-server"));
    command.arg("--model").arg(outside_file("llama/model.gguf"));
    command.args(
        format!("--host 127.0.0.1 --port {port} --alias smollm2 --jinja --parallel 1").split(' '),
    );
    // Several threads spin while they wait for each other, which takes ages on a busy machine.
    let server = command.args(["--threads", "1", "--ctx-size", "4096", "--log-disable"]).start();

    let url = format!("http://127.0.0.1:{port}");
    let client = url.parse::<toolcost_proxy::Upstream>().unwrap().client().unwrap();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    wait_until("the model is loaded", || {
        let health = runtime.block_on(async { client.get(format!("{url}/health")).send().await });
        health.is_ok_and(|response| response.status().is_success())
    });
    (server, url)
}

#[test]
fn it_completes_runs_in_both_formats_and_is_graded_as_wrong() {
    let sandbox = Sandbox::new();
    let (_server, url) = start_server(&sandbox);
    let models = format!("--model anthropic/one --model openai/two --base-url {url}");
    let selection = "--conditions M-G1 --tasks M1@1,M1@5 --reps 1 --max-tokens 24";
    sandbox.toolcost(&format!("run --yes {models} {selection}")).exits(0);

    let rows = sandbox.rows("airline");
    assert_eq!(rows.len(), 4);
    for row in rows {
        assert_eq!(
            [&row["usage_source"], &row["correct"], &row["cost_usd"]],
            ["provider", "false", ""]
        );
        assert_eq!(row["failed_inference_calls"], "0");
        assert!(row["peak_context_tokens"].parse::<u64>().unwrap() > 50, "{row:?}");
        assert!((1..=24).contains(&row["output_tokens"].parse::<u64>().unwrap()), "{row:?}");
    }
    let formats = sandbox.runs().into_iter().map(|run| run.log().calls[0].format);
    assert_eq!(formats.collect::<std::collections::HashSet<_>>().len(), 2);

    // The tool call is checked last, so usage is reported and the cache reads back.
    let printed = sandbox.toolcost(&format!("precheck {models}")).exits(1).stdout;
    assert_eq!(printed.matches("did not call the tool").count(), 2, "{printed}");
}
