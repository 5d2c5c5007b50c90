//! `suite.yaml` as it is written. The doc comments here are the published JSON Schema's text.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value};
use toolcost_yaml::{At, Format, List, Scalars, Version};

use crate::comparison::Comparison;
use crate::kind::ConditionEntry;
use crate::plan::TaskCall;

/// A toolcost suite: ways of offering an API as tools, and questions to ask over each.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "toolcost suite")]
pub(crate) struct SuiteFile {
    /// The format's version, 2.
    #[schemars(with = "u32", range(min = 1, max = 2))]
    pub version: Version,
    /// Names the folders under runs/ and results/. Letters, digits, `-`, `_` and `.`.
    pub name: At<String>,
    /// What the suite measures.
    pub description: Option<String>,
    /// The system prompt of every run. It should name no tool.
    pub system_prompt: Option<String>,
    /// A regular expression for the API's record ids, by which chains of calls are traced.
    pub id_pattern: Option<At<String>>,
    /// By how many percent result tokens may move before `budget check` fails, such as `5%`.
    pub tolerance: Option<At<Percent>>,
    /// The program that restores the data around each run of a task with `state`, and its arguments.
    pub reset: Option<At<List<At<String>>>>,
    /// Operations, mutations and tools that look like writes but only read, such as a POST that searches.
    pub only_reads: Option<List<String>>,
    /// The ways in which the API is packaged.
    pub conditions: At<Vec<At<ConditionEntry>>>,
    /// The questions.
    pub tasks: At<Vec<At<TaskEntry>>>,
    /// How the results are to be compared: baseline, families, steps and expectations.
    pub compare: Option<At<Comparison>>,
}

impl SuiteFile {
    pub(crate) const FORMAT: Format =
        Format { latest_version: 2, max_mib: 64, scalars: Scalars::Data };
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a percentage, such as 5%")]
pub(crate) enum Percent {
    Number(f64),
    Text(String),
}

/// One question. It has either `expected` or a `generator`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct TaskEntry {
    /// Its name in flags, file names and CSV. Letters, digits, `-`, `_` and `.`.
    pub id: At<String>,
    /// A few plain words that reports call it by. `{n}` stands for its size, and `{s}` for a plural's ending.
    pub name: Option<String>,
    /// One line for reports.
    pub description: Option<String>,
    /// The question. It should name no tool.
    pub prompt: At<String>,
    /// The answer's shape, which ends the prompt. By default it is derived from `expected`.
    pub answer_shape: Option<String>,
    /// The right answer.
    pub expected: Option<At<ExpectedEntry>>,
    /// A built-in source of questions and right answers.
    #[schemars(extend("enum" = "generators"))]
    pub generator: Option<At<String>>,
    /// For a generator: the numbers of records to ask about.
    pub sizes: Option<At<List<u32>>>,
    /// Further sizes, which run only when asked for by their exact id.
    pub extra_sizes: Option<At<List<u32>>>,
    /// The fields that the task needs, join keys included.
    pub evidence: Option<List<String>>,
    /// For verdicts and sets: by id, the fields and values that the verdict rests on.
    pub facts: Option<At<IndexMap<String, Map<String, Value>>>>,
    /// Replaces the suite's id_pattern for this task.
    pub id_pattern: Option<At<String>>,
    /// For a task that writes: what the data must be like afterwards.
    pub state: Option<At<StateEntry>>,
    /// The task tool that answers it. The task then needs no script.
    pub call: Option<At<TaskCall>>,
}

/// A check of the data, which runs after the task and is not billed.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StateEntry {
    /// A JavaScript file, by its path from the suite's folder.
    pub script: At<String>,
    /// What it must return.
    pub expected: At<ExpectedEntry>,
}

/// The right answer: exactly one of values, records, verdicts and set.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExpectedEntry {
    /// One object. It may nest, and arrays inside it are unordered.
    pub values: Option<Map<String, Value>>,
    /// Flat objects, in any order.
    pub records: Option<Vec<At<Map<String, Value>>>>,
    /// For `records`: the field that identifies one. Defaults to the first.
    pub key: Option<String>,
    /// True or false for each id.
    pub verdicts: Option<IndexMap<String, bool>>,
    /// The ids that belong in the answer, in any order.
    #[schemars(with = "Option<Vec<Id>>")]
    pub set: Option<Vec<String>>,
    /// For `set`: every candidate, members included.
    #[schemars(with = "Option<Vec<Id>>")]
    pub among: Option<Vec<String>>,
}

/// Ids are read as text, also where they are written as numbers.
struct Id;

impl JsonSchema for Id {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Id".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({ "type": ["string", "integer"] })
    }
}
