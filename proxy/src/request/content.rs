//! Content as every format writes it: a string, a list of items, or one item.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::wire::Item;

#[derive(Default)]
pub(super) struct Content(pub(super) Vec<Item>);

impl Content {
    /// The text of all items, joined by line breaks.
    pub(super) fn into_text(self) -> String {
        let texts = self.0.into_iter().filter_map(|item| item.text);
        texts.reduce(|joined, text| joined + "\n" + &text).unwrap_or_default()
    }
}

// By hand, as an untagged enum would copy every tool result once more for each variant.
impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ContentVisitor)
    }
}

struct ContentVisitor;

impl<'de> Visitor<'de> for ContentVisitor {
    type Value = Content;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a string or a list of blocks")
    }

    fn visit_unit<E: Error>(self) -> Result<Content, E> {
        Ok(Content::default())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Content, E> {
        Ok(Content(vec![Item::from_text(text)]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Content, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Content)
    }

    fn visit_map<A: MapAccess<'de>>(self, item: A) -> Result<Content, A::Error> {
        Item::deserialize(MapAccessDeserializer::new(item)).map(|item| Content(vec![item]))
    }
}
