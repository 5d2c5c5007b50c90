//! Stops a call's requests that would change an API's data, in whichever mode they are made.

use std::cell::OnceCell;
use std::sync::Arc;

tokio::task_local! {
    static STOP: WriteStop;
}

struct WriteStop {
    declared_reads: Arc<[String]>,
    stopped: OnceCell<String>,
}

/// Runs a call of a built-in tool set, and gives the first operation that it was stopped from making.
/// `declared_reads` names the operations that only read, though they are a POST or a mutation.
pub async fn without_writes<T>(
    declared_reads: Arc<[String]>,
    call: impl Future<Output = T>,
) -> (T, Option<String>) {
    let stop = WriteStop { declared_reads, stopped: OnceCell::new() };
    STOP.scope(stop, async { (call.await, STOP.with(|stop| stop.stopped.get().cloned())) }).await
}

/// Fails inside [`without_writes`] if one of a request's writing operations is not declared to read.
pub(crate) fn check(writing: impl FnOnce() -> Vec<String>) -> Result<(), String> {
    let stopped = STOP.try_with(|stop| {
        let name = writing().into_iter().find(|name| !stop.declared_reads.contains(name))?;
        stop.stopped.get_or_init(|| name.clone());
        Some(name)
    });
    stopped.ok().flatten().map_or(Ok(()), |name| Err(write_refusal(&name)))
}

/// What a model is told.
pub fn write_refusal(operation: &str) -> String {
    format!("{operation} was not sent: it may change data, and this task only reads.")
}
