//! What every page needs in order to be one safe file.

use base64::prelude::{BASE64_STANDARD, Engine};
use itertools::Itertools;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::text::plain;

/// The look that all pages share.
pub(crate) const BASE_STYLE: &str = include_str!("../../templates/base.css");

/// By this, the page's policy lets the script run and no other.
pub(crate) fn script_hash(script: &str) -> String {
    BASE64_STANDARD.encode(Sha256::digest(script))
}

/// JSON that cannot end the element that holds it.
pub(crate) fn script_data(data: &Value) -> String {
    data.to_string().replace('<', "\\u003c")
}

/// Escaping leaves the characters that turn text around.
pub(crate) fn without_controls(page: &str) -> String {
    page.split('\n').map(plain).join("\n")
}
