//! Rules that drop the fields which real conversations were never seen to use.

use std::sync::LazyLock;

use itertools::Itertools;
use rayon::prelude::*;
use toolcost_bill::cost::Part;
use toolcost_bill::field_use::Use;
use toolcost_bill::summary::{Bill, ConversationRow, FieldInConversation, FieldRow, ToolRow};
use toolcost_fields::trim::{Rule, Rules, is_always_kept, is_id, is_same_tool, is_within};
use toolcost_proxy::count_tool_tokens;
use toolcost_wrapper::policy::recovery_tool;

use super::trial::Trial;

/// A field with less of its tool's results saves less than it costs to name it in the notice.
const LEAST_SHARE: f64 = 0.002;
/// How many of a tool's most expensive fields are tried together. All of them are tried too.
const COUNTS_TRIED: [usize; 8] = [1, 2, 3, 5, 8, 15, 30, 60];
/// What each further field adds to the notice.
const NAME_TOKENS: f64 = 4.0;
/// Of the member that says what was withheld.
pub(crate) const NOTICE_TOKENS: f64 = 30.0;

/// The server to learn for is not clear. Each that could be has its cost, the most expensive first.
#[derive(Debug)]
pub struct NoServer(pub Vec<(String, Option<f64>)>);

pub struct FromBill<'a> {
    /// `None` where the transcripts name no server.
    pub server: Option<&'a str>,
    pub rules: Rules,
    /// The earlier rules with no new field, and without the fields that have since been seen used.
    pub corrected: Rules,
    pub dropped: Vec<DroppedField<'a>>,
    pub idle_tools: Vec<String>,
    /// Estimates, as dollars and as shares of the whole bill.
    pub saving: Option<(f64, f64)>,
    /// With each conversation trimmed by what the others show. `None` if there are no others.
    pub left_out_saving: Option<(f64, f64)>,
}

#[derive(Clone, Copy)]
pub struct DroppedField<'a> {
    pub tool: &'a ToolRow,
    pub field: &'a FieldRow,
    /// How much of it the wrapper would withhold, from 0 to 1.
    withheld_share: f64,
    /// Its dollars in all conversations.
    usd: f64,
    /// How many conversations never used it, and how many did or may have.
    unused_in: usize,
    maybe_used_in: usize,
}

impl DroppedField<'_> {
    fn in_conversation(&self, at: usize) -> Option<FieldInConversation> {
        let all = &self.field.by_conversation;
        all.binary_search_by_key(&at, |one| one.conversation as usize).ok().map(|found| all[found])
    }
}

fn is_unused(one: &FieldInConversation) -> bool {
    one.evidence == Some(Use::NotSeen)
}

fn may_be_used(one: &FieldInConversation) -> bool {
    one.evidence > Some(Use::NotSeen)
}

impl<'a> FromBill<'a> {
    /// The server that was named, or else the only one that was called.
    pub fn server_in(bill: &'a Bill, named: Option<&str>) -> Result<Option<&'a str>, NoServer> {
        let called = bill.servers.iter().filter(|row| row.calls > 0).collect_vec();
        let exact = called.iter().find(|row| Some(row.name.as_str()) == named);
        let respelled =
            || called.iter().find(|row| named.is_some_and(|name| is_same_tool(&row.name, name)));
        match (named, called.as_slice(), exact.or_else(respelled)) {
            (None, [], _) => Ok(None),
            (None, [row], _) | (Some(_), _, Some(row)) => Ok(Some(&row.name)),
            _ => Err(NoServer(called.iter().map(|row| (row.name.clone(), row.cost_usd)).collect())),
        }
    }

    /// Adds to the `earlier` rules, since conversations that they trimmed no longer show their fields.
    pub fn learn(bill: &'a Bill, server: Option<&'a str>, earlier: Rules) -> Self {
        let tools =
            bill.tools.iter().filter(|row| row.tool.server.as_deref() == server).collect_vec();
        let candidates = candidates(&tools, &Trial::read(&tools, server), &earlier);
        let fields = tools.iter().flat_map(|row| &row.fields);
        let users = fields
            .flat_map(|field| &field.by_conversation)
            .map(|one| one.conversation as usize)
            .unique()
            .collect_vec();
        let by_tool = tools.iter().map(|tool| {
            let own =
                candidates.iter().filter(|one| one.tool.tool == tool.tool).copied().collect_vec();
            let count = count_that_pays_most(bill, &own);
            (own, count)
        });
        let by_tool = by_tool.collect_vec();
        let chosen = |left_out| {
            by_tool.iter().flat_map(|(own, count)| choose(own, left_out, *count)).collect_vec()
        };
        let dropped = chosen(None)
            .into_iter()
            .sorted_by(|a, b| (b.usd * b.withheld_share).total_cmp(&(a.usd * a.withheld_share)))
            .collect_vec();
        let corrected = merged(earlier.clone(), &tools, &[]);
        let rules = merged(earlier, &tools, &dropped);
        let loaded = bill
            .servers
            .iter()
            .find(|row| Some(row.name.as_str()) == server)
            .map_or(users.len(), |row| row.conversations);
        let total = |rules_for: &dyn Fn(usize) -> Vec<DroppedField<'a>>| {
            let (saved, definition): (Vec<_>, Vec<_>) =
                users.iter().map(|at| saved_in(bill, *at, &rules_for(*at))).unzip();
            // The recovery tool is also defined where the server is idle.
            let usd = saved.iter().sum::<f64>()
                - definition.iter().sum::<f64>() * loaded as f64 / users.len().max(1) as f64;
            Some((usd, usd / bill.cost_usd?))
        };
        Self {
            server,
            rules,
            corrected,
            idle_tools: tools
                .iter()
                .filter(|row| server.is_some() && row.calls == 0)
                .map(|row| row.tool.name.clone())
                .collect(),
            saving: total(&|_| dropped.clone()),
            left_out_saving: total(&|at| chosen(Some(at))).filter(|_| users.len() > 1),
            dropped,
        }
    }

    /// What the rules should save on conversations like these: the lower of the two estimates.
    pub fn expected_usd(&self) -> Option<f64> {
        let (on_these, _) = self.saving?;
        Some(self.left_out_saving.map_or(on_these, |(on_others, _)| on_others.min(on_these)))
    }

    /// False if the new rules are known to lose money.
    pub fn pays(&self) -> bool {
        self.saving.is_none_or(|(usd, _)| usd > 0.0)
    }
}

/// The fields that are large and safe to drop, whether or not they were used.
fn candidates<'a>(tools: &[&'a ToolRow], trial: &Trial, earlier: &Rules) -> Vec<DroppedField<'a>> {
    // A rule that keeps or hides is a person's decision.
    let takes_more = |tool: &ToolRow| {
        earlier.tools.iter().all(|(name, rule)| {
            !is_same_tool(name, &tool.tool.name) || matches!(rule, Rule::Drop(_))
        })
    };
    let all = tools
        .iter()
        .filter(|tool| takes_more(tool))
        .flat_map(|tool| tool.fields.iter().map(move |field| (*tool, field)));
    let safe = all.filter(|(_, field)| {
        let name = field.path.rsplit('.').next().unwrap_or_default();
        field.share >= LEAST_SHARE
            && name != "*"
            && !is_id(name)
            && !field.path.split('.').any(is_always_kept)
    });
    let tried = safe.collect_vec().into_par_iter().map(|(tool, field)| DroppedField {
        tool,
        field,
        withheld_share: trial.withheld_share(&tool.tool, field),
        usd: field.by_conversation.iter().map(|one| f64::from(one.usd)).sum(),
        unused_in: field.by_conversation.iter().filter(|one| is_unused(one)).count(),
        maybe_used_in: field.by_conversation.iter().filter(|one| may_be_used(one)).count(),
    });
    tried.filter(|one| one.withheld_share * one.field.share >= LEAST_SHARE).collect()
}

/// How many of one tool's fields to drop: the count that saves most with each conversation trimmed by
/// what the others show. If that saves nothing whatever the count, none.
fn count_that_pays_most(bill: &Bill, candidates: &[DroppedField]) -> usize {
    let users = candidates
        .iter()
        .flat_map(|one| &one.field.by_conversation)
        .map(|one| one.conversation as usize)
        .unique()
        .collect_vec();
    let saving = |count: usize| -> f64 {
        let rules_for = |at: usize| choose(candidates, Some(at).filter(|_| users.len() > 1), count);
        users.iter().map(|at| saved_in(bill, *at, &rules_for(*at)).0).sum()
    };
    if bill.cost_usd.is_none() {
        return candidates.len();
    }
    let counts = COUNTS_TRIED
        .into_iter()
        .filter(|count| *count < candidates.len())
        .chain([candidates.len()]);
    let best = counts.map(|count| (count, saving(count))).filter(|(_, usd)| *usd > 0.0);
    best.rev().max_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(count, _)| count)
}

fn choose<'a>(
    candidates: &[DroppedField<'a>],
    left_out: Option<usize>,
    count: usize,
) -> Vec<DroppedField<'a>> {
    let unused = candidates.iter().filter_map(|one| {
        let own = left_out.and_then(|at| one.in_conversation(at));
        let others = |all: usize, is: fn(&FieldInConversation) -> bool| {
            all - own.iter().filter(|own| is(own)).count()
        };
        let is_unused =
            others(one.unused_in, is_unused) > 0 && others(one.maybe_used_in, may_be_used) == 0;
        let usd = (one.usd - own.map_or(0.0, |own| own.usd.into())) * one.withheld_share;
        is_unused.then_some((usd, *one))
    });
    unused.sorted_by(|a, b| b.0.total_cmp(&a.0)).take(count).map(|(_, one)| one).collect()
}

/// The earlier rules with the new fields, and without any dropped field that has been seen used.
fn merged(mut rules: Rules, tools: &[&ToolRow], dropped: &[DroppedField]) -> Rules {
    for tool in tools.iter().sorted_by_key(|row| &row.tool.name) {
        let known = rules.tools.keys().find(|name| is_same_tool(name, &tool.tool.name));
        let name = known.unwrap_or(&tool.tool.name).clone();
        let Rule::Drop(paths) = rules.tools.entry(name.clone()).or_insert(Rule::Drop(Vec::new()))
        else {
            continue;
        };
        let used = || tool.fields.iter().filter(|field| field.evidence == Use::Seen);
        paths.retain(|path| !used().any(|field| is_within(&field.path, path)));
        let own = dropped.iter().filter(|one| one.tool.tool == tool.tool);
        *paths = paths.iter().chain(own.map(|one| &one.field.path)).unique().cloned().collect();
        if paths.is_empty() {
            rules.tools.shift_remove(&name);
        }
    }
    rules
}

/// What the rules would save in one conversation, and what the recovery tool's definition would cost.
fn saved_in(bill: &Bill, at: usize, dropped: &[DroppedField]) -> (f64, f64) {
    let conversation = &bill.by_conversation[at];
    let is_needed = |one: &DroppedField| {
        one.in_conversation(at).is_some_and(|own| own.evidence == Some(Use::Seen))
    };
    let fields: f64 = dropped
        .iter()
        .filter(|one| !is_needed(one))
        .filter_map(|one| Some(f64::from(one.in_conversation(at)?.usd) * one.withheld_share))
        .sum();

    let start = bill.results.partition_point(|result| result.conversation < at);
    let results = bill.results[start..].iter().take_while(|result| result.conversation == at);
    let mut costs = 0.0;
    for result in results {
        let rules = || dropped.iter().filter(|one| one.tool.tool == *result.tool);
        if let Some((usd, tokens)) =
            result.cost_usd.zip(result.tokens).filter(|_| rules().next().is_some())
        {
            let notice = NOTICE_TOKENS + NAME_TOKENS * (rules().count() - 1) as f64;
            costs += usd * (notice / tokens.max(1) as f64).min(1.0);
        }
        // A field that is needed after all costs one more model call.
        if rules().any(is_needed) {
            costs += conversation.cost_usd.unwrap_or(0.0) / conversation.calls.max(1) as f64;
        }
    }
    (fields - costs, if dropped.is_empty() { 0.0 } else { definition_usd(conversation) })
}

/// At the conversation's mean price of a token that is not output.
fn definition_usd(conversation: &ConversationRow) -> f64 {
    let input = conversation.parts.rows().into_iter().filter(|part| part.name != Part::Output);
    let usd: f64 = input.clone().filter_map(|part| part.cost_usd).sum();
    let tokens: u64 = input.filter_map(|part| part.tokens).sum();
    static OWN_TOKENS: LazyLock<u64> = LazyLock::new(|| {
        let tool = recovery_tool();
        count_tool_tokens(&tool.name, &tool.description, &tool.input_schema)
    });
    usd / tokens.max(1) as f64 * (*OWN_TOKENS * conversation.calls as u64) as f64
}
