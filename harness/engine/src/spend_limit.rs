//! The money that all runs have spent.

use parking_lot::Mutex;

/// In US dollars, of real models only.
#[derive(Debug, Default)]
pub struct SpendLimit {
    per_run: Option<f64>,
    total: Option<f64>,
    spent: Mutex<f64>,
}

impl SpendLimit {
    pub fn new(per_run: Option<f64>, total: Option<f64>) -> Self {
        Self { per_run, total, ..Self::default() }
    }

    pub fn per_run(&self) -> Option<f64> {
        self.per_run
    }

    pub fn total(&self) -> Option<f64> {
        self.total
    }

    pub(crate) fn is_set(&self) -> bool {
        self.per_run.or(self.total).is_some()
    }

    /// A call whose cost is not known counts at an upper estimate.
    pub fn spent(&self) -> f64 {
        *self.spent.lock()
    }

    pub fn add(&self, usd: f64) {
        *self.spent.lock() += usd;
    }
}
