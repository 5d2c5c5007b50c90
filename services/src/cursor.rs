//! Where a page ends. A cursor is the same text in REST and GraphQL.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use toolcost_field_spec::Entity;

use crate::fault::{Fault, quoted};

/// The place of a page's last record in its table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cursor(pub(crate) i64);

impl Cursor {
    pub(crate) fn encode(self, entity: &Entity) -> String {
        URL_SAFE_NO_PAD.encode(format!("{}:{}", entity.name, self.0))
    }

    /// Refuses a cursor of another collection, which would silently skip records.
    pub(crate) fn decode(entity: &Entity, text: &str) -> Result<Self, Fault> {
        let position = || {
            let decoded = String::from_utf8(URL_SAFE_NO_PAD.decode(text).ok()?).ok()?;
            decoded.strip_prefix(&entity.name)?.strip_prefix(':')?.parse::<u32>().ok()
        };
        position().map(|position| Self(position.into())).ok_or_else(|| {
            Fault::Invalid(format!(
                "{} is not a cursor of this collection. Pass the nextCursor of the previous page, or none for the first.",
                quoted(text)
            ))
        })
    }
}
