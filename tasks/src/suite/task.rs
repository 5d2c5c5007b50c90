//! A task, and how it becomes the instances that are asked.

use indexmap::IndexMap;
use itertools::Itertools;
use serde_json::{Map, Value};
use strum::{Display, EnumString, VariantNames};
use toolcost_field_spec::Fixtures;

use crate::airline;
use crate::instance::{Evidence, Expected, Instance, Parameters};

/// A question, at one size or several.
#[derive(Clone, Debug)]
pub struct Task {
    /// Its id, such as `M3`: letters, digits, `-`, `_` and `.`, unique whatever the case.
    pub id: String,
    /// One line for reports.
    pub description: String,
    /// The numbers of records that it is asked about by default. Empty for a task of one size.
    pub sizes: Vec<u32>,
    pub(super) extra_sizes: Vec<u32>,
    pub(super) prompt: String,
    pub(super) answer_shape: Option<String>,
    pub(super) answer: AnswerSource,
    pub(super) evidence: Evidence,
    pub(super) id_pattern: Option<String>,
}

#[derive(Clone, Debug)]
pub(super) enum AnswerSource {
    Stated(Expected),
    Airline(airline::Topic),
    Fetched,
}

/// The built-in sources of questions and right answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub(super) enum Generator {
    Departures,
    CrewCheck,
    Currency,
    Groundings,
    Briefings,
    CabinBases,
    Fetched,
}

impl From<Generator> for AnswerSource {
    fn from(generator: Generator) -> Self {
        Self::Airline(match generator {
            Generator::Departures => airline::Topic::Departures,
            Generator::CrewCheck => airline::Topic::CrewCheck,
            Generator::Currency => airline::Topic::Currency,
            Generator::Groundings => airline::Topic::Groundings,
            Generator::Briefings => airline::Topic::Briefings,
            Generator::CabinBases => airline::Topic::CabinBases,
            Generator::Fetched => return Self::Fetched,
        })
    }
}

/// Where right answers come from, for tasks that do not state theirs.
#[derive(Clone, Copy, Default)]
pub struct Truth<'a> {
    /// The airline's data.
    pub fixtures: Option<&'a Fixtures>,
    /// Answers fetched from a live API, by task id.
    pub fetched: Option<&'a IndexMap<String, Expected>>,
}

impl<'a> Truth<'a> {
    /// The airline's data alone.
    pub fn of(fixtures: &'a Fixtures) -> Self {
        Self { fixtures: Some(fixtures), fetched: None }
    }
}

/// Why a task cannot be asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum InstanceError {
    /// The task is unknown, or has one size only.
    #[error("{task} is not a task with sizes; those are: {}", choices.join(", "))]
    NoSizes {
        /// The id that was asked for.
        task: String,
        /// The tasks that have sizes.
        choices: Vec<String>,
    },
    /// The task needs the airline's data, and none was given.
    #[error("{0} is drawn from the airline's data, which is not loaded")]
    NoFixtures(String),
    /// The task's answer has to be fetched first.
    #[error("{0} has no expected answer yet; `toolcost setup` fetches it")]
    NotFetched(String),
    /// The data holds no fair sample of this size.
    #[error("{instance} cannot be drawn from this data: {cause}")]
    NoSample {
        /// The instance's id.
        instance: String,
        /// The guard that failed.
        cause: String,
    },
}

impl Task {
    pub(super) fn needs_fixtures(&self) -> bool {
        matches!(self.answer, AnswerSource::Airline(_))
    }

    pub(super) fn has_sizes(&self) -> bool {
        !self.sizes.is_empty()
    }

    /// The ids of its instances.
    pub(super) fn instance_ids(&self) -> Vec<String> {
        self.all_sizes().into_iter().map(|n| self.instance_id(n)).collect()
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

    pub(super) fn instances(&self, truth: Truth<'_>) -> Result<Vec<Instance>, InstanceError> {
        self.all_sizes().into_iter().map(|n| self.instance(n, truth)).collect()
    }

    pub(super) fn instance(
        &self,
        n: Option<u32>,
        truth: Truth<'_>,
    ) -> Result<Instance, InstanceError> {
        let id = self.instance_id(n);
        let mut prompt = self.prompt.trim().to_owned();
        let mut evidence = self.evidence.clone();
        let mut question = None;
        let expected = match &self.answer {
            AnswerSource::Stated(expected) => expected.clone(),
            AnswerSource::Fetched => (truth.fetched.and_then(|all| all.get(&self.id)).cloned())
                .ok_or_else(|| InstanceError::NotFetched(self.id.clone()))?,
            AnswerSource::Airline(topic) => {
                let fixtures =
                    truth.fixtures.ok_or_else(|| InstanceError::NoFixtures(self.id.clone()))?;
                let drawn = airline::draw(*topic, n.unwrap_or(1) as usize, fixtures)
                    .map_err(|cause| InstanceError::NoSample { instance: id.clone(), cause })?;
                prompt = drawn.question.fill(&prompt);
                evidence.facts = drawn.facts;
                question = Some(drawn.question);
                drawn.expected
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
            evidence,
            id_pattern: self.id_pattern.clone(),
            parameters: Parameters(question),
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
