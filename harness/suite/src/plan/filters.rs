//! The filters that are added to a plan's calls.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::Arc;

use serde_json::Value;

use super::step::{Exchange, Step};

/// The input to send in place of each of the plan's.
#[derive(Clone, Default)]
pub(super) struct Filters(pub(super) Arc<HashMap<Value, Value>>);

impl Filters {
    pub(super) fn add_to(&self, mut step: Step) -> Step {
        if let Step::Calls(calls) = &mut step {
            for call in calls {
                call.input = self.0.get(&call.input).unwrap_or(&call.input).clone();
            }
        }
        step
    }

    /// The exchanges under the inputs by which the plan knows them.
    pub(super) fn take_from<'a>(&self, exchanges: &'a [Exchange]) -> Cow<'a, [Exchange]> {
        if self.0.is_empty() {
            return exchanges.into();
        }
        let planned: HashMap<_, _> = self.0.iter().map(|(plain, sent)| (sent, plain)).collect();
        let plain = |made: &Exchange| Exchange {
            input: planned.get(&made.input).copied().unwrap_or(&made.input).clone(),
            ..made.clone()
        };
        exchanges.iter().map(plain).collect()
    }
}
