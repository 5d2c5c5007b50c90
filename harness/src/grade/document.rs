//! A JSON tool result as a flat tree that knows where each of its members stands in the text.
//!
//! `serde_json` checks the text and keeps no positions, which attribution needs. So the tree is
//! laid over text that is already known to be valid.

use std::borrow::Cow;
use std::ops::Range;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::atom::{Atom, unquote};

/// Top-level members that wrap a result's data and are none of it.
const ENVELOPE: [&str; 9] = [
    "meta",
    "links",
    "extensions",
    "pageInfo",
    "total",
    "totalCount",
    "total_count",
    "count",
    "nextCursor",
];

/// The nodes of a result, each parent before its children.
#[derive(Debug)]
pub(super) struct Document<'a> {
    pub(super) nodes: Vec<Node<'a>>,
}

/// The root, an item of an array or a member of an object.
#[derive(Debug)]
pub(super) struct Node<'a> {
    pub(super) parent: Option<usize>,
    /// A member's name.
    pub(super) key: Option<Cow<'a, str>>,
    /// The bytes of `"key":value`, or of an item's value.
    pub(super) span: Range<usize>,
    /// The value, unless it is an array or an object.
    pub(super) atom: Option<Atom<'a>>,
}

impl<'a> Document<'a> {
    /// Reads the JSON array or object that `text` begins with. What follows it is left alone.
    pub(super) fn parse(text: &'a str) -> Option<Self> {
        if !text.trim_start().starts_with(['{', '[']) {
            return None;
        }
        let mut values = Deserializer::from_str(text).into_iter::<IgnoredAny>();
        values.next()?.ok()?;
        Some(Self { nodes: lay_out(&text[..values.byte_offset()]) })
    }

    /// The names from a node up to the root.
    pub(super) fn names(&self, node: usize) -> impl Iterator<Item = &str> {
        std::iter::successors(Some(node), |at| self.nodes[*at].parent)
            .filter_map(|at| self.nodes[at].key.as_deref())
    }

    /// The scalars, with their places.
    pub(super) fn leaves(&self) -> impl Iterator<Item = (usize, &Atom<'a>)> {
        self.nodes.iter().enumerate().filter_map(|(at, node)| Some((at, node.atom.as_ref()?)))
    }

    /// Whether the result holds no data: nothing but nulls, empty lists and an envelope.
    pub(super) fn is_empty(&self) -> bool {
        let wrapping = |at: usize| self.names(at).any(|name| ENVELOPE.contains(&name));
        let has_data = self.leaves().any(|(at, atom)| *atom != Atom::Null && !wrapping(at));
        // A bare count is an answer, not an envelope around nothing.
        let only_a_count = self.nodes.len() > 1 && (1..self.nodes.len()).all(wrapping);
        !has_data && !only_a_count
    }
}

fn lay_out(json: &str) -> Vec<Node<'_>> {
    let bytes = json.as_bytes();
    let mut nodes: Vec<Node> = Vec::with_capacity(json.len() / 24);
    let mut open: Vec<usize> = Vec::new();
    let mut key: Option<Range<usize>> = None;
    let mut at = 0;
    while let Some(&byte) = bytes.get(at) {
        let start = at;
        at = match byte {
            b'"' => string_end(bytes, at),
            b'-' | b'0'..=b'9' | b't' | b'f' | b'n' => bare_end(bytes, at),
            _ => at + 1,
        };
        match byte {
            b'}' | b']' => {
                if let Some(closed) = open.pop() {
                    nodes[closed].span.end = at;
                }
            }
            b',' | b':' | b' ' | b'\t' | b'\n' | b'\r' => {}
            b'"' if json[at..].trim_start().starts_with(':') => key = Some(start..at),
            _ => {
                let is_container = matches!(byte, b'{' | b'[');
                let key = key.take();
                nodes.push(Node {
                    parent: open.last().copied(),
                    span: key.as_ref().map_or(start, |key| key.start)..at,
                    key: key.map(|key| unquote(&json[key])),
                    atom: (!is_container).then(|| Atom::from_json(&json[start..at])),
                });
                if is_container {
                    open.push(nodes.len() - 1);
                }
            }
        }
    }
    nodes
}

fn string_end(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    while bytes[at] != b'"' {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

fn bare_end(bytes: &[u8], start: usize) -> usize {
    let rest = &bytes[start..];
    let length = rest.iter().position(|byte| b",]} \t\n\r".contains(byte));
    start + length.unwrap_or(rest.len())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::Value;

    use super::super::atom::scalars;
    use super::*;

    #[test]
    fn spans_cover_key_and_value() {
        let text = r#" {"a" : [1, {"b\"": "x:"}], "c":null} trailing"#;
        let document = Document::parse(text).unwrap();
        let spans: Vec<_> =
            document.nodes[1..].iter().map(|node| &text[node.span.clone()]).collect();
        assert_eq!(
            spans,
            [
                r#""a" : [1, {"b\"": "x:"}]"#,
                "1",
                r#"{"b\"": "x:"}"#,
                r#""b\"": "x:""#,
                r#""c":null"#
            ]
        );
        assert_eq!(document.names(4).collect::<Vec<_>>(), ["b\"", "a"]);
    }

    #[test]
    fn only_whole_containers_are_documents() {
        for text in ["", "404", "\"text\"", r#"{"a": 1"#, "type Flight { id: ID }"] {
            assert!(Document::parse(text).is_none(), "{text}");
        }
    }

    #[test]
    fn an_envelope_around_nothing_is_empty() {
        let empty = |text| Document::parse(text).unwrap().is_empty();
        assert!(empty("[]"));
        assert!(empty(r#"{"meta":{"total":0},"links":{"self":"/x"},"data":[]}"#));
        assert!(empty(r#"{"data":{"flight":null}}"#));
        assert!(!empty(r#"{"meta":{"total":1},"data":[{"id":"FL-1"}]}"#));
        assert!(!empty(r#"{"count":7}"#));
    }

    fn any_json() -> impl Strategy<Value = Value> {
        let scalar = prop_oneof![
            Just(Value::Null),
            any::<bool>().prop_map(Value::from),
            any::<i64>().prop_map(Value::from),
            any::<f64>().prop_map(Value::from),
            ".{0,8}".prop_map(Value::from),
        ];
        scalar.prop_recursive(4, 32, 4, |inner| {
            prop_oneof![
                prop::collection::vec(inner.clone(), 0..4).prop_map(Value::from),
                prop::collection::vec((".{0,4}", inner), 0..4).prop_map(Value::from_iter),
            ]
        })
    }

    proptest! {
        #![proptest_config(crate::grade::tests::seeded())]

        #[test]
        fn leaves_are_those_that_serde_finds(inner in any_json()) {
            let value = Value::Array(vec![inner]);
            let wanted: Vec<_> = scalars(&value).into_iter().filter_map(Atom::of).collect();
            for text in [format!("{value}"), format!("{value:#}")] {
                let document = Document::parse(&text).unwrap();
                let found: Vec<_> = document.leaves().map(|(_, atom)| atom.clone()).collect();
                prop_assert_eq!(&found, &wanted);
            }
        }
    }
}
