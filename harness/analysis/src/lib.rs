//! Turns stored records into figures. It needs no network, and writes no sentence of a report.
//!
//! A [`record`] is read into an [`observed`] run, which is [`grade`]d into a [`row`] of [`metrics`].
//! [`collect`] does that for a whole suite, and [`study`] compares the rows. Dollars come from the
//! cost engine in `toolcost_bill`.

pub mod budget;
pub mod collect;
pub mod grade;
pub mod metrics;
pub mod observed;
pub mod questions;
pub mod record;
pub mod row;
pub mod study;
pub mod sweep;
pub mod trim;
pub mod weigh;
