//! The money that all runs have spent, and why they were halted.

use std::sync::{Mutex, OnceLock, PoisonError};

use tokio_util::sync::CancellationToken;

/// In US dollars, of real models only.
#[derive(Debug, Default)]
pub(crate) struct Spending {
    per_run_budget: Option<f64>,
    total_budget: Option<f64>,
    spent: Mutex<f64>,
    halt_reason: OnceLock<String>,
}

impl Spending {
    pub(super) fn new(per_run_budget: Option<f64>, total_budget: Option<f64>) -> Self {
        Self { per_run_budget, total_budget, ..Self::default() }
    }

    pub(crate) fn per_run_budget(&self) -> Option<f64> {
        self.per_run_budget
    }

    pub(crate) fn total_budget(&self) -> Option<f64> {
        self.total_budget
    }

    pub(super) fn has_budget(&self) -> bool {
        self.per_run_budget.or(self.total_budget).is_some()
    }

    /// The cost of the calls that have a price.
    pub(crate) fn spent(&self) -> f64 {
        *self.spent.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn add(&self, usd: f64) {
        *self.spent.lock().unwrap_or_else(PoisonError::into_inner) += usd;
    }

    /// Why a trial halted the matrix. `None` if none did, as after Ctrl-C.
    pub(crate) fn halt_reason(&self) -> Option<String> {
        self.halt_reason.get().cloned()
    }

    /// Stops every run. The first reason stands.
    pub(super) fn halt(&self, runs: &CancellationToken, reason: String) {
        self.halt_reason.get_or_init(|| reason);
        runs.cancel();
    }
}
