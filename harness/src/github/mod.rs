//! What the GitHub suite needs from outside: a token, the schema, an image and the right answers.

mod answers;
mod setup;
mod store;

use std::env;
use std::process::Stdio;

use anyhow::Context;
use indexmap::IndexMap;
pub(crate) use setup::set_up;
use toolcost_tasks::{Expected, Suite};
use url::Url;

use self::store::Store;
use crate::surface::without_model_keys;

const GITHUB_HOST: &str = "github.com";
const IMAGE: &str = "ghcr.io/github/github-mcp-server:v1.10.1";

/// Whether this is the built-in GitHub suite, and not a user's of the same name.
pub(crate) fn is_suite(suite: &Suite) -> bool {
    suite.name == "github" && suite.folder().is_none()
}

/// The answers that `setup` fetched, by task id. `None` for any other suite.
pub(crate) fn answers(suite: &Suite) -> anyhow::Result<Option<IndexMap<String, Expected>>> {
    is_suite(suite).then(|| Store::locate()?.answers(&graphql_url()?)).transpose()
}

/// The value of one of the variables that the suite's file uses. `None` for any other name.
pub(crate) fn variable(name: &str) -> Option<anyhow::Result<String>> {
    Some(match name.strip_prefix("GITHUB_SUITE_")? {
        "TOKEN" => token().map(|token| token.secret),
        "SCHEMA" => Store::locate().and_then(|store| store.schema_path()),
        "ENDPOINT" => graphql_url().map(String::from),
        "IMAGE" => Ok(IMAGE.into()),
        _ => return None,
    })
}

/// The variable has the name that GitHub Actions gives it.
fn api_url() -> anyhow::Result<Url> {
    let text = setting("GITHUB_API_URL").unwrap_or_else(|| format!("https://api.{GITHUB_HOST}"));
    let url = Url::parse(&format!("{}/", text.trim_end_matches('/'))).ok().filter(Url::has_host);
    url.with_context(|| format!("GITHUB_API_URL is {text:?}, which is not a URL"))
}

fn graphql_url() -> anyhow::Result<Url> {
    Ok(api_url()?.join("graphql")?)
}

fn setting(name: &str) -> Option<String> {
    env::var(name).ok().and_then(filled)
}

fn filled(text: String) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// It is looked up whenever it is needed, and never stored.
struct Token {
    secret: String,
    source: &'static str,
}

fn token() -> anyhow::Result<Token> {
    // Naming the host keeps the token for one server from being sent to another.
    let api = api_url()?;
    let host =
        if api.authority() == format!("api.{GITHUB_HOST}") { GITHUB_HOST } else { api.authority() };
    let from_gh = || {
        let mut command = without_model_keys("gh").into_std();
        let output = command
            .args(["auth", "token", "--hostname", host])
            .stdin(Stdio::null())
            .output()
            .ok()?;
        let secret =
            filled(String::from_utf8(output.stdout).ok()?).filter(|_| output.status.success())?;
        Some(Token { secret, source: "`gh auth token`" })
    };
    setting("GITHUB_TOKEN")
        .map(|secret| Token { secret, source: "GITHUB_TOKEN" })
        .or_else(from_gh)
        .context(
            "the GitHub suite needs a token: set GITHUB_TOKEN, or sign in with `gh auth login`. \
         One that can only read public repositories is enough",
        )
}
