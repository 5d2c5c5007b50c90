//! Values that people write in more than one way.

use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

use itertools::Itertools;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use strum::VariantNames;

/// One of an enum's names, in any case.
#[derive(Clone, Copy, Debug)]
pub struct Word<T>(pub T);

impl<'de, T: FromStr + VariantNames> Deserialize<'de> for Word<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = String::deserialize(deserializer)?;
        let refuse =
            |_| de::Error::custom(format!("{word:?} is not one of {}", T::VARIANTS.join(", ")));
        word.trim().parse().map(Self).map_err(refuse)
    }
}

/// A list, whose brackets may be left out around a single word.
#[derive(Clone, Debug)]
pub struct List<T>(pub Vec<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Visitor<T> {
            type Value = Vec<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list, written as [a, b]")
            }

            fn visit_str<E: de::Error>(self, word: &str) -> Result<Vec<T>, E> {
                if word.contains([' ', ',']) {
                    return Err(E::custom(format!("write {word:?} as a list: [first, second]")));
                }
                Ok(vec![T::deserialize(word.into_deserializer())?])
            }

            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Vec<T>, E> {
                Ok(vec![T::deserialize(number.into_deserializer())?])
            }

            fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Vec<T>, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(items))
            }
        }

        deserializer.deserialize_any(Visitor(PhantomData)).map(Self)
    }
}

/// The one key of several that is present.
pub fn exactly_one<T>(what: &str, options: Vec<(&str, Option<T>)>) -> Result<T, String> {
    let all = options.iter().map(|(key, _)| format!("`{key}`")).join(", ");
    let (keys, mut values): (Vec<_>, Vec<_>) =
        options.into_iter().filter_map(|(key, value)| Some((format!("`{key}`"), value?))).unzip();
    match values.pop() {
        None => Err(format!("{what} needs one of {all}")),
        Some(value) if values.is_empty() => Ok(value),
        Some(_) => Err(format!("{what} has {}; keep one", keys.join(" and "))),
    }
}
