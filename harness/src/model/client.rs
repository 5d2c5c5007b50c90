//! Calling a model through a run's proxy.

use std::time::Duration;

use toolcost_proxy::{Fault, FaultKind, Reply, Upstream};

use super::{Connection, Conversation, Model, Provider, retry};

const ANTHROPIC_VERSION: &str = "2023-06-01";

pub(crate) struct ModelClient<'a> {
    http: reqwest::Client,
    connection: &'a Connection,
    provider: Provider,
    retries: u32,
}

/// Why a call, with its retries, gave nothing to go on with.
#[derive(Debug, thiserror::Error)]
pub(crate) enum NoReply {
    #[error(transparent)]
    Fault(Fault),
    #[error("the proxy did not answer")]
    Proxy(#[from] reqwest::Error),
}

impl<'a> ModelClient<'a> {
    pub(crate) fn new(
        model: &Model,
        connection: &'a Connection,
        retries: u32,
    ) -> anyhow::Result<Self> {
        let http = connection.url().parse::<Upstream>()?.client()?;
        Ok(Self { http, connection, provider: model.provider(), retries })
    }

    /// The model's next complete reply.
    pub(crate) async fn next(&self, conversation: &mut Conversation) -> Result<Reply, NoReply> {
        let mut retries = 0;
        loop {
            let (mut reply, delay) = self.attempt(conversation, retries).await?;
            let Some(fault) = reply.fault.take() else { return Ok(reply) };
            let is_about_temperature =
                fault.kind == FaultKind::Rejected && fault.message.contains("temperature");
            if is_about_temperature && conversation.drop_temperature() {
                continue;
            }
            match delay {
                Some(delay) if retries < self.retries => tokio::time::sleep(delay).await,
                _ => return Err(NoReply::Fault(fault)),
            }
            retries += 1;
        }
    }

    /// One call: its reply, and if that failed in a way worth a retry, how long to wait.
    async fn attempt(
        &self,
        conversation: &Conversation,
        retries: u32,
    ) -> reqwest::Result<(Reply, Option<Duration>)> {
        let (format, token) = (self.provider.format(), self.connection.token());
        let request = self.http.post(self.connection.url() + format.path());
        let request = match self.provider {
            Provider::Anthropic => {
                request.header("x-api-key", token).header("anthropic-version", ANTHROPIC_VERSION)
            }
            Provider::OpenAi => request.bearer_auth(token),
        };
        let mut response = request.json(conversation).send().await?;
        let mut body = Vec::new();
        // A broken transfer is judged by what it brought, as the meter judges it.
        while let Ok(Some(chunk)) = response.chunk().await {
            body.extend_from_slice(&chunk);
        }
        let (status, headers) = (response.status(), response.headers());
        let reply = Reply::read(format, status, headers, &body);
        let delay = reply
            .fault
            .as_ref()
            .and_then(|fault| retry::delay(status, headers, fault.kind, retries));
        Ok((reply, delay))
    }
}
