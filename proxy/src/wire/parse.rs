//! Parses JSON that JavaScript and Python write and Rust's strings cannot hold.

use serde::de::DeserializeOwned;

/// An agent that cuts a text in the middle of an emoji leaves half of a surrogate pair, as
/// `\ud83d`. Providers take that, so here it is read as U+FFFD.
pub(super) fn parse<T: DeserializeOwned>(json: &[u8]) -> serde_json::Result<T> {
    serde_json::from_slice(json).or_else(|_| serde_json::from_slice(&without_half_pairs(json)))
}

fn without_half_pairs(json: &[u8]) -> Vec<u8> {
    let escape_at = |at: usize| {
        let digits = json.get(at..at + 6)?.strip_prefix(br"\u")?;
        u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
    };
    let mut whole = json.to_vec();
    let mut at = 0;
    while at < json.len() {
        at += match escape_at(at) {
            Some(0xD800..0xDC00) if matches!(escape_at(at + 6), Some(0xDC00..0xE000)) => 12,
            Some(0xD800..0xE000) => {
                whole[at..at + 6].copy_from_slice(br"\ufffd");
                6
            }
            _ if json[at] == b'\\' => 2,
            _ => 1,
        };
    }
    whole
}
