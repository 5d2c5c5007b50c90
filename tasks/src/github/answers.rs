//! The right answers to the suite's tasks, read from both of GitHub's APIs.

use std::time::Duration;

use futures::future::try_join_all;
use indexmap::IndexMap;
use itertools::Itertools;
use reqwest::header::HeaderMap;
use reqwest::{RequestBuilder, StatusCode};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use toolcost_suite::Expected;
use toolcost_wrapper::http_client::http_client;
use url::Url;

use super::error::GitHubError;

const OWNER: &str = "graphql";
const REPOSITORY: &str = "graphql-js";
/// T1 asks about all of them, and T2 about the first.
const NUMBERS: [u32; 5] = [4742, 4731, 4729, 4704, 4700];
const MAX_PATHS: usize = 10;

#[derive(Debug, PartialEq)]
pub(super) struct PullRequest {
    number: u32,
    title: String,
    /// A deleted account has none.
    author: Option<String>,
    merged_at: Option<String>,
    /// Sorted, since answers are graded without regard to order.
    paths: Vec<String>,
}

#[derive(Deserialize)]
struct Head {
    title: String,
    #[serde(alias = "user")]
    author: Option<Account>,
    #[serde(alias = "mergedAt")]
    merged_at: Option<String>,
}

#[derive(Deserialize)]
struct Account {
    login: String,
}

#[derive(Deserialize)]
struct ChangedFile {
    #[serde(alias = "filename")]
    path: String,
}

impl PullRequest {
    fn new(number: u32, head: Head, files: Vec<ChangedFile>) -> Self {
        Self {
            number,
            title: head.title,
            author: head.author.map(|account| account.login),
            merged_at: head.merged_at,
            paths: files.into_iter().take(MAX_PATHS).map(|file| file.path).sorted().collect(),
        }
    }
}

pub(super) async fn over_graphql(
    endpoint: &Url,
    headers: &HeaderMap,
) -> Result<Vec<PullRequest>, GitHubError> {
    let client = client(endpoint, headers)?;
    let one = async |number| {
        let query = format!(
            r#"{{ repository(owner: "{OWNER}", name: "{REPOSITORY}") {{ pullRequest(number: {number}) {{
                 title mergedAt author {{ login }} files(first: {MAX_PATHS}) {{ nodes {{ path }} }} }} }} }}"#
        );
        let response: Value =
            fetch(client.post(endpoint.clone()).json(&json!({ "query": query }))).await?;
        if let Some(error) = response["errors"].get(0) {
            return Err(GitHubError::NotGiven { number, message: error["message"].to_string() });
        }
        let found = &response["data"]["repository"]["pullRequest"];
        let incomplete = |source| GitHubError::Incomplete { number, source };
        let files = Vec::deserialize(&found["files"]["nodes"]).map_err(incomplete)?;
        Ok(PullRequest::new(number, Head::deserialize(found).map_err(incomplete)?, files))
    };
    try_join_all(NUMBERS.map(one)).await
}

pub(super) async fn over_rest(
    base: &Url,
    headers: &HeaderMap,
) -> Result<Vec<PullRequest>, GitHubError> {
    let client = client(base, headers)?;
    let one = async |number| {
        let url = format!("{base}repos/{OWNER}/{REPOSITORY}/pulls/{number}");
        let files = fetch(client.get(format!("{url}/files?per_page={MAX_PATHS}"))).await?;
        Ok(PullRequest::new(number, fetch(client.get(url)).await?, files))
    };
    try_join_all(NUMBERS.map(one)).await
}

/// Where the two APIs differ, such as on a bot's login, one side's agents would be marked wrong.
pub(super) fn disagreements(graphql: &[PullRequest], rest: &[PullRequest]) -> Vec<String> {
    let differing = graphql.iter().zip(rest).flat_map(|(ours, theirs)| {
        let fields = [
            ("title", ours.title == theirs.title),
            ("author", ours.author == theirs.author),
            ("merge time", ours.merged_at == theirs.merged_at),
            ("paths", ours.paths == theirs.paths),
        ];
        fields
            .into_iter()
            .filter(|(_, agree)| !agree)
            .map(|(field, _)| format!("the {field} of {}", ours.number))
    });
    differing.collect()
}

pub(super) fn expected(pulls: &[PullRequest]) -> Result<IndexMap<String, Expected>, GitHubError> {
    let first = pulls
        .first()
        .filter(|first| first.merged_at.is_some())
        .ok_or(GitHubError::NotMerged(NUMBERS[0]))?;
    let listed = pulls.iter().map(|pull| {
        json!({ "number": pull.number, "title": pull.title, "author": pull.author, "paths": pull.paths })
    });
    let t1 = json!({ "pull_requests": listed.collect_vec() });
    let t2 = json!({ "title": first.title, "author": first.author, "merged_at": first.merged_at });
    let entry = |(task, values): (&str, Value)| {
        Ok((task.to_owned(), Expected::Values { values: Map::deserialize(values)? }))
    };
    [("T1", t1), ("T2", t2)].into_iter().map(entry).collect()
}

fn client(url: &Url, headers: &HeaderMap) -> reqwest::Result<reqwest::Client> {
    http_client(url).default_headers(headers.clone()).timeout(Duration::from_secs(60)).build()
}

async fn fetch<T: DeserializeOwned>(request: RequestBuilder) -> Result<T, GitHubError> {
    let response = request.send().await.map_err(GitHubError::Unreachable)?;
    match response.status() {
        status if status.is_success() => response.json().await.map_err(GitHubError::Unreadable),
        StatusCode::UNAUTHORIZED => Err(GitHubError::TokenRefused),
        status => {
            let body: Value = response.json().await.unwrap_or_default();
            Err(GitHubError::Status {
                status,
                message: body["message"].as_str().unwrap_or("no message").into(),
            })
        }
    }
}
