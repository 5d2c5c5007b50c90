//! Asks a running stack what it is serving.

use std::fmt;
use std::time::Duration;

use futures::FutureExt;
use futures::future::join_all;
use itertools::Itertools;
use reqwest::Client;
use serde::Deserialize;
use serde_json::{Value, json};
use toolcost_field_spec::Fixtures;
use toolcost_suite::{Gateway, Profile};

use super::error::StackError;
use super::{Running, StackPart, Urls};

/// The parts' answers to `/health`.
pub struct HealthCheck {
    urls: Urls,
    answers: Vec<(StackPart, Result<Reported, StackError>)>,
}

/// One part's answer, in words.
pub struct PartState {
    pub part: StackPart,
    pub is_up: bool,
    pub text: String,
}

/// Apollo Router reports neither field, and only REST services have a profile.
#[derive(Deserialize)]
struct Reported {
    profile: Option<Profile>,
    #[serde(alias = "fixtureHash")]
    fixture_hash: Option<String>,
}

impl HealthCheck {
    pub async fn take(
        urls: Urls,
        parts: impl IntoIterator<Item = StackPart>,
    ) -> Result<Self, StackError> {
        let client = client()?;
        let asked = parts
            .into_iter()
            .map(|part| ask(&client, &urls, part).map(move |answer| (part, answer)))
            .collect_vec();
        let answers = join_all(asked).await;
        Ok(Self { urls, answers })
    }

    pub async fn of_backends(urls: Urls) -> Result<Self, StackError> {
        Self::take(urls, StackPart::backends().collect_vec()).await
    }

    /// Fails unless every part is up, all agree on the profile, and all serve these fixtures.
    pub fn verify(&self, fixtures: Option<&Fixtures>) -> Result<(), StackError> {
        let down = self.answers.iter().filter(|(_, answer)| answer.is_err());
        let down =
            down.map(|(part, _)| format!("{part} at {}", self.urls.at(*part, ""))).join(", ");
        if !down.is_empty() {
            return Err(StackError::Down(down));
        }
        if !self.profiles().all_equal() {
            return Err(StackError::MixedProfiles);
        }
        fixtures.map_or(Ok(()), |fixtures| self.verify_data(fixtures))
    }

    /// Fails if a part that is up serves other data.
    pub fn verify_data(&self, fixtures: &Fixtures) -> Result<(), StackError> {
        for (part, reported) in self.reports() {
            if let Some(hash) =
                reported.fixture_hash.as_ref().filter(|served| *served != fixtures.hash())
            {
                return Err(StackError::OtherFixtures {
                    part,
                    served: hash.clone(),
                    seed: fixtures.config().seed,
                    expected: fixtures.hash().to_owned(),
                });
            }
        }
        Ok(())
    }

    /// The stack, if it is sound.
    pub fn running(&self) -> Result<Running, StackError> {
        self.verify(None)?;
        let profile = self.profiles().next().ok_or(StackError::NoProfile)?;
        let graph = self.reports().find(|(part, _)| *part == StackPart::Router);
        let gateway = graph.map_or(Gateway::Embedded, |(_, reported)| reported.gateway());
        Ok(Running { urls: self.urls.clone(), profile, gateway })
    }

    /// The profile of each REST service that is up.
    pub fn profiles(&self) -> impl Iterator<Item = Profile> {
        self.reports().filter_map(|(_, reported)| reported.profile)
    }

    pub fn states(&self) -> impl Iterator<Item = PartState> {
        self.answers.iter().map(|(part, answer)| {
            let text = match answer {
                Err(error) => format!("DOWN: {}", root_cause(error)),
                Ok(reported) => [
                    Some("up".to_owned()),
                    (*part == StackPart::Router).then(|| reported.gateway().to_string()),
                    reported.profile.map(|profile| profile.to_string()),
                    reported.fixture_hash.as_ref().map(|hash| format!("fixtures {hash:.12}")),
                ]
                .into_iter()
                .flatten()
                .join(", "),
            };
            PartState { part: *part, is_up: answer.is_ok(), text }
        })
    }

    fn reports(&self) -> impl Iterator<Item = (StackPart, &Reported)> {
        self.answers.iter().filter_map(|(part, answer)| Some((*part, answer.as_ref().ok()?)))
    }
}

impl Reported {
    /// For the answer on the router's port.
    fn gateway(&self) -> Gateway {
        if self.fixture_hash.is_some() { Gateway::Embedded } else { Gateway::ApolloRouter }
    }
}

impl fmt::Display for HealthCheck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for PartState { part, text, .. } in self.states() {
            writeln!(f, "{part:<20} {:<24} {text}", self.urls.at(part, ""))?;
        }
        Ok(())
    }
}

pub(crate) fn client() -> reqwest::Result<Client> {
    Client::builder().no_proxy().timeout(Duration::from_secs(10)).build()
}

async fn ask(client: &Client, urls: &Urls, part: StackPart) -> Result<Reported, StackError> {
    let reply = client.get(urls.at(part, "/health")).send().await?;
    let reported = reply.error_for_status()?.json().await?;
    if part == StackPart::Router {
        query_across_subgraphs(client, urls).await?;
    }
    Ok(reported)
}

/// A router is up before its subgraphs are, so only a query that needs all three proves it.
pub(super) async fn query_across_subgraphs(client: &Client, urls: &Urls) -> Result<(), StackError> {
    let query = json!({ "query": toolcost_services::HEALTH_QUERY });
    let reply = client.post(urls.at(StackPart::Router, "/graphql")).json(&query).send().await?;
    let body: Value = reply.error_for_status()?.json().await?;
    match body.pointer("/errors/0/message") {
        Some(message) => Err(StackError::Query(message.to_string())),
        None => Ok(()),
    }
}

fn root_cause(error: &dyn std::error::Error) -> &dyn std::error::Error {
    error.source().map_or(error, root_cause)
}
