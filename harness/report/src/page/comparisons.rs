//! The comparisons that the headline leaves out: over all tasks, between families, and task by task.

use itertools::Itertools;
use toolcost_analysis::study::{Families, Lead, Panel, Ranking, Saving, Standing, Study, Verdict};

use super::content::{Block, Section, Table, View};
use super::names::{Names, quoted};
use super::ranking::{OVERFLOW_LEGEND, overflow_mark};
use super::verdict::{costs, reversal};
use crate::number::{self, blank_or, capitalised, counted, difference, listed};

pub(super) fn further<'a>(
    study: &Study<'a>,
    panel: &Panel<'a>,
    standings: &[Standing<'a>],
) -> Option<Section> {
    let Verdict::Ranked(ranking) = study.verdict(panel, standings) else { return None };
    let mut sentences = all_tasks(panel, &ranking);
    let families_compared = ranking.families.iter();
    sentences.extend(families_compared.flat_map(|compared| families(panel, compared)));
    (!sentences.is_empty())
        .then(|| Section::of(panel, "More comparisons", vec![Block::List(sentences)]))
        .map(|section| section.on(View::Ranking))
}

fn all_tasks(panel: &Panel, ranking: &Ranking) -> Vec<String> {
    if ranking.beyond_winner.is_empty() {
        return Vec::new();
    }
    let tasks = listed(ranking.beyond_winner.iter().map(|task| quoted(&panel.task_name(task))));
    let unable =
        format!("{} cannot answer {tasks}.", panel.quoted(ranking.cheapest.contest.winner));
    let able = ranking.cheapest_on_all_tasks.as_ref().and_then(|best| {
        let (baseline, ratio) = best.against_baseline?;
        Some(format!(
            "Over all {} tasks, and not only the {} of the ranking, {} {}.",
            panel.tasks.len(),
            panel.shared.len(),
            panel.quoted(best.contest.winner),
            costs(panel, ratio, baseline)
        ))
    });
    [unable].into_iter().chain(able).collect()
}

fn families(panel: &Panel, compared: &Families) -> Vec<String> {
    let Families { names: [first, second], cells: [of_first, of_second], others, .. } = compared;
    let lead = match compared.lead {
        Lead::TooClose => format!("{first} against {second} is too close to call"),
        Lead::First => format!("{first} is cheaper than {second}"),
        Lead::Second => format!("{second} is cheaper than {first}"),
    };
    let best = format!(
        "Of the conditions in each family that are always right, {lead}: over the {} that both answer, {} {}, and is the cheaper on {}.",
        counted(compared.tasks, "task"),
        panel.quoted(of_first),
        costs(panel, compared.ratio, of_second),
        if compared.first_wins == 0 { "none".into() } else { compared.first_wins.to_string() },
    );
    let reversals = compared.reversals.iter().map(|found| reversal(panel, found));
    let reversals = reversals.map(|clause| capitalised(&clause) + ".");
    let mut sentences = vec![[best].into_iter().chain(reversals).join(" ")];
    sentences.extend(others.iter().map(|(cell, ratio)| {
        let overflows = panel.across(cell).any(|runs| runs.overflows());
        format!(
            "On those tasks, {} {}{}.",
            panel.quoted(cell),
            costs(panel, *ratio, of_second),
            if overflows { ", priced as if it never overflowed the context window" } else { "" }
        )
    }));
    sentences
}

pub(super) fn by_task(panel: &Panel) -> Option<Section> {
    let baseline = panel.baseline.filter(|_| panel.compared.len() > 1)?;
    let overflows = |task: &str| panel.runs(baseline, task).overflows();
    let row = |task: &&str| {
        let Some(contest) = panel.contest(&panel.cells, &[task]) else {
            let lead = [panel.task_name(task), "none was always right".to_owned()];
            return lead.into_iter().pad_using(6, |_| String::new()).collect();
        };
        let leaders = contest.leaders().map(|cell| panel.name(cell)).join("; ");
        let is_out = |cell: &&str| {
            let runs = panel.runs(cell, task);
            runs.has_failure() || runs.overflows()
        };
        let next = match contest.next {
            Some((cell, ratio)) => format!("{}: {}", panel.name(cell), difference(ratio)),
            None if panel.cells.iter().any(is_out) => "none: the rest failed or overflowed".into(),
            None => String::new(),
        };
        let winner = contest.winner;
        vec![
            panel.task_name(task),
            leaders + if contest.tied.is_empty() { "" } else { " (too close to call)" },
            blank_or(panel.runs(winner, task).mean(panel.metric), number::writer(panel.metric)),
            blank_or(panel.against_baseline(winner, &[task]), |ratio| {
                if winner == baseline { "baseline".into() } else { difference(ratio) }
            }) + overflow_mark(overflows(task)),
            next,
            blank_or(panel.main_saving(winner, task), why),
        ]
    };
    let metric = capitalised(panel.metric.label());
    let head = ["Task", "Cheapest", &metric, "Vs baseline", "Next best", "Largest saving"];
    let caption = format!(
        "The baseline is {}. The next best is held against the cheapest.",
        panel.quoted(baseline)
    );
    let table = Table::new(head, panel.tasks.iter().map(row)).trimmed().captioned(caption);
    let mut blocks = vec![Block::Table(table)];
    if panel.tasks.iter().any(|task| overflows(task)) {
        blocks.push(Block::Text(format!("{OVERFLOW_LEGEND} Here they are the baseline's.")));
    }
    Some(Section::of(panel, "The cheapest condition for each question", blocks).on(View::Tasks))
}

fn why(Saving { part, tokens, calls }: Saving) -> String {
    let calls = blank_or(calls, |(ours, theirs)| {
        format!("; {} against {}", counted(ours.round() as usize, "call"), number::count(theirs))
    });
    format!("{part}: {} fewer tokens{calls}", number::count(tokens))
}
