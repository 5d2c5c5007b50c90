//! All models at a glance: a few sentences and one short table.

use itertools::Itertools;
use toolcost_analysis::metrics::Unit;
use toolcost_analysis::study::{Panel, Standing, Study};

use super::content::{Headline, Table};
use super::names::Names;
use super::ranking;
use super::titles::{basis, title};
use super::verdict::Finding;
use crate::number::{self, blank_or, capitalised};

/// A panel with its standings.
type Ranked<'p, 'a> = (&'p Panel<'a>, Vec<Standing<'a>>);

pub(super) fn headline(study: &Study) -> Headline {
    let panels = study.panels.iter().filter(|panel| !panel.key.apart);
    let panels = panels.map(|panel| (panel, panel.standings())).collect_vec();
    let Some(((first, standings), further)) = panels.split_first() else {
        return Headline::default();
    };

    let mut sentences = Finding::new(study, first, standings).sentences();
    if let Some(answer) = sentences.first_mut() {
        *answer = format!("{}: {answer}", title(study, first));
    }
    sentences.extend(further.iter().map(|(panel, standings)| {
        format!("{}: {}", title(study, panel), Finding::new(study, panel, standings).one_sentence())
    }));
    sentences.extend(panels.iter().map(|(panel, _)| basis(panel)).unique());
    if panels.iter().all(|(panel, _)| panel.breakdown().is_some()) {
        return Headline { sentences, ..Headline::default() };
    }

    let cells = cells(study, &panels);
    let shown = panels.iter().flat_map(|(_, standings)| standings);
    let shown = shown.filter(|standing| cells.contains(&standing.cell)).cloned().collect_vec();
    let whose = match further.len() {
        0 => String::new(),
        _ => format!("The first figures are of {}. ", title(study, first)),
    };
    Headline {
        sentences,
        table: Some(table(study, first, standings, further, &cells)),
        legend: whose + &ranking::short_legend(study, first, &shown),
    }
}

/// The first model's shortlist, with the start of each other model's, in the first's order.
fn cells<'a>(study: &Study<'a>, panels: &[Ranked<'_, 'a>]) -> Vec<&'a str> {
    const OF_FURTHER_MODELS: usize = 3;
    let mut chosen = Vec::new();
    for (at, (panel, standings)) in panels.iter().enumerate() {
        let shortlist = study.shortlist(panel, standings).into_iter().map(|standing| standing.cell);
        chosen.extend(shortlist.take(if at == 0 { usize::MAX } else { OF_FURTHER_MODELS }));
        chosen.extend(ranking::leaders(panel).into_iter().chain(panel.baseline));
    }
    let all = panels.iter().flat_map(|(_, standings)| standings).map(|standing| standing.cell);
    all.unique().filter(|cell| chosen.contains(cell)).collect()
}

fn table(
    study: &Study,
    first: &Panel,
    standings: &[Standing],
    further: &[Ranked],
    cells: &[&str],
) -> Table {
    let leaders = ranking::leaders(first);
    let row = |cell: &&str| {
        let own = standings.iter().find(|standing| standing.cell == *cell);
        let lead = [
            own.map_or_else(|| first.name(cell), |own| ranking::label(first, own, &leaders)),
            first.id_beside_name(cell),
            blank_or(first.typical_metric(cell, first.metric), number::writer(first.metric)),
            blank_or(own, |own| ranking::against_baseline(first, own)),
            blank_or(own, |own| ranking::with_unable(ranking::right(own), own)),
        ];
        let others = further.iter().map(|(panel, standings)| {
            blank_or(standings.iter().find(|standing| standing.cell == *cell), |own| {
                let figure = ranking::against_baseline(panel, own);
                let failed = blank_or(own.has_failure().then_some(own), ranking::right_in_words);
                let text = [figure, failed].iter().filter(|text| !text.is_empty()).join(", ");
                text + &ranking::marks(own, &ranking::leaders(panel))
            })
        });
        lead.into_iter().chain(others).collect()
    };
    let unit = match first.metric.unit() {
        Unit::Dollars => format!("Per {}", first.unit()),
        _ => capitalised(first.metric.label()),
    };
    let heading = |(panel, _): &Ranked| {
        let is_alike = (panel.metric, &panel.shared) == (first.metric, &first.shared);
        let own = format!(", {} over {}", panel.metric.label(), ranking::shared_tasks(panel));
        title(study, panel) + if is_alike { "" } else { &own }
    };
    let head = ["Condition", "Id", &unit, "Vs baseline", ranking::right_heading(first)];
    let head = head.map(String::from).into_iter().chain(further.iter().map(heading));
    Table::new(head, cells.iter().map(row)).trimmed()
}
