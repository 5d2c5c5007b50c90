//! Finds files of transcripts and reads them. What cannot be read is skipped and noted.

mod find;
mod read;

pub use find::{FindError, Found, find};
pub use read::{Transcript, read};

pub use crate::transcript::skipped::{Cause, Skipped};
