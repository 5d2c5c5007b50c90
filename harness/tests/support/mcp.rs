//! MCP clients for the programs under test, and loopback APIs to put behind them.

use std::process::Command;

use axum::Router;
use serde_json::Value;
use toolcost_mcp_servers::{Client, Reply, ToolSet};

/// Starts `command` as an MCP server on stdio.
pub(crate) async fn connect(command: Command) -> Client {
    Client::command(command.into()).await.unwrap_or_else(|error| panic!("{error}"))
}

pub(crate) async fn call(tools: &Client, name: &str, arguments: Value) -> Reply {
    tools.call(name, serde_json::from_value(arguments).unwrap()).await.unwrap()
}

pub(crate) fn tool_names(tools: &Client) -> Vec<&str> {
    tools.tools().iter().map(|tool| tool.name.as_str()).collect()
}

/// Serves `app` on a thread of its own until the tests end, and gives its URL without a final slash.
pub(crate) fn serve(app: Router) -> String {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), app).await.unwrap();
        });
    });
    url
}

/// Starts `toolcost mcp .. --http` on a free port, and gives its URL.
pub(crate) fn over_http(mut command: Command) -> (super::Running, String) {
    let mut server = super::Launch::start(command.args(["--http", "127.0.0.1:0"]));
    let ready = server.read_until("Ready at ");
    let url = ready.split_whitespace().find(|word| word.starts_with("http")).unwrap().to_owned();
    (server, url)
}
