//! The calls of a run that its provider billed.

use toolcost_bill::cost::Scenario;
use toolcost_bill::price::ModelPrice;
use toolcost_proxy::Usage;

use crate::observed::{ObservedCall, ObservedRun};

/// The calls that a provider bills, each with its usage.
pub(super) struct BilledCalls<'a> {
    own: Vec<(&'a ObservedCall, Usage)>,
    /// Those of earlier questions, which only fill the cache.
    earlier: Vec<(&'a ObservedCall, Usage)>,
}

/// The calls of the main agent or of its sub-agents, and the price of their model.
pub(super) struct Agent<'a> {
    pub(super) metered: BilledCalls<'a>,
    pub(super) price: Option<&'a ModelPrice>,
}

impl<'a> BilledCalls<'a> {
    /// `None` if there is nothing to bill, or a finished call reported no usage.
    pub(super) fn new(calls: impl Iterator<Item = &'a ObservedCall>) -> Option<Self> {
        let billed = calls.filter(|call| call.fault.is_none() || call.usage.is_some());
        let metered: Vec<_> =
            billed.map(|call| Some((call, call.usage?))).collect::<Option<_>>()?;
        (!metered.is_empty()).then_some(Self { own: metered, earlier: Vec::new() })
    }

    pub(super) fn after(self, earlier: &'a [ObservedCall]) -> Self {
        let turns = earlier.iter().filter(|call| call.is_turn());
        Self { earlier: turns.filter_map(|call| Some((call, call.usage?))).collect(), ..self }
    }

    /// The main agent's calls, and those of its sub-agents, which share a cache with each other.
    pub(super) fn by_agent(&self) -> impl Iterator<Item = Self> {
        let parts = [false, true].map(|is_sub_agent| {
            let [own, earlier] = [&self.own, &self.earlier].map(|calls| {
                calls
                    .iter()
                    .filter(|(call, _)| call.is_sub_agents() == is_sub_agent)
                    .copied()
                    .collect()
            });
            Self { own, earlier }
        });
        parts.into_iter().filter(|part| !part.own.is_empty())
    }

    pub(super) fn usages(&self) -> impl DoubleEndedIterator<Item = Usage> {
        self.own.iter().map(|(_, usage)| *usage)
    }

    pub(super) fn calls(&self) -> impl Iterator<Item = &'a ObservedCall> {
        self.own.iter().map(|(call, _)| *call)
    }

    pub(super) fn peak(&self) -> Option<u64> {
        self.usages().map(|usage| usage.prompt()).max()
    }

    pub(super) fn total(&self) -> Usage {
        self.usages().fold(Usage::default(), |sum, usage| sum + usage)
    }

    /// What the run's own calls would cost. `None` if some call cannot be priced.
    pub(super) fn cost(&self, observed: &ObservedRun, scenario: Scenario) -> Option<f64> {
        let calls = self.earlier.iter().chain(&self.own).map(|(call, _)| observed.metered(call));
        let own = scenario.price(calls).into_iter().skip(self.earlier.len());
        own.map(|call| Some(call.ok()?.usd)).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_call_without_usage_makes_the_whole_cost_unknown() {
        let calls = [Some(Usage::default()), None]
            .map(|usage| ObservedCall { usage, ..ObservedCall::default() });
        assert!(BilledCalls::new(calls[..1].iter()).is_some());
        assert!(BilledCalls::new(calls.iter()).is_none());
    }
}
