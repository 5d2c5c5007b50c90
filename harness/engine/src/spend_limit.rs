//! The money that all runs have spent.

use parking_lot::Mutex;

/// In US dollars, of real models only.
#[derive(Debug, Default)]
pub struct SpendLimit {
    per_run: Option<f64>,
    total: Option<f64>,
    /// False while only the default holds.
    is_chosen: bool,
    spent: Mutex<f64>,
}

impl SpendLimit {
    /// The limit on a run when the user has set none, so that a model that loops is stopped.
    pub const DEFAULT_PER_RUN: f64 = 3.0;

    pub fn new(per_run: Option<f64>, total: Option<f64>) -> Self {
        let is_chosen = per_run.or(total).is_some();
        let per_run = if is_chosen { per_run } else { Some(Self::DEFAULT_PER_RUN) };
        Self { per_run, total, is_chosen, ..Self::default() }
    }

    pub fn per_run(&self) -> Option<f64> {
        self.per_run
    }

    pub fn total(&self) -> Option<f64> {
        self.total
    }

    pub fn is_chosen(&self) -> bool {
        self.is_chosen
    }

    /// A call whose cost is not known counts at an upper estimate.
    pub fn spent(&self) -> f64 {
        *self.spent.lock()
    }

    pub fn add(&self, usd: f64) {
        *self.spent.lock() += usd;
    }
}
