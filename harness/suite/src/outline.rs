//! What a report needs to know of a suite, in a form that is stored beside the runs.

use indexmap::IndexMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::cell::{Cell, Profile};
use crate::comparison::Comparison;

/// A suite without its addresses, prompts and answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    /// The version of this format.
    pub version: u32,
    /// The suite's name.
    pub name: String,
    /// What `--suite` was given: a built-in suite's name, or a path. Older runs do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<String>,
    /// What it measures.
    pub description: String,
    /// Its conditions, in the suite's order.
    pub conditions: Vec<ConditionOutline>,
    /// Each task's description by its id, in the suite's order.
    pub tasks: IndexMap<String, String>,
    /// The names of the tasks that have one, by id.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub task_names: IndexMap<String, String>,
    /// How its results are to be compared.
    pub compare: Comparison,
}

impl Outline {
    pub(crate) const VERSION: u32 = 1;

    /// What to call a cell such as `M-R1-fat`, or a condition. With no name, that is its id.
    /// A name that two conditions share is followed by the id.
    pub fn cell_name(&self, id: &str) -> String {
        let named = self.conditions.iter().find_map(|condition| {
            let mut name = condition.name.clone()?;
            if self.conditions.iter().filter(|other| other.name == condition.name).count() > 1 {
                name = format!("{name} ({})", condition.id);
            }
            if condition.id == id {
                return Some(name);
            }
            let cell = condition.cells.iter().find(|cell| cell.to_string() == id)?;
            Some(match cell.profile {
                _ if condition.cells.len() == 1 => name,
                Some(Profile::Lean) => format!("{name}, chosen fields"),
                _ => format!("{name}, full records"),
            })
        });
        named.unwrap_or_else(|| id.to_owned())
    }

    /// What to call a task such as `M3`, or `M3@20`. With no name, that is its id.
    pub fn task_name(&self, id: &str) -> String {
        let (task, size) = id.split_once('@').map_or((id, None), |(task, n)| (task, Some(n)));
        let Some(name) = self.task_names.get(task) else { return id.to_owned() };
        let ending = if size == Some("1") { "" } else { "s" };
        let sized = name.replace("{n}", size.unwrap_or("N")).replace("{s}", ending);
        match size.filter(|_| !name.contains("{n}")) {
            Some(size) => format!("{sized}, {size}"),
            None => sized,
        }
    }
}

/// A name as it was typed, on one line. An empty one is none.
pub(crate) fn one_line(name: Option<&str>) -> Option<String> {
    Some(name?.split_whitespace().join(" ")).filter(|name| !name.is_empty())
}

/// What a report needs to know of a condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConditionOutline {
    /// Its id.
    pub id: String,
    /// A few words that a stranger understands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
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
    /// Set where the model itself calls a REST or a GraphQL API, with nothing in between.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub protocol: Option<Protocol>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub task_tools: Option<TaskToolsOutline>,
    /// Whether `toolcost mcp` can serve it. Older runs do not say.
    #[serde(default)]
    pub is_served: bool,
}

/// What a condition's task tools are to be compared with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TaskToolsOutline {
    /// The tasks that one call of a tool answers.
    pub tasks: Vec<String>,
    /// The condition that is the same without them, if the suite has one.
    pub without: Option<String>,
    /// Whether it has no other tools.
    pub is_alone: bool,
}

/// The two sides of the question that a report answers first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
pub enum Protocol {
    /// Endpoints, called through tools.
    #[strum(to_string = "REST")]
    Rest,
    /// Queries, or persisted operations.
    #[strum(to_string = "GraphQL")]
    GraphQl,
}
