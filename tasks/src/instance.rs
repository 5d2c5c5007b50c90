//! One question as it is asked and graded.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::airline::Question;

/// A task at one size, on one set of data: everything that asking and grading it needs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Instance {
    /// `M3@20`, or the task's id alone for a task with no size.
    pub id: String,
    /// The task's id, `M3`.
    pub task: String,
    /// How many records the question is about.
    pub n: Option<u32>,
    /// False for an instance that runs only when asked for by its exact id.
    pub by_default: bool,
    /// The question, ending with the shape that the answer must have.
    pub prompt: String,
    /// The right answer.
    pub expected: Expected,
    /// What a grounded answer rests on.
    pub evidence: Evidence,
    /// A regular expression for the API's record ids, by which chains of calls are traced.
    pub id_pattern: Option<String>,
    /// What the prompt asks, in the form that a scripted plan reads. Grading has no use for it, so
    /// it is not stored.
    #[serde(skip)]
    pub parameters: Parameters,
}

/// The values that a prompt names, and all that a scripted plan may know of its task.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Parameters(pub(crate) Option<Question>);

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
