//! Which condition is cheapest, against what, why, and what limits that.

use itertools::Itertools;
use toolcost_analysis::grade::BillPart;
use toolcost_analysis::metrics::Unit;
use toolcost_analysis::study::{
    Estimate, Lead, OtherCaching, Panel, PassedOver, Ranking, Reversal, Standing, Study, Verdict,
};

use super::names::{Names, quoted};
use super::ranking;
use crate::number::{blank_or, capitalised, compared_with, difference, listed, percent, shortened};

/// One panel's verdict, as clauses with no full stop.
pub(super) struct Finding {
    answer: String,
    why: Option<String>,
    /// What a reader must know before taking the answer as it stands.
    pub(super) doubts: Vec<String>,
    /// Where the winner cannot answer every task, which condition can.
    beyond: Vec<String>,
}

impl Finding {
    pub(super) fn new<'a>(
        study: &Study<'a>,
        panel: &Panel<'a>,
        standings: &[Standing<'a>],
    ) -> Self {
        let only = |answer| Self { answer, why: None, doubts: Vec::new(), beyond: Vec::new() };
        if let Some(cause) = panel.breakdown() {
            let cause = shortened(cause.trim_end_matches('.'), 400);
            return only(format!("Nothing was measured: {cause}"));
        }
        only(match study.verdict(panel, standings) {
            Verdict::Ranked(ranking) => return Self::ranked(study, panel, &ranking),
            Verdict::NoAnswers => "No run gave an answer, so there is nothing to compare".into(),
            Verdict::OneCell(cell) => {
                format!("Only {} was run, so there is nothing to compare", panel.quoted(cell))
            }
            Verdict::NoSharedTask => {
                "No task was answered by every condition, so there is no overall ranking".into()
            }
            Verdict::NoneAlwaysRight => "No condition got every run right within the context \
                window, so none is named the cheapest"
                .into(),
        })
    }

    fn ranked(study: &Study, panel: &Panel, ranking: &Ranking) -> Self {
        const NO_INTERVALS: &str = "these runs show no spread, so there are no intervals, and more repetitions may reorder them";
        let leaders = ranking.cheapest.contest.leaders().collect_vec();
        let learned = |cell| learned_from_tasks(study, panel, cell);
        let mut doubts = cannot_win(panel, ranking);
        doubts.extend(ranking.reversals.iter().map(|found| reversal(panel, found)));
        doubts.extend(leaders.iter().copied().filter_map(learned));
        doubts.extend(other_model(panel));
        doubts.extend(ranking.lacks_intervals.then(|| NO_INTERVALS.to_owned()));

        let able = ranking.cheapest_on_all_tasks.iter().flat_map(|best| best.contest.leaders());
        let able = able.filter(|cell| !leaders.contains(cell));
        let beyond = beyond_winner(panel, ranking).into_iter().chain(able.filter_map(learned));
        Self {
            answer: answer(panel, ranking),
            why: why(panel, ranking),
            doubts,
            beyond: beyond.collect(),
        }
    }

    pub(super) fn sentences(&self) -> Vec<String> {
        let clauses = [&self.answer].into_iter().chain(&self.why).chain(&self.doubts);
        clauses.chain(&self.beyond).map(|clause| capitalised(clause) + ".").collect()
    }
}

/// `costs 55% less than “REST”`.
pub(super) fn costs(panel: &Panel, ratio: Estimate, against: &str) -> String {
    let unit = match panel.metric.unit() {
        Unit::Dollars => String::new(),
        _ => format!(", in {}", panel.metric.label()),
    };
    format!("costs {}{unit}", compared_with(ratio, &panel.quoted(against)))
}

fn answer(panel: &Panel, ranking: &Ranking) -> String {
    let contest = &ranking.cheapest.contest;
    let leaders = panel.listed(contest.leaders());
    let scope = match panel.shared.as_slice() {
        [only] if panel.is_of_conversations() => format!("over a conversation of {only}"),
        [only] => format!("on {}", quoted(&panel.task_name(only))),
        all if all.len() == panel.tasks.len() => format!("over the {} tasks", all.len()),
        some => format!("over the {} tasks that every condition answers", some.len()),
    };
    let (claim, subject) = match (ranking.is_unopposed, contest.tied.is_empty()) {
        (true, _) => (
            format!(
                "{leaders} is the only condition that got every run right within the context window"
            ),
            format!("{scope} it"),
        ),
        (false, true) => (format!("{leaders} is the cheapest {scope}"), "it".to_owned()),
        (false, false) => (
            format!("{leaders} are the cheapest {scope}, and too close to each other to call"),
            panel.quoted(contest.winner),
        ),
    };
    if let Some((baseline, ratio)) = ranking.cheapest.against_baseline {
        let tie =
            if Lead::of(ratio) == Lead::TooClose { ", which is too close to call" } else { "" };
        return format!("{claim}: {subject} {}{tie}", costs(panel, ratio, baseline));
    }
    // The baseline leads. The next is held against it, as it is in the table.
    let next = ranking.against.zip(panel.baseline).and_then(|(next, baseline)| {
        let ratio = panel.against_baseline(next, &panel.shared)?;
        Some(format!(": the next, {}, {}", panel.quoted(next), costs(panel, ratio, baseline)))
    });
    claim + &next.unwrap_or_default()
}

fn why(panel: &Panel, ranking: &Ranking) -> Option<String> {
    let is_ahead = |(_, ratio)| Lead::of(ratio) == Lead::First;
    let against =
        ranking.against.filter(|_| ranking.cheapest.against_baseline.is_none_or(is_ahead))?;
    let (part, share) = panel.largest_saving(ranking.cheapest.contest.winner, against)?;
    let part = match part {
        BillPart::Discovery => "looking up what the API offers".to_owned(),
        part => part.to_string(),
    };
    Some(format!(
        "the largest saving is on {part}: {} of the input tokens of a typical {} with {}",
        percent(share),
        panel.unit(),
        panel.quoted(against)
    ))
}

fn beyond_winner(panel: &Panel, ranking: &Ranking) -> Option<String> {
    let able = blank_or(ranking.cheapest_on_all_tasks.as_ref(), |best| {
        let leaders = panel.listed(best.contest.leaders());
        match best.contest.tied.len() {
            0 => format!("; the cheapest that answers them all is {leaders}"),
            _ => format!("; the cheapest that answer them all are {leaders}, too close to call"),
        }
    });
    let reversals =
        ranking.reversals_on_all_tasks.iter().map(|Reversal { caching, against, .. }| {
            format!("{} {} is cheaper", setting(*caching), panel.quoted(against))
        });
    let though = blank_or(Some(listed(reversals)).filter(|said| !said.is_empty()), |said| {
        format!(", though {said}")
    });
    let unable = ranking.beyond_winner.len();
    let winner = panel.quoted(ranking.cheapest.contest.winner);
    (unable > 0).then(|| {
        format!("{winner} cannot answer {unable} of the {} tasks{able}{though}", panel.tasks.len())
    })
}

/// The conditions that failed or overflowed, where the winner would seem to have beaten them.
fn cannot_win(panel: &Panel, ranking: &Ranking) -> Vec<String> {
    let with = |cells: &[(Standing, PassedOver)], cause| -> Vec<(String, String)> {
        let cells = cells.iter().filter(|(_, own)| *own == cause);
        cells.map(|(one, _)| (panel.quoted(one.cell), ranking::right_in_words(one))).collect()
    };
    let overflowing = |cells| {
        let names = with(cells, PassedOver::Overflows).into_iter().map(|(name, _)| name);
        let names = names.collect_vec();
        (!names.is_empty()).then(|| (listed(&names), names.len() == 1))
    };
    let mut clauses = Vec::new();
    for (name, right) in with(&ranking.passed_over, PassedOver::SomeRunsFailed) {
        clauses.push(format!("{name} looks cheaper, but got {right}"));
    }
    clauses.extend(overflowing(&ranking.passed_over).map(|(names, is_one)| match is_one {
        true => format!("{names} looks cheaper, but does not fit the context window"),
        false => format!("{names} look cheaper, but do not fit the context window"),
    }));
    for (name, right) in with(&ranking.ruled_out, PassedOver::SomeRunsFailed) {
        clauses.push(format!("{name} got only {right}"));
    }
    clauses.extend(overflowing(&ranking.ruled_out).map(|(names, is_one)| match is_one {
        true => format!(
            "{names} overflows the context window in some runs, and is priced as if it fitted"
        ),
        false => format!(
            "{names} overflow the context window in some runs, and are priced as if they fitted"
        ),
    }));
    clauses
}

fn setting(caching: OtherCaching) -> &'static str {
    match caching {
        OtherCaching::Cold => "from a cold cache",
        OtherCaching::Warm => "with the tools and system prompt already cached",
        OtherCaching::Uncached => "with no prompt cache",
    }
}

pub(super) fn reversal(panel: &Panel, reversal: &Reversal) -> String {
    let Reversal { caching, cell, against, ratio } = reversal;
    let setting = setting(*caching);
    let margin = compared_with(Estimate { value: *ratio, interval: None }, &panel.quoted(against));
    format!("{setting} the result changes: {} costs {margin}", panel.quoted(cell))
}

/// A saving may come from the model and not from the packaging.
fn other_model(panel: &Panel) -> Option<String> {
    let own = panel.key.priced_as.unwrap_or(panel.key.requested_model);
    let mut models = panel.rows.iter().filter_map(|row| row.figures.sub_agent_model.as_deref());
    let other = models.find(|model| !own.ends_with(model))?;
    Some(format!("sub-agents are priced as {other}, and all other calls as {own}"))
}

/// A condition whose trim rules have seen the tasks is never named the cheapest without this.
fn learned_from_tasks(study: &Study, panel: &Panel, cell: &str) -> Option<String> {
    let twin = study.condition(cell)?.left_out.as_deref()?;
    let ratio = |cell: &str| panel.against_baseline(cell, &panel.shared);
    let figures = match ratio(cell).zip(ratio(twin)) {
        Some((own, other)) => format!(
            ": with each task left out in turn, {} becomes {}",
            difference(own),
            difference(other)
        ),
        None => format!(", and {} leaves each out in turn", panel.quoted(twin)),
    };
    Some(format!("the trim rules of {} were learned from these tasks{figures}", panel.quoted(cell)))
}
