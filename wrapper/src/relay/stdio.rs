//! The relay for one client, on standard input and output.

use std::process::ExitStatus;
use std::sync::Arc;

use futures::StreamExt;
use futures::future::BoxFuture;
use tokio::sync::mpsc;

use super::interceptor::{Intercepted, Interceptor};
use super::lines::{read_lines, write_lines};
use super::link::Link;
use super::upstream::{RelayError, Upstream};
use crate::policy::{Policy, Session};

/// Runs until the server has gone, and gives its status if it was a process. The client decides
/// when a process must end, as it would with no relay.
pub fn relay_stdio(
    upstream: Upstream,
    policy: Policy,
) -> BoxFuture<'static, Result<Option<ExitStatus>, RelayError>> {
    Box::pin(async move {
        let (Link { sender, mut receiver }, work) = upstream.open(None)?;
        let server = tokio::spawn(work);
        let interceptor = Arc::new(Interceptor::new(Session::new(policy.into(), Arc::default())));
        let (to_client, output) = mpsc::channel(64);
        let writing = tokio::spawn(write_lines(output, tokio::io::stdout()));
        let reading = tokio::spawn(from_client(interceptor.clone(), sender, to_client.clone()));
        while let Some(json) = receiver.recv().await {
            to_client.send(interceptor.rewrite(json)).await.ok();
        }
        reading.abort();
        drop(to_client);
        drop(writing.await);
        Ok(server.await.ok().flatten())
    })
}

async fn from_client(
    interceptor: Arc<Interceptor>,
    to_server: mpsc::Sender<String>,
    to_client: mpsc::Sender<String>,
) {
    let mut lines = std::pin::pin!(read_lines(tokio::io::stdin()));
    while let Some(line) = lines.next().await {
        let Intercepted { for_server, for_client } = interceptor.intercept(line);
        for (json, queue) in [(for_client, &to_client), (for_server, &to_server)] {
            if let Some(json) = json {
                queue.send(json).await.ok();
            }
        }
    }
}
