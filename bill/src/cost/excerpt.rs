//! The samples that `--excerpts` adds.

use serde::Serialize;
use serde_json::Value;

const BYTES: usize = 300;

/// The start of a call's arguments and of its result.
#[derive(Clone, Debug, Serialize)]
pub struct Excerpt {
    pub arguments: String,
    pub result: String,
}

impl Excerpt {
    pub(crate) fn new(arguments: &Value, result: &str) -> Self {
        let start = |text: &str| text[..text.floor_char_boundary(BYTES)].to_owned();
        Self { arguments: start(&arguments.to_string()), result: start(result) }
    }
}
