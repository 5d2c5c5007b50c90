//! Which cell of a panel is cheapest, and what qualifies that.

use itertools::Itertools;

use super::comparison::Study;
use super::panel::{Contest, Panel, is_too_close};
use super::runs::Runs;
use super::standing::Standing;
use super::stats::Estimate;
use crate::metrics::Metric;
use crate::record::UsageSource;

pub enum Verdict<'a> {
    NoAnswers,
    /// Only this cell was run.
    OneCell(&'a str),
    NoSharedTask,
    /// No cell got every run right within the context window.
    NoneAlwaysRight,
    Ranked(Box<Ranking<'a>>),
}

pub struct Ranking<'a> {
    /// Over the shared tasks.
    pub cheapest: Cheapest<'a>,
    /// For each way of caching under which another cell is the cheapest, the winner against it.
    pub reversals: Vec<Reversal<'a>>,
    /// The cells that look cheaper than the winner, but failed or overflowed.
    pub passed_over: Vec<(Standing<'a>, PassedOver)>,
    /// The more expensive cells that failed or overflowed, where the verdict would mislead without them: the
    /// baseline, those too close to the winner to call, and all if the winner had no other rival.
    pub ruled_out: Vec<(Standing<'a>, PassedOver)>,
    /// Whether every other cell failed or overflowed.
    pub is_unopposed: bool,
    /// What the winner is held against: the baseline, or if that is among the leaders,
    /// the first cell that is clearly behind.
    pub against: Option<&'a str>,
    /// The tasks that the winner cannot answer. The shared tasks favour a cell built for them.
    pub beyond_winner: Vec<&'a str>,
    /// Among the cells that answer every task.
    pub cheapest_on_all_tasks: Option<Cheapest<'a>>,
    /// For each way of caching under which another of those cells is cheaper than that one.
    pub reversals_on_all_tasks: Vec<Reversal<'a>>,
    pub families: Option<Families<'a>>,
    /// Whether a real model's runs never varied, so that no ratio has an interval.
    pub lacks_intervals: bool,
}

/// Why a cell that looks cheaper is not the winner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PassedOver {
    SomeRunsFailed,
    Overflows,
}

impl PassedOver {
    fn of(standing: &Standing) -> Self {
        if standing.has_failure() { Self::SomeRunsFailed } else { Self::Overflows }
    }
}

pub struct Cheapest<'a> {
    pub contest: Contest<'a>,
    /// The baseline and the winner's ratio to it, unless the baseline is among the leaders.
    pub against_baseline: Option<(&'a str, Estimate)>,
}

/// A comparison of two cells that comes out differently under another way of caching.
pub struct Reversal<'a> {
    pub caching: OtherCaching,
    pub cell: &'a str,
    pub against: &'a str,
    pub ratio: f64,
}

#[derive(Clone, Copy)]
pub enum OtherCaching {
    Cold,
    Warm,
    Uncached,
}

/// The first two families that the suite lists, each by its best cell.
pub struct Families<'a> {
    pub names: [&'a str; 2],
    pub cells: [&'a str; 2],
    /// The first cell's over the second's.
    pub ratio: Estimate,
    pub lead: Lead,
    /// How many tasks both cells got right, and on how many of them the first is cheaper.
    pub tasks: usize,
    pub first_wins: usize,
    pub reversals: Vec<Reversal<'a>>,
    /// The suite's other headline cells, each with its ratio to the second cell.
    pub others: Vec<(&'a str, Estimate)>,
}

/// Which of two is cheaper.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lead {
    First,
    Second,
    TooClose,
}

impl Lead {
    pub fn of(ratio: Estimate) -> Self {
        match ratio.value {
            _ if is_too_close(ratio) => Self::TooClose,
            ..1.0 => Self::First,
            _ => Self::Second,
        }
    }
}

impl<'a> Study<'a> {
    pub fn verdict(&self, panel: &Panel<'a>, standings: &[Standing<'a>]) -> Verdict<'a> {
        match panel.compared.as_slice() {
            [] => return Verdict::NoAnswers,
            [only] if panel.cells.len() == 1 => return Verdict::OneCell(only),
            _ if panel.shared.is_empty() => return Verdict::NoSharedTask,
            _ => {}
        }
        let Some(contest) = panel.overall(&panel.compared) else { return Verdict::NoneAlwaysRight };
        let winner = contest.winner;
        let ahead = standings.iter().take_while(|standing| standing.cell != winner);
        let beyond_winner =
            panel.tasks.iter().copied().filter(|task| panel.runs(winner, task).is_unable());
        let rivals = panel
            .compared
            .iter()
            .copied()
            .filter(|cell| *cell != winner && panel.is_always_right(cell))
            .collect_vec();
        let on_all_tasks = panel.contest(&panel.compared, &panel.tasks);
        let reversals_on_all_tasks = on_all_tasks.iter().flat_map(|best| {
            let is_able = |cell: &&str| panel.across(cell).all(Runs::can_win);
            let able = panel.compared.iter().copied().filter(is_able);
            let rivals = able.filter(|cell| *cell != best.winner).collect_vec();
            reversals(panel, best.winner, &rivals, &panel.tasks)
        });
        let reversals_on_all_tasks =
            reversals_on_all_tasks.filter(|found| found.ratio > 1.0).collect();
        let has_interval =
            |standing: &Standing| standing.ratio.is_some_and(|ratio| ratio.interval.is_some());
        let behind = standings.iter().skip_while(|standing| standing.cell != winner).skip(1);
        let to_winner = |cell| panel.ratio(winner, cell, &panel.shared, panel.metric);
        let ruled_out = behind.filter(|standing| {
            let matters = || {
                rivals.is_empty()
                    || panel.baseline == Some(standing.cell)
                    || to_winner(standing.cell).is_some_and(is_too_close)
            };
            !panel.is_always_right(standing.cell) && matters()
        });
        let cheapest_of_all = cheapest(panel, contest, &panel.shared);
        let against = cheapest_of_all.against_baseline.or(cheapest_of_all.contest.next);
        let mut others = standings.iter().filter(|standing| standing.cell != winner);
        Verdict::Ranked(Box::new(Ranking {
            ruled_out: ruled_out
                .map(|standing| (standing.clone(), PassedOver::of(standing)))
                .collect(),
            is_unopposed: rivals.is_empty()
                && others.any(|other| !panel.is_always_right(other.cell)),
            against: against.map(|(cell, _)| cell),
            reversals: reversals(panel, winner, &rivals, &panel.shared),
            cheapest: cheapest_of_all,
            passed_over: ahead
                .filter(|standing| !panel.is_always_right(standing.cell))
                .map(|standing| (standing.clone(), PassedOver::of(standing)))
                .collect(),
            beyond_winner: beyond_winner.collect(),
            cheapest_on_all_tasks: on_all_tasks
                .map(|contest| cheapest(panel, contest, &panel.tasks)),
            reversals_on_all_tasks,
            families: self.compare_families(panel),
            lacks_intervals: panel.key.source == UsageSource::Provider
                && !standings.iter().any(has_interval),
        }))
    }

    /// The few cells of a headline, cheapest first. Those that its sentences name are chosen first,
    /// then those that the suite asks for, then the cheapest of the notable ones.
    pub fn shortlist(&self, panel: &Panel<'a>, standings: &[Standing<'a>]) -> Vec<Standing<'a>> {
        const ROOM: usize = 7;
        const FEW: usize = 5;
        let mut named = Vec::from_iter(panel.baseline);
        if let Some(sides) = self.protocols(panel) {
            named.extend(
                [sides.plain_rest, sides.graphql]
                    .into_iter()
                    .chain(sides.best_rest)
                    .chain(sides.lean_rest),
            );
        }
        if let Verdict::Ranked(ranking) = self.verdict(panel, standings) {
            let best = Some(&ranking.cheapest).into_iter().chain(&ranking.cheapest_on_all_tasks);
            named.extend(best.map(|cheapest| cheapest.contest.winner));
            named.extend(ranking.against);
            let out = ranking.passed_over.iter().chain(&ranking.ruled_out);
            named.extend(out.map(|(standing, _)| standing.cell));
        }
        let all = || standings.iter().map(|standing| standing.cell);
        let wanted = all().filter(|cell| self.outline.compare.headline.iter().any(|id| id == cell));
        let named = named.into_iter().chain(wanted).unique().collect_vec();
        // A cell that costs the same as one that is shown adds nothing, unless there is room for all.
        let cost = |cell: &str| panel.typical_metric(cell, panel.metric);
        let is_twin = |cell: &str| named.iter().any(|shown| cost(shown) == cost(cell));
        let rest = all().filter(|cell| standings.len() <= ROOM || !is_twin(cell));
        let most = if standings.len() <= ROOM { ROOM } else { FEW.max(named.len()) };
        let chosen = named.iter().copied().chain(rest).unique().take(most).collect_vec();
        standings.iter().filter(|standing| chosen.contains(&standing.cell)).cloned().collect()
    }

    fn compare_families(&self, panel: &Panel<'a>) -> Option<Families<'a>> {
        let families = self.families(panel);
        let best = families
            .iter()
            .take(2)
            .map(|(name, cells)| Some((*name, panel.overall(cells)?.winner)));
        let (Some((first_name, first)), Some((second_name, second))) = best.collect_tuple()? else {
            return None;
        };
        let cells = [first, second];
        // Two cells may share more tasks than all cells do.
        let answered = |task: &&str| cells.iter().all(|cell| panel.runs(cell, task).can_win());
        let tasks = panel.tasks.iter().copied().filter(answered).collect_vec();
        let against_second =
            |cell: &str, tasks: &[&str]| panel.ratio(cell, second, tasks, panel.metric);
        let ratio = against_second(first, &tasks)?;
        let by_task = tasks.iter().filter_map(|task| against_second(first, &[task]));
        let first_wins = by_task.filter(|ratio| ratio.value < 1.0).count();
        let others = self.outline.compare.headline.iter().map(String::as_str);
        let others = others.filter(|cell| !cells.contains(cell));
        Some(Families {
            names: [first_name, second_name],
            cells,
            ratio,
            lead: Lead::of(ratio),
            tasks: tasks.len(),
            first_wins,
            reversals: reversals(panel, first, &[second], &tasks),
            others: others.filter_map(|cell| Some((cell, against_second(cell, &tasks)?))).collect(),
        })
    }
}

fn cheapest<'a>(panel: &Panel<'a>, contest: Contest<'a>, tasks: &[&str]) -> Cheapest<'a> {
    let baseline =
        panel.baseline.filter(|baseline| contest.leaders().all(|cell| cell != *baseline));
    Cheapest {
        against_baseline: baseline.zip(panel.against_baseline(contest.winner, tasks)),
        contest,
    }
}

/// Caching can decide a close race, and so can a cache that other runs left warm.
fn reversals<'a>(
    panel: &Panel,
    cell: &'a str,
    rivals: &[&'a str],
    tasks: &[&str],
) -> Vec<Reversal<'a>> {
    let ratio = |against, cost: Metric| {
        let [above, below] =
            [cell, against].map(|cell| panel.typical(cell, tasks, |row| row.get(cost)));
        Some(above? / below?)
    };
    let lead = |value| Lead::of(Estimate { value, interval: None });
    let others = [
        (OtherCaching::Cold, Metric::CostColdUsd),
        (OtherCaching::Warm, Metric::CostWarmUsd),
        (OtherCaching::Uncached, Metric::CostUncachedUsd),
    ];
    let reversal = |(caching, cost)| {
        let ratios = rivals.iter().filter_map(|&against| Some((against, ratio(against, cost)?)));
        let (against, other) = ratios.max_by(|left, right| left.1.total_cmp(&right.1))?;
        let billed = lead(ratio(against, Metric::CostUsd)?);
        let is_reversed = match lead(other) {
            Lead::TooClose => false,
            // Among many rivals, a lead that merely grows reverses nothing.
            Lead::First if rivals.len() > 1 => false,
            lead => lead != billed,
        };
        is_reversed.then_some(Reversal { caching, cell, against, ratio: other })
    };
    others.into_iter().filter_map(reversal).collect()
}
