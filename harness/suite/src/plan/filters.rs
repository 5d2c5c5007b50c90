//! The filters that are added to a plan's calls.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;
use toolcost_fields::model_names::stands_for;

use super::step::{Exchange, PlannedCall, Step};

/// What is sent in place of each of the plan's inputs.
#[derive(Clone, Default)]
pub(super) struct Filters(pub(super) Arc<HashMap<Value, Vec<Filter>>>);

pub(super) struct Filter {
    /// The server's own name for it.
    pub(super) tool: String,
    pub(super) input: Value,
    /// Whether this call shows the names of the fields, so that the tool's other calls wait for it.
    pub(super) shows_names: bool,
}

impl Filters {
    fn of(&self, call: &PlannedCall) -> Option<&Filter> {
        self.0.get(&call.input)?.iter().find(|filter| stands_for(&call.name, &filter.tool))
    }

    pub(super) fn add_to(&self, step: Step) -> Step {
        let Step::Calls(calls) = step else { return step };
        let shows_names =
            |call: &PlannedCall| self.of(call).is_some_and(|filter| filter.shows_names);
        let waits = |call: &PlannedCall| {
            !shows_names(call)
                && calls.iter().any(|other| other.name == call.name && shows_names(other))
        };
        let sent = |call: &PlannedCall| PlannedCall {
            name: call.name.clone(),
            input: self.of(call).map_or(&call.input, |filter| &filter.input).clone(),
        };
        Step::Calls(calls.iter().filter(|call| !waits(call)).map(sent).collect())
    }

    /// The exchanges under the inputs by which the plan knows them.
    pub(super) fn take_from<'a>(&self, exchanges: &'a [Exchange]) -> Cow<'a, [Exchange]> {
        if self.0.is_empty() {
            return exchanges.into();
        }
        let planned: HashMap<_, _> = self
            .0
            .iter()
            .flat_map(|(plain, all)| all.iter().map(move |filter| (&filter.input, plain)))
            .collect();
        let plain = |made: &Exchange| Exchange {
            input: planned.get(&made.input).copied().unwrap_or(&made.input).clone(),
            ..made.clone()
        };
        exchanges.iter().map(plain).collect()
    }
}
