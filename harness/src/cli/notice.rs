//! Writes to standard error. Servers' and providers' words end up here, so none of it may steer
//! the terminal.

use std::fmt::Display;
use std::io::{self, Write};

use itertools::Itertools;
use toolcost_report::plain;

pub(super) fn notice(text: impl Display) {
    // With standard error closed there is nobody to tell.
    writeln!(io::stderr(), "{}", as_text(&text.to_string())).ok();
}

/// The lines, with control characters shown as a mark.
pub(super) fn as_text(lines: &str) -> String {
    lines.lines().map(plain).join("\n")
}
