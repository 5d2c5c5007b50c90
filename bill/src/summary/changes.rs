//! Finds the changes to an agent's settings that would have paid on its own conversations.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use jiff::Timestamp;

use super::figures::ServerRow;
use super::findings::{Finding, Problem};
use crate::conversation::ToolName;
use crate::cost::amount::Amount;
use crate::cost::{CacheLifetime, Costs, Saving, Scenario, Timeline};
use crate::sources::settings_of;
use crate::transcript::settings::{AgentSettings, Setting};

const LIFETIMES: [CacheLifetime; 2] = [CacheLifetime::FiveMinutes, CacheLifetime::OneHour];
/// Not every agent takes a smaller window.
const WINDOWS: [u64; 4] = [100_000, 150_000, 200_000, 400_000];
/// A longer list is not read before it is pasted.
const MOST_TOOLS: usize = 8;
/// A tool that has less of the idle tools' cost is not worth losing.
const LEAST_TOOL_SHARE: f64 = 0.02;

#[derive(Default)]
pub(super) struct Changes {
    agents: BTreeMap<&'static str, AgentSums>,
    /// In any conversation, since a setting also reaches those outside the period or the project.
    wanted: BTreeSet<ToolName>,
}

struct AgentSums {
    settings: &'static AgentSettings,
    lifetimes: [Saving; LIFETIMES.len()],
    /// The lifetime that the agent used last, and when.
    last_lifetime: Option<(Timestamp, CacheLifetime)>,
    windows: [Saving; WINDOWS.len()],
    /// The dollars of each tool's definition.
    tools: BTreeMap<ToolName, f64>,
    servers: BTreeSet<String>,
}

impl Changes {
    pub(super) fn note_use(&mut self, timeline: &Timeline) {
        for (tool, is_wanted) in timeline.tools.iter().zip(timeline.wanted_tools()) {
            if is_wanted && !self.wanted.contains(tool) {
                self.wanted.insert(tool.clone());
            }
        }
    }

    pub(super) fn add(&mut self, timeline: &Timeline, scenario: &Scenario, costs: &Costs) {
        let Some(settings) = settings_of(timeline.origin.source) else { return };
        let sums = self.agents.entry(settings.agent).or_insert_with(|| {
            let (lifetimes, windows, tools, servers) = Default::default();
            AgentSums { settings, lifetimes, last_lifetime: None, windows, tools, servers }
        });
        if settings.cache_lifetime.is_some() {
            sums.last_lifetime = sums.last_lifetime.max(timeline.last_cache_lifetime(costs));
            for (sum, lifetime) in sums.lifetimes.iter_mut().zip(LIFETIMES) {
                *sum += timeline.with_cache_lifetime(lifetime, scenario, costs);
            }
        }
        let largest = timeline.calls.iter().filter_map(|call| Some(call.usage?.prompt())).max();
        for (sum, window) in sums.windows.iter_mut().zip(WINDOWS) {
            let limit = window - settings.compaction_margin;
            if largest >= Some(limit) {
                *sum += timeline.with_compaction_at(limit, scenario, costs);
            }
        }
        for (tool, cost) in timeline.tools.iter().zip(&costs.definitions) {
            *sums.tools.entry(tool.clone()).or_default() += cost.usd.unwrap_or(0.0);
        }
        let named = timeline.tools.iter().filter_map(|tool| tool.server.as_ref());
        sums.servers.extend(named.chain(&timeline.origin.servers).dedup().cloned());
    }

    pub(super) fn finish(self, servers: &[ServerRow], whole: Amount) -> Vec<Finding> {
        let is_idle = |row: &&ServerRow| {
            row.idle_conversations == row.conversations
                && self.wanted.iter().all(|tool| tool.server.as_ref() != Some(&row.name))
        };
        let idle = servers.iter().filter(is_idle).collect_vec();
        let findings = self.agents.values().flat_map(|sums| {
            let all =
                [sums.cache_lifetime(), sums.compaction(), sums.idle_tools(&self.wanted, &idle)];
            let paying = all.into_iter().flatten().filter(|(_, saving, _)| saving.usd > 0.0);
            paying.chain(idle.iter().filter_map(|row| sums.idle_server(row))).map(
                |(problem, saving, setting)| {
                    let usd = (!saving.is_unknown).then_some(saving.usd);
                    Finding {
                        action_file: Some(sums.settings.file),
                        action_place: setting.place,
                        agent: Some(sums.settings.agent),
                        ..Finding::change(problem, saving.times, usd, setting.text, whole.usd)
                    }
                },
            )
        });
        findings.collect()
    }
}

/// A problem, what fixing it saves, and the setting that fixes it.
type Change = (Problem, Saving, Setting);

impl AgentSums {
    /// The lifetime that is already in use is never advised, whatever it would have saved earlier.
    fn cache_lifetime(&self) -> Option<Change> {
        let in_use = self.last_lifetime.map(|(_, lifetime)| lifetime);
        let all = LIFETIMES.into_iter().zip(self.lifetimes);
        let (lifetime, saving) = best(all.filter(|(lifetime, _)| Some(*lifetime) != in_use))?;
        Some((Problem::CacheLifetime { lifetime }, saving, self.settings.cache_lifetime?(lifetime)))
    }

    fn compaction(&self) -> Option<Change> {
        let (window, saving) = best(WINDOWS.into_iter().zip(self.windows))?;
        Some((Problem::LateCompaction { window }, saving, (self.settings.compaction)(window)))
    }

    /// Removing it cannot lose money, even where the size of its definitions is not recorded. Denying
    /// a server's tools may leave its instructions, so those are not counted.
    fn idle_server(&self, row: &ServerRow) -> Option<Change> {
        let own = self.tools.iter().filter(|(tool, _)| tool.server.as_ref() == Some(&row.name));
        let usd = own.map(|(_, usd)| usd).sum();
        let problem =
            Problem::IdleServer { server: row.name.clone(), conversations: row.conversations };
        let saving = Saving { usd, times: row.conversations, is_unknown: usd == 0.0 };
        Some((problem, saving, (self.settings.remove_server)(self.servers.get(&row.name)?)?))
    }

    /// The agent's own, and those of servers that are in use.
    fn idle_tools(
        &self,
        wanted: &BTreeSet<ToolName>,
        idle_servers: &[&ServerRow],
    ) -> Option<Change> {
        let can_go = |tool: &ToolName| match &tool.server {
            Some(server) => idle_servers.iter().all(|row| row.name != *server),
            None => !self.settings.essential_tools.contains(&tool.name.as_str()),
        };
        let idle = self.tools.iter().filter(|(tool, _)| !wanted.contains(tool) && can_go(tool));
        let least = idle.clone().map(|(_, usd)| usd).sum::<f64>() * LEAST_TOOL_SHARE;
        let largest = idle.filter(|(_, usd)| **usd > least).sorted_by(|a, b| b.1.total_cmp(a.1));
        let (tools, usd): (Vec<_>, Vec<f64>) =
            largest.take(MOST_TOOLS).map(|(tool, usd)| (tool.clone(), usd)).unzip();
        let saving = Saving { usd: usd.iter().sum(), times: tools.len(), is_unknown: false };
        let setting = self.settings.remove_tools?(&tools);
        Some((Problem::IdleTools { tools }, saving, setting))
    }
}

fn best<T>(choices: impl Iterator<Item = (T, Saving)>) -> Option<(T, Saving)> {
    let known = choices.filter(|(_, saving)| !saving.is_unknown);
    known.max_by(|a, b| a.1.usd.total_cmp(&b.1.usd))
}
