//! Wording that several tools share.

use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

/// The most names that a message lists before it falls back on the nearest ones.
const MAX_LISTED: usize = 60;

/// `text` with each run of white space, line breaks included, as one space.
pub(crate) fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

/// `text` on one line of about `max_bytes` at most.
pub(crate) fn excerpt(text: &str, max_bytes: usize) -> String {
    let mut line = one_line(text);
    if line.len() > max_bytes {
        line.truncate(line.floor_char_boundary(max_bytes));
        line.push('…');
    }
    line
}

/// ` # description`, or nothing when there is none.
pub(crate) fn comment(description: &str) -> String {
    match one_line(description) {
        line if line.is_empty() => line,
        line => format!(" # {line}"),
    }
}

/// A sentence that offers what may be written in place of `wrong`.
pub(crate) fn choices<S: AsRef<str>>(wrong: &str, valid: impl IntoIterator<Item = S>) -> String {
    let valid = valid.into_iter().collect_vec();
    let valid = valid.iter().map(AsRef::as_ref).unique().collect_vec();
    if valid.is_empty() {
        return "There are none.".into();
    }
    if valid.len() <= MAX_LISTED {
        return format!("Choose from: {}.", valid.join(", "));
    }
    let wrong = excerpt(wrong, 100).to_lowercase();
    let mut nearest = valid
        .iter()
        .map(|name| (strsim::jaro_winkler(&wrong, &name.to_lowercase()), name))
        .sorted_by(|a, b| b.0.total_cmp(&a.0))
        .map(|(_, name)| name)
        .take(5);
    format!("The nearest of {} are: {}.", valid.len(), nearest.join(", "))
}

/// An error followed by its causes.
pub(crate) fn with_causes(error: &(dyn std::error::Error + 'static)) -> String {
    let mut text = error.to_string();
    for cause in std::iter::successors(error.source(), |cause| cause.source()) {
        let cause = cause.to_string();
        if !text.contains(&cause) {
            text = format!("{text}: {cause}");
        }
    }
    text
}

/// `text` as one path segment, or one name or value of a query.
pub(crate) fn encode(text: &str) -> String {
    const RESERVED: &AsciiSet =
        &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'~');
    utf8_percent_encode(text, RESERVED).to_string()
}
