//! Wording that messages share.

use itertools::Itertools;

/// The most names that a message lists before it falls back on the nearest ones.
const MAX_LISTED: usize = 60;

/// `text` with each run of white space, line breaks included, as one space.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().join(" ")
}

/// `text` on one line of about `max_bytes` at most.
pub fn excerpt(text: &str, max_bytes: usize) -> String {
    let mut line = one_line(text);
    if line.len() > max_bytes {
        line.truncate(line.floor_char_boundary(max_bytes));
        line.push('…');
    }
    line
}

/// A sentence that offers what may be written in place of `wrong`.
pub fn choices<S: AsRef<str>>(wrong: &str, valid: impl IntoIterator<Item = S>) -> String {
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

/// What a model is told when it calls a tool that is not offered.
pub fn unknown_tool<S: AsRef<str>>(name: &str, offered: impl IntoIterator<Item = S>) -> String {
    format!("Unknown tool {name:?}. {}", choices(name, offered))
}

/// An error followed by its causes.
pub fn with_causes(error: &(dyn std::error::Error + 'static)) -> String {
    let mut text = error.to_string();
    for cause in std::iter::successors(error.source(), |cause| cause.source()) {
        let cause = cause.to_string();
        if !text.contains(&cause) {
            text = format!("{text}: {cause}");
        }
    }
    text
}
