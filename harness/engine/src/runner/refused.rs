//! Stops a cell whose first request the provider keeps refusing, as it does for a bad tool schema.

use std::collections::HashMap;

use parking_lot::Mutex;
use toolcost_analysis::record::RunKey;
use toolcost_proxy::{CallRecord, FaultKind};
use toolcost_suite::Cell;

/// One refusal may be about one task's prompt.
const REFUSALS_TO_STOP: usize = 2;

/// For each model and cell, the latest refusal of a first turn and how often in a row it came.
#[derive(Default)]
pub(super) struct Refusals(Mutex<HashMap<(String, Cell), (String, usize)>>);

impl Refusals {
    /// Learns of a finished run's calls.
    pub(super) fn note(&self, key: &RunKey, calls: &[CallRecord]) {
        let fault = calls.last().and_then(|call| call.fault.as_ref());
        let refusal = fault.filter(|fault| fault.kind == FaultKind::Rejected);
        let (mut refusals, cell) = (self.0.lock(), (key.model.clone(), key.cell.clone()));
        let Some(refusal) = refusal.filter(|_| !calls.iter().any(CallRecord::is_turn)) else {
            refusals.remove(&cell);
            return;
        };
        let (message, times) = refusals.entry(cell).or_default();
        if *message != refusal.message {
            tracing::warn!(
                "{} refused the first request on {}: {}",
                key.model,
                key.cell,
                refusal.message
            );
            (*message, *times) = (refusal.message.clone(), 0);
        }
        *times += 1;
    }

    /// Why this run is not worth trying, if it is not.
    pub(super) fn stops(&self, key: &RunKey) -> Option<String> {
        let refusals = self.0.lock();
        let (message, times) = refusals.get(&(key.model.clone(), key.cell.clone()))?;
        (*times >= REFUSALS_TO_STOP).then(|| {
            format!("not tried, as this cell's first request keeps being refused: {message}")
        })
    }
}
