//! Writes records for the gateway: only what was asked for, with values as GraphQL gives them.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};
use toolcost_field_spec::{Lookup, Record};

use crate::join::Node;

/// The members to write of a record, by name.
pub(super) struct View(pub(super) Vec<(String, Member)>);

/// Each number is a position among the record's values.
pub(super) enum Member {
    Value(usize),
    Nested(usize, View),
    /// Some columns of the row that the value names.
    Details(usize, &'static Lookup, Vec<usize>),
    Edge {
        index: usize,
        many: bool,
        view: View,
    },
}

pub(super) struct Flat<'a> {
    view: &'a View,
    record: &'a Record,
    /// Absent for a nested record, which has no edges.
    node: Option<&'a Node>,
}

impl View {
    pub(super) fn of_node<'a>(&'a self, node: &'a Node) -> Flat<'a> {
        Flat { view: self, record: &node.record, node: Some(node) }
    }

    pub(super) fn of_nested<'a>(&'a self, records: &'a [Record]) -> Vec<Flat<'a>> {
        records.iter().map(|record| Flat { view: self, record, node: None }).collect()
    }
}

impl Serialize for Flat<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let values = self.record.values();
        let mut map = serializer.serialize_map(None)?;
        for (name, member) in &self.view.0 {
            match member {
                Member::Value(position) => map.serialize_entry(name, &values[*position]),
                Member::Nested(position, view) => {
                    map.serialize_entry(name, &view.of_nested(values[*position].as_records()))
                }
                Member::Details(position, lookup, columns) => {
                    let row = values[*position].as_text().and_then(|code| lookup.row(code));
                    let cells = |row: &[&'static str]| -> indexmap::IndexMap<_, _> {
                        columns
                            .iter()
                            .map(|&column| (lookup.columns[column].0, row[column]))
                            .collect()
                    };
                    map.serialize_entry(name, &row.map(cells))
                }
                Member::Edge { index, many, view } => {
                    let mut reached = self
                        .node
                        .iter()
                        .flat_map(|node| &node.edges[*index].1)
                        .map(|node| view.of_node(node));
                    if *many {
                        map.serialize_entry(name, &reached.collect::<Vec<_>>())
                    } else {
                        map.serialize_entry(name, &reached.next())
                    }
                }
            }?;
        }
        map.end()
    }
}
