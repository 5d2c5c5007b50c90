//! Connects to an MCP server that the user names on the command line.

use anyhow::Context;
use toolcost_mcp_servers::Client;
use toolcost_suite::without_model_keys;
use url::Url;

use super::any_api::Headers;

pub(super) async fn at_url(url: &Url, headers: &Headers) -> anyhow::Result<Client> {
    Ok(Client::url(url, &headers.resolve()?).await?)
}

pub(super) async fn by_command(words: &[String]) -> anyhow::Result<Client> {
    let (program, arguments) = words.split_first().context("the command is empty")?;
    let mut command = without_model_keys(program);
    command.args(arguments);
    Ok(Client::command(command).await?)
}
