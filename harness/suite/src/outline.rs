//! What a report needs to know of a suite, in a form that is stored beside the runs.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::cell::Cell;
use crate::comparison::Comparison;

/// A suite without its addresses, prompts and answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// The version of this format.
    pub version: u32,
    /// The suite's name.
    pub name: String,
    /// What it measures.
    pub description: String,
    /// Its conditions, in the suite's order.
    pub conditions: Vec<ConditionOutline>,
    /// Each task's description by its id, in the suite's order.
    pub tasks: IndexMap<String, String>,
    /// How its results are to be compared.
    pub compare: Comparison,
}

impl Outline {
    pub(crate) const VERSION: u32 = 1;
}

/// What a report needs to know of a condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConditionOutline {
    /// Its id.
    pub id: String,
    /// One line about it.
    pub description: String,
    /// Its cells.
    pub cells: Vec<Cell>,
    /// Whether it is reported beside the comparison and not in it.
    pub apart: bool,
    /// The tasks that it cannot answer, by task id, each with what is missing.
    pub unable: IndexMap<String, String>,
    /// If it has trim rules: the condition that runs each task with those learned without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub left_out: Option<String>,
}
