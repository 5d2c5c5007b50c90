//! Adds up results, tools and servers.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;
use jiff::Timestamp;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::field_rows::{FieldSum, field_rows};
use super::figures::{FieldInConversation, ResultRow, ServerRow, ToolRow};
use super::findings::{Findings, Problem};
use crate::conversation::{CallId, ToolName};
use crate::cost::amount::{Amount, most_expensive_first};
use crate::cost::charge::Charge;
use crate::cost::costs::ResultCharge;
use crate::cost::{Costs, Excerpt, Timeline, Waste};
use crate::field_use::Use;

/// The shape of a tool's results shows in the results of a few files.
const SAMPLE_FILES: usize = 32;

#[derive(Default)]
struct ToolSum {
    definition: Amount,
    files: Vec<PathBuf>,
    fields: FxHashMap<String, FieldSum>,
}

/// One server in one conversation.
#[derive(Clone, Copy, Default)]
struct Loaded {
    definitions: Amount,
    is_called: bool,
}

/// A fork goes on paying for a result that its parent got, so results are merged by their ids.
struct ResultSum {
    conversation: usize,
    turn: Option<u32>,
    time: Option<Timestamp>,
    tool: usize,
    tokens: Option<f64>,
    is_free: bool,
    /// Whether the call that asked for it is billed.
    is_selected: bool,
    charge: Charge,
    waste: Option<(Waste, usize)>,
    excerpt: Option<Box<Excerpt>>,
}

#[derive(Default)]
pub(super) struct ToolTally {
    tools: IndexMap<Arc<ToolName>, ToolSum>,
    servers: BTreeMap<String, BTreeMap<usize, Loaded>>,
    results: IndexMap<CallId, ResultSum, FxBuildHasher>,
}

impl ToolTally {
    pub(super) fn with_room(results: usize) -> Self {
        Self {
            results: IndexMap::with_capacity_and_hasher(results, FxBuildHasher),
            ..Self::default()
        }
    }

    pub(super) fn add(
        &mut self,
        timeline: &Timeline,
        file: &Path,
        conversation: usize,
        costs: &Costs,
    ) {
        // A call that is lost may have gone to any server.
        let has_lost_call = timeline.results.iter().any(|result| result.caller.is_none());
        let mut load = |server: &String, definitions, is_called| {
            let loaded =
                self.servers.entry(server.clone()).or_default().entry(conversation).or_default();
            loaded.definitions += definitions;
            loaded.is_called |= is_called || has_lost_call;
        };
        timeline.origin.servers.iter().for_each(|server| load(server, Amount::default(), false));
        timeline
            .servers
            .iter()
            .zip(&costs.instructions)
            .for_each(|(server, cost)| load(server, *cost, false));
        let tools = itertools::izip!(&timeline.tools, &costs.definitions, timeline.wanted_tools());
        let tools = tools.map(|(tool, cost, is_wanted)| {
            tool.server.iter().for_each(|server| load(server, *cost, is_wanted));
            let known = self.tools.get_index_of(tool);
            let place = known.unwrap_or_else(|| {
                self.tools.insert_full(Arc::new(tool.clone()), ToolSum::default()).0
            });
            self.tools[place].definition += *cost;
            place
        });
        let tools: Vec<_> = tools.collect();

        let mut field_costs = vec![Amount::default(); timeline.fields.len()];
        for (result, &ResultCharge { charge, tokens }) in
            timeline.results.iter().zip(&costs.results)
        {
            let caller = result.caller.map(|caller| caller as usize);
            let is_selected =
                caller.map_or(charge.first.tokens > 0.0, |caller| costs.calls[caller].is_some());
            if !is_selected && charge.all.tokens == 0.0 {
                continue;
            }
            for (field, share) in &result.fields {
                field_costs[*field as usize] += charge.all.times((*share).into());
            }
            let mut sum = ResultSum {
                conversation,
                turn: result.caller.map(|caller| caller + 1),
                time: caller.and_then(|caller| timeline.calls[caller].time),
                tool: tools[result.tool as usize],
                tokens,
                is_free: result.is_free,
                is_selected,
                charge,
                waste: result.waste.map(|(waste, blamed)| (waste, tools[blamed as usize])),
                excerpt: result.excerpt.clone(),
            };
            if let Some(known) = self.results.get_mut(&result.id) {
                if is_selected {
                    std::mem::swap(known, &mut sum);
                }
                known.charge += sum.charge;
                known.tokens = known.tokens.or(sum.tokens);
            } else {
                self.results.insert(result.id, sum);
            }
        }
        for (field, cost) in timeline.fields.iter().zip(field_costs) {
            let tool = &mut self.tools[tools[field.tool as usize]];
            if field.path.is_empty() {
                tool.files.extend((tool.files.len() < SAMPLE_FILES).then(|| file.to_owned()));
                continue;
            }
            let here = FieldInConversation {
                conversation: conversation as u32,
                usd: cost.usd.unwrap_or(0.0) as f32,
                evidence: field.evidence,
                was_carried: cost.tokens > 0.0,
            };
            tool.fields.entry(field.path.to_string()).or_default().add(FieldSum {
                cost,
                evidence: field.evidence,
                has_values: field.has_values,
                is_evident: field.is_evident,
                conversations: vec![here],
                sample: field.sample.clone(),
            });
        }
    }

    /// What each server's definitions and instructions cost.
    pub(super) fn loaded(&self) -> impl Iterator<Item = (&str, Amount)> {
        let cost =
            |loaded: &BTreeMap<usize, Loaded>| loaded.values().map(|one| one.definitions).sum();
        self.servers.iter().map(move |(name, loaded)| (name.as_str(), cost(loaded)))
    }

    /// `places` gives each conversation's place in the finished bill.
    pub(super) fn finish(
        self,
        whole: Amount,
        places: &[usize],
        findings: &mut Findings,
    ) -> (Vec<ServerRow>, Vec<ToolRow>, Vec<ResultRow>) {
        let names: Vec<_> = self.tools.keys().cloned().collect();
        let mut used = vec![ResultTotals::default(); names.len()];
        let results = self.results.into_values().map(|mut result| {
            if result.is_free && result.charge.all.tokens == 0.0 {
                result.charge.all = whole.times(0.0);
            }
            used[result.tool].add(&result);
            result.note_waste(&names, findings);
            result.row(&names, places)
        });
        let mut results: Vec<_> = results.collect();
        results.sort_by_key(|result| {
            (result.conversation, result.turn.is_none(), result.time, result.turn)
        });

        let servers = self.servers.into_iter().map(|(name, loaded)| {
            let own =
                names.iter().zip(&used).filter(|(tool, _)| tool.server.as_ref() == Some(&name));
            let own: Vec<_> = own.map(|(_, used)| *used).collect();
            server_row(name, &loaded, &own, whole, findings)
        });
        let mut servers: Vec<_> = servers.collect();
        most_expensive_first(&mut servers, |server| server.cost_usd);
        let tools = self
            .tools
            .into_iter()
            .zip(used)
            .map(|((tool, sum), used)| tool_row(&tool, sum, used, whole, places, findings));
        let mut tools: Vec<_> = tools
            .filter(|row| {
                row.calls > 0 || row.tokens > 0 || row.cost_usd.or(row.definition_usd).is_some()
            })
            .collect();
        tools.sort_by(|a, b| b.tokens.cmp(&a.tokens).then_with(|| a.tool.cmp(&b.tool)));
        most_expensive_first(&mut tools, |tool| tool.definition_usd);
        most_expensive_first(&mut tools, |tool| tool.cost_usd);
        (servers, tools, results)
    }
}

impl ResultSum {
    fn note_waste(&self, names: &[Arc<ToolName>], findings: &mut Findings) {
        let Some((waste, blamed)) = self.waste else { return };
        let tool = ToolName::clone(&names[blamed]);
        let problem = match waste {
            Waste::Error => Problem::Errors { tool },
            Waste::Overflow | Waste::OverflowRead => Problem::Overflows { tool },
            Waste::Repeat => Problem::RepeatedCalls { tool },
        };
        findings.add(
            problem,
            usize::from(self.is_selected && waste != Waste::OverflowRead),
            self.charge.all,
        );
    }

    fn row(self, names: &[Arc<ToolName>], places: &[usize]) -> ResultRow {
        ResultRow {
            conversation: places[self.conversation],
            turn: self.turn,
            time: self.time,
            tool: names[self.tool].clone(),
            tokens: self.tokens.map(|tokens| tokens.round() as u64),
            times_carried: self
                .tokens
                .map(|tokens| (self.charge.all.tokens / tokens).round() as u32),
            cost_usd: self.charge.all.usd,
            carrying_usd: carrying(self.charge),
            waste: self.waste.map(|(waste, _)| waste),
            excerpt: self.excerpt,
        }
    }
}

/// One tool's results.
#[derive(Clone, Copy, Default)]
struct ResultTotals {
    calls: usize,
    errors: usize,
    tokens: Option<f64>,
    charge: Charge,
}

impl ResultTotals {
    fn add(&mut self, result: &ResultSum) {
        if result.is_selected {
            self.calls += 1;
            self.errors += usize::from(matches!(result.waste, Some((Waste::Error, _))));
            self.tokens = self.tokens.into_iter().chain(result.tokens).reduce(|a, b| a + b);
        }
        self.charge += result.charge;
    }
}

fn carrying(charge: Charge) -> Option<f64> {
    Some((charge.all.usd? - charge.first.usd.unwrap_or(0.0)).max(0.0))
}

fn tool_row(
    tool: &ToolName,
    sum: ToolSum,
    used: ResultTotals,
    whole: Amount,
    places: &[usize],
    findings: &mut Findings,
) -> ToolRow {
    let fields = field_rows(sum.fields, used.charge.all, places);
    let unused = fields.iter().filter(|field| field.evidence == Use::NotSeen);
    let paths = unused.clone().map(|field| field.path.clone()).collect();
    findings.add(
        Problem::UnusedFields { tool: tool.clone(), paths },
        unused
            .clone()
            .flat_map(|field| &field.by_conversation)
            .filter(|one| one.was_carried)
            .map(|one| one.conversation)
            .unique()
            .count(),
        unused.map(|field| Amount::dollars(field.cost_usd)).sum(),
    );
    ToolRow {
        tool: tool.clone(),
        calls: used.calls,
        errors: used.errors,
        cost_usd: used.charge.all.usd,
        share: used.charge.all.share_of(whole),
        carrying_usd: carrying(used.charge),
        result_tokens: used.tokens.map(|tokens| tokens.round() as u64),
        tokens: used.charge.all.whole_tokens(),
        definition_usd: sum.definition.usd,
        sample_files: sum.files,
        fields,
    }
}

fn server_row(
    name: String,
    loaded: &BTreeMap<usize, Loaded>,
    tools: &[ResultTotals],
    whole: Amount,
    findings: &mut Findings,
) -> ServerRow {
    let idle = loaded.values().filter(|loaded| !loaded.is_called);
    let idle_conversations = idle.clone().count();
    let problem = Problem::IdleServer { server: name.clone(), conversations: loaded.len() };
    findings.add(problem, idle_conversations, idle.map(|loaded| loaded.definitions).sum());
    let definitions: Amount = loaded.values().map(|loaded| loaded.definitions).sum();
    let results: Amount = tools.iter().map(|used| used.charge.all).sum();
    ServerRow {
        name,
        calls: tools.iter().map(|used| used.calls).sum(),
        cost_usd: (results + definitions).usd,
        share: (results + definitions).share_of(whole),
        tokens: (results + definitions).whole_tokens(),
        results_usd: results.usd,
        definitions_usd: definitions.usd,
        conversations: loaded.len(),
        idle_conversations,
    }
}
