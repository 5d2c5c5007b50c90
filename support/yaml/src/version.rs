//! A file's `version`.

use serde::{Deserialize, Serialize};

/// The version of a file's format. It is read as text, so that quotes around it do no harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "u32")]
pub struct Version(pub u32);

impl TryFrom<String> for Version {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let refuse = |_| format!("{text:?} is not a version; write a whole number, such as 1");
        text.trim().parse().map(Self).map_err(refuse)
    }
}

impl From<Version> for u32 {
    fn from(version: Version) -> Self {
        version.0
    }
}
