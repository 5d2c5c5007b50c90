//! Asks a running stack what it is serving.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use futures::future::join_all;
use itertools::Itertools;
use reqwest::Client;
use serde::Deserialize;
use serde_json::{Value, json};
use toolcost_field_spec::{Fixtures, PayloadProfile};
use toolcost_tasks::Gateway;

use super::{Part, Running, Urls};

/// The parts' answers to `/health`.
pub(crate) struct Survey {
    urls: Urls,
    answers: Vec<(Part, anyhow::Result<Reported>)>,
}

/// Apollo Router reports neither field, and only REST services have a profile.
#[derive(Deserialize)]
struct Reported {
    profile: Option<PayloadProfile>,
    #[serde(alias = "fixtureHash")]
    fixture_hash: Option<String>,
}

impl Survey {
    pub(crate) async fn take(
        urls: Urls,
        parts: impl IntoIterator<Item = Part>,
    ) -> anyhow::Result<Self> {
        let client = client()?;
        let ask = async |part| (part, ask(&client, &urls, part).await);
        let answers = join_all(parts.into_iter().map(ask)).await;
        Ok(Self { urls, answers })
    }

    pub(crate) async fn of_backends(urls: Urls) -> anyhow::Result<Self> {
        Self::take(urls, Part::backends()).await
    }

    /// Fails unless every part is up, all agree on the profile, and all serve these fixtures.
    pub(crate) fn verify(&self, fixtures: Option<&Fixtures>) -> anyhow::Result<()> {
        let down = self.answers.iter().filter(|(_, answer)| answer.is_err());
        let down =
            down.map(|(part, _)| format!("{part} at {}", self.urls.at(*part, ""))).join(", ");
        ensure!(
            down.is_empty(),
            "no healthy answer from {down}. Start the stack with `toolcost up` or \
             `docker compose up -d --wait`, or say where it is with --port-offset or --url"
        );
        ensure!(
            self.reports().filter_map(|(_, reported)| reported.profile).all_equal(),
            "the services disagree on the payload profile. Restart them with one PAYLOAD_PROFILE"
        );
        let Some(fixtures) = fixtures else { return Ok(()) };
        for (part, reported) in self.reports() {
            if let Some(hash) = reported.fixture_hash.as_ref().filter(|it| *it != fixtures.hash()) {
                bail!(
                    "{part} serves fixtures {hash:.12}, but seed {} gives {:.12} here, so the \
                     expected answers would be wrong. Use the stack's --seed, or rebuild the stack \
                     from this version",
                    fixtures.config().seed,
                    fixtures.hash()
                );
            }
        }
        Ok(())
    }

    /// The stack, if it is sound.
    pub(crate) fn running(&self) -> anyhow::Result<Running> {
        self.verify(None)?;
        let profile = self.reports().find_map(|(_, reported)| reported.profile);
        let profile = profile.context("the REST services do not say which profile they serve")?;
        let graph = self.reports().find(|(part, _)| *part == Part::Router);
        let gateway = graph.map_or(Gateway::Embedded, |(_, reported)| reported.gateway());
        Ok(Running { urls: self.urls.clone(), profile, gateway })
    }

    fn reports(&self) -> impl Iterator<Item = (Part, &Reported)> {
        self.answers.iter().filter_map(|(part, answer)| Some((*part, answer.as_ref().ok()?)))
    }
}

impl Reported {
    /// For the answer on the router's port.
    fn gateway(&self) -> Gateway {
        if self.fixture_hash.is_some() { Gateway::Embedded } else { Gateway::ApolloRouter }
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (part, answer) in &self.answers {
            let state = match answer {
                Err(error) => format!("DOWN: {}", error.root_cause()),
                Ok(reported) => [
                    Some("up".to_owned()),
                    (*part == Part::Router).then(|| reported.gateway().to_string()),
                    reported.profile.map(|profile| profile.to_string()),
                    reported.fixture_hash.as_ref().map(|hash| format!("fixtures {hash:.12}")),
                ]
                .into_iter()
                .flatten()
                .join(", "),
            };
            writeln!(f, "{part:<20} {:<24} {state}", self.urls.at(*part, ""))?;
        }
        Ok(())
    }
}

pub(super) fn client() -> reqwest::Result<Client> {
    Client::builder().no_proxy().timeout(Duration::from_secs(10)).build()
}

async fn ask(client: &Client, urls: &Urls, part: Part) -> anyhow::Result<Reported> {
    let reply = client.get(urls.at(part, "/health")).send().await?;
    let reported = reply.error_for_status()?.json().await?;
    if part == Part::Router {
        query_across_subgraphs(client, urls).await?;
    }
    Ok(reported)
}

/// A router is up before its subgraphs are, so only a query that needs all three proves it.
pub(super) async fn query_across_subgraphs(client: &Client, urls: &Urls) -> anyhow::Result<()> {
    let query = json!({ "query": toolcost_services::HEALTH_QUERY });
    let reply = client.post(urls.at(Part::Router, "/graphql")).json(&query).send().await?;
    let body: Value = reply.error_for_status()?.json().await?;
    match body.pointer("/errors/0/message") {
        Some(message) => bail!("a query failed with {message}"),
        None => Ok(()),
    }
}
