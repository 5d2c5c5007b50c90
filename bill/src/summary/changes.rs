//! Finds the changes to an agent's settings that would have paid on its own conversations.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::figures::ServerRow;
use super::findings::{Finding, Problem};
use crate::conversation::ToolName;
use crate::cost::amount::Amount;
use crate::cost::{CacheLifetime, Costs, Saving, Scenario, Timeline};
use crate::sources::settings_of;
use crate::transcript::settings::AgentSettings;

const LIFETIMES: [CacheLifetime; 2] = [CacheLifetime::FiveMinutes, CacheLifetime::OneHour];
/// Claude Code takes no smaller window.
const WINDOWS: [u64; 4] = [100_000, 150_000, 200_000, 400_000];
/// A longer list is not read before it is pasted.
const MOST_TOOLS: usize = 8;
/// A tool that has less of the idle tools' cost is not worth losing.
const LEAST_TOOL_SHARE: f64 = 0.02;

#[derive(Default)]
pub(super) struct Changes(BTreeMap<&'static str, AgentSums>);

struct AgentSums {
    settings: &'static AgentSettings,
    lifetimes: [Saving; LIFETIMES.len()],
    windows: [Saving; WINDOWS.len()],
    tools: BTreeMap<ToolName, Definition>,
}

#[derive(Default)]
struct Definition {
    usd: f64,
    is_wanted: bool,
}

impl Changes {
    pub(super) fn add(&mut self, timeline: &Timeline, scenario: &Scenario, costs: &Costs) {
        let Some(settings) = settings_of(timeline.origin.source) else { return };
        let sums = self.0.entry(settings.agent).or_insert_with(|| {
            let (lifetimes, windows, tools) = Default::default();
            AgentSums { settings, lifetimes, windows, tools }
        });
        if settings.cache_lifetime.is_some() {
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
        for (tool, cost, is_wanted) in
            itertools::izip!(&timeline.tools, &costs.definitions, timeline.wanted_tools())
        {
            let known = sums.tools.entry(tool.clone()).or_default();
            known.usd += cost.usd.unwrap_or(0.0);
            known.is_wanted |= is_wanted;
        }
    }

    pub(super) fn finish(self, servers: &[ServerRow], whole: Amount) -> Vec<Finding> {
        let findings = self.0.into_values().flat_map(|sums| {
            let all = [sums.cache_lifetime(), sums.compaction(), sums.idle_tools(servers)];
            let all = all.into_iter().flatten().chain(sums.idle_servers(servers));
            let paying = all.filter(|(_, saving, _)| saving.usd > 0.0 && !saving.is_unknown);
            let findings = paying.map(|(problem, saving, action)| Finding {
                action_file: Some(sums.settings.file),
                agent: Some(sums.settings.agent),
                ..Finding::change(problem, saving.times, saving.usd, action, whole.usd)
            });
            findings.collect_vec()
        });
        findings.collect()
    }
}

/// With the setting that makes it.
type Change = (Problem, Saving, String);

impl AgentSums {
    fn cache_lifetime(&self) -> Option<Change> {
        let (lifetime, saving) = best(LIFETIMES, &self.lifetimes)?;
        Some((Problem::CacheLifetime { lifetime }, saving, self.settings.cache_lifetime?(lifetime)))
    }

    fn compaction(&self) -> Option<Change> {
        let (window, saving) = best(WINDOWS, &self.windows)?;
        Some((Problem::LateCompaction { window }, saving, (self.settings.compaction)(window)))
    }

    /// Those that no conversation called. Denying a server's tools leaves its instructions.
    fn idle_servers(&self, servers: &[ServerRow]) -> impl Iterator<Item = Change> {
        servers.iter().filter(|row| is_idle(row)).filter_map(|row| {
            let own = self.tools.iter().filter(|(tool, _)| tool.server.as_ref() == Some(&row.name));
            let usd = own.map(|(_, definition)| definition.usd).sum();
            let problem =
                Problem::IdleServer { server: row.name.clone(), conversations: row.conversations };
            let saving = Saving { usd, times: row.conversations, is_unknown: false };
            Some((problem, saving, (self.settings.remove_server)(&row.name)?))
        })
    }

    /// The agent's own, and those of servers that are in use.
    fn idle_tools(&self, servers: &[ServerRow]) -> Option<Change> {
        let can_go = |tool: &ToolName| match &tool.server {
            Some(server) => servers.iter().any(|row| row.name == *server && !is_idle(row)),
            None => !self.settings.essential_tools.contains(&tool.name.as_str()),
        };
        let idle = self.tools.iter().filter(|(tool, own)| !own.is_wanted && can_go(tool));
        let least = idle.clone().map(|(_, own)| own.usd).sum::<f64>() * LEAST_TOOL_SHARE;
        let largest =
            idle.filter(|(_, own)| own.usd > least).sorted_by(|a, b| b.1.usd.total_cmp(&a.1.usd));
        let (tools, usd): (Vec<_>, Vec<_>) =
            largest.take(MOST_TOOLS).map(|(tool, own)| (tool.clone(), own.usd)).unzip();
        let saving = Saving { usd: usd.iter().sum(), times: tools.len(), is_unknown: false };
        let action = self.settings.remove_tools?(&tools);
        Some((Problem::IdleTools { tools }, saving, action))
    }
}

fn is_idle(server: &ServerRow) -> bool {
    server.idle_conversations == server.conversations
}

fn best<T, const N: usize>(choices: [T; N], savings: &[Saving; N]) -> Option<(T, Saving)> {
    let known = choices.into_iter().zip(*savings).filter(|(_, saving)| !saving.is_unknown);
    known.max_by(|a, b| a.1.usd.total_cmp(&b.1.usd))
}
