//! JSON of which only a part is to be read or changed. The rest keeps its spelling, and may hold what
//! a `Value` cannot: half a surrogate pair, a huge number, or any depth.

use std::fmt;
use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::{Captures, Regex};
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::{RawValue, to_raw_value};

/// A whole surrogate pair, half of one, or any other escape.
static ESCAPE: LazyLock<Option<Regex>> = LazyLock::new(|| {
    Regex::new(r"(?i)\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|(\\ud[89a-f][0-9a-f]{2})|\\.").ok()
});

/// An object's members. Of a repeated key the last counts, as in JavaScript and Python.
#[derive(Default, Deserialize, Serialize)]
pub(crate) struct Members<'a>(#[serde(borrow)] IndexMap<String, &'a RawValue>);

impl<'a> Members<'a> {
    /// `None` if it is not an object.
    pub(crate) fn parse(json: &'a str) -> Option<Self> {
        serde_json::from_str(json).ok()
    }

    /// Reads an object, and in the same pass its member `key` as a `T`. That member keeps its place
    /// among the others, as null.
    pub(crate) fn read_with<D: Deserializer<'a>, T: Deserialize<'a>>(
        json: D,
        key: &'static str,
    ) -> Result<(Self, Option<T>), D::Error> {
        json.deserialize_map(WithMember { key, value: None })
    }

    pub(crate) fn raw(&self, key: &str) -> Option<&'a RawValue> {
        self.0.get(key).copied()
    }

    pub(crate) fn inner(&self, key: &str) -> Option<Self> {
        Self::parse(self.raw(key)?.get())
    }

    pub(crate) fn items(&self, key: &str) -> Option<Vec<&'a RawValue>> {
        serde_json::from_str(self.raw(key)?.get()).ok()
    }

    /// With U+FFFD for half a surrogate pair, which JavaScript leaves when it cuts a text.
    pub(crate) fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        let json = self.raw(key)?.get();
        serde_json::from_str(json).ok().or_else(|| {
            let whole = ESCAPE.as_ref()?.replace_all(json, |found: &Captures| {
                found.get(1).map_or(&found[0], |_| r"\ufffd").to_owned()
            });
            serde_json::from_str(&whole).ok()
        })
    }

    /// The key and the value, if there is just one.
    pub(crate) fn only(&self) -> Option<(&str, &'a RawValue)> {
        self.0.first().filter(|_| self.0.len() == 1).map(|(key, value)| (key.as_str(), *value))
    }

    pub(crate) fn without(&self, key: &str) -> Option<Box<RawValue>> {
        let left: IndexMap<_, _> = self.0.iter().filter(|(own, _)| *own != key).collect();
        to_raw_value(&left).ok()
    }

    /// The object with this member set.
    pub(crate) fn with(&self, key: &str, value: &RawValue) -> Option<Box<RawValue>> {
        let mut members: IndexMap<&str, &RawValue> =
            self.0.iter().map(|(key, value)| (key.as_str(), *value)).collect();
        members.insert(key, value);
        to_raw_value(&members).ok()
    }
}

struct WithMember<T> {
    key: &'static str,
    value: Option<T>,
}

impl<'a, T: Deserialize<'a>> Visitor<'a> for WithMember<T> {
    type Value = (Members<'a>, Option<T>);

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self::Value, A::Error> {
        let mut members = IndexMap::new();
        while let Some(key) = map.next_key::<String>()? {
            let raw = if key == self.key {
                self.value = Some(map.next_value()?);
                RawValue::NULL
            } else {
                map.next_value()?
            };
            members.insert(key, raw);
        }
        Ok((Members(members), self.value))
    }
}
