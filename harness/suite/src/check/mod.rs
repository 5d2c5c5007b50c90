//! From the file as written to a [`Suite`](crate::Suite), noting every problem on the way.

mod condition;
mod suite;
mod task;

pub(crate) use suite::suite;
