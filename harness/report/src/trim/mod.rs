//! `trim.yaml` with its comments, and what `toolcost trim` prints.

mod comments;
mod from_bill;
mod from_suite;
mod settings;

pub use from_bill::{bill_file, bill_text, corrected_file, is_for_another_server, servers_text};
pub use from_suite::{left_out_file, suite_file, suite_text};
pub use settings::Serving;
