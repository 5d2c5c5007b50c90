//! The statistics of a report. Rows of different models or agents are never averaged together.

mod advice;
mod attribution;
mod comparison;
mod distance;
mod expectation;
mod panel;
mod problems;
mod protocols;
mod runs;
mod scaling;
mod standing;
mod stats;
mod summary;
mod task_tools;
mod unused;
mod verdict;

pub use advice::{Advice, CellBill, LEAST_SHARE_TO_FIX, Saving};
pub use attribution::{Attribution, TaskSteps, Volume};
pub use comparison::Study;
pub use distance::Distance;
pub use panel::{Contest, Panel, PanelKey};
pub use protocols::Protocols;
pub use runs::Runs;
pub use scaling::SizedTask;
pub use standing::Standing;
pub use stats::{Estimate, Spread};
pub use task_tools::{MeanCosts, Trade};
pub use unused::{Cost, Unused, UnusedField};
pub use verdict::{Cheapest, Families, Lead, OtherCaching, PassedOver, Ranking, Reversal, Verdict};
