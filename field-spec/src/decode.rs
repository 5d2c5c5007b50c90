//! Reads a record back from JSON, checking each value against its field.

use std::fmt;
use std::sync::Arc;

use serde::de::{self, Deserialize, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};

use crate::types::{Entity, Field, Kind, Record, Value};

impl Record {
    /// Reads what [`Record::to_json`] wrote: every field of the entity, in any order.
    pub fn from_json(entity: &Arc<Entity>, json: &str) -> Result<Self, serde_json::Error> {
        let mut reader = serde_json::Deserializer::from_str(json);
        let record = RecordOf(entity).deserialize(&mut reader)?;
        reader.end().map(|()| record)
    }
}

struct RecordOf<'a>(&'a Arc<Entity>);

impl<'de> DeserializeSeed<'de> for RecordOf<'_> {
    type Value = Record;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Record, D::Error> {
        reader.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for RecordOf<'_> {
    type Value = Record;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a {} record", self.0.name)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Record, A::Error> {
        let entity = self.0;
        let mut values = vec![None; entity.fields().len()];
        let mut next = 0;
        while let Some(name) = map.next_key::<&str>()? {
            // Stored records are in field order, which spares a look-up.
            let in_order = entity.fields.get_index(next).filter(|(expected, _)| *expected == name);
            let (position, _, field) = in_order
                .map(|(name, field)| (next, name, field))
                .or_else(|| entity.fields.get_full(name))
                .ok_or_else(|| {
                    de::Error::custom(format_args!("{} has no field `{name}`", entity.name))
                })?;
            values[position] = Some(map.next_value_seed(ValueOf(field))?);
            next = position + 1;
        }
        let values = values
            .into_iter()
            .zip(entity.fields())
            .map(|(value, field)| {
                value.ok_or_else(|| de::Error::custom(format_args!("`{}` is missing", field.name)))
            })
            .collect::<Result<_, _>>()?;
        Ok(Record { entity: Arc::clone(entity), values })
    }
}

struct ValueOf<'a>(&'a Field);

impl<'de> DeserializeSeed<'de> for ValueOf<'_> {
    type Value = Value;

    fn deserialize<D: Deserializer<'de>>(self, reader: D) -> Result<Value, D::Error> {
        let field = self.0;
        let value = match &field.kind {
            Kind::Bool => Option::deserialize(reader)?.map(Value::Bool),
            Kind::Int => Option::deserialize(reader)?.map(Value::Int),
            Kind::Timestamp { .. } => Option::deserialize(reader)?.map(Value::Time),
            Kind::Nested(entity) => Some(reader.deserialize_seq(RecordsOf(entity))?),
            _ => Option::<String>::deserialize(reader)?.map(Value::from),
        };
        let known = |code: &str| match &field.kind {
            Kind::Enum(enumeration) => enumeration.describe(code).is_some(),
            Kind::Lookup(lookup) => lookup.row(code).is_some(),
            _ => true,
        };
        match value {
            Some(Value::Text(code)) if !known(&code) => {
                Err(de::Error::custom(format_args!("`{}` cannot be {code:?}", field.name)))
            }
            Some(value) => Ok(value),
            None if field.nullable => Ok(Value::Null),
            None => Err(de::Error::custom(format_args!("`{}` cannot be null", field.name))),
        }
    }
}

struct RecordsOf<'a>(&'a Arc<Entity>);

impl<'de> Visitor<'de> for RecordsOf<'_> {
    type Value = Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of {} records", self.0.name)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Value, A::Error> {
        let mut records = Vec::new();
        while let Some(record) = list.next_element_seed(RecordOf(self.0))? {
            records.push(record);
        }
        Ok(Value::Records(records.into()))
    }
}
