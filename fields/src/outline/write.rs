//! Writes an outline.

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use super::items::{Items, Unit};
use super::shape::shape;
use crate::decode::json::{Json, Parts};
use crate::trim::progress::Progress;
use crate::trim::{EVERYTHING, NOTICE_MEMBER, Notice, Original, RECOVERY_TOOL};

/// The member that holds an outline. A result's own shape is not kept, so that no script can take
/// the first records for all of them.
pub const OUTLINE_MEMBER: &str = "_outline";

/// An outline is a few times this at most, however high the limit.
const MOST_BYTES_OF_A_PIECE: usize = 2000;
/// Room for a cursor or a message beside the records.
const SMALL_VALUE_BYTES: usize = 1000;

pub struct Outline {
    /// One JSON object, after the first lines if the result is plain text.
    pub text: String,
    pub original: Original,
}

#[derive(Serialize)]
struct Facts<'a> {
    bytes: usize,
    count: String,
    #[serde(skip_serializing_if = "str::is_empty")]
    fields: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rest: Option<Box<RawValue>>,
    #[serde(skip_serializing_if = "str::is_empty")]
    text: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<Box<RawValue>>,
    more: String,
}

impl Original {
    /// Whether the model got an outline of it, and not some of its fields.
    pub fn is_outlined(&self) -> bool {
        self.withheld == [EVERYTHING]
    }
}

/// `shown` is what the model would have got of `whole`, or `None` to show no first part.
pub fn outline(whole: &str, shown: Option<&str>, max_bytes: usize) -> Outline {
    let room = (max_bytes / 4).min(MOST_BYTES_OF_A_PIECE);
    let (original, items) =
        (Original::new(whole.to_owned(), vec![EVERYTHING.into()]), Items::of(whole));
    let noun = items.noun();
    let shortened = shown
        .filter(|shown| *shown != whole)
        .map(Items::of)
        .filter(|own| own.all.len() == items.all.len());
    let sample = shortened.as_ref().unwrap_or(&items);
    let count = if shown.is_some() { sample.fitting(0..sample.all.len(), room) } else { 0 };
    let first = match sample.all.first() {
        Some(long) if count == 0 && shown.is_some() && sample.unit == Unit::Lines => {
            long[..long.floor_char_boundary(room)].to_owned()
        }
        _ => sample.joined(0..count),
    };
    *original.progress.lock() = Progress::after_outline(count);
    *original.start.lock() = if count == 0 {
        vec![first.clone()]
    } else {
        sample.all[..count].iter().map(|item| item.to_string()).collect()
    };

    let (place, is_text) = (items.place.as_ref(), items.place.is_none());
    let at =
        place.filter(|place| !place.path.is_empty()).map(|place| format!(" in {}", place.path));
    let prose = place.map_or("", |place| &place.prose);
    let first_json = if sample.unit == Unit::Records {
        first.clone()
    } else {
        Value::from(first.as_str()).to_string()
    };
    let facts = Facts {
        bytes: whole.len(),
        count: format!(
            "{} {noun}{}, of which {count} are shown",
            items.all.len(),
            at.as_deref().unwrap_or_default()
        ),
        fields: shape(whole, room),
        rest: place
            .filter(|_| at.is_some())
            .and_then(|place| RawValue::from_string(small_values(&place.rest, room)).ok()),
        text: &prose[prose.ceil_char_boundary(prose.len().saturating_sub(room / 2))..],
        first: RawValue::from_string(first_json).ok().filter(|_| !is_text && shown.is_some()),
        more: format!(
            "Do not repeat the call. Call {RECOVERY_TOOL} with this result's id and `search`, `fields`, or `offset` and `limit` ({noun}, from 0)."
        ),
    };
    let notice =
        json!(Notice { id: original.id().into(), named: original.withheld.clone() }.to_string());
    let json = format!(
        r#"{{"{NOTICE_MEMBER}":{notice},"{OUTLINE_MEMBER}":{}}}"#,
        serde_json::to_string(&facts).unwrap_or_default()
    );
    let text =
        if is_text && !first.is_empty() { format!("{}\n{json}", first.trim_end()) } else { json };
    Outline { text, original }
}

/// What stands beside the items, with its largest values replaced by their size until it fits.
fn small_values(rest: &str, room: usize) -> String {
    let shortened = |most: usize| {
        let mut parts = Parts::parse(rest);
        parts.values.iter_mut().for_each(|value| replace_large(value, most));
        parts.text()
    };
    let fitting = [SMALL_VALUE_BYTES, SMALL_VALUE_BYTES / 5]
        .into_iter()
        .map(shortened)
        .find(|text| text.len() <= room);
    fitting.unwrap_or_else(|| Value::from(format!("({} bytes)", rest.len())).to_string())
}

fn replace_large(value: &mut Json, most: usize) {
    match value {
        _ if value.size() <= most => {}
        Json::Object(members) if members.len() <= most / 10 => {
            members.iter_mut().for_each(|member| replace_large(&mut member.value, most))
        }
        _ => *value = Json::Owned(format!("\"({} bytes)\"", value.size())),
    }
}
