//! Which surface is cheapest, in words.

use itertools::Itertools;
use strum::VariantArray;

use super::{Block, Section, Table, ranking, title};
use crate::grade::{Figures, Part};
use crate::record::UsageSource;
use crate::report::number::{self, blank_or, counted, estimate, listed};
use crate::report::study::{Contest, Estimate, Panel, Standing, Study, is_too_close};

pub(super) fn headline(study: &Study) -> Section {
    let panels = study.panels.iter().filter(|panel| !panel.key.apart).collect_vec();
    let standings = panels.iter().map(|panel| panel.standings()).collect_vec();
    let verdicts = panels.iter().zip(&standings).map(|(panel, standings)| {
        format!("{}: {}", title(study, panel), sentences(study, panel, standings).join(" "))
    });

    let notable = panels.iter().flat_map(|panel| study.notable(panel)).collect_vec();
    let cells =
        standings.iter().flatten().map(|it| it.cell).unique().filter(|it| notable.contains(it));
    let row = |cell: &str| {
        let columns = standings.iter().map(|standings| {
            blank_or(standings.iter().find(|it| it.cell == cell), |standing| {
                let ratio = blank_or(standing.ratio, |ratio| estimate(ratio) + ", ");
                let unable = blank_or((standing.unable > 0).then_some(standing.unable), |it| {
                    format!(", {it} unable")
                });
                format!(
                    "{ratio}{} right{unable}{}",
                    ranking::right(standing),
                    ranking::overflow_mark(standing.overflows)
                )
            })
        });
        let description = blank_or(study.condition(cell), |it| it.description.clone());
        [cell.to_owned(), description].into_iter().chain(columns).collect()
    };
    let column =
        |panel: &&Panel| format!("{}: {}", title(study, panel), ranking::ratio_name(panel));
    let head =
        ["Cell".to_owned(), "Surface".to_owned()].into_iter().chain(panels.iter().map(column));
    let table = Table::new(head, cells.map(row)).trimmed();

    let mut blocks = vec![Block::List(verdicts.collect())];
    if !table.rows.is_empty() {
        blocks.push(Block::Table(table));
    }
    if standings.iter().flatten().any(|it| it.overflows && notable.contains(&it.cell)) {
        blocks.push(Block::Text(ranking::OVERFLOW_LEGEND.to_owned()));
    }
    Section::new("Headline", blocks)
}

pub(super) fn sentences<'a>(
    study: &Study<'a>,
    panel: &Panel<'a>,
    standings: &[Standing],
) -> Vec<String> {
    match panel.compared.as_slice() {
        [] => return vec!["No run gave an answer, so there is nothing to compare.".to_owned()],
        [only] if panel.cells.len() == 1 => {
            return vec![format!("Only {only} was run, so there is nothing to compare.")];
        }
        _ if panel.shared.is_empty() => {
            return vec![
                "No task was answered by every cell, so there is no overall ranking.".to_owned(),
            ];
        }
        _ => {}
    }
    let Some(contest) = panel.overall(&panel.compared) else {
        return vec![
            "No cell got every run right within the context window, so none is named the cheapest."
                .to_owned(),
        ];
    };
    let scope = match panel.shared.as_slice() {
        [only] => format!("on {only}"),
        all if all.len() == panel.tasks.len() => format!("over the {} tasks", all.len()),
        some => format!("over the {} tasks that every cell answers", some.len()),
    };
    let mut sentences = vec![format!("{}.", cheapest(panel, &contest, &panel.shared, &scope))];
    let families = families(study, panel);
    let reversed =
        contest.next.and_then(|(next, _)| reversal(panel, [contest.winner, next], &panel.shared));
    sentences
        .extend(reversed.filter(|it| !families.as_ref().is_some_and(|said| said.contains(it))));
    sentences.extend(passed_over(panel, standings, &contest));
    sentences.extend(generalist(panel, &contest));
    sentences.extend(families);
    if panel.key.source == UsageSource::Provider
        && standings.iter().all(|it| it.ratio.is_none_or(|it| it.interval.is_none()))
    {
        sentences.push("These runs show no spread, so there are no intervals; more repetitions may reorder them.".to_owned());
    }
    sentences
}

fn cheapest(panel: &Panel, contest: &Contest, tasks: &[&str], scope: &str) -> String {
    let winner = contest.winner;
    let (verb, tie) = match contest.level.len() {
        0 => ("is", ""),
        _ => ("are", " (between them it is too close to call)"),
    };
    let measure = number::name(panel.measure);
    let against = panel.baseline.filter(|baseline| contest.leaders().all(|it| it != *baseline));
    let margin = match (against.zip(panel.against_baseline(winner, tasks)), contest.next) {
        (Some((baseline, ratio)), _) => {
            format!(", at {} the {measure} of {baseline}", estimate(ratio))
        }
        (None, Some((next, ratio))) => {
            format!(", and {next} has {} the {measure}", estimate(ratio))
        }
        (None, None) => String::new(),
    };
    format!("{} {verb} the cheapest {scope}{margin}{tie}", listed(contest.leaders()))
}

/// Caching can decide a close race, and so can warmth left by other runs.
fn reversal(panel: &Panel, [first, second]: [&str; 2], tasks: &[&str]) -> Option<String> {
    let ratio = |cost: fn(&Figures) -> Option<f64>| {
        let [above, below] =
            [first, second].map(|cell| panel.typical(cell, tasks, |row| cost(&row.figures)));
        Some(above? / below?)
    };
    let billed = ratio(|it| it.cost_usd)?;
    let others = [
        ("From a cold cache", ratio(|it| it.cost_cold_usd)),
        ("With no cache", ratio(|it| it.cost_uncached_usd)),
    ];
    others.into_iter().find_map(|(setting, ratio)| {
        let ratio = Estimate { value: ratio?, interval: None };
        let was_level = is_too_close(Estimate { value: billed, interval: None });
        let is_reversed =
            !is_too_close(ratio) && (was_level || (ratio.value < 1.0) != (billed < 1.0));
        is_reversed.then(|| {
            format!(
                "{setting} it is otherwise: {first} has {} the cost of {second}.",
                estimate(ratio)
            )
        })
    })
}

/// A cell that fails early looks cheap.
fn passed_over(panel: &Panel, standings: &[Standing], contest: &Contest) -> Vec<String> {
    let ahead = standings.iter().take_while(|standing| standing.cell != contest.winner);
    let why = |standing: &Standing| match standing.correct < standing.attempts {
        true => {
            format!("{} looks cheaper, but got {} right.", standing.cell, ranking::right(standing))
        }
        false => format!("{} looks cheaper, but does not fit the context window.", standing.cell),
    };
    ahead.filter(|standing| !panel.is_sound(standing.cell)).map(why).collect()
}

/// The shared tasks favour a surface that was built for them.
fn generalist<'a>(panel: &Panel<'a>, contest: &Contest<'a>) -> Option<String> {
    let beyond = panel
        .tasks
        .iter()
        .filter(|task| panel.runs(contest.winner, task).is_unable())
        .collect_vec();
    if beyond.is_empty() {
        return None;
    }
    let scope = format!("that answers all {} tasks", panel.tasks.len());
    let rest = panel.contest(&panel.compared, &panel.tasks).map(|it| {
        let scope =
            if it.level.is_empty() { scope } else { scope.replacen("answers", "answer", 1) };
        format!("; {}", cheapest(panel, &it, &panel.tasks, &scope))
    });
    Some(format!(
        "{} cannot answer {}{}.",
        contest.winner,
        listed(beyond),
        rest.unwrap_or_default()
    ))
}

/// The first two families that the suite lists, by their best cells, and its headline cells beside them.
fn families<'a>(study: &Study<'a>, panel: &Panel<'a>) -> Option<String> {
    let families = study.families(panel);
    let best =
        families.iter().take(2).map(|(name, cells)| Some((*name, panel.overall(cells)?.winner)));
    let (Some((first, of_first)), Some((second, of_second))) = best.collect_tuple()? else {
        return None;
    };
    // Two cells may share more tasks than all cells do.
    let answered =
        |task: &&str| [of_first, of_second].iter().all(|cell| panel.runs(cell, task).can_win());
    let tasks = panel.tasks.iter().copied().filter(answered).collect_vec();
    let against_second = |cell| panel.ratio(cell, of_second, &tasks, panel.measure);
    let ratio = against_second(of_first)?;
    let lead = match ratio.value {
        _ if is_too_close(ratio) => format!("{first} against {second} is too close to call"),
        ..1.0 => format!("{first} is cheaper than {second}"),
        _ => format!("{second} is cheaper than {first}"),
    };
    let others = study
        .outline
        .compare
        .headline
        .iter()
        .filter(|cell| ![of_first, of_second].contains(&cell.as_str()));
    let others = others
        .filter_map(|cell| Some(format!("{cell} has {}", estimate(against_second(cell)?))))
        .collect_vec();
    let wins = |task: &&&str| {
        panel.ratio(of_first, of_second, &[task], panel.measure).is_some_and(|it| it.value < 1.0)
    };
    let mut sentences = vec![format!(
        "At their best, {lead}: {of_first} has {} the {} of {of_second}, and less on {} of {}.",
        estimate(ratio),
        number::name(panel.measure),
        tasks.iter().filter(wins).count(),
        counted(tasks.len(), "task"),
    )];
    sentences.extend(reversal(panel, [of_first, of_second], &tasks));
    if !others.is_empty() {
        sentences.push(format!("Beside {of_second}, {}.", listed(others)));
    }
    Some(sentences.join(" "))
}

pub(super) fn by_task<'a>(study: &Study<'a>, panel: &Panel<'a>) -> Option<Section> {
    let row = |task: &&str| {
        let contest = panel.contest(&panel.cells, &[task]);
        let contest = contest.as_ref();
        let winner = contest.map(|contest| contest.winner);
        let question = panel
            .rows
            .iter()
            .find(|row| row.id.task_id == *task)
            .and_then(|row| study.outline.tasks.get(row.id.task()));
        vec![
            (*task).to_owned(),
            question.cloned().unwrap_or_default(),
            contest.map_or("none was always right".to_owned(), |contest| {
                match contest.level.len() {
                    0 => contest.winner.to_owned(),
                    _ => format!("{} (too close to call)", contest.leaders().join(", ")),
                }
            }),
            blank_or(
                winner.and_then(|it| panel.runs(it, task).mean(panel.measure)),
                number::writer(panel.measure),
            ),
            blank_or(winner.and_then(|it| panel.against_baseline(it, &[task])), estimate),
            blank_or(contest.and_then(|it| it.next), |(cell, ratio)| {
                format!("{cell}, {} that", estimate(ratio))
            }),
            winner.and_then(|winner| why(panel, winner, task)).unwrap_or_default(),
        ]
    };
    let baseline = panel.baseline.filter(|_| panel.compared.len() > 1)?;
    let why = format!("Why, beside {baseline}");
    let head = [
        "Task",
        "Question",
        "Cheapest",
        &ranking::capitalised(number::name(panel.measure)),
        &format!("÷ {baseline}"),
        "Next best",
        &why,
    ];
    let table = Table::new(head, panel.tasks.iter().map(row)).trimmed();
    Some(Section::of(panel, "The cheapest surface for each question", vec![Block::Table(table)]))
}

/// The part of the bill on which a cell saves most beside the baseline.
fn why(panel: &Panel, cell: &str, task: &str) -> Option<String> {
    let runs = [cell, panel.baseline.filter(|baseline| *baseline != cell)?]
        .map(|cell| panel.runs(cell, task));
    let (ours, theirs) = (runs[0].bill()?, runs[1].bill()?);
    let saved = |part: Part| theirs[part].carried - ours[part].carried;
    let part = Part::VARIANTS
        .iter()
        .copied()
        .max_by(|left, right| saved(*left).total_cmp(&saved(*right)))?;
    let [calls, their_calls] = runs.map(|runs| runs.mean(toolcost_tasks::Measure::ToolCalls));
    let calls = calls.zip(their_calls).filter(|(ours, theirs)| ours != theirs);
    (saved(part) >= 1.0).then(|| {
        let calls = blank_or(calls, |(ours, theirs)| {
            format!(
                "; {} against {}",
                counted(ours.round() as usize, "call"),
                number::count(theirs)
            )
        });
        format!("{part}: {} fewer tokens{calls}", number::count(saved(part).round()))
    })
}
