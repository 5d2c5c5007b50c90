//! Wording that several tools share.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use toolcost_text::one_line;

/// ` # description`, or nothing when there is none.
pub(crate) fn comment(description: &str) -> String {
    match one_line(description) {
        line if line.is_empty() => line,
        line => format!(" # {line}"),
    }
}

/// `text` as one path segment, or one name or value of a query.
pub(crate) fn encode(text: &str) -> String {
    const RESERVED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    utf8_percent_encode(text, RESERVED).to_string()
}
