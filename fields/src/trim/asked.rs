//! What a call asks for: the fields that it names, and the record.

use heck::{ToLowerCamelCase, ToSnakeCase};
use serde_json::{Map, Value};

use crate::decode::scalars;

/// An argument whose name has one of these words chooses fields.
const SELECTING_WORDS: [&str; 20] = [
    "attributes",
    "columns",
    "embed",
    "expand",
    "field",
    "fields",
    "include",
    "includes",
    "jq",
    "jsonpath",
    "mask",
    "only",
    "populate",
    "projection",
    "properties",
    "query",
    "select",
    "selection",
    "show",
    "with",
];
const MAX_NAMES: usize = 500;
const MAX_ARGUMENT_BYTES: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct Asked {
    pub(super) names: Vec<String>,
    /// The names that end a dotted path.
    pub(super) nested: Vec<String>,
    /// Its arguments that are short texts or numbers, which may name a record or where that is.
    pub(super) plain_arguments: Map<String, Value>,
}

impl Asked {
    pub fn from_arguments(arguments: &Map<String, Value>) -> Self {
        let mut asked = Self::default();
        arguments.iter().for_each(|(name, value)| asked.add(name, value));
        for names in [&mut asked.names, &mut asked.nested] {
            names.sort_unstable();
            names.dedup();
            names.truncate(MAX_NAMES);
        }
        let is_plain = |value: &Value| {
            value.is_number() || value.as_str().is_some_and(|text| text.len() <= MAX_ARGUMENT_BYTES)
        };
        let plain = arguments.iter().filter(|(_, value)| is_plain(value));
        asked.plain_arguments = plain.map(|(name, value)| (name.clone(), value.clone())).collect();
        asked
    }

    pub fn has(&self, key: &str) -> bool {
        self.names.iter().any(|name| name == key)
    }

    fn add(&mut self, name: &str, value: &Value) {
        let name = name.to_snake_case();
        let (first, rest) = name.split_once('_').unwrap_or((&name, ""));
        let chooses = name.split('_').any(|word| SELECTING_WORDS.contains(&word));
        match value {
            // As in `include_body: true`.
            Value::Bool(true) if SELECTING_WORDS.contains(&first) => {
                self.names.extend([rest.to_owned(), rest.to_lower_camel_case()])
            }
            // As in `select: {body: true}`. A `query` of this shape holds a URL's parameters.
            Value::Object(members) => {
                let chosen = members
                    .iter()
                    .filter(|(_, value)| chooses && (**value == true || **value == 1));
                self.names.extend(chosen.map(|(name, _)| name.clone()));
                members.iter().for_each(|(name, value)| self.add(name, value));
            }
            _ if chooses => scalars(value)
                .iter()
                .filter_map(|value| value.as_str())
                .for_each(|list| self.add_list(list)),
            Value::String(address) => {
                let query = address.split_once('?').map_or("", |(_, query)| query);
                form_urlencoded::parse(query.as_bytes())
                    .for_each(|(name, list)| self.add(&name, &list.replace('?', "").into()));
            }
            _ => {}
        }
    }

    /// Of a dotted path, the last name is the field.
    fn add_list(&mut self, list: &str) {
        let paths = list.split(|c: char| !c.is_alphanumeric() && !"_-.@$".contains(c));
        for path in paths.map(|path| path.trim_matches('.')).filter(|path| !path.is_empty()) {
            let last = path.rsplit_once('.').map(|(_, last)| last);
            self.names.push(last.unwrap_or(path).to_owned());
            self.nested.extend(last.map(str::to_owned));
        }
    }
}
