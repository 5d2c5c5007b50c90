//! The names of a result's fields, in few tokens.

use std::borrow::Cow;

use indexmap::IndexMap;
use itertools::Itertools;

use crate::decode::json::{Json, Parts};

const MOST_LEVELS: usize = 4;
/// An object with more keys is a map, whose keys are data.
const MOST_NAMES: usize = 200;

#[derive(Default)]
struct Shape<'a>(IndexMap<Cow<'a, str>, Self>);

/// Such as `total, items{id, user{login}}`, to as many levels as fit. Empty for a result with no fields.
pub fn shape(result: &str, max_bytes: usize) -> String {
    let (parts, mut shape) = (Parts::parse(result), Shape::default());
    parts.values.iter().for_each(|value| shape.add(value, MOST_LEVELS));
    let fitting = (2..=MOST_LEVELS)
        .rev()
        .map(|levels| shape.written(levels))
        .find(|text| text.len() <= max_bytes);
    // The records of most results are one level down, so their names come before a tidy end.
    fitting.unwrap_or_else(|| {
        let text = shape.written(if shape.0.len() > 8 { 1 } else { 2 });
        let end = text.floor_char_boundary(max_bytes);
        if end < text.len() { format!("{}…", &text[..end]) } else { text }
    })
}

impl<'a> Shape<'a> {
    fn add(&mut self, value: &Json<'a>, levels: usize) {
        match value {
            Json::List(items) => items.iter().for_each(|item| self.add(item, levels)),
            Json::Object(members) if levels > 0 => {
                for member in members {
                    let name = if members.len() > MOST_NAMES {
                        crate::decode::ANY_KEY.into()
                    } else {
                        member.name()
                    };
                    self.0.entry(name).or_default().add(&member.value, levels - 1);
                }
            }
            _ => {}
        }
    }

    fn written(&self, levels: usize) -> String {
        let field = |(name, inner): (&Cow<str>, &Self)| match levels > 1 && !inner.0.is_empty() {
            true => format!("{name}{{{}}}", inner.written(levels - 1)),
            false => name.to_string(),
        };
        self.0.iter().map(field).join(", ")
    }
}
