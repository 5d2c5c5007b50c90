//! The questions of the airline suite.

/// What one prompt asks.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Question {}
