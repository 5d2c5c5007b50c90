//! `toolcost setup --suite github`.

use std::process::Stdio;

use reqwest::header::{AUTHORIZATION, HeaderValue};
use toolcost_engine::{Progress, with_causes};
use toolcost_mcp_servers::{GraphMode, Options, graphql_tools, introspect};
use toolcost_suite::kind::APOLLO_MCP_SERVER;
use toolcost_suite::{OutsideProgram, without_model_keys};

use super::access::{api_url, graphql_url, token};
use super::answers;
use super::error::GitHubError;
use super::store::Store;

pub const DOCKER: OutsideProgram = OutsideProgram {
    name: "docker",
    needed_for: "docker compose up, and GitHub's MCP server",
    how_to_get: "see docs.docker.com/get-docker",
};
pub(super) const IMAGE: &str = "ghcr.io/github/github-mcp-server:v1.10.1";

/// Fetches the answers, the schema and the image. A missing program costs only its own conditions.
pub(super) async fn set_up(progress: Progress<'_>) -> Result<(), GitHubError> {
    let token = token()?;
    let bearer = HeaderValue::try_from(format!("Bearer {}", token.secret));
    let bearer =
        bearer.map_err(|source| GitHubError::MalformedToken { place: token.source, source })?;
    let mut options = Options::default();
    options.headers.insert(AUTHORIZATION, bearer);
    let (rest, endpoint) = (api_url()?, graphql_url()?);
    progress(&format!("token    from {}", token.source))?;

    let pulls = answers::over_graphql(&endpoint, &options.headers).await?;
    let disagreements =
        answers::disagreements(&pulls, &answers::over_rest(&rest, &options.headers).await?);
    let schema = introspect(&endpoint, &options).await?;
    // A schema that cannot be served must not replace one that can.
    graphql_tools(&schema, &endpoint, GraphMode::Describe, &[], &options)?;
    let store = Store::locate()?;
    store.save(&endpoint, schema.text(), answers::expected(&pulls)?)?;
    progress(&format!(
        "fetched  the schema and the answers to T1 and T2, into {}",
        store.folder.display()
    ))?;
    if !disagreements.is_empty() {
        tracing::warn!(
            "REST and GraphQL disagree on {}. The answers are GraphQL's, so A1 and A2 may be \
             marked wrong through no fault of the model",
            disagreements.join(", ")
        );
    }

    let mut ready = Vec::new();
    for (conditions, outcome) in [
        ("A1,A2", pull_image(progress).await),
        ("B", APOLLO_MCP_SERVER.locate().map(drop).map_err(Into::into)),
        ("B2", Ok(())),
    ] {
        match outcome {
            Ok(()) => ready.push(conditions),
            Err(cause) => progress(&format!("missing  for {conditions}: {}", with_causes(&cause)))?,
        }
    }
    progress(&format!(
        "\nNext: toolcost run --suite github --conditions {} --model MODEL",
        ready.join(",")
    ))?;
    Ok(())
}

async fn pull_image(progress: Progress<'_>) -> Result<(), GitHubError> {
    let mut docker = without_model_keys(DOCKER.locate()?);
    tracing::info!("Pulling {IMAGE}");
    let output = docker.args(["pull", "--quiet", IMAGE]).stdin(Stdio::null()).output().await?;
    if !output.status.success() {
        return Err(GitHubError::Pull(String::from_utf8_lossy(&output.stderr).trim().into()));
    }
    Ok(progress(&format!("pulled   {IMAGE}"))?)
}
