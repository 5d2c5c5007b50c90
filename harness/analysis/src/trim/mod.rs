//! Learns trim rules, from what a suite's scripts read or from a bill, and says what they save.

mod from_bill;
mod from_reads;
mod saving;
mod trial;
mod tried;

pub(crate) use from_bill::NOTICE_TOKENS;
pub use from_bill::{DroppedField, FromBill, NoServer};
pub use from_reads::{Evidence, Learned, Sample};
pub use saving::Saving;
pub use tried::{Outcome, Tried};
