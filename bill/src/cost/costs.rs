//! Prices a timeline: what each call cost, and what that was for.

use strum::{Display, VariantArray};
use toolcost_proxy::Usage;

use super::amount::Amount;
use super::charge::{Charge, Charges};
use super::context::Owner;
use super::scenario::{PricedCall, Scenario};
use super::timeline::Timeline;
use super::timeline_call::TimelineCall;
use crate::conversation::Billing;
use crate::price::NoCost;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Part {
    #[strum(to_string = "opening context")]
    Opening,
    #[strum(to_string = "system prompt")]
    System,
    #[strum(to_string = "tool definitions")]
    Definitions,
    #[strum(to_string = "tool results")]
    Results,
    #[strum(to_string = "user's messages")]
    User,
    #[strum(to_string = "model's output")]
    Output,
    #[strum(to_string = "unknown")]
    Unknown,
}

/// An amount for each [`Part`].
pub(crate) type Parts = [Amount; Part::VARIANTS.len()];

/// One timeline under one scenario.
pub struct Costs {
    /// For each model call. `None` for a call that is not billed here.
    pub(crate) calls: Vec<Option<Result<PricedCall, NoCost>>>,
    pub(crate) parts: Parts,
    /// For each of the timeline's results, tools and servers with instructions.
    pub(crate) results: Vec<ResultCharge>,
    pub(crate) definitions: Vec<Amount>,
    pub(crate) instructions: Vec<Amount>,
    /// Two pieces of [`Part::System`].
    pub(crate) instruction_files: Amount,
    pub(crate) skills: Amount,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct ResultCharge {
    pub(crate) charge: Charge,
    /// The size that it had when it came. `None` if no call carried it.
    pub(crate) tokens: Option<f64>,
}

impl Timeline {
    /// Prices all of its calls.
    pub fn price(&self, scenario: &Scenario) -> Costs {
        let is_billed: Vec<_> =
            self.calls.iter().map(|call| call.billing != Billing::Free).collect();
        self.price_some(scenario, &is_billed)
    }

    /// `is_billed` has a flag for each call. The others still fill the cache, and cost nothing.
    pub(crate) fn price_some(&self, scenario: &Scenario, is_billed: &[bool]) -> Costs {
        let priced = scenario.price(self.calls.iter().map(TimelineCall::metered));
        let calls = priced.into_iter().zip(is_billed).map(|(call, billed)| billed.then_some(call));
        let mut costs = Costs {
            calls: calls.collect(),
            parts: Parts::default(),
            results: vec![ResultCharge::default(); self.results.len()],
            definitions: vec![Amount::default(); self.tools.len()],
            instructions: vec![Amount::default(); self.servers.len()],
            instruction_files: Amount::default(),
            skills: Amount::default(),
        };
        let mut charges = Charges::new(&self.context);
        for (call, priced) in self.calls.iter().zip(&costs.calls) {
            let Some(priced) = priced else { continue };
            let priced = priced.as_ref().ok();
            let Some(usage) = priced.map(|priced| priced.usage).or(call.usage) else { continue };
            let rates = priced.map(|priced| &priced.rates);
            costs.parts[Part::Output as usize] +=
                Amount { tokens: 1.0, usd: rates.map(|rates| rates.output) }
                    .times(usage.output as f64);
            costs.parts[Part::Unknown as usize] += if call.billing.is_one_call() {
                charges.add(call.input, &usage, rates);
                Amount::dollars(rates.map(|rates| rates.fees))
            } else {
                let usd = rates.map(|rates| rates.cost(&Usage { output: 0, ..usage }));
                Amount { tokens: usage.prompt() as f64, usd }
            };
        }
        for (segment, charge) in self.context.segments.iter().zip(charges.finish()) {
            costs.add(segment.owner, segment.tokens, charge);
        }
        costs
    }
}

impl Costs {
    /// What the result of the conversation's tool call at this place cost, on every call that
    /// carried it. `None` if no call did, or if some call has no price.
    pub fn result_usd(&self, tool_call: usize) -> Option<f64> {
        let is_all_priced = self.calls.iter().flatten().all(Result::is_ok);
        self.results.get(tool_call)?.charge.all.usd.filter(|_| is_all_priced)
    }

    /// Gives a segment's charge to its part, and to its result, tool or server.
    fn add(&mut self, owner: Owner, tokens: f64, charge: Charge) {
        let part = match owner {
            Owner::System => Part::System,
            Owner::InstructionFiles => {
                self.instruction_files += charge.all;
                Part::System
            }
            Owner::Skills => {
                self.skills += charge.all;
                Part::System
            }
            Owner::Opening => Part::Opening,
            Owner::User => Part::User,
            Owner::Output | Owner::Thinking => Part::Output,
            Owner::Unknown | Owner::Surplus => Part::Unknown,
            Owner::Preamble => Part::Definitions,
            Owner::Definition(at) => {
                self.definitions[at as usize] += charge.all;
                Part::Definitions
            }
            Owner::Instructions(at) => {
                self.instructions[at as usize] += charge.all;
                Part::Definitions
            }
            Owner::Result(at) => {
                let result = &mut self.results[at as usize];
                result.charge += charge;
                result.tokens.get_or_insert(tokens);
                Part::Results
            }
        };
        self.parts[part as usize] += charge.all;
    }
}
