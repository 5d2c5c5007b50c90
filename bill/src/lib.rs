//! Reads agents' conversations, and says where their dollars went. docs/reference/bill.md gives the method.
//!
//! | step | module | what it does |
//! |---|---|---|
//! | 1 | [`files`] | finds files, and gives each to the module of [`sources`] that recognises it |
//! | 2 | [`sources`] | reads one agent's or format's records into a [`conversation`] |
//! | 3 | [`cost`] | lays a conversation out as a timeline, and prices that under a scenario |
//! | 4 | [`summary`] | bills each call once, and adds up the figures of `toolcost bill` |
//!
//! A benchmark's report gets its dollars from steps 2 and 3 too.

pub mod call_log;
pub mod conversation;
pub mod cost;
pub mod field_use;
pub mod files;
mod money;
pub mod passes;
pub mod price;
pub mod sources;
pub mod summary;
mod transcript;

pub use money::{dollars, significant};
