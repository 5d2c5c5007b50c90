//! What the readers of all sources share. Nothing here knows of any one agent.

pub(crate) mod builder;
pub(crate) mod content;
pub(crate) mod habits;
pub(crate) mod reader;
pub(crate) mod records;
pub(crate) mod settings;
pub(crate) mod skipped;
#[cfg(test)]
pub(crate) mod testing;
