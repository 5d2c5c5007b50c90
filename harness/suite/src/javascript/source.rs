//! The text of a script.

use serde::{Deserialize, Serialize};

use crate::folder::Folder;

/// The body of an async function.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct JavaScript {
    /// How messages name its file.
    #[serde(skip)]
    file: String,
    source: String,
}

impl JavaScript {
    pub fn new(file: impl Into<String>, source: &str) -> Self {
        // In code mode it is sent as it is, so how it was saved must not change the bill.
        Self { file: file.into(), source: source.trim_end().replace("\r\n", "\n") }
    }

    pub(crate) fn read(folder: &Folder, path: &str) -> Result<Self, String> {
        let bytes = folder.read(path).map_err(|error| error.to_string())?;
        let bytes = bytes.ok_or("there is no such file")?;
        match encoding_rs::UTF_8.decode(&bytes) {
            (_, _, true) => Err("it is not UTF-8; save it as UTF-8".into()),
            (source, ..) => Ok(Self::new(folder.show(path), &source)),
        }
    }

    pub fn file(&self) -> &str {
        &self.file
    }

    pub fn source(&self) -> &str {
        &self.source
    }
}

/// Where it is kept does not matter.
impl PartialEq for JavaScript {
    fn eq(&self, other: &Self) -> bool {
        self.source == other.source
    }
}
