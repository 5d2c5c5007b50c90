//! `toolcost setup --suite github`.

use std::process::Stdio;

use anyhow::{Context, ensure};
use reqwest::header::{AUTHORIZATION, HeaderValue};
use toolcost_mcp_servers::{GraphMode, Options, graphql_tools, introspect};

use super::store::Store;
use super::{IMAGE, answers, api_url, graphql_url, token};
use crate::cli::{Exit, OrWrongCall, print};
use crate::programs::Program;
use crate::surface::without_model_keys;

/// Fetches the answers, the schema and the image. A missing program costs only its own conditions.
pub(crate) async fn set_up() -> anyhow::Result<Exit> {
    let token = token().or_wrong_call()?;
    let bearer = HeaderValue::try_from(format!("Bearer {}", token.secret));
    let bearer = bearer
        .with_context(|| format!("{} does not give a token", token.source))
        .or_wrong_call()?;
    let mut options = Options::default();
    options.headers.insert(AUTHORIZATION, bearer);
    let (rest, endpoint) = (api_url()?, graphql_url()?);
    print(format!("token    from {}", token.source))?;

    let pulls = answers::over_graphql(&endpoint, &options.headers).await?;
    let disagreements =
        answers::disagreements(&pulls, &answers::over_rest(&rest, &options.headers).await?);
    let schema = introspect(&endpoint, &options).await?;
    // A schema that cannot be served must not replace one that can.
    graphql_tools(&schema, &endpoint, GraphMode::Describe, &[], &options)?;
    let store = Store::locate()?;
    store.save(&endpoint, schema.text(), answers::expected(&pulls)?)?;
    print(format!(
        "fetched  the schema and the answers to T1 and T2, into {}",
        store.folder.display()
    ))?;
    if !disagreements.is_empty() {
        eprintln!(
            "warning: REST and GraphQL disagree on {}. The answers are GraphQL's, so A1 and A2 may be \
             marked wrong through no fault of the model",
            disagreements.join(", ")
        );
    }

    let mut ready = Vec::new();
    for (conditions, outcome) in [
        ("A1,A2", pull_image().await),
        ("B", Program::APOLLO_MCP_SERVER.locate().map(drop).map_err(Into::into)),
        ("B2", Ok(())),
    ] {
        match outcome {
            Ok(()) => ready.push(conditions),
            Err(cause) => print(format!("missing  for {conditions}: {cause:#}"))?,
        }
    }
    print(format!(
        "\nNext: toolcost run --suite github --conditions {} --model MODEL",
        ready.join(",")
    ))?;
    Ok(Exit::Success)
}

async fn pull_image() -> anyhow::Result<()> {
    let mut docker = without_model_keys(Program::DOCKER.locate()?);
    eprintln!("Pulling {IMAGE}");
    let output = docker.args(["pull", "--quiet", IMAGE]).stdin(Stdio::null()).output().await?;
    ensure!(
        output.status.success(),
        "docker pull failed: {}",
        String::from_utf8_lossy(&output.stderr).trim()
    );
    Ok(print(format!("pulled   {IMAGE}"))?)
}
