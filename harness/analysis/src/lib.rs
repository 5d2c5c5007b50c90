//! Turns stored records into figures. It needs no network, and writes no sentence of a report.
//!
//! A [`record`] is read into a [`conversation`], which is [`grade`]d into a [`row`] of
//! [`metrics`]. [`collect`] does that for a whole suite, and [`study`] compares the rows.
//! Agents' own records are read by [`transcript`], and [`bill`] says where their dollars went.

pub mod bill;
pub mod budget;
pub mod call_log;
pub mod collect;
pub mod conversation;
pub mod field_use;
pub mod grade;
pub mod metrics;
pub mod price;
pub mod questions;
pub mod record;
pub mod reply_cost;
pub mod row;
pub mod study;
pub mod sweep;
pub mod transcript;
pub mod trim;
pub mod weigh;
