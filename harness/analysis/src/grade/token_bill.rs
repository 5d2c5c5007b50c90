//! The token bill: a run's input, split into parts that add up to it.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::Sum;
use std::ops::{Add, Index, IndexMut};

use itertools::Itertools;
use strum::VariantArray;
use toolcost_bill::cost::FieldShares;

use super::bill_part::BillPart;
use super::calls::DecodedCall;
use super::paths::Field;
use super::split::Split;
use crate::observed::{ObservedCall, ObservedRun, ResultKind};

/// Tokens counted both ways.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tokens {
    /// As they stand in the finished conversation.
    pub once: f64,
    /// Times the turns that carried them, which is what is billed.
    pub carried: f64,
}

impl Tokens {
    pub fn once(self) -> f64 {
        self.once
    }

    pub fn carried(self) -> f64 {
        self.carried
    }

    pub fn times(self, factor: f64) -> Self {
        Self { once: self.once * factor, carried: self.carried * factor }
    }
}

impl Add for Tokens {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { once: self.once + other.once, carried: self.carried + other.carried }
    }
}

impl Sum for Tokens {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        all.fold(Self::default(), Add::add)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TokenBill {
    parts: [Tokens; BillPart::VARIANTS.len()],
    /// What dropping each unused field would save.
    pub unused: BTreeMap<Field, Tokens>,
    /// The same in dollars, if all of it can be priced. A mean of bills has none.
    pub unused_usd: Option<BTreeMap<Field, f64>>,
    /// The fields that the task could not do without. A mean of bills has none.
    pub needed: BTreeSet<Field>,
    /// Whether use was inferred from values, as no script said what it read.
    pub is_inferred: bool,
}

impl Index<BillPart> for TokenBill {
    type Output = Tokens;

    fn index(&self, part: BillPart) -> &Tokens {
        &self.parts[part as usize]
    }
}

impl IndexMut<BillPart> for TokenBill {
    fn index_mut(&mut self, part: BillPart) -> &mut Tokens {
        &mut self.parts[part as usize]
    }
}

impl TokenBill {
    /// `None` if there was no turn, or one whose request or usage is unknown.
    pub(super) fn new(
        observed: &ObservedRun,
        calls: &[DecodedCall],
        split: &Split,
    ) -> Option<Self> {
        let turns: Vec<&ObservedCall> = observed.turns().collect();
        // The main agent and each sub-agent have a context of their own.
        let contexts = turns.iter().copied().into_group_map_by(|turn| turn.label.sub_agent);
        let counted = |count: fn(&ObservedCall) -> Option<u64>| {
            let carried = turns.iter().map(|turn| count(turn)).sum::<Option<u64>>()?;
            let once = contexts.values().map(|own| count(own.last()?)).sum::<Option<u64>>()?;
            Some(Tokens { once: once as f64, carried: carried as f64 })
        };
        let mut bill = Self {
            needed: split.paths.needed().collect(),
            is_inferred: split.paths.is_inferred(),
            ..Self::default()
        };
        bill[BillPart::Definitions] = counted(|turn| Some(turn.prompt_tokens?.tools))?;
        bill[BillPart::Prompt] =
            counted(|turn| turn.prompt_tokens.map(|tokens| tokens.system + tokens.user))?;
        bill[BillPart::Own] = counted(|turn| Some(turn.prompt_tokens?.assistant))?;
        let main = contexts.get(&None)?;
        if !observed.earlier_calls.is_empty() {
            let once = main.first()?.prompt_tokens?.tool_results as f64;
            bill[BillPart::Earlier] = Tokens { once, carried: once * main.len() as f64 };
        }

        let mut unused = BTreeMap::<_, Tokens>::new();
        for (call, stretches) in calls.iter().zip(&split.stretches) {
            let Some(result) = &call.result else { continue };
            let caller = turns.iter().find(|turn| turn.turn == Some(call.turn));
            let context =
                caller.and_then(|turn| contexts.get(&turn.label.sub_agent)).unwrap_or(main);
            let carriers = context.iter().filter(|turn| turn.seq >= result.seq).count();
            let token = Tokens { once: 1.0, carried: carriers as f64 };
            bill.charge(BillPart::Own, token.times(result.added_tokens() as f64));
            let byte = token.times(result.body_tokens as f64 / result.body.len().max(1) as f64);
            for stretch in stretches {
                let tokens = byte.times(stretch.bytes.len() as f64);
                bill.charge(stretch.part, tokens);
                if let Some(field) = &stretch.unused {
                    let saved = unused.entry(field.path).or_default();
                    *saved = *saved + tokens;
                }
            }
        }
        bill.unused =
            unused.into_iter().map(|(path, saved)| (split.paths.field(path), saved)).collect();
        bill[BillPart::Framing] =
            counted(|turn| Some(turn.usage?.prompt()))? + bill.total().times(-1.0);
        Some(bill)
    }

    /// With the dollars of its unused fields, from those of each call's result.
    pub(super) fn priced(
        self,
        calls: &[DecodedCall],
        split: &Split,
        shares: &[Option<FieldShares>],
    ) -> Self {
        let mut unused = BTreeMap::<_, f64>::new();
        for (call, stretches, shares) in itertools::izip!(calls, &split.stretches, shares) {
            let cost = call.result.as_ref().and_then(|result| result.cost.as_ref());
            for field in stretches.iter().flat_map(|stretch| &stretch.unused) {
                let Some((cost, shares)) = cost.zip(shares.as_ref()) else { return self };
                let share: f64 = field.nodes.clone().map(|node| shares.own(node)).sum();
                *unused.entry(field.path).or_default() += cost.usd * share;
            }
        }
        let unused = unused.into_iter().map(|(path, usd)| (split.paths.field(path), usd));
        Self { unused_usd: Some(added_up(unused)), ..self }
    }

    /// The mean of several bills. `None` if there are none.
    pub fn mean<'a>(bills: impl IntoIterator<Item = &'a Self>) -> Option<Self> {
        let bills: Vec<_> = bills.into_iter().collect();
        let is_inferred = bills.iter().any(|bill| bill.is_inferred);
        let mut sum = Self { is_inferred, ..Self::default() };
        for bill in &bills {
            for part in BillPart::VARIANTS {
                sum.charge(*part, bill[*part]);
            }
            for (field, saved) in &bill.unused {
                let all = sum.unused.entry(field.clone()).or_default();
                *all = *all + *saved;
            }
        }
        (!bills.is_empty()).then(|| sum.map(|tokens| tokens.times(1.0 / bills.len() as f64)))
    }

    /// The bills of a conversation's questions together. Each counts the context once again, so
    /// only what was billed adds up.
    pub(crate) fn sum_of_questions(questions: Vec<&Self>) -> Self {
        let needed = questions.iter().flat_map(|bill| bill.needed.iter().cloned()).collect();
        let count = questions.len() as f64;
        let usd: Option<Vec<_>> = questions.iter().map(|bill| bill.unused_usd.clone()).collect();
        let unused_usd = usd.map(|all| added_up(all.into_iter().flatten()));
        let mean = Self::mean(questions).unwrap_or_default();
        Self {
            needed,
            unused_usd,
            ..mean.map(|tokens| Tokens { once: 0.0, carried: tokens.carried * count })
        }
    }

    /// The same bill with every figure as a share of the total.
    pub fn shares(self) -> Self {
        let Tokens { once, carried } = self.total();
        self.map(|tokens| Tokens {
            once: tokens.once / once.max(1.0),
            carried: tokens.carried / carried.max(1.0),
        })
    }

    fn map(mut self, change: impl Fn(Tokens) -> Tokens) -> Self {
        for tokens in self.parts.iter_mut().chain(self.unused.values_mut()) {
            *tokens = change(*tokens);
        }
        self
    }

    pub fn total(&self) -> Tokens {
        self.parts.iter().copied().sum()
    }

    /// Every part in whole tokens, rounded so that the parts still add up to the total.
    pub fn whole(&self, count: fn(Tokens) -> f64) -> Vec<(BillPart, i64)> {
        let (mut sum, mut given) = (0.0, 0);
        let share = |part: &BillPart| {
            sum += count(self[*part]);
            let share = f64::round(sum) as i64 - given;
            given += share;
            (*part, share)
        };
        BillPart::VARIANTS.iter().map(share).collect()
    }

    fn charge(&mut self, part: BillPart, tokens: Tokens) {
        self[part] = self[part] + tokens;
    }
}

fn added_up(costs: impl Iterator<Item = (Field, f64)>) -> BTreeMap<Field, f64> {
    costs.into_grouping_map().sum().into_iter().collect()
}

/// Result tokens whose values never reach the answer: all of them, and those of data calls.
pub(super) fn pass_through(calls: &[DecodedCall], split: &Split) -> (u64, u64) {
    let (mut all, mut data) = (0.0, 0.0);
    for (call, stretches) in calls.iter().zip(&split.stretches) {
        let result = call.result.as_ref().filter(|_| call.kind != ResultKind::SubAgent);
        let Some(result) = result else { continue };
        let claimed: usize = stretches
            .iter()
            .filter(|stretch| stretch.part == BillPart::Answer)
            .map(|stretch| stretch.bytes.len())
            .sum();
        let passed =
            result.body_tokens as f64 * (1.0 - claimed as f64 / result.body.len().max(1) as f64);
        all += passed;
        if call.kind != ResultKind::Discovery {
            data += passed;
        }
    }
    (all.round() as u64, data.round() as u64)
}
