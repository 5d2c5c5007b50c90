//! A task's right answer, and what it rests on.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

/// The right answer. The variant is the shape in which the model is asked to give it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "shape", rename_all = "snake_case")]
pub enum Expected {
    /// A JSON array of flat objects, in any order.
    Records {
        /// The field by which an answered record is matched with an expected one.
        key: String,
        /// The records, each with its key.
        records: Vec<Map<String, Value>>,
    },
    /// One JSON object. It may nest, and arrays inside it are unordered.
    Values {
        /// The object.
        values: Map<String, Value>,
    },
    /// One JSON object from id to boolean.
    Verdicts {
        /// The verdict on each id.
        verdicts: IndexMap<String, bool>,
    },
    /// One JSON array of ids, in any order.
    Set {
        /// The ids that belong in the answer.
        members: Vec<String>,
        /// Every candidate, members included. Empty when they are not known.
        among: Vec<String>,
    },
}

impl Expected {
    pub(crate) fn is_empty(&self) -> bool {
        match self {
            Self::Records { records, .. } => records.is_empty(),
            Self::Values { values } => values.is_empty(),
            Self::Verdicts { verdicts } => verdicts.is_empty(),
            Self::Set { members, .. } => members.is_empty(),
        }
    }
}

/// What must have come back from the tools for an answer to be grounded.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// The fields that the task needs, join keys included.
    pub fields: Vec<String>,
    /// The facts behind each verdict, by its subject: an id, a member or a field of the answer.
    pub facts: IndexMap<String, Vec<Fact>>,
}

/// A value that some tool result must hold under the given field.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fact {
    /// A name on the path to the value.
    pub field: String,
    /// The value. Timestamps are compared as instants.
    pub value: Value,
}
