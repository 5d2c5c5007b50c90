//! Which condition is cheapest, in words.

use itertools::Itertools;
use toolcost_analysis::study::{
    Cheapest, Families, Lead, OtherCaching, Panel, PassedOver, Ranking, Reversal, Saving, Standing,
    Study, Verdict,
};

use super::content::{Block, Section, Table};
use super::ranking;
use super::titles::title;
use crate::number::{self, blank_or, capitalised, counted, estimate, listed, shortened};

pub(super) fn headline(study: &Study) -> Section {
    let panels = study.panels.iter().filter(|panel| !panel.key.apart).collect_vec();
    let standings = panels.iter().map(|panel| panel.standings()).collect_vec();
    let verdicts = panels.iter().zip(&standings).map(|(panel, standings)| {
        format!("{}: {}", title(study, panel), sentences(study, panel, standings).join(" "))
    });

    let notable = panels.iter().flat_map(|panel| study.notable(panel)).collect_vec();
    let cells = standings
        .iter()
        .flatten()
        .map(|standing| standing.cell)
        .unique()
        .filter(|cell| notable.contains(cell));
    let row = |cell: &str| {
        let columns = standings.iter().map(|standings| {
            blank_or(standings.iter().find(|standing| standing.cell == cell), |standing| {
                let ratio = blank_or(standing.ratio, |ratio| estimate(ratio) + ", ");
                let unable = blank_or((standing.unable > 0).then_some(standing.unable), |unable| {
                    format!(", {unable} unable")
                });
                format!(
                    "{ratio}{}{unable}{}",
                    ranking::right_in_words(standing),
                    ranking::overflow_mark(standing.overflows)
                )
            })
        });
        let description =
            blank_or(study.condition(cell), |condition| condition.description.clone());
        [cell.to_owned(), description].into_iter().chain(columns).collect()
    };
    let column =
        |panel: &&Panel| format!("{}: {}", title(study, panel), ranking::ratio_name(panel));
    let head =
        ["Cell".to_owned(), "Condition".to_owned()].into_iter().chain(panels.iter().map(column));
    let table = Table::new(head, cells.map(row)).trimmed();

    let mut blocks = vec![Block::List(verdicts.collect())];
    if !table.rows.is_empty() {
        blocks.push(Block::Table(table));
    }
    if standings
        .iter()
        .flatten()
        .any(|standing| standing.overflows && notable.contains(&standing.cell))
    {
        blocks.push(Block::Text(ranking::OVERFLOW_LEGEND.to_owned()));
    }
    if standings.iter().flatten().any(|standing| standing.facts_seen > 0) {
        blocks.push(Block::Text(ranking::FACTS_SEEN_LEGEND.to_owned()));
    }
    Section::new("Headline", blocks)
}

pub(super) fn sentences<'a>(
    study: &Study<'a>,
    panel: &Panel<'a>,
    standings: &[Standing<'a>],
) -> Vec<String> {
    if let Some(cause) = panel.breakdown() {
        return vec![format!(
            "Nothing was measured: {}.",
            shortened(cause.trim_end_matches('.'), 400)
        )];
    }
    let only = match study.verdict(panel, standings) {
        Verdict::Ranked(ranking) => {
            let overall = Some(&ranking.cheapest).into_iter().chain(&ranking.cheapest_on_all_tasks);
            let named = overall.flat_map(|cheapest| cheapest.contest.leaders()).unique();
            let doubts = named.filter_map(|cell| learned_from_tasks(study, cell, standings));
            return ranked(panel, &ranking)
                .into_iter()
                .chain(doubts)
                .chain(other_model(panel))
                .collect();
        }
        Verdict::NoAnswers => "No run gave an answer, so there is nothing to compare.".to_owned(),
        Verdict::OneCell(cell) => format!("Only {cell} was run, so there is nothing to compare."),
        Verdict::NoSharedTask => {
            "No task was answered by every cell, so there is no overall ranking.".to_owned()
        }
        Verdict::NoneAlwaysRight => {
            "No cell got every run right within the context window, so none is named the cheapest."
                .to_owned()
        }
    };
    vec![only]
}

/// A saving may come from the model and not from the packaging.
fn other_model(panel: &Panel) -> Option<String> {
    let own = panel.key.priced_as.unwrap_or(panel.key.requested_model);
    let mut models = panel.rows.iter().filter_map(|row| row.figures.sub_agent_model.as_deref());
    let other = models.find(|model| !own.ends_with(model))?;
    Some(format!("Sub-agents are priced as {other}, and all other calls as {own}."))
}

/// A cell whose trim rules have seen the tasks is never named the cheapest without this.
fn learned_from_tasks(study: &Study, cell: &str, standings: &[Standing]) -> Option<String> {
    let twin = study.condition(cell)?.left_out.as_deref()?;
    let ratio = |cell: &str| standings.iter().find(|standing| standing.cell == cell)?.ratio;
    let figures = ratio(cell).zip(ratio(twin)).map_or(
        format!("; {twin} leaves each out in turn"),
        |(own, other)| {
            format!(
                ": with each left out in turn ({twin}), {} becomes {}",
                estimate(own),
                estimate(other)
            )
        },
    );
    Some(format!("The trim rules of {cell} were learned from these tasks{figures}."))
}

fn ranked(panel: &Panel, ranking: &Ranking) -> Vec<String> {
    const NO_INTERVALS: &str =
        "These runs show no spread, so there are no intervals; more repetitions may reorder them.";
    let scope = match panel.shared.as_slice() {
        [only] => format!("on {only}"),
        all if all.len() == panel.tasks.len() => format!("over the {} tasks", all.len()),
        some => format!("over the {} tasks that every cell answers", some.len()),
    };
    let families = ranking.families.as_ref().map(|compared| families(panel, compared));
    let is_new = |sentence: &String| !families.as_ref().is_some_and(|said| said.contains(sentence));

    let mut sentences = vec![format!("{}.", cheapest(panel, &ranking.cheapest, &scope))];
    sentences.extend(ranking.reversals.iter().map(reversal).filter(is_new));
    sentences.extend(ranking.passed_over.iter().map(passed_over));
    sentences.extend(beyond_winner(panel, ranking));
    sentences.extend(families);
    sentences.extend(ranking.lacks_intervals.then(|| NO_INTERVALS.to_owned()));
    sentences
}

fn cheapest(
    panel: &Panel,
    Cheapest { contest, against_baseline }: &Cheapest,
    scope: &str,
) -> String {
    let (verb, tie) = match contest.tied.len() {
        0 => ("is", ""),
        _ => ("are", " (between them it is too close to call)"),
    };
    let metric = panel.metric.label();
    let margin = match (*against_baseline, contest.next) {
        (Some((baseline, ratio)), _) => {
            format!(", at {} the {metric} of {baseline}", estimate(ratio))
        }
        (None, Some((next, ratio))) => format!(", and {next} has {} the {metric}", estimate(ratio)),
        (None, None) => String::new(),
    };
    format!("{} {verb} the cheapest {scope}{margin}{tie}", listed(contest.leaders()))
}

fn reversal(Reversal { caching, cell, against, ratio }: &Reversal) -> String {
    let setting = match caching {
        OtherCaching::Cold => "From a cold cache",
        OtherCaching::Warm => "With the tools and system prompt already cached",
        OtherCaching::Uncached => "With no cache",
    };
    format!(
        "{setting} it is otherwise: {cell} has {} the cost of {against}.",
        number::ratio(*ratio)
    )
}

fn passed_over((standing, why): &(Standing, PassedOver)) -> String {
    match why {
        PassedOver::SomeRunsFailed => {
            format!(
                "{} looks cheaper, but got {}.",
                standing.cell,
                ranking::right_in_words(standing)
            )
        }
        PassedOver::Overflows => {
            format!("{} looks cheaper, but does not fit the context window.", standing.cell)
        }
    }
}

fn beyond_winner(panel: &Panel, ranking: &Ranking) -> Option<String> {
    let rest = blank_or(ranking.cheapest_on_all_tasks.as_ref(), |best| {
        let verb = if best.contest.tied.is_empty() { "answers" } else { "answer" };
        format!(
            "; {}",
            cheapest(panel, best, &format!("that {verb} all {} tasks", panel.tasks.len()))
        )
    });
    let (winner, tasks) = (ranking.cheapest.contest.winner, &ranking.beyond_winner);
    (!tasks.is_empty()).then(|| format!("{winner} cannot answer {}{rest}.", listed(tasks)))
}

fn families(panel: &Panel, compared: &Families) -> String {
    let Families { names: [first, second], cells: [of_first, of_second], others, .. } = compared;
    let lead = match compared.lead {
        Lead::TooClose => format!("{first} against {second} is too close to call"),
        Lead::First => format!("{first} is cheaper than {second}"),
        Lead::Second => format!("{second} is cheaper than {first}"),
    };
    let mut sentences = vec![format!(
        "At their best, {lead}: {of_first} has {} the {} of {of_second}, and less on {} of {}.",
        estimate(compared.ratio),
        panel.metric.label(),
        compared.first_wins,
        counted(compared.tasks, "task"),
    )];
    sentences.extend(compared.reversals.iter().map(reversal));
    if !others.is_empty() {
        let others = others.iter().map(|(cell, ratio)| format!("{cell} has {}", estimate(*ratio)));
        sentences.push(format!("Beside {of_second}, {}.", listed(others)));
    }
    sentences.join(" ")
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
                match contest.tied.len() {
                    0 => contest.winner.to_owned(),
                    _ => format!("{} (too close to call)", contest.leaders().join(", ")),
                }
            }),
            blank_or(
                winner.and_then(|winner| panel.runs(winner, task).mean(panel.metric)),
                number::writer(panel.metric),
            ),
            blank_or(winner.and_then(|winner| panel.against_baseline(winner, &[task])), estimate),
            blank_or(contest.and_then(|contest| contest.next), |(cell, ratio)| {
                format!("{cell}, {} that", estimate(ratio))
            }),
            blank_or(winner.and_then(|winner| panel.main_saving(winner, task)), why),
        ]
    };
    let baseline = panel.baseline.filter(|_| panel.compared.len() > 1)?;
    let why = format!("Why, beside {baseline}");
    let head = [
        "Task",
        "Question",
        "Cheapest",
        &capitalised(panel.metric.label()),
        &format!("÷ {baseline}"),
        "Next best",
        &why,
    ];
    let table = Table::new(head, panel.tasks.iter().map(row)).trimmed();
    Some(Section::of(panel, "The cheapest condition for each question", vec![Block::Table(table)]))
}

fn why(Saving { part, tokens, calls }: Saving) -> String {
    let calls = blank_or(calls, |(ours, theirs)| {
        format!("; {} against {}", counted(ours.round() as usize, "call"), number::count(theirs))
    });
    format!("{part}: {} fewer tokens{calls}", number::count(tokens))
}
