//! GitHub's address, and the user's token.

use std::env;
use std::process::Stdio;

use toolcost_suite::without_model_keys;
use url::Url;

use super::error::GitHubError;

const GITHUB_HOST: &str = "github.com";

/// The variable has the name that GitHub Actions gives it.
pub(super) fn api_url() -> Result<Url, GitHubError> {
    let text = setting("GITHUB_API_URL").unwrap_or_else(|| format!("https://api.{GITHUB_HOST}"));
    let url = Url::parse(&format!("{}/", text.trim_end_matches('/'))).ok().filter(Url::has_host);
    url.ok_or(GitHubError::ApiUrl(text))
}

pub(super) fn graphql_url() -> Result<Url, GitHubError> {
    Ok(api_url()?.join("graphql")?)
}

fn setting(name: &str) -> Option<String> {
    env::var(name).ok().and_then(filled)
}

fn filled(text: String) -> Option<String> {
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}

/// It is looked up whenever it is needed, and never stored.
pub(super) struct Token {
    pub(super) secret: String,
    pub(super) source: &'static str,
}

pub(super) fn token() -> Result<Token, GitHubError> {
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
        .ok_or(GitHubError::NoToken)
}
