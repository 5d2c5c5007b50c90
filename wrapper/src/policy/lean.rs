//! The settings that make any server lean, and the argument by which a model chooses fields.

use serde_json::{Value, json};
use toolcost_fields::trim::WHICH_FIELDS;

/// A list of names is read on every turn, so it is cut here.
const MOST_BYTES_OF_NAMES: usize = 900;
/// An object with more fields is a record, and not something that wraps records.
const MOST_FIELDS_OF_A_WRAPPER: usize = 8;
const MOST_REFERENCES: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lean {
    /// Whether each tool that is not declared to write takes `_fields`.
    pub selects: bool,
    /// A larger result becomes an outline.
    pub max_reply_bytes: Option<usize>,
}

impl Lean {
    pub fn is_on(self) -> bool {
        self != Self::default()
    }
}

/// The paths that a model is told of: a result's own fields, and those of any records that it wraps.
/// `properties` gives the fields of a schema's object, or of its list's objects.
pub fn shown_paths<'a>(
    schema: &'a Value,
    properties: &dyn Fn(&'a Value) -> Vec<(&'a String, &'a Value)>,
) -> Vec<String> {
    let top = properties(schema);
    let inner = top.iter().map(|(outer, schema)| (outer, properties(schema)));
    let records = inner
        .filter(|_| top.len() <= MOST_FIELDS_OF_A_WRAPPER)
        .max_by_key(|(_, fields)| fields.len());
    let inner = records
        .iter()
        .flat_map(|(outer, fields)| fields.iter().map(move |(name, _)| format!("{outer}.{name}")));
    top.iter().map(|(name, _)| (*name).clone()).chain(inner).collect()
}

/// The same, of a tool's output schema.
pub fn paths_in_output(schema: &Value) -> Vec<String> {
    let properties = |mut inner| {
        for _ in 0..MOST_REFERENCES {
            let own: &Value = inner;
            let target =
                own["$ref"].as_str().and_then(|target| schema.pointer(target.strip_prefix('#')?));
            match target.or(own.get("items")).or(own["anyOf"].get(0)) {
                Some(next) => inner = next,
                None => break,
            }
        }
        inner["properties"].as_object().into_iter().flatten().collect()
    };
    let paths = shown_paths(schema, &properties);
    // That member only wraps a list or a text of which the schema says nothing.
    if paths == ["result"] { Vec::new() } else { paths }
}

/// The schema of `_fields`.
pub(super) fn fields_argument(paths: &[String]) -> Value {
    let (mut names, mut open) = (String::new(), None);
    for path in paths {
        let (outer, name) =
            path.split_once('.').map_or((None, path.as_str()), |(outer, name)| (Some(outer), name));
        if names.len() > MOST_BYTES_OF_NAMES {
            names += &format!(". [\"{WHICH_FIELDS}\"] lists all");
            break;
        }
        match outer.filter(|_| outer != open) {
            Some(outer) => names += &format!(". After \"{outer}.\": {name}"),
            None => names += &format!(" {name}"),
        }
        open = outer;
    }
    let description = match names.as_str() {
        "" => format!("Return only these dotted paths. [\"{WHICH_FIELDS}\"] lists them"),
        names => format!("Return only these dotted paths:{names}"),
    };
    json!({"type": "array", "items": {"type": "string"}, "description": description})
}
