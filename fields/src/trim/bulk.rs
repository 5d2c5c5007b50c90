//! Tells bulk from what may say that a call failed, or that more pages follow.
//!
//! APIs have their own words for those, so this goes by a value's size and place.

use crate::decode::json::Json;

/// Room for a long cursor or a message, where a result wraps a list of records.
const BESIDE_RECORDS_BYTES: usize = 1000;
/// Room for an error that one record has in place of its data.
const IN_SOME_RECORDS_BYTES: usize = 300;
const IN_ONE_RECORD_BYTES: usize = 200;

/// Where a field stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    BesideRecords,
    /// In an object that has no others to be compared with.
    InOneRecord,
    /// The same, where the model has said which of its fields it wants.
    InChosenRecord,
    /// Some of the records have a value for it, and others have none.
    InSomeRecords,
    InEveryRecord,
}

impl Position {
    pub(super) fn is_in_list(self) -> bool {
        matches!(self, Self::InSomeRecords | Self::InEveryRecord)
    }

    /// Whether the value passes whatever the rule.
    pub(super) fn passes(self, value: &Json) -> bool {
        self.most_bytes().is_some_and(|most| value.size() <= most)
    }

    /// Whether the value is an object that passes once its own bulk is taken out.
    pub(super) fn passes_in_part(self, value: &Json) -> bool {
        self.most_bytes().and_then(|most| bytes_without_bulk(value, most)).is_some()
    }

    fn most_bytes(self) -> Option<usize> {
        match self {
            Self::BesideRecords => Some(BESIDE_RECORDS_BYTES),
            Self::InOneRecord => Some(IN_ONE_RECORD_BYTES),
            Self::InSomeRecords => Some(IN_SOME_RECORDS_BYTES),
            Self::InChosenRecord | Self::InEveryRecord => None,
        }
    }
}

/// `None` if nothing would be left, or too much.
fn bytes_without_bulk(value: &Json, most: usize) -> Option<usize> {
    let Json::Object(members) = value else { return None };
    let left = members.iter().filter_map(|member| {
        let whole = Some(member.value.size()).filter(|bytes| *bytes <= most);
        Some(member.key.len() + 4 + whole.or_else(|| bytes_without_bulk(&member.value, most))?)
    });
    Some(left.sum()).filter(|bytes| (1..=most).contains(bytes))
}

/// Some APIs leave out a field that does not apply, and others write it as null, false or empty.
pub(super) fn has_value(value: &Json) -> bool {
    match value {
        Json::Raw(raw) => !matches!(*raw, "null" | "false" | "\"\""),
        Json::Owned(_) => true,
        Json::List(items) => !items.is_empty(),
        Json::Object(members) => !members.is_empty(),
    }
}
