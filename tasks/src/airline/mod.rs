//! The airline suite.

mod question;

pub(crate) use question::Question;
