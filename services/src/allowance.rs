//! What one request has used of its limits, and its turn among the large ones.

use std::sync::atomic::{AtomicUsize, Ordering};

use tokio::sync::{OnceCell, Semaphore, SemaphorePermit};

use crate::fault::Fault;
use crate::limits;

static LARGE_REQUESTS: Semaphore = Semaphore::const_new(limits::LARGE_AT_ONCE);

#[derive(Default)]
pub(crate) struct Allowance {
    records: AtomicUsize,
    values: AtomicUsize,
    /// Taken when the request turns out to be large, and held until it ends.
    turn: OnceCell<Option<SemaphorePermit<'static>>>,
}

impl Allowance {
    /// The parsed form of a long operation is itself large.
    pub(crate) async fn use_bytes(&self, bytes: usize) {
        self.wait_if_large(bytes, limits::BODY_BYTES).await;
    }

    pub(crate) async fn use_records(&self, count: usize) -> Result<(), Fault> {
        self.add(&self.records, count, limits::RECORDS, "records").await
    }

    pub(crate) async fn use_values(&self, count: usize) -> Result<(), Fault> {
        self.add(&self.values, count, limits::VALUES, "values").await
    }

    async fn add(
        &self,
        used: &AtomicUsize,
        count: usize,
        limit: usize,
        what: &str,
    ) -> Result<(), Fault> {
        let used = used.fetch_add(count, Ordering::Relaxed) + count;
        if used > limit {
            return Err(Fault::Invalid(format!(
                "The result would hold more than {limit} {what}. Ask for fewer records or fields, over several requests."
            )));
        }
        self.wait_if_large(used, limit).await;
        Ok(())
    }

    async fn wait_if_large(&self, used: usize, limit: usize) {
        if used > limit / limits::LARGE_SHARE {
            self.turn.get_or_init(async || LARGE_REQUESTS.acquire().await.ok()).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures::FutureExt;

    use super::*;

    #[test]
    fn a_large_request_waits_for_one_to_end_and_a_small_one_never_does() {
        let [first, second, third, small] = std::array::from_fn(|_| Allowance::default());
        assert!(first.use_values(400_000).now_or_never().is_some());
        assert!(second.use_bytes(500_000).now_or_never().is_some());
        assert!(third.use_records(40_000).now_or_never().is_none());
        assert!(small.use_records(200).now_or_never().is_some());
        assert!(first.use_records(40_000).now_or_never().is_some(), "it has its turn already");
        drop(first);
        assert!(third.use_records(1).now_or_never().is_some());
    }
}
