//! The requests of one call of a task tool.

use std::cell::RefCell;

use itertools::Itertools;
use parking_lot::Mutex;
use serde_json::Value;
use toolcost_text::excerpt;

const WRITES_NAMED: usize = 50;
const ARGUMENT_BYTES: usize = 200;

tokio::task_local! {
    static MADE: RefCell<Vec<MadeRequest>>;
}

pub struct MadeRequest {
    /// The operation, the tool, or the fields at the top of a query.
    pub name: String,
    pub arguments: Value,
    /// The result, or the error.
    pub text: String,
}

/// Runs a call, and gives the requests that a task tool made for it.
pub async fn with_requests<T>(call: impl Future<Output = T>) -> (T, Vec<MadeRequest>) {
    MADE.scope(RefCell::default(), async { (call.await, MADE.with(RefCell::take)) }).await
}

/// Adds to the surrounding [`with_requests`], if there is one.
pub(super) fn note(request: impl FnOnce() -> MadeRequest) {
    MADE.try_with(|made| made.borrow_mut().push(request())).ok();
}

/// The writes that were started, each with whether it is known to have succeeded.
#[derive(Default)]
pub(super) struct Writes(Mutex<Vec<(String, bool)>>);

impl Writes {
    /// Gives its number.
    pub(super) fn start(&self, name: &str, arguments: &Value) -> usize {
        let mut all = self.0.lock();
        all.push((format!("{name}({})", excerpt(&arguments.to_string(), ARGUMENT_BYTES)), false));
        all.len() - 1
    }

    pub(super) fn succeed(&self, number: usize) {
        self.0.lock()[number].1 = true;
    }

    /// What a model must know before it calls a tool again that has failed.
    pub(super) fn report(&self) -> String {
        let all = self.0.lock();
        let list = |has_succeeded: bool, heading: &str| {
            let writes = all
                .iter()
                .filter(|(_, own)| *own == has_succeeded)
                .map(|(write, _)| write)
                .collect_vec();
            let more = writes
                .len()
                .checked_sub(WRITES_NAMED + 1)
                .map(|more| format!(", and {} more", more + 1));
            (!writes.is_empty()).then(|| {
                format!(
                    "\n{heading}: {}{}.",
                    writes.iter().take(WRITES_NAMED).join(", "),
                    more.unwrap_or_default()
                )
            })
        };
        let made = list(true, "These writes were made, so do not repeat them");
        made.unwrap_or("\nNo write is known to have been made.".into())
            + &list(false, "These writes failed or got no answer, so check before you repeat them")
                .unwrap_or_default()
    }
}
