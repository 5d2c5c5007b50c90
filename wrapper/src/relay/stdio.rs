//! The relay for one client, on standard input and output.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use futures::StreamExt;
use futures::future::BoxFuture;
use tokio::sync::mpsc;

use super::interceptor::Interceptor;
use super::lines::{read_lines, write_lines};
use super::link::Link;
use super::upstream::{RelayError, Upstream};
use crate::policy::{Policy, Session};

/// Runs until the client or the server leaves.
pub fn relay_stdio(
    upstream: Upstream,
    policy: Policy,
) -> BoxFuture<'static, Result<(), RelayError>> {
    Box::pin(async move {
        let Link { sender, mut receiver } = upstream.open()?;
        let interceptor = Arc::new(Interceptor::new(Session::new(policy.into(), Arc::default())));
        let (to_client, output) = mpsc::channel(64);
        let writing = tokio::spawn(write_lines(output, tokio::io::stdout()));
        let has_client_left = Arc::new(AtomicBool::new(false));
        let reading = tokio::spawn(from_client(
            interceptor.clone(),
            sender,
            to_client.clone(),
            has_client_left.clone(),
        ));
        while let Some(json) = receiver.recv().await {
            to_client.send(interceptor.rewrite(json)).await.ok();
        }
        reading.abort();
        drop(to_client);
        drop(writing.await);
        has_client_left.load(Ordering::Relaxed).then_some(()).ok_or(RelayError::Ended)
    })
}

async fn from_client(
    interceptor: Arc<Interceptor>,
    to_server: mpsc::Sender<String>,
    to_client: mpsc::Sender<String>,
    has_left: Arc<AtomicBool>,
) {
    let mut messages = std::pin::pin!(read_lines(tokio::io::stdin()));
    while let Some(json) = messages.next().await {
        match interceptor.answer(&json) {
            Some(answer) => to_client.send(answer).await.ok(),
            None => to_server.send(json).await.ok(),
        };
    }
    has_left.store(true, Ordering::Relaxed);
}
