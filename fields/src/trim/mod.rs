//! Withholds fields of tool results by a user's rules, and gives them back on request.
//!
//! [`Rules`] are read from `trim.yaml` and written to it. A [`Trimmer`] rewrites one result by them,
//! and keeps its [`Original`] in a [`Store`]. [`WriteBack`] finds a trimmed record in a later call.

mod asked;
mod bulk;
mod filter;
mod known_names;
mod notice;
mod original;
mod paths;
pub(crate) mod progress;
mod recovery;
mod rules;
mod select;
mod store;
#[cfg(test)]
mod tests;
mod trimmer;
mod write;
mod write_back;

pub use asked::Asked;
pub use known_names::{is_always_kept, is_id, is_paging};
pub use notice::{NOTICE_MEMBER, Notice, RECOVERY_TOOL};
pub use original::{Original, is_result_id};
pub use paths::is_within;
pub use recovery::{EVERYTHING, Recovered, restored};
pub use rules::{Encoding, Rule, Rules, is_same_tool};
pub use select::{FIELDS_ARGUMENT, Selected, Selection, WHICH_FIELDS};
pub use store::Store;
pub use trimmer::{Shortened, Trimmer};
pub use write::Comments;
pub use write_back::WriteBack;
