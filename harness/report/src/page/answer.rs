//! The answer: a few short sentences and one chart. Each sentence stays true whichever condition wins.

use itertools::Itertools;
use toolcost_analysis::grade::BillPart;
use toolcost_analysis::metrics::Unit;
use toolcost_analysis::study::{
    Estimate, Lead, Panel, Protocols, Ranking, Standing, Study, Verdict,
};

use super::content::Answer;
use super::names::Names;
use super::ranking::{self, FACTS_SEEN_LEGEND};
use super::task_tools;
use super::titles::{basis, label, script_manner, script_name};
use super::verdict::Finding;
use crate::command_line::command;
use crate::number::{blank_or, capitalised, compared_with, difference, percent};

pub(super) const PLAIN_REST: &str = "plain REST";

pub(super) fn answer<'a>(
    study: &Study<'a>,
    panel: &Panel<'a>,
    standings: &[Standing<'a>],
) -> Answer {
    let finding = Finding::new(study, panel, standings);
    let lead = [finding.sentences().swap_remove(0), String::new(), String::new()];
    if panel.breakdown().is_some() {
        return Answer { lead, basis: vec![basis(panel)], ..Answer::default() };
    }
    let (sides, shown) = (study.protocols(panel), study.shortlist(panel, standings));
    let plain_rest = sides.as_ref().map(|sides| sides.plain_rest);
    let doubts = finding.doubts.iter().map(|doubt| capitalised(doubt) + ".");
    let of_tools = shown.iter().find_map(|standing| task_tools::doubt(study, panel, standing.cell));
    let doubts = doubts.chain(of_tools);
    let has_facts_seen = shown.iter().any(|standing| standing.facts_seen > 0);
    let others = study
        .panels
        .iter()
        .filter(|other| other.key != panel.key && !other.key.apart && !panel.key.apart);
    let answer = Answer {
        lead,
        serve: serve(study, panel),
        chart: Some(ranking::short_bars(study, panel, &shown, plain_rest)),
        doubts: doubts.chain(has_facts_seen.then(|| FACTS_SEEN_LEGEND.to_owned())).collect(),
        basis: [basis(panel)]
            .into_iter()
            .chain(others.map(|other| elsewhere(study, other, sides.as_ref())))
            .collect(),
        ..Answer::default()
    };
    let Verdict::Ranked(ranking) = study.verdict(panel, standings) else { return answer };
    match sides.as_ref().and_then(|sides| of_protocols(panel, sides, &ranking)) {
        Some((lead, more, why)) => Answer { lead, more, why, ..answer },
        None => {
            let (lead, more, why) = of_winner(panel, &ranking);
            Answer { lead, more, why, ..answer }
        }
    }
}

fn serve<'a>(study: &Study<'a>, panel: &Panel<'a>) -> Option<[String; 2]> {
    let (cell, suite) = (study.best_to_serve(panel)?, study.outline.location.as_deref()?);
    let is_able = panel.across(cell).all(|runs| runs.can_win());
    let which = if is_able { "got every task right" } else { "is always right" };
    Some([
        format!("To serve {}, the cheapest server that {which}:", panel.quoted(cell)),
        command(["mcp", cell, "--suite", suite].map(String::from).into_iter()),
    ])
}

/// The lead, the sentences after it, and the reason.
type Sentences = ([String; 3], Vec<String>, Option<String>);

/// `SUBJECT costs`, `55% less` and `than OTHER.`
pub(super) fn costs(panel: &Panel, subject: &str, ratio: Estimate, other: &str) -> [String; 3] {
    let unit = match panel.metric.unit() {
        Unit::Dollars => String::new(),
        _ => format!(", in {}", panel.metric.label()),
    };
    if Lead::of(ratio) == Lead::TooClose {
        let range = blank_or(ratio.interval.map(|_| ratio), |ratio| {
            format!(": {} is too close to call", difference(ratio))
        });
        return [
            format!("{subject} costs "),
            "about the same".into(),
            format!(" as {other}{unit}{range}."),
        ];
    }
    let figure = difference(Estimate { interval: None, ..ratio });
    let rest = compared_with(ratio, other).replacen(&figure, "", 1);
    [format!("{subject} costs "), figure, format!("{rest}{unit}.")]
}

fn over_shared(panel: &Panel, cell: &str, against: &str) -> Option<Estimate> {
    panel.ratio(cell, against, &panel.shared, panel.metric)
}

fn of_protocols(panel: &Panel, sides: &Protocols, ranking: &Ranking) -> Option<Sentences> {
    let Protocols { graphql, plain_rest, best_rest, .. } = *sides;
    let ratio = over_shared(panel, graphql, plain_rest)?;
    let winner = ranking.cheapest.contest.winner;
    let better_rest = best_rest.filter(|best| *best != plain_rest).and_then(|best| {
        let subject = format!("The best REST design, {},", panel.quoted(best));
        Some(costs(panel, &subject, over_shared(panel, best, graphql)?, "GraphQL").concat())
    });
    let is_named = |cell: &str| cell == graphql || cell == plain_rest || Some(cell) == best_rest;
    let cheapest = (!ranking.cheapest.contest.leaders().any(is_named)).then(|| {
        let subject = format!("The cheapest of all, {},", panel.quoted(winner));
        Some(
            costs(panel, &subject, over_shared(panel, winner, plain_rest)?, PLAIN_REST).concat()
                + &lacks(panel, winner, "It"),
        )
    });
    let limit = Some(lacks(panel, graphql, "That GraphQL design").trim().to_owned())
        .filter(|text| !text.is_empty());
    let why = match Lead::of(ratio) {
        Lead::First => why(panel, graphql, plain_rest, PLAIN_REST),
        Lead::Second => why(panel, plain_rest, graphql, "GraphQL"),
        Lead::TooClose => None,
    };
    Some((
        costs(panel, "GraphQL", ratio, PLAIN_REST),
        limit.into_iter().chain(better_rest).chain(cheapest.flatten()).collect(),
        why,
    ))
}

fn of_winner(panel: &Panel, ranking: &Ranking) -> Sentences {
    let contest = &ranking.cheapest.contest;
    let (winner, name) = (contest.winner, panel.quoted(contest.winner));
    let rival = ranking.against.or(contest.tied.first().copied());
    let compared = rival.and_then(|rival| Some((rival, over_shared(panel, winner, rival)?)));
    let lead = match compared {
        Some((rival, ratio)) => costs(panel, &name, ratio, &panel.quoted(rival)),
        None => [format!("{name} is the cheapest."), String::new(), String::new()],
    };
    let tied = contest.tied.iter().copied().filter(|cell| Some(*cell) != rival).collect_vec();
    let place = match tied.as_slice() {
        _ if ranking.is_unopposed => {
            Some("No other design got every run right within the model's context.".to_owned())
        }
        [] if contest.tied.is_empty() && panel.compared.len() > 2 => {
            Some("No design that is always right costs less.".to_owned())
        }
        [] => None,
        tied => {
            Some(format!("It ties for the cheapest with {}.", panel.listed(tied.iter().copied())))
        }
    };
    let able = ranking.cheapest_on_all_tasks.as_ref().map(|best| best.contest.winner);
    let beyond = (!ranking.beyond_winner.is_empty()).then(|| {
        let able = blank_or(able, |able| {
            format!(" The cheapest that answers them all is {}.", panel.quoted(able))
        });
        lacks(panel, winner, &name).trim().to_owned() + &able
    });
    let ahead = compared.filter(|(_, ratio)| Lead::of(*ratio) == Lead::First);
    let why = ahead.and_then(|(rival, _)| why(panel, winner, rival, &panel.quoted(rival)));
    (lead, place.into_iter().chain(beyond).collect(), why)
}

/// A sentence with a space before it, if the cell cannot answer every task.
fn lacks(panel: &Panel, cell: &str, subject: &str) -> String {
    let able = panel.across(cell).filter(|runs| !runs.is_unable()).count();
    blank_or((able < panel.tasks.len()).then_some(able), |able| {
        format!(" {subject} can answer only {able} of the {} tasks.", panel.tasks.len())
    })
}

fn why(panel: &Panel, cheaper: &str, against: &str, name: &str) -> Option<String> {
    let (part, share) = panel.largest_saving(cheaper, against)?;
    let what = match part {
        BillPart::Unused => "fields that the task never uses",
        BillPart::Definitions => "the definitions of its tools",
        BillPart::Discovery => "spent on looking up what the API offers",
        BillPart::Evidence => "records that the model needs only to work out the answer",
        BillPart::Errors => "error messages",
        BillPart::PlainText => "results in plain text",
        BillPart::Earlier => "the results of earlier questions",
        BillPart::Own => "the model's own calls, read again",
        BillPart::Prompt => "the prompt, read again on each turn",
        BillPart::Answer | BillPart::Framing => return None,
    };
    Some(format!("Why: with {name}, {} of what the model reads is {what}.", percent(share)))
}

/// The same question under another model or script, in a sentence or two.
pub(super) fn elsewhere<'a>(
    study: &Study<'a>,
    other: &Panel<'a>,
    sides: Option<&Protocols>,
) -> String {
    let who = format!(
        "With {}{}{}",
        if script_name(other).is_some() { "a " } else { "" },
        label(study, other),
        script_manner(other)
    );
    let standings = other.standings();
    let same_cells = sides.and_then(|sides| {
        let ratio = over_shared(other, sides.graphql, sides.plain_rest)?;
        let said = costs(other, &format!("{who}, GraphQL"), ratio, PLAIN_REST).concat();
        Some((said, vec![sides.graphql, sides.plain_rest]))
    });
    let (said, cells) = same_cells.unwrap_or_else(|| match study.verdict(other, &standings) {
        Verdict::Ranked(ranking) if other.breakdown().is_none() => {
            let cells = ranking.against.into_iter().collect();
            (format!("{who}, {}", of_winner(other, &ranking).0.concat()), cells)
        }
        _ => (
            format!("{who}: {}", Finding::new(study, other, &standings).sentences().swap_remove(0)),
            Vec::new(),
        ),
    });
    let own = || standings.iter().filter(|standing| cells.contains(&standing.cell));
    let failed = own().filter(|standing| standing.has_failure());
    let failed = failed.map(|standing| {
        format!(" {} got only {}.", other.quoted(standing.cell), ranking::right_in_words(standing))
    });
    let overflows = own()
        .any(|standing| standing.overflows)
        .then(|| " Some tasks then overflow the model's context.".to_owned());
    [said].into_iter().chain(failed).chain(overflows).join("")
}
