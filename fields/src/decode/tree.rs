//! A JSON tool result as a flat tree that knows where each of its members stands in the text.
//!
//! `serde_json` checks the text and keeps no positions, which attribution needs. So the tree is
//! laid over text that is already known to be valid.

use std::borrow::Cow;
use std::ops::Range;

use super::scalar::{Scalar, unquote};
use super::scan::{bare_end, string_end};
use super::spans::{json_spans, prose};
use super::table::{COLUMNS, ROWS, has_tables};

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
pub struct Tree<'a> {
    pub nodes: Vec<Node<'a>>,
    /// The text in which the result may state more.
    pub prose: Vec<&'a str>,
}

/// One of the result's values, an item of an array or a member of an object.
#[derive(Debug)]
pub struct Node<'a> {
    pub parent: Option<usize>,
    /// A member's name.
    pub key: Option<Cow<'a, str>>,
    /// The bytes of `"key":value`, or of an item's value.
    pub span: Range<usize>,
    /// The value, unless it is an array or an object.
    pub scalar: Option<Scalar<'a>>,
}

impl<'a> Tree<'a> {
    /// `None` for a result that is plain text.
    pub fn parse(text: &'a str) -> Option<Self> {
        let spans = json_spans(text);
        let mut nodes = Vec::with_capacity(spans.first()?.len() / 24);
        for span in &spans {
            lay_out(&text[..span.end], span.start, &mut nodes);
        }
        if has_tables(text) {
            nodes = as_records(nodes, text);
        }
        Some(Self { nodes, prose: prose(text, &spans) })
    }

    /// The names from a node up to the root.
    pub fn names(&self, node: usize) -> impl Iterator<Item = &str> {
        std::iter::successors(Some(node), |at| self.nodes[*at].parent)
            .filter_map(|at| self.nodes[at].key.as_deref())
    }

    /// The scalars, with their places.
    pub fn leaves(&self) -> impl Iterator<Item = (usize, &Scalar<'a>)> {
        self.nodes.iter().enumerate().filter_map(|(at, node)| Some((at, node.scalar.as_ref()?)))
    }

    /// Whether a node has nothing inside it: a scalar, or an empty array or object.
    pub fn is_leaf(&self, node: usize) -> bool {
        self.nodes.get(node + 1).is_none_or(|next| next.parent != Some(node))
    }

    /// Whether the result holds no data: nothing but nulls, empty lists and an envelope.
    pub fn is_empty(&self) -> bool {
        let wrapping = |at: usize| self.names(at).any(|name| ENVELOPE.contains(&name));
        let has_data = self.leaves().any(|(at, scalar)| *scalar != Scalar::Null && !wrapping(at));
        // A bare count is an answer, not an envelope around nothing.
        let mut inner =
            (0..self.nodes.len()).filter(|at| self.nodes[*at].parent.is_some()).peekable();
        let only_a_count = inner.peek().is_some() && inner.all(wrapping);
        !has_data && !only_a_count
    }
}

/// Adds the nodes of the value that starts at `at` and ends where `json` does.
fn lay_out<'a>(json: &'a str, mut at: usize, nodes: &mut Vec<Node<'a>>) {
    let bytes = json.as_bytes();
    let mut open: Vec<usize> = Vec::new();
    let mut key: Option<Range<usize>> = None;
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
                    scalar: (!is_container).then(|| Scalar::from_json(&json[start..at])),
                });
                if is_container {
                    open.push(nodes.len() - 1);
                }
            }
        }
    }
}

/// Makes each table a list of records. A cell takes its column's name, and spans only its value.
fn as_records<'a>(nodes: Vec<Node<'a>>, text: &'a str) -> Vec<Node<'a>> {
    /// What a node has become, which decides what those inside it do.
    #[derive(Clone)]
    enum Role<'a> {
        Plain,
        Header,
        Table(Vec<&'a str>),
        /// With its columns to come, and the objects that its last cell lies in.
        Row(std::vec::IntoIter<&'a str>, Vec<(&'a str, usize)>),
    }
    let header = |at: usize| {
        let first = nodes
            .get(at + 1)
            .filter(|first| first.key.as_deref() == Some(COLUMNS) && first.parent == Some(at))?;
        let names = nodes[at + 2..]
            .iter()
            .take_while(|name| name.parent == Some(at + 1) && name.key.is_none());
        let names = names.map(|name| text[name.span.clone()].trim_matches('"')).collect::<Vec<_>>();
        let rows = nodes.get(at + 2 + names.len())?;
        (first.scalar.is_none() && rows.key.as_deref() == Some(ROWS)).then_some(names)
    };
    let headers: Vec<_> = (0..nodes.len()).map(header).collect();
    let mut records = Vec::<Node>::new();
    let mut roles = Vec::<(usize, Role)>::new();
    for (mut node, header) in nodes.into_iter().zip(headers) {
        let mut role = header.map_or(Role::Plain, Role::Table);
        if let Some((parent, outer)) = node.parent.map(|parent| &mut roles[parent]) {
            let parent = *parent;
            node.parent = Some(parent);
            match (outer, node.key.as_deref()) {
                (Role::Plain, _) => {}
                (Role::Table(columns), None) => {
                    role = Role::Row(columns.clone().into_iter(), Vec::new())
                }
                (outer @ Role::Table(_), Some(ROWS)) => {
                    let table = outer.clone();
                    roles.push((parent, table));
                    continue;
                }
                (Role::Table(_) | Role::Header, _) => {
                    roles.push((parent, Role::Header));
                    continue;
                }
                (Role::Row(columns, open), _) => {
                    let mut steps: Vec<_> = columns.next().unwrap_or_default().split('.').collect();
                    node.key = steps.pop().map(Cow::Borrowed);
                    open.truncate(
                        open.iter()
                            .zip(&steps)
                            .take_while(|((name, _), step)| name == *step)
                            .count(),
                    );
                    for step in &steps[open.len()..] {
                        let parent = Some(open.last().map_or(parent, |(_, at)| *at));
                        open.push((step, records.len()));
                        records.push(Node {
                            parent,
                            key: Some(Cow::Borrowed(step)),
                            span: node.span.clone(),
                            scalar: None,
                        });
                    }
                    open.iter().for_each(|(_, at)| records[*at].span.end = node.span.end);
                    node.parent = Some(open.last().map_or(parent, |(_, at)| *at));
                }
            }
        }
        roles.push((records.len(), role));
        records.push(node);
    }
    records
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::Value;

    use super::super::scalar::scalars;
    use super::*;

    #[test]
    fn spans_cover_key_and_value() {
        let text = r#" {"a" : [1, {"b\"": "x:"}], "c":null} trailing"#;
        let tree = Tree::parse(text).unwrap();
        let spans: Vec<_> = tree.nodes[1..].iter().map(|node| &text[node.span.clone()]).collect();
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
        assert_eq!(tree.names(4).collect::<Vec<_>>(), ["b\"", "a"]);
    }

    #[test]
    fn only_whole_containers_are_decoded() {
        for text in ["", "404", "\"text\"", r#"{"a": 1"#, "type Flight { id: ID }"] {
            assert!(Tree::parse(text).is_none(), "{text}");
        }
    }

    #[test]
    fn an_envelope_around_nothing_is_empty() {
        let empty = |text| Tree::parse(text).unwrap().is_empty();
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
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn leaves_are_those_that_serde_finds(inner in any_json()) {
            let value = Value::Array(vec![inner]);
            let wanted: Vec<_> = scalars(&value).into_iter().filter_map(Scalar::from_value).collect();
            for text in [format!("{value}"), format!("{value:#}")] {
                let tree = Tree::parse(&text).unwrap();
                let found: Vec<_> = tree.leaves().map(|(_, scalar)| scalar.clone()).collect();
                prop_assert_eq!(&found, &wanted);
            }
        }
    }
}
