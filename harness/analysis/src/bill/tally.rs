//! Adds the threads up into the bill.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use toolcost_proxy::Usage;

use super::amount::{Amount, dearest_first};
use super::call::Call;
use super::charge::{Charge, Charges};
use super::context::Owner;
use super::figures::{Bill, CallRow, ConversationRow, Group, Part, PartRow, Parts, Selection};
use super::findings::{Findings, Problem};
use super::left_out::LeftOut;
use super::options::{Options, Project};
use super::thread::Thread;
use super::tool_rows::{Paid, ToolTally};
use super::waste::Waste;
use crate::conversation::{Billing, Origin};
use crate::transcript::Skipped;

const FORMAT_VERSION: u32 = 1;

/// Some calls' usage and cost, taken from the calls themselves and not from the parts.
#[derive(Clone, Copy, Default)]
struct Spent {
    calls: usize,
    usage: Usage,
    cost: Amount,
}

impl std::ops::AddAssign for Spent {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            calls: self.calls + other.calls,
            usage: self.usage + other.usage,
            cost: self.cost + other.cost,
        };
    }
}

/// For each name, what each conversation spent.
type Groups<K> = BTreeMap<Option<K>, BTreeMap<usize, Spent>>;

struct ConversationSum {
    origin: Origin,
    file: String,
    is_modelled: bool,
    started_at: Option<Timestamp>,
    spent: Spent,
    parts: Parts,
}

pub(super) struct Tally<'a> {
    options: &'a Options<'a>,
    /// By their ids, which join a sub-agent's file to its parent's.
    conversations: IndexMap<String, ConversationSum>,
    days: Groups<Date>,
    projects: Groups<String>,
    models: Groups<Arc<str>>,
    calls: Vec<CallRow>,
    tools: ToolTally,
    findings: Findings,
    left_out: LeftOut,
}

impl<'a> Tally<'a> {
    pub(super) fn new(options: &'a Options<'a>) -> Self {
        Self {
            options,
            conversations: IndexMap::new(),
            days: Groups::new(),
            projects: Groups::new(),
            models: Groups::new(),
            calls: Vec::new(),
            tools: ToolTally::default(),
            findings: Findings::default(),
            left_out: LeftOut::default(),
        }
    }

    pub(super) fn add(&mut self, thread: Thread) {
        let has_project = self.options.has_project(thread.origin.project.as_deref());
        let is_billed =
            thread.calls.iter().map(|call| self.select(call, has_project)).collect_vec();
        if !is_billed.contains(&true) {
            return;
        }
        let conversation = self.conversation_of(&thread);
        let mut charges = Charges::new(&thread.context);
        let mut spent = Spent::default();
        for (call, turn) in
            thread.calls.iter().zip(1..).filter(|(_, turn)| is_billed[*turn as usize - 1])
        {
            let own = self.add_call(call, &thread, conversation);
            spent += own;
            self.calls.push(CallRow {
                conversation,
                turn: call.billing.is_one_call().then_some(turn),
                time: call.time,
                usage: call.usage.map(Into::into),
                cost_usd: own.cost.usd,
                rewrite: call.rewrite.map(|rewrite| rewrite.cause),
            });
            if let Some(usage) = call.usage.filter(|_| call.billing.is_one_call()) {
                charges.add(call.held, &usage, call.rates.as_ref().ok());
            }
        }
        let project = self.projects.entry(thread.origin.project.clone()).or_default();
        *project.entry(conversation).or_default() += spent;
        self.conversations[conversation].spent += spent;
        let paid =
            share_out(&thread, charges.finish(), &mut self.conversations[conversation].parts);
        self.tools.add(thread, conversation, &is_billed, paid);
    }

    fn select(&mut self, call: &Call, has_project: bool) -> bool {
        let count = match self.options.period.holds(call.time) {
            _ if call.billing == Billing::Free => return false,
            Some(true) if has_project && !call.is_repeat => return true,
            Some(true) if has_project => &mut self.left_out.repeated_calls,
            _ if call.is_repeat => return false,
            None if has_project => &mut self.left_out.calls_with_no_time,
            _ => {
                let last = &mut self.left_out.last_day_not_selected;
                *last = self.options.period.day(call.time).max(*last);
                &mut self.left_out.calls_not_selected
            }
        };
        *count += usize::from(!matches!(call.billing, Billing::Remainder | Billing::Pass));
        false
    }

    fn conversation_of(&mut self, thread: &Thread) -> usize {
        let id = if thread.origin.id.is_empty() { &thread.file } else { &thread.origin.id };
        let entry = self.conversations.entry(id.clone());
        let place = entry.index();
        let sum = entry.or_insert_with(|| ConversationSum {
            origin: thread.origin.clone(),
            file: thread.file.clone(),
            is_modelled: thread.is_modelled,
            started_at: None,
            spent: Spent::default(),
            parts: Parts::default(),
        });
        // The main agent's file is the one that starts first.
        let start = thread.calls.iter().filter_map(|call| call.time).min();
        if start.is_some_and(|start| sum.started_at.is_none_or(|known| start < known)) {
            (sum.started_at, sum.origin, sum.file) =
                (start, thread.origin.clone(), thread.file.clone());
        }
        place
    }

    fn add_call(&mut self, call: &Call, thread: &Thread, conversation: usize) -> Spent {
        let (usage, rates) = (call.usage.unwrap_or_default(), call.rates.as_ref().ok());
        let cost = Amount::dollars(rates.map(|rates| rates.cost(&usage)));
        let spent = Spent { calls: usize::from(call.billing.is_counted()), usage, cost };
        let day = self.options.period.day(call.time);
        let model = Some(call.model.clone()).filter(|model| !model.is_empty());
        *self.days.entry(day).or_default().entry(conversation).or_default() += spent;
        *self.models.entry(model).or_default().entry(conversation).or_default() += spent;

        let parts = &mut self.conversations[conversation].parts;
        parts[Part::Output as usize] +=
            Amount { tokens: 1.0, usd: rates.map(|rates| rates.output) }.times(usage.output as f64);
        parts[Part::Unknown as usize] += if call.billing.is_one_call() {
            Amount::dollars(rates.map(|rates| rates.fees))
        } else {
            Amount {
                tokens: usage.prompt() as f64,
                usd: rates.map(|rates| rates.cost(&Usage { output: 0, ..usage })),
            }
        };

        if let Err(cause) = &call.rates {
            self.left_out.add_unpriced(&call.model, cause);
        }
        self.left_out.calls_with_stub_output += usize::from(call.billing == Billing::Stub);
        if let Some(rewrite) = call.rewrite {
            self.findings.add(
                Problem::CacheRewrites { cause: rewrite.cause },
                1,
                Amount::dollars(rewrite.extra_usd),
            );
        }
        let failed = call.retried.and_then(|at| thread.results[at as usize].waste);
        if let Some((Waste::Error, tool)) = failed {
            // What the retry adds is a read of everything before it. The error is charged apart.
            let earlier = rates.map(|rates| {
                rates.read * usage.cache_read.unwrap_or(0) as f64
                    + rates.output * usage.output as f64
            });
            self.findings.add(
                Problem::Errors { tool: thread.tools[tool as usize].clone() },
                0,
                Amount::dollars(earlier),
            );
        }
        spent
    }

    pub(super) fn finish(mut self, files: usize, mut skipped: Vec<Skipped>) -> Bill {
        let (mut total, mut parts) = (Spent::default(), Parts::default());
        for sum in self.conversations.values() {
            total += sum.spent;
            parts.iter_mut().zip(sum.parts).for_each(|(all, own)| *all += own);
        }
        let whole = total.cost;
        let modelled = self.conversations.values().filter(|sum| sum.is_modelled);
        let modelled: Amount = modelled.map(|sum| sum.spent.cost).sum();

        let mut sorted = self.conversations.into_values().enumerate().collect_vec();
        dearest_first(&mut sorted, |(_, sum)| sum.spent.cost.usd);
        let mut places = vec![0; sorted.len()];
        sorted.iter().enumerate().for_each(|(place, (at, _))| places[*at] = place);
        let (servers, tools, results) = self.tools.finish(whole, &places, &mut self.findings);
        let tool_calls = results.iter().counts_by(|result| result.conversation);
        let rows = sorted
            .into_iter()
            .enumerate()
            .map(|(place, (_, sum))| sum.row(tool_calls.get(&place).copied().unwrap_or(0), whole));
        let [mut projects, mut models] =
            [groups(self.projects, whole, &places), groups(self.models, whole, &places)];
        dearest_first(&mut projects, |group| group.cost_usd);
        dearest_first(&mut models, |group| group.cost_usd);
        skipped.sort();
        self.calls.iter_mut().for_each(|call| call.conversation = places[call.conversation]);
        self.calls.sort_by_key(|call| (call.conversation, call.turn.is_none(), call.time));
        let Options { period, projects: chosen, .. } = self.options;
        let [since, before] =
            [period.since, period.before].map(|time| Some(period.zone.to_datetime(time?)));
        Bill {
            version: FORMAT_VERSION,
            files,
            conversations: places.len(),
            calls: total.calls,
            cost_usd: whole.usd,
            modelled_cost_usd: modelled.usd,
            prices_as_of: self.options.pricing.prices.as_of,
            selection: Selection {
                since,
                before,
                projects: chosen.iter().map(Project::shown).collect(),
            },
            repriced_as: self.options.pricing.reprice_as.map(str::to_owned),
            has_excerpts: self.options.has_excerpts,
            usage: total.usage.into(),
            parts: PartRow::all(&parts),
            days: groups(self.days, whole, &places),
            projects,
            models,
            servers,
            tools,
            findings: self.findings.finish(whole),
            by_conversation: rows.collect(),
            left_out: self.left_out,
            served: None,
            skipped,
            results,
            model_calls: self.calls,
        }
    }
}

/// Gives each segment's charge to its part, and to its result, tool or server.
fn share_out(thread: &Thread, charges: Vec<Charge>, parts: &mut Parts) -> Paid {
    let mut paid = Paid {
        results: vec![Default::default(); thread.results.len()],
        definitions: vec![Amount::default(); thread.tools.len()],
        instructions: vec![Amount::default(); thread.servers.len()],
    };
    for (segment, charge) in thread.context.segments.iter().zip(charges) {
        let part = match segment.owner {
            Owner::System => Part::System,
            Owner::User => Part::User,
            Owner::Output | Owner::Thinking => Part::Output,
            Owner::Unknown | Owner::Surplus => Part::Unknown,
            Owner::Preamble => Part::Definitions,
            Owner::Definition(at) => {
                paid.definitions[at as usize] += charge.all;
                Part::Definitions
            }
            Owner::Instructions(at) => {
                paid.instructions[at as usize] += charge.all;
                Part::Definitions
            }
            Owner::Result(at) => {
                let (sum, size) = &mut paid.results[at as usize];
                sum.all += charge.all;
                sum.first += charge.first;
                size.get_or_insert(segment.tokens);
                Part::Results
            }
        };
        parts[part as usize] += charge.all;
    }
    paid
}

impl ConversationSum {
    fn row(self, tool_calls: usize, whole: Amount) -> ConversationRow {
        ConversationRow {
            id: self.origin.id,
            source: self.origin.source,
            file: self.file,
            project: self.origin.project,
            started_at: self.started_at,
            is_modelled: self.is_modelled,
            calls: self.spent.calls,
            tool_calls,
            cost_usd: self.spent.cost.usd,
            share: self.spent.cost.share_of(whole),
            usage: self.spent.usage.into(),
            parts: PartRow::all(&self.parts),
        }
    }
}

fn groups<K: ToString>(groups: Groups<K>, whole: Amount, places: &[usize]) -> Vec<Group> {
    let group = |(name, spent): (Option<K>, BTreeMap<usize, Spent>)| {
        let mut all = Spent::default();
        spent.values().for_each(|own| all += *own);
        let mut conversations =
            spent.iter().map(|(at, own)| (places[*at], own.cost.usd)).collect_vec();
        dearest_first(&mut conversations, |(_, usd)| *usd);
        Group {
            name: name.map(|name| name.to_string()),
            calls: all.calls,
            cost_usd: all.cost.usd,
            share: all.cost.share_of(whole),
            usage: all.usage.into(),
            conversations,
        }
    };
    groups.into_iter().map(group).collect()
}
