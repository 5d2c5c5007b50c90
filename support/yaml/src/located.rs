//! Values that remember where they were written.

use std::borrow::Cow;
use std::ops::Deref;

use serde::{Deserialize, Deserializer};
use serde_saphyr::{Location, Spanned};

/// Both count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Place {
    /// `None` if the parser does not know the place.
    pub(crate) fn new(location: Location) -> Option<Self> {
        (location.line() > 0).then(|| Self { line: location.line(), column: location.column() })
    }

    pub(crate) fn line_in(self, file: &[u8]) -> Cow<'_, str> {
        let line = file.split(|byte| *byte == b'\n').nth(self.line as usize - 1);
        String::from_utf8_lossy(line.unwrap_or_default())
    }
}

/// A value and where it was written.
#[derive(Clone, Debug)]
pub struct At<T> {
    value: T,
    pub(crate) place: Option<Place>,
}

impl At<String> {
    /// Whether YAML took the rest of this unquoted text, such as `#12?`, for a comment.
    pub fn is_cut_by_comment(&self, file: &[u8]) -> bool {
        let line = self.place.map(|place| place.line_in(file)).unwrap_or_default();
        let after = line.split_once(&format!("{} #", self.value));
        after.is_some_and(|(_, comment)| comment.starts_with(char::is_alphanumeric))
    }
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for At<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let spanned = Spanned::<T>::deserialize(deserializer)?;
        Ok(Self { value: spanned.value, place: Place::new(spanned.referenced) })
    }
}
