//! The section that sets GraphQL beside each kind of REST, and by the size of the question.

use itertools::Itertools;
use toolcost_analysis::study::{Panel, Protocols, Standing, Study};

use super::answer::{PLAIN_REST, costs, elsewhere};
use super::content::{Block, Section, Table, View};
use super::names::Names;
use super::{ranking, scaling};
use crate::number::{blank_or, difference, listed};

pub(super) fn section<'a>(
    study: &Study<'a>,
    panel: &Panel<'a>,
    standings: &[Standing<'a>],
) -> Option<Section> {
    let sides = study.protocols(panel).filter(|_| panel.breakdown().is_none())?;
    let Protocols { graphql, plain_rest, lean_rest, best_rest, .. } = sides;
    let rivals =
        [Some(plain_rest), lean_rest, best_rest].into_iter().flatten().unique().collect_vec();
    let against = |rival: &str, tasks: &[&str]| panel.ratio(graphql, rival, tasks, panel.metric);
    let sentences = rivals.iter().filter_map(|&rival| {
        let name = match rival {
            _ if rival == plain_rest && lean_rest.is_some() => {
                format!("{PLAIN_REST}, which sends full records (fat)")
            }
            _ if rival == plain_rest => format!("{PLAIN_REST} ({})", panel.quoted(rival)),
            _ if Some(rival) == lean_rest => {
                "REST that sends only the fields asked for (lean)".into()
            }
            _ => format!("the best REST design, {}", panel.quoted(rival)),
        };
        Some(costs(panel, "GraphQL", against(rival, &panel.shared)?, &name).concat())
    });
    let mut blocks = vec![Block::List(sentences.collect())];

    let lines = rivals.iter().copied().chain([graphql]).collect_vec();
    let sizes = panel.tasks_by_size(&lines);
    let rows = sizes.iter().map(|(size, tasks)| {
        let ratios = rivals.iter().map(|rival| blank_or(against(rival, tasks), difference));
        [size.to_string()].into_iter().chain(ratios).collect()
    });
    let head = ["Records asked for".to_owned()]
        .into_iter()
        .chain(rivals.iter().map(|rival| format!("Than {}", panel.name(rival))));
    let table =
        Table::new(head, rows).captioned("What GraphQL costs. Each size has its own mix of tasks.");
    if sizes.len() > 1 {
        let title = "Cost of a typical task, by the number of records that it asks for".to_owned();
        blocks.push(Block::Charts(
            vec![scaling::chart(study, panel, title, &sizes, &lines)],
            Vec::new(),
        ));
        blocks.push(Block::Table(table));
    }

    let others = study.panels.iter().filter(|other| other.key != panel.key && !other.key.apart);
    let passed_over =
        standings.iter().filter(|standing| sides.passed_over.contains(&standing.cell));
    let passed_over = listed(
        passed_over
            .map(|one| format!("{} ({})", panel.quoted(one.cell), ranking::limits(panel, one))),
    );
    let notes = [
        Some(format!(
            "GraphQL here is {}, the cheapest GraphQL design that is always right.",
            panel.quoted(graphql)
        )),
        (!passed_over.is_empty()).then(|| {
            format!("These look cheaper than the design that stands for their side: {passed_over}.")
        }),
    ];
    let notes = notes
        .into_iter()
        .flatten()
        .chain(others.map(|other| elsewhere(study, other, Some(&sides))))
        .chain(study.outline.compare.note.clone());
    blocks.push(Block::List(notes.collect()));
    Some(Section::of(panel, "REST or GraphQL?", blocks).on(View::Summary))
}
