//! Calling a model through a run's proxy.

use std::time::Duration;

use reqwest::header::CONTENT_TYPE;
use toolcost_proxy::{Fault, FaultKind, Reply, RequestBody, Upstream};

use super::error::ModelError;
use super::{Connection, retry};

pub(crate) struct ModelClient<'a> {
    http: reqwest::Client,
    connection: &'a Connection,

    retries: u32,
}

/// Why a call, with its retries, gave nothing to go on with.
#[derive(Debug, thiserror::Error)]
pub enum NoReply {
    #[error(transparent)]
    Fault(Fault),
    #[error("the proxy did not answer")]
    Proxy(#[from] reqwest::Error),
}

impl<'a> ModelClient<'a> {
    pub(crate) fn new(connection: &'a Connection, retries: u32) -> Result<Self, ModelError> {
        let http = connection.url().parse::<Upstream>()?.client()?;
        Ok(Self { http, connection, retries })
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
        let mut call = self.http.post(self.connection.url() + format.path());
        for (name, value) in request.headers(self.connection.token()) {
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
