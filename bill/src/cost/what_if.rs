//! What a timeline's calls would have cost with one of the agent's settings changed. Each replay
//! works out the usage that every call would have had, and prices that under the same scenario.

use jiff::Timestamp;
use toolcost_proxy::Usage;

use super::cache_lifetime::CacheLifetime;
use super::costs::Costs;
use super::metered::MeteredCall;
use super::rewrite::RewriteCause;
use super::scenario::Scenario;
use super::timeline::Timeline;
use super::timeline_call::TimelineCall;

/// What one compaction is charged. No transcript shows these for a compaction that did not happen,
/// so they are assumptions: the summary's length, and what the model reads again afterwards.
const SUMMARY_TOKENS: u64 = 5_000;
const READ_AGAIN_TOKENS: u64 = 15_000;
const READ_AGAIN_CALLS: u64 = 3;
const OUTPUT_OF_SUCH_A_CALL: u64 = 150;

/// The outcome of a replay.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Saving {
    /// Below zero for a loss.
    pub(crate) usd: f64,
    /// How often the change would have taken effect.
    pub(crate) times: usize,
    /// Whether some call cannot be priced after the change, so that `usd` says nothing.
    pub(crate) is_unknown: bool,
}

impl std::ops::AddAssign for Saving {
    fn add_assign(&mut self, other: Self) {
        self.usd += other.usd;
        self.times += other.times;
        self.is_unknown |= other.is_unknown;
    }
}

impl Saving {
    /// Notes that a call which cost `billed` would have been these calls instead.
    fn replace(&mut self, scenario: &Scenario, call: &TimelineCall, billed: f64, usages: &[Usage]) {
        let calls = usages.iter().map(|usage| MeteredCall { usage: Ok(*usage), ..call.metered() });
        let usd: Result<f64, _> =
            scenario.price(calls).into_iter().map(|call| call.map(|call| call.usd)).sum();
        self.usd += billed - usd.as_ref().unwrap_or(&billed);
        self.is_unknown |= usd.is_err();
    }
}

fn billed_usd(costs: &Costs, at: usize) -> Option<f64> {
    Some(costs.calls[at].as_ref()?.as_ref().ok()?.usd)
}

impl Timeline {
    /// The lifetime of the main agent's last billed write to the cache, and its time.
    pub(crate) fn last_cache_lifetime(&self, costs: &Costs) -> Option<(Timestamp, CacheLifetime)> {
        self.calls.iter().enumerate().rev().find_map(|(at, call)| {
            let usage = call.usage.filter(|usage| usage.cache_write > Some(0))?;
            billed_usd(costs, at).filter(|_| !call.is_sub_agent && call.billing.is_one_call())?;
            Some((call.time?, CacheLifetime::used_by(&usage)))
        })
    }

    /// With another lifetime for the main agent's cache. `costs` is what was billed.
    ///
    /// A longer lifetime turns a miss after a pause within it into a read, and raises the price of
    /// every write. A shorter lifetime loses every read that came after a longer pause, or after a
    /// pause of unknown length.
    pub(crate) fn with_cache_lifetime(
        &self,
        lifetime: CacheLifetime,
        scenario: &Scenario,
        costs: &Costs,
    ) -> Saving {
        let main = || {
            self.calls
                .iter()
                .enumerate()
                .filter(|(_, call)| !call.is_sub_agent && call.billing.is_one_call())
        };
        let (mut saving, mut in_use) = (Saving::default(), CacheLifetime::FiveMinutes);
        for (at, call) in main() {
            let earlier = call.follows.and_then(|earlier| self.calls[earlier as usize].time);
            let pause = call.time.zip(earlier).map(|(now, then)| now.duration_since(then));
            let Some(mut usage) = call.usage else { continue };
            let (read, written) = (usage.cache_read.unwrap_or(0), usage.cache_write.unwrap_or(0));
            if written > 0 {
                in_use = CacheLifetime::used_by(&usage);
            }
            let Some(billed) = billed_usd(costs, at).filter(|_| in_use != lifetime) else {
                continue;
            };
            let is_alive = pause.is_some_and(|pause| pause <= lifetime.duration());
            let missed = call.rewrite.filter(|rewrite| rewrite.cause == RewriteCause::Pause);
            let now_read = match lifetime {
                CacheLifetime::OneHour if is_alive => {
                    read + missed.map_or(0, |missed| missed.written)
                }
                CacheLifetime::FiveMinutes if !is_alive => 0,
                _ => read,
            };
            (usage.cache_read, usage.cache_write) =
                (Some(now_read), Some(read + written - now_read));
            saving.times += 1;
            saving.replace(scenario, call, billed, &[lifetime.applied_to(usage)]);
        }
        saving
    }

    /// With compaction whenever a call's input would reach `limit`, and the same work otherwise.
    pub(crate) fn with_compaction_at(
        &self,
        limit: u64,
        scenario: &Scenario,
        costs: &Costs,
    ) -> Saving {
        let mut saving = Saving::default();
        // For each call: the size of its conversation's first call, and the tokens compacted away.
        let mut states = Vec::<(u64, u64)>::with_capacity(self.calls.len());
        for (at, call) in self.calls.iter().enumerate() {
            let usage = call.usage.filter(|_| call.billing.is_one_call());
            let earlier = call.follows.map(|earlier| states[earlier as usize]);
            let (Some(usage), Some((opening @ 1.., gone))) = (usage, earlier) else {
                let size = usage.map(|usage| usage.prompt());
                states.push(size.map(|size| (size, 0)).or(earlier).unwrap_or_default());
                continue;
            };
            let afresh = opening.saturating_add(SUMMARY_TOKENS + READ_AGAIN_TOKENS);
            let mut gone = gone.min(usage.prompt().saturating_sub(afresh));
            let mut usages = vec![without_oldest(usage, opening, gone)];
            // A compaction that is not charged must save nothing.
            if usages[0].prompt() >= limit && billed_usd(costs, at).is_some() {
                usages = compaction(usages[0], opening);
                gone = usage.prompt().saturating_sub(afresh);
            }
            states.push((opening, gone));
            if let Some(billed) = billed_usd(costs, at).filter(|_| usages != [usage]) {
                saving.times += usize::from(usages.len() > 1);
                saving.replace(scenario, call, billed, &usages);
            }
        }
        saving
    }
}

/// The usage without the `gone` tokens that follow its first `kept`. Reads from the cache are the
/// oldest part of the input, then come writes, then fresh input.
fn without_oldest(usage: Usage, kept: u64, gone: u64) -> Usage {
    let mut start = 0_u64;
    let mut shorten = |tokens: u64| {
        let end = start.saturating_add(tokens);
        let overlap = end.min(kept.saturating_add(gone)).saturating_sub(start.max(kept));
        start = end;
        tokens - overlap
    };
    let (cache_read, cache_write) =
        (usage.cache_read.map(&mut shorten), usage.cache_write.map(&mut shorten));
    let cache_write_1h = usage.cache_write_1h.min(cache_write);
    Usage { input: shorten(usage.input), cache_read, cache_write, cache_write_1h, ..usage }
}

/// The calls in place of one that is too large: a summary of it, the reading again, and itself.
fn compaction(large: Usage, opening: u64) -> Vec<Usage> {
    let uses_cache = large.prompt() > large.input;
    let writes = large.cache_write.unwrap_or(0) > 0;
    let call = |old: u64, new: u64, output| {
        let (read, written) = (if uses_cache { old } else { 0 }, if writes { new } else { 0 });
        let input = old.saturating_add(new) - read - written;
        let usage = Usage {
            input,
            output,
            cache_read: Some(read),
            cache_write: Some(written),
            ..Usage::default()
        };
        CacheLifetime::used_by(&large).applied_to(usage)
    };
    let each = READ_AGAIN_TOKENS / READ_AGAIN_CALLS;
    let mut calls = vec![
        Usage { output: SUMMARY_TOKENS, ..large },
        call(opening, SUMMARY_TOKENS, OUTPUT_OF_SUCH_A_CALL),
    ];
    calls.extend((1..=READ_AGAIN_CALLS).map(|done| {
        let output = if done == READ_AGAIN_CALLS { large.output } else { OUTPUT_OF_SUCH_A_CALL };
        call(opening.saturating_add(SUMMARY_TOKENS + (done - 1) * each), each, output)
    }));
    calls
}
