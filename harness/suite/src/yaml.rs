//! Reading the YAML files that users write, so that every complaint has a place and a cause.

use std::borrow::Cow;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;
use std::str::FromStr;

use itertools::Itertools;
use schemars::transform::{RecursiveTransform, Transform};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::value::SeqAccessDeserializer;
use serde::de::{self, DeserializeOwned, IntoDeserializer};
use serde::{Deserialize, Deserializer};
use serde_json::Value;
use serde_saphyr::{Location, Spanned, UserMessageFormatter};
use strum::VariantNames;

/// Everything that is wrong with one file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct Problems {
    file: String,
    found: Vec<(Option<(u64, u64)>, String)>,
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines = self.found.iter().sorted_by_key(|(place, _)| *place).map(|found| match found {
            (Some((line, column)), cause) => format!("{}:{line}:{column}: {cause}", self.file),
            (None, cause) => format!("{}: {cause}", self.file),
        });
        write!(f, "{}", lines.format("\n"))
    }
}

impl Problems {
    /// The distinct causes, without their places.
    pub fn causes(&self) -> impl Iterator<Item = &str> {
        self.found.iter().map(|(_, cause)| cause.as_str()).unique()
    }

    pub(crate) fn none(file: impl Into<String>) -> Self {
        Self { file: file.into(), found: Vec::new() }
    }

    /// One problem with the file as a whole.
    pub fn whole(file: impl Into<String>, cause: impl fmt::Display) -> Self {
        Self { file: file.into(), found: vec![(None, cause.to_string())] }
    }

    pub(crate) fn add<T>(&mut self, at: &At<T>, cause: impl Into<String>) {
        self.found.push((place(at.location), cause.into()));
    }

    /// The value, or nothing with the cause noted.
    pub(crate) fn keep<T, V>(&mut self, at: &At<T>, result: Result<V, String>) -> Option<V> {
        result.map_err(|cause| self.add(at, cause)).ok()
    }

    /// What was built, unless anything was noted on the way.
    pub(crate) fn finish<V>(self, built: Option<V>) -> Result<V, Self> {
        built.filter(|_| self.found.is_empty()).ok_or(self)
    }
}

fn place(location: Location) -> Option<(u64, u64)> {
    (location.line() > 0).then(|| (location.line(), location.column()))
}

/// Parses a versioned file. The version is read first, so that a newer format is named as such and
/// not by its first unknown key.
pub(crate) fn parse<T: DeserializeOwned>(
    file: &str,
    bytes: &[u8],
    latest: u32,
) -> Result<T, Problems> {
    #[derive(Deserialize)]
    struct Versioned {
        version: Option<At<u32>>,
    }
    match read::<Option<Versioned>>(file, bytes)?.map(|head| head.version) {
        None => Err(Problems::whole(file, "the file is empty")),
        Some(None) => {
            Err(Problems::whole(file, format!("`version` is missing; add `version: {latest}`")))
        }
        Some(Some(version)) if (1..=latest).contains(&*version) => read(file, bytes),
        Some(Some(version)) => {
            let mut problems = Problems::none(file);
            let cause =
                format!("this toolcost reads such a file up to version {latest}, not {}", *version);
            problems.add(&version, cause + "; upgrade toolcost");
            Err(problems)
        }
    }
}

/// What to do about the slips that are commonest in YAML, by a part of the parser's message.
const REMEDIES: [(&str, &str); 7] = [
    ("mapping values are not allowed", "; quote text that holds `: `, and check the indentation"),
    (" tab", "; indent with spaces"),
    ("invalid u32", "; write a whole number, with no quotes"),
    ("null is not allowed", "; give this key a value"),
    ("recursion limit", "; nest at most 64 levels deep"),
    ("Depth {", "; nest at most 64 levels deep"),
    // The file is in memory by then, so only decoding it can fail.
    ("IO error", ": the file is not UTF-8; save it as UTF-8"),
];

fn read<T: DeserializeOwned>(file: &str, bytes: &[u8]) -> Result<T, Problems> {
    // An expected `NO`, `0012` or `1_000` is a country or a code, not a boolean or a number.
    let options = serde_saphyr::options! {
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        allow_numeric_underscores: false,
    };
    serde_saphyr::from_reader_with_options(bytes, options).map_err(|error| {
        let place = error.location().and_then(place);
        let cause = error.without_snippet().render_with_formatter(&UserMessageFormatter);
        let suffix = place.map(|(line, column)| format!(" at line {line}, column {column}"));
        let mut cause = cause.replace(&suffix.unwrap_or_default(), "");
        cause.extend(
            REMEDIES.iter().filter(|(sign, _)| cause.contains(sign)).map(|remedy| remedy.1).next(),
        );
        // Text pasted from a web page looks right and is not.
        if place.is_some_and(|(number, _)| line(bytes, number).contains('\u{a0}')) {
            cause += "; this line holds a no-break space, so retype its spaces";
        }
        Problems { file: file.to_owned(), found: vec![(place, cause)] }
    })
}

/// A line of a file, counted from 1.
fn line(file: &[u8], number: u64) -> Cow<'_, str> {
    let line = file.split(|byte| *byte == b'\n').nth(number.saturating_sub(1) as usize);
    String::from_utf8_lossy(line.unwrap_or_default())
}

/// The JSON Schema of a file, in the draft that editors support best. An `enum` that is a string
/// names a list, which `lists` gives.
pub(crate) fn json_schema<T: JsonSchema>(lists: &dyn Fn(&str) -> Vec<&'static str>) -> String {
    let generator = schemars::generate::SchemaSettings::draft07().into_generator();
    let mut schema = generator.into_root_schema_for::<T>();
    let fill = |schema: &mut Schema| {
        let Some(list) = schema.get("enum").and_then(Value::as_str) else { return };
        let is_optional = schema.get("type").is_some_and(Value::is_array);
        let choices =
            lists(list).into_iter().map(Value::from).chain(is_optional.then_some(Value::Null));
        schema.insert("enum".into(), choices.collect());
    };
    RecursiveTransform(fill).transform(&mut schema);
    format!("{:#}\n", schema.as_value())
}

/// A value and where it was written.
#[derive(Clone, Debug)]
pub(crate) struct At<T> {
    value: T,
    location: Location,
}

impl At<String> {
    /// Whether YAML took the rest of this unquoted text, such as `#12?`, for a comment.
    pub(crate) fn is_cut_by_comment(&self, file: &[u8]) -> bool {
        let line = line(file, self.location.line());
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
        Ok(Self { value: spanned.value, location: spanned.referenced })
    }
}

/// One of an enum's names, in any case.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Word<T>(pub T);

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
pub(crate) struct List<T>(pub Vec<T>);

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

/// Gives a wrapper an inline schema.
macro_rules! inline_schema {
    ($wrapper:ident<T: $bound:ident>, |$generator:pat_param| $schema:expr) => {
        impl<T: $bound> JsonSchema for $wrapper<T> {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                std::any::type_name::<Self>().into()
            }

            fn json_schema($generator: &mut SchemaGenerator) -> Schema {
                $schema
            }
        }
    };
}

inline_schema!(At<T: JsonSchema>, |generator| generator.subschema_for::<T>());
inline_schema!(Word<T: VariantNames>, |_| json_schema!({ "type": "string", "enum": T::VARIANTS }));
inline_schema!(List<T: JsonSchema>, |generator| {
    let item = generator.subschema_for::<T>();
    json_schema!({ "anyOf": [{ "type": "array", "items": item }, item] })
});

/// The one key of several that is present.
pub(crate) fn exactly_one<T>(what: &str, options: Vec<(&str, Option<T>)>) -> Result<T, String> {
    let all = options.iter().map(|(key, _)| format!("`{key}`")).join(", ");
    let (keys, mut values): (Vec<_>, Vec<_>) =
        options.into_iter().filter_map(|(key, value)| Some((format!("`{key}`"), value?))).unzip();
    match values.pop() {
        None => Err(format!("{what} needs one of {all}")),
        Some(value) if values.is_empty() => Ok(value),
        Some(_) => Err(format!("{what} has {}; keep one", keys.join(" and "))),
    }
}
