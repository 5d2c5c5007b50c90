//! A record and its values.

use std::fmt;
use std::sync::Arc;

use jiff::Timestamp;
use serde::{Serialize, Serializer};

use crate::types::{Entity, Field, Record, Value};

impl Value {
    /// The text, id, date or code, if this is one.
    pub fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The nested records; none for any other value.
    pub fn as_records(&self) -> &[Record] {
        match self {
            Self::Records(records) => records,
            _ => &[],
        }
    }
}

impl Record {
    /// A record of which only the id is known, as a service sees another service's entity.
    pub fn stub(entity: &Arc<Entity>, id: &str) -> Self {
        Self { entity: Arc::clone(entity), values: vec![id.to_owned().into()] }
    }

    /// The values, in the order of the entity's fields.
    pub fn values(&self) -> &[Value] {
        &self.values
    }

    /// Each field with its value.
    pub fn fields(&self) -> impl Iterator<Item = (&Field, &Value)> {
        self.entity.fields().zip(&self.values)
    }

    /// A field's value, or `None` if the entity has no such field.
    pub fn get(&self, field: &str) -> Option<&Value> {
        self.values.get(self.entity.position(field)?)
    }

    /// The id. It is empty for a nested entity that has none.
    pub fn id(&self) -> &str {
        self.text("id").unwrap_or_default()
    }

    /// A text, id, date or code field, unless it is null.
    pub fn text(&self, field: &str) -> Option<&str> {
        self.get(field)?.as_text()
    }

    /// A whole-number field, unless it is null.
    pub fn int(&self, field: &str) -> Option<i32> {
        match self.get(field)? {
            Value::Int(number) => Some(*number),
            _ => None,
        }
    }

    /// A flag, unless it is null.
    pub fn flag(&self, field: &str) -> Option<bool> {
        match self.get(field)? {
            Value::Bool(flag) => Some(*flag),
            _ => None,
        }
    }

    /// A timestamp field, unless it is null.
    pub fn time(&self, field: &str) -> Option<Timestamp> {
        match self.get(field)? {
            Value::Time(instant) => Some(*instant),
            _ => None,
        }
    }

    /// The records nested under a field.
    pub fn records(&self, field: &str) -> &[Record] {
        self.get(field).map_or(&[], Value::as_records)
    }

    /// The record as one JSON object, which [`Record::from_json`] reads back.
    pub fn to_json(&self) -> String {
        // Only a map with keys that are not strings can fail to serialize.
        serde_json::to_string(self).unwrap_or_default()
    }
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.fields().map(|(field, value)| (&field.name, value)))
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.entity.name == other.entity.name && self.values == other.values
    }
}

impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.entity.name, self.to_json())
    }
}

/// Finds a record by the number in its id, which is its place in the table.
pub(crate) fn find<'a>(records: &'a [Record], id: &str) -> Option<&'a Record> {
    let number: usize = id.rsplit_once('-')?.1.parse().ok()?;
    records.get(number.checked_sub(1)?).filter(|record| record.id() == id)
}
