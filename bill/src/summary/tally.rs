//! Adds the timelines up into the bill.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use toolcost_proxy::Usage;

use super::changes::Changes;
use super::figures::{
    Bill, CallRow, ConversationParts, ConversationRow, Group, PartRow, Selection,
};
use super::findings::{Findings, Problem};
use super::left_out::LeftOut;
use super::opening;
use super::options::{Options, Project};
use super::tool_rows::ToolTally;
use crate::conversation::{Billing, Origin};
use crate::cost::amount::{Amount, most_expensive_first};
use crate::cost::costs::Parts;
use crate::cost::timeline_call::TimelineCall;
use crate::cost::{PricedCall, Timeline, Waste};
use crate::files::Skipped;
use crate::price::NoCost;

const FORMAT_VERSION: u32 = 1;

/// Some calls' usage and cost, taken from the calls themselves and not from the parts.
#[derive(Clone, Copy, Default)]
struct Spent {
    calls: usize,
    priced_calls: usize,
    usage: Usage,
    cost: Amount,
}

impl std::ops::AddAssign for Spent {
    fn add_assign(&mut self, other: Self) {
        *self = Self {
            calls: self.calls + other.calls,
            priced_calls: self.priced_calls + other.priced_calls,
            usage: self.usage + other.usage,
            cost: self.cost + other.cost,
        };
    }
}

/// What a day, a project or a model cost, in all and in each conversation.
#[derive(Default)]
struct GroupSum {
    all: Spent,
    conversations: BTreeMap<usize, Amount>,
}

impl GroupSum {
    fn add(&mut self, conversation: usize, spent: Spent) {
        self.all += spent;
        *self.conversations.entry(conversation).or_default() += spent.cost;
    }
}

type Groups<K> = BTreeMap<Option<K>, GroupSum>;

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
    /// The instruction files and the skills.
    in_system_prompt: [Amount; 2],
    findings: Findings,
    changes: Changes,
    left_out: LeftOut,
}

impl<'a> Tally<'a> {
    /// With room for all of these timelines, since a list that grows is held twice while it moves.
    pub(super) fn new(options: &'a Options<'a>, timelines: &[Timeline]) -> Self {
        let total = |count: fn(&Timeline) -> usize| timelines.iter().map(count).sum();
        Self {
            options,
            conversations: IndexMap::with_capacity(timelines.len()),
            days: Groups::new(),
            projects: Groups::new(),
            models: Groups::new(),
            calls: Vec::with_capacity(total(|timeline| timeline.calls.len())),
            tools: ToolTally::with_room(total(|timeline| timeline.results.len())),
            in_system_prompt: Default::default(),
            findings: Findings::default(),
            changes: Changes::default(),
            left_out: LeftOut::default(),
        }
    }

    pub(super) fn add(&mut self, timeline: &Timeline, file: &Path) {
        self.changes.note_use(timeline);
        let has_project = self.options.has_project(timeline.origin.project.as_deref());
        let is_billed =
            timeline.calls.iter().map(|call| self.select(call, has_project)).collect_vec();
        if !is_billed.contains(&true) {
            return;
        }
        let conversation = self.conversation_of(timeline, &file.to_string_lossy());
        let costs = timeline.price_some(&self.options.scenario, &is_billed);
        let mut spent = Spent::default();
        let mut is_followed = vec![false; timeline.calls.len()];
        timeline
            .calls
            .iter()
            .filter_map(|call| call.follows)
            .for_each(|at| is_followed[at as usize] = true);
        for (call, priced, turn) in itertools::izip!(&timeline.calls, &costs.calls, 1..) {
            let Some(priced) = priced else { continue };
            let own = self.add_call(call, priced, timeline, conversation);
            spent += own;
            self.calls.push(CallRow {
                conversation,
                turn: call.billing.is_one_call().then_some(turn),
                time: call.time,
                usage: call.usage.map(Into::into),
                cost_usd: own.cost.usd,
                rewrite: call.rewrite.map(|rewrite| rewrite.cause),
                is_sub_agent: call.is_sub_agent,
                starts_again: turn > 1 && call.follows.is_none() && is_followed[turn as usize - 1],
            });
        }
        self.projects.entry(timeline.origin.project.clone()).or_default().add(conversation, spent);
        let sum = &mut self.conversations[conversation];
        sum.spent += spent;
        add_parts(&mut sum.parts, costs.parts);
        self.in_system_prompt[0] += costs.instruction_files;
        self.in_system_prompt[1] += costs.skills;
        self.changes.add(timeline, &self.options.scenario, &costs);
        self.tools.add(timeline, file, conversation, &costs);
    }

    fn select(&mut self, call: &TimelineCall, has_project: bool) -> bool {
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

    fn conversation_of(&mut self, timeline: &Timeline, file: &str) -> usize {
        let id = timeline.origin.id.as_deref().filter(|id| !id.is_empty()).unwrap_or(file);
        let entry = self.conversations.entry(id.to_owned());
        let place = entry.index();
        let sum = entry.or_insert_with(|| ConversationSum {
            origin: timeline.origin.clone(),
            file: file.to_owned(),
            is_modelled: timeline.is_modelled,
            started_at: None,
            spent: Spent::default(),
            parts: Parts::default(),
        });
        // The main agent's file is the one that starts first.
        let start = timeline.calls.iter().filter_map(|call| call.time).min();
        if start.is_some_and(|start| sum.started_at.is_none_or(|known| start < known)) {
            (sum.started_at, sum.origin, sum.file) =
                (start, timeline.origin.clone(), file.to_owned());
        }
        place
    }

    fn add_call(
        &mut self,
        call: &TimelineCall,
        priced: &Result<PricedCall, NoCost>,
        timeline: &Timeline,
        conversation: usize,
    ) -> Spent {
        let (usage, known) = (call.usage.unwrap_or_default(), priced.as_ref().ok());
        let (cost, rates) =
            (Amount::dollars(known.map(|call| call.usd)), known.map(|call| &call.rates));
        let calls = usize::from(call.billing.is_counted());
        let spent = Spent { calls, priced_calls: known.map_or(0, |_| calls), usage, cost };
        self.days.entry(self.options.period.day(call.time)).or_default().add(conversation, spent);
        self.add_to_models(call, conversation, spent);

        if let Err(cause) = priced {
            self.left_out.add_unpriced(call.model.label.as_deref(), cause);
        }
        if let Some(tokens @ 1..) = call.missing_output {
            let missing = Amount::dollars(rates.map(|rates| rates.output * f64::from(tokens)));
            self.left_out.calls_with_stub_output += 1;
            self.left_out.missing_output_usd =
                (Amount::dollars(self.left_out.missing_output_usd) + missing).usd;
        }
        if let Some(rewrite) = call.rewrite {
            self.findings.add(
                Problem::CacheRewrites { cause: rewrite.cause },
                1,
                Amount::dollars(rates.map(|rates| rewrite.extra_usd(rates))),
            );
        }
        let failed = call.retried.and_then(|at| timeline.results[at as usize].waste);
        if let Some((Waste::Error, tool)) = failed {
            // What the retry adds is a read of everything before it. The error is charged apart.
            let earlier = rates.map(|rates| {
                rates.read * usage.cache_read.unwrap_or(0) as f64
                    + rates.output * usage.output as f64
            });
            self.findings.add(
                Problem::Errors { tool: timeline.tools[tool as usize].clone() },
                0,
                Amount::dollars(earlier),
            );
        }
        spent
    }

    /// What another model did for the call, as an advisor does, stands under that model.
    fn add_to_models(&mut self, call: &TimelineCall, conversation: usize, mut spent: Spent) {
        let has_own_prices = spent.cost.usd.is_some() && call.extras.stated_usd.is_none();
        for step in call.extras.steps.iter().filter(|step| has_own_prices && step.model.is_some()) {
            let usd = self.options.scenario.step_cost(&call.metered(), step);
            let cost = Amount::dollars(usd.ok());
            spent.cost += cost.times(-1.0);
            let model = self.models.entry(step.model.as_deref().map(Arc::from)).or_default();
            model.add(conversation, Spent { cost, ..Spent::default() });
        }
        self.models.entry(call.model.label.clone()).or_default().add(conversation, spent);
    }

    pub(super) fn finish(mut self, files: usize, mut skipped: Vec<Skipped>) -> Bill {
        let (mut total, mut parts) = (Spent::default(), Parts::default());
        for sum in self.conversations.values() {
            total += sum.spent;
            add_parts(&mut parts, sum.parts);
        }
        let whole = total.cost;
        let modelled = self.conversations.values().filter(|sum| sum.is_modelled);
        let modelled: Amount = modelled.map(|sum| sum.spent.cost).sum();

        let priced = self.conversations.values().filter(|sum| sum.spent.cost.usd.is_some()).count();
        let cost_per = |count: usize| whole.usd.filter(|_| count > 0).map(|usd| usd / count as f64);
        let opening = opening::rows(&parts, self.in_system_prompt, self.tools.loaded(), whole);

        let mut order = (0..self.conversations.len()).collect_vec();
        most_expensive_first(&mut order, |at| self.conversations[*at].spent.cost.usd);
        let mut places = vec![0; order.len()];
        order.iter().enumerate().for_each(|(place, at)| places[*at] = place);
        let (servers, tools, results) = self.tools.finish(whole, &places, &mut self.findings);
        let tool_calls = results.iter().counts_by(|result| result.conversation);
        let rows = order.iter().enumerate().map(|(place, at)| {
            self.conversations[*at].take_row(tool_calls.get(&place).copied().unwrap_or(0), whole)
        });
        let [mut projects, mut models] =
            [groups(self.projects, whole, &places), groups(self.models, whole, &places)];
        most_expensive_first(&mut projects, |group| group.cost_usd);
        most_expensive_first(&mut models, |group| group.cost_usd);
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
            cost_per_call_usd: cost_per(total.priced_calls),
            cost_per_conversation_usd: cost_per(priced),
            modelled_cost_usd: modelled.usd,
            prices_as_of: self.options.scenario.prices.as_of,
            selection: Selection {
                since,
                before,
                time_zone: period.zone_name(),
                projects: chosen.iter().map(Project::shown).collect(),
            },
            repriced_as: self.options.scenario.model.map(str::to_owned),
            has_excerpts: self.options.has_excerpts,
            usage: total.usage.into(),
            parts: PartRow::all(&parts),
            opening,
            days: groups(self.days, whole, &places),
            projects,
            models,
            findings: self.findings.finish(whole, self.changes.finish(&servers, whole)),
            servers,
            tools,
            previous: None,
            by_conversation: rows.collect(),
            left_out: self.left_out,
            served: None,
            skipped,
            results,
            model_calls: self.calls,
        }
    }
}

fn add_parts(all: &mut Parts, more: Parts) {
    all.iter_mut().zip(more).for_each(|(all, more)| *all += more);
}

impl ConversationSum {
    fn take_row(&mut self, tool_calls: usize, whole: Amount) -> ConversationRow {
        ConversationRow {
            id: self.origin.id.take().unwrap_or_default(),
            source: self.origin.source,
            file: std::mem::take(&mut self.file),
            project: self.origin.project.take(),
            started_at: self.started_at,
            is_modelled: self.is_modelled,
            calls: self.spent.calls,
            tool_calls,
            cost_usd: self.spent.cost.usd,
            share: self.spent.cost.share_of(whole),
            usage: self.spent.usage.into(),
            parts: ConversationParts(self.parts),
        }
    }
}

fn groups<K: ToString>(groups: Groups<K>, whole: Amount, places: &[usize]) -> Vec<Group> {
    let group = |(name, GroupSum { all, conversations }): (Option<K>, GroupSum)| {
        let mut conversations =
            conversations.iter().map(|(at, cost)| (places[*at], cost.usd)).collect_vec();
        most_expensive_first(&mut conversations, |(_, usd)| *usd);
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
