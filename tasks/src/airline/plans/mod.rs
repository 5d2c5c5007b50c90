//! The expert and naive plans for the airline's questions.
//!
//! A question becomes a [`need::Need`]: the fields to read, as a tree from the flight. Each kind of
//! condition has its own way of fetching such trees, and one piece of reasoning turns them into the
//! answer. Nothing here can reach the fixtures or the oracle.

mod answer;
mod code;
mod graph;
mod need;
mod operations;
mod read;
mod rest;
mod rest_mode;
mod route;
mod schema;
mod shaped;
mod shapes;

pub(crate) use route::planner;
