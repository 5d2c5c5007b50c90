//! What a suite says, ahead of any run, about how its results are to be compared.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The `compare` section of a suite. Every part is optional.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Comparison {
    /// The cell that ratios are taken against. Without one, or when it was not run, the first
    /// cell that answered serves.
    pub baseline: Option<String>,
    /// Cells that every headline shows, wherever they rank.
    pub headline: Vec<String>,
    /// Named families of conditions, such as REST and GraphQL. The best of each are compared.
    pub families: IndexMap<String, Vec<String>>,
    /// What others have found, which ends the report's section on REST and GraphQL.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Conditions that each differ from the one before in one respect. The first is the starting
    /// point, and the saving from there to the best condition is split among the rest.
    pub steps: Vec<ComparisonStep>,
    /// Predictions, which the report scores as confirmed, refuted or untested.
    pub expectations: Vec<Expectation>,
}

/// One step from the baseline towards the best condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ComparisonStep {
    /// What this step changes.
    pub name: String,
    /// The cell that it arrives at. The last step may leave it out, for the best cell of each task.
    #[serde(default)]
    pub cell: Option<String>,
    /// The model whose runs are measured.
    pub model: String,
}

/// A prediction of the ratio between two cells.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Expectation {
    /// The prediction in words.
    pub claim: String,
    /// What is compared.
    pub measure: MetricName,
    /// The cell above the line of the ratio.
    pub cell: String,
    /// The cell below it.
    pub against: String,
    /// The ratio is predicted to be less than this.
    pub below: f64,
    /// The tasks (`M3`) or instances (`M3@20`) that it is about. Empty for all.
    #[serde(default)]
    pub tasks: Vec<String>,
    /// The model that it is about. Without one it is scored for each model that ran.
    #[serde(default)]
    pub model: Option<String>,
    /// It is about conversations of so many questions, as `run --questions` has them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub questions: Option<u32>,
}

/// A figure of a run, named as its column in `raw.csv`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(extend("enum" = "metrics"))]
pub struct MetricName(pub String);

impl Comparison {
    /// What of it holds for conversations of so many questions, or else for single questions.
    pub(crate) fn for_questions(&self, questions: Option<u32>) -> Self {
        let mut own = self.clone();
        own.expectations.retain(|expectation| expectation.questions == questions);
        own.steps.retain(|_| questions.is_none());
        own
    }

    /// Every cell that the section names, so that a suite can check them.
    pub fn cells(&self) -> impl Iterator<Item = &String> {
        let steps = self.steps.iter().filter_map(|step| step.cell.as_ref());
        let predicted = self
            .expectations
            .iter()
            .flat_map(|expectation| [&expectation.cell, &expectation.against]);
        self.baseline.iter().chain(&self.headline).chain(steps).chain(predicted)
    }
}
