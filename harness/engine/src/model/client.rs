//! Calling a model through a run's proxy.

use std::time::Duration;

use reqwest::header::CONTENT_TYPE;
use toolcost_proxy::{Fault, FaultKind, Label, Reply, RequestBody, Upstream};

use super::error::ModelError;
use super::{Connection, retry};

#[derive(Clone)]
pub(crate) struct ModelClient {
    http: reqwest::Client,
    pub(crate) url: String,
    pub(crate) token: String,
    retries: u32,
    pub(crate) label: Label,
}

/// Why a call, with its retries, gave nothing to go on with.
#[derive(Debug, thiserror::Error)]
pub enum NoReply {
    #[error(transparent)]
    Fault(Fault),
    #[error("the proxy did not answer")]
    Proxy(#[from] reqwest::Error),
}

impl ModelClient {
    pub(crate) fn new(connection: &Connection, retries: u32) -> Result<Self, ModelError> {
        let http = connection.url().parse::<Upstream>()?.client()?;
        let (url, token) = (connection.url(), connection.token().to_owned());
        Ok(Self { http, url, token, retries, label: Label::default() })
    }

    /// The model's next complete reply.
    pub(crate) async fn next(&self, request: &mut RequestBody) -> Result<Reply, NoReply> {
        let mut retries = 0;
        loop {
            let (mut reply, delay) = self.attempt(request, retries).await?;
            let Some(fault) = reply.fault.take() else { return Ok(reply) };
            if fault.kind == FaultKind::Rejected && request.adapt(&fault.message) {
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
        request: &RequestBody,
        retries: u32,
    ) -> reqwest::Result<(Reply, Option<Duration>)> {
        let format = request.format();
        let mut call = self.http.post(self.url.clone() + format.path());
        for (name, value) in request.headers(&self.token).into_iter().chain(self.label.headers()) {
            call = call.header(name, value);
        }
        let call = call.header(CONTENT_TYPE, "application/json").body(request.to_json());
        let mut response = call.send().await?;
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
