//! Withholds fields of tool results by a user's rules, and gives them back on request.
//!
//! A [`Trimmer`] rewrites one result. [`Trimmed`] puts it around a tool set, and
//! [`relay`](crate::relay) between any client and any server.

mod asked;
mod filter;
mod names;
mod notice;
mod paths;
mod recovery;
mod rules;
pub(crate) mod schema;
mod store;
mod trimmed;
mod trimmer;

pub use asked::Asked;
pub use names::{is_always_kept, is_id, is_paging};
pub use notice::{Notice, RECOVERY_TOOL};
pub(crate) use recovery::recover;
pub use recovery::{EVERYTHING, recovery_tool, restored};
pub use rules::{Encoding, Rule, Rules, RulesError};
pub use store::Store;
pub use trimmed::Trimmed;
pub use trimmer::Trimmer;
