//! Runs served code to its end, with its calls made as they come.

use futures::{StreamExt, stream};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::protocol::{Event, Job, MAX_DURATION, MAX_MEMORY_BYTES, Stop, WaitingCall};
use super::spares::Spares;
use crate::response::Response;

/// With the memory limit, this bounds what one server's code can hold.
const MAX_RUNNING: usize = 8;
const PARALLEL_REQUESTS: usize = 16;

type Outcome = Result<Response, String>;

pub(crate) struct Runner {
    running: Semaphore,
    spares: Spares,
}

impl Default for Runner {
    fn default() -> Self {
        Self { running: Semaphore::new(MAX_RUNNING), spares: Spares::default() }
    }
}

impl Runner {
    /// The JSON of the code's return value. Dropping the future ends the code and its requests.
    pub(crate) async fn run<F: Future<Output = Outcome>>(
        &self,
        job: Job,
        send: impl Fn(WaitingCall) -> F,
    ) -> Result<String, Stop> {
        let run = async {
            let _turn = self.running.acquire().await;
            let mut process = self.spares.start(job).await?;
            loop {
                match process.next().await? {
                    Event::Calls(calls, _) => {
                        process.answer(&send_all(calls, &send).await?).await?
                    }
                    Event::Finished { result, .. } => {
                        return result.inspect(|_| self.spares.keep(process));
                    }
                }
            }
        };
        timeout(MAX_DURATION, run).await.unwrap_or(Err(Stop::Late))
    }
}

async fn send_all<F: Future<Output = Outcome>>(
    calls: Vec<WaitingCall>,
    send: impl Fn(WaitingCall) -> F,
) -> Result<Vec<Outcome>, Stop> {
    let mut responses = stream::iter(calls).map(send).buffered(PARALLEL_REQUESTS);
    let (mut all, mut bytes) = (Vec::new(), 0);
    while let Some(response) = responses.next().await {
        let (Ok(Response { body: text, .. }) | Err(text)) = &response;
        bytes += text.len();
        if bytes > MAX_MEMORY_BYTES {
            return Err(Stop::Memory);
        }
        all.push(response);
    }
    Ok(all)
}
