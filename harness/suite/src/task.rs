//! A task, and how it becomes the instances that are asked.

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::{Map, Value};

use crate::backend::BoxError;
use crate::expected::{Evidence, Expected, Fact};
use crate::instance::{Instance, Planner, StateCheck};
use crate::plan::TaskCall;
use crate::vocabulary::Generator;

/// A question, at one size or several.
#[derive(Clone, Debug)]
pub struct Task {
    /// Its id, such as `M3`: letters, digits, `-`, `_` and `.`, unique whatever the case.
    pub id: String,
    /// A few words that a stranger understands, with `{n}` and `{s}` for its size.
    pub name: Option<String>,
    /// One line for reports.
    pub description: String,
    /// The numbers of records that it is asked about by default. Empty for a task of one size.
    pub sizes: Vec<u32>,
    pub(crate) extra_sizes: Vec<u32>,
    pub(crate) prompt: String,
    pub(crate) answer_shape: Option<String>,
    pub(crate) answer: AnswerSource,
    pub(crate) evidence: Evidence,
    pub(crate) id_pattern: Option<String>,
    pub(crate) state: Option<StateCheck>,
    pub(crate) call: Option<TaskCall>,
}

#[derive(Clone, Debug)]
pub(crate) enum AnswerSource {
    Stated(Expected),
    Generated(Generator),
}

/// What a generator is asked for.
pub struct Draw<'a> {
    pub generator: &'a Generator,
    /// The task's id, `M3`.
    pub task: &'a str,
    /// The instance's id, `M3@20`.
    pub instance: &'a str,
    /// The task's prompt, with its placeholders.
    pub prompt: &'a str,
    pub n: Option<u32>,
}

/// A generated question.
pub struct Drawn {
    /// The prompt with its placeholders filled in.
    pub prompt: String,
    pub expected: Expected,
    /// The facts behind each verdict, by its subject.
    pub facts: IndexMap<String, Vec<Fact>>,
    pub planner: Option<Planner>,
}

/// Runs the generators, for the tasks that do not state their answer.
pub type Generate<'a> = &'a dyn Fn(&Draw<'_>) -> Result<Drawn, BoxError>;

/// Why a task cannot be asked.
#[derive(Debug, thiserror::Error)]
pub enum InstanceError {
    /// The task is unknown, or has one size only.
    #[error("{task} is not a task with sizes; those are: {}", choices.join(", "))]
    NoSizes {
        /// The id that was asked for.
        task: String,
        /// The tasks that have sizes.
        choices: Vec<String>,
    },
    /// Its generator failed.
    #[error(transparent)]
    Generator(BoxError),
}

impl Task {
    pub(crate) fn generator(&self) -> Option<&Generator> {
        match &self.answer {
            AnswerSource::Generated(generator) => Some(generator),
            AnswerSource::Stated(_) => None,
        }
    }

    pub(crate) fn has_sizes(&self) -> bool {
        !self.sizes.is_empty()
    }

    /// The ids of its instances.
    pub fn instance_ids(&self) -> Vec<String> {
        self.all_sizes().into_iter().map(|n| self.instance_id(n)).collect()
    }

    /// Its instance of this id, in any case. The task's own id will do where it has one size.
    pub(crate) fn instance_named(
        &self,
        id: &str,
        generate: Generate<'_>,
    ) -> Option<Result<Instance, InstanceError>> {
        let sizes = self.all_sizes();
        let is_whole_task = sizes.len() == 1 && self.id.eq_ignore_ascii_case(id);
        let is_named = |n: &Option<u32>| self.instance_id(*n).eq_ignore_ascii_case(id);
        let n = sizes.into_iter().find(|n| is_whole_task || is_named(n))?;
        Some(self.instance(n, generate))
    }

    fn instance_id(&self, n: Option<u32>) -> String {
        n.map_or_else(|| self.id.clone(), |n| format!("{}@{n}", self.id))
    }

    fn all_sizes(&self) -> Vec<Option<u32>> {
        if !self.has_sizes() {
            return vec![None];
        }
        self.sizes.iter().chain(&self.extra_sizes).copied().sorted().map(Some).collect()
    }

    pub(crate) fn instances(&self, generate: Generate<'_>) -> Result<Vec<Instance>, InstanceError> {
        self.all_sizes().into_iter().map(|n| self.instance(n, generate)).collect()
    }

    pub(crate) fn instance(
        &self,
        n: Option<u32>,
        generate: Generate<'_>,
    ) -> Result<Instance, InstanceError> {
        let id = self.instance_id(n);
        let prompt = self.prompt.trim();
        let Drawn { prompt, expected, facts, planner } = match &self.answer {
            AnswerSource::Stated(expected) => Drawn {
                prompt: prompt.to_owned(),
                expected: expected.clone(),
                facts: self.evidence.facts.clone(),
                planner: None,
            },
            AnswerSource::Generated(generator) => {
                generate(&Draw { generator, task: &self.id, instance: &id, prompt, n })
                    .map_err(InstanceError::Generator)?
            }
        };
        let shape = self.answer_shape.as_deref().map_or_else(|| shape(&expected), str::to_owned);
        Ok(Instance {
            id,
            task: self.id.clone(),
            n,
            by_default: n.is_none_or(|n| self.sizes.contains(&n)),
            prompt: format!(
                "{prompt}\n\nEnd your reply with one JSON value of this shape:\n{}",
                shape.trim()
            ),
            expected,
            evidence: Evidence { fields: self.evidence.fields.clone(), facts },
            id_pattern: self.id_pattern.clone(),
            state: self.state.clone(),
            planner,
        })
    }
}

/// The shape of an answer: its keys and types, and none of its values.
fn shape(expected: &Expected) -> String {
    match expected {
        Expected::Records { records, .. } => {
            format!("[{}, ...]", object_shape(&records.iter().collect_vec()))
        }
        Expected::Values { values } => object_shape(&[values]),
        Expected::Verdicts { .. } => r#"{"<id>": <true or false>, ...}"#.to_owned(),
        Expected::Set { .. } => r#"["<id>", ...]"#.to_owned(),
    }
}

fn object_shape(objects: &[&Map<String, Value>]) -> String {
    let keys = objects.iter().flat_map(|object| object.keys()).unique();
    let mut fields = keys.map(|key| {
        let values = objects.iter().filter_map(|object| object.get(key)).collect_vec();
        format!("{}: {}", Value::from(key.as_str()), value_shape(&values))
    });
    format!("{{{}}}", fields.join(", "))
}

fn value_shape(values: &[&Value]) -> String {
    match values.iter().find(|value| !value.is_null()) {
        Some(Value::Object(_)) => {
            object_shape(&values.iter().filter_map(|value| value.as_object()).collect_vec())
        }
        Some(Value::Array(_)) => {
            let items = values.iter().filter_map(|value| value.as_array()).flatten();
            format!("[{}, ...]", value_shape(&items.collect_vec()))
        }
        Some(Value::Bool(_)) => "<true or false>".to_owned(),
        Some(Value::Number(_)) => "<number>".to_owned(),
        Some(Value::String(_)) => "<string>".to_owned(),
        // Saying `null` would give the answer away.
        Some(Value::Null) | None => "<value>".to_owned(),
    }
}
