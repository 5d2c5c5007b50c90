//! What was left out, what is in doubt, and what was asked.

use itertools::Itertools;
use jiff::civil::Date;
use strum::EnumMessage;
use toolcost_analysis::collect::{Collection, Spent};
use toolcost_analysis::metrics::Outcome;
use toolcost_analysis::row::Row;
use toolcost_analysis::study::{Panel, Study};
use toolcost_proxy::TOKENIZER;

use super::content::{Block, Section, Table, View};
use super::names::{Names, quoted};
use super::titles::title;
use crate::number::{blank_or, counted, dollars, listed, percent, shortened};

pub(super) fn warnings(study: &Study, collection: &Collection) -> Vec<String> {
    let mut warnings = Vec::new();
    for panel in &study.panels {
        let name = title(study, panel);
        warnings.extend(panel_warnings(panel).into_iter().map(|text| format!("{name}: {text}.")));
    }
    if !collection.damaged.is_empty() {
        warnings.push(format!(
            "Left out as damaged: {}.",
            counted(collection.damaged.len(), "run folder")
        ));
    }
    if collection.mixes_counters {
        warnings.push(
            "Some modelled runs were made by an earlier toolcost, which counted fewer tokens for the same \
             request. Run them again before you compare their costs with the others."
                .to_owned(),
        );
    }
    if collection.duplicates > 0 {
        let runs = counted(collection.duplicates, "run");
        warnings.push(format!(
            "More than one folder holds {runs}; the first folder's records were used."
        ));
    }
    warnings
}

fn panel_warnings(panel: &Panel) -> Vec<String> {
    let such_as = |rows: &[&Row]| {
        format!(
            "{} ({}{} on {})",
            counted(rows.len(), "run"),
            if rows.len() > 1 { "such as " } else { "" },
            panel.quoted(&rows[0].id.cell),
            quoted(&panel.task_name(&rows[0].id.task_id))
        )
    };
    let failed = panel.failed_runs().into_iter().map(|(outcome, rows)| {
        let detail = blank_or(rows[0].figures.detail.as_ref(), |detail| {
            format!(": {}", shortened(detail.trim_end_matches('.'), 160))
        });
        match outcome {
            Outcome::Wrong | Outcome::Unparsable => {
                format!("the answer was {outcome} in {}{detail}", such_as(&rows))
            }
            _ => format!("{} ended as {outcome}, outside every mean{detail}", such_as(&rows)),
        }
    });
    let flagged = panel.flagged_runs().into_iter().map(|(flag, rows)| {
        format!("in {}, {}", such_as(&rows), flag.get_message().unwrap_or_default())
    });
    let blank = panel
        .cost_notices()
        .take(3)
        .map(|why| format!("a cost is blank because {}", shortened(why, 300)));
    let repriced = panel.repriced_across_families().map(|other| {
        format!("{other} counts tokens differently, and its cost here is of these runs' own tokens")
    });
    failed.chain(flagged).chain(blank).chain(repriced).collect()
}

pub(super) fn section(
    study: &Study,
    collection: &Collection,
    warnings: &[String],
    prices_as_of: Date,
) -> Section {
    let rows = &collection.rows;
    let mut notes = warnings.to_vec();
    let seeds = rows.iter().map(|row| row.id.seed).sorted().dedup().collect_vec();

    notes.push(format!(
        "{}, on seed{} {}.",
        counted(collection.runs_made(), "run"),
        if seeds.len() > 1 { "s" } else { "" },
        listed(&seeds)
    ));

    notes.extend(spent_note("Runs of real models", collection.paid_runs()));
    notes.extend(spent_note("Attempts that were cut short and repeated", collection.unfinished));
    for panel in &study.panels {
        if let Some((over_bill, runs)) = panel.estimate_over_bill() {
            notes.push(format!(
                "{}: toolcost's own estimate of the input was {} of what the provider billed, in the median of {}.",
                title(study, panel),
                percent(over_bill),
                counted(runs, "run")
            ));
        }
        let side = panel.side_calls();
        if side > 0 {
            let calls = counted(side as usize, "side call");
            notes.push(format!(
                "{}: the agent made {calls}, counted apart in raw.csv.",
                title(study, panel)
            ));
        }
    }
    for (agent, settings) in &collection.settings {
        notes.extend(
            settings
                .iter()
                .map(|setting| format!("Under {agent}: {}.", setting.trim_end_matches('.'))),
        );
    }
    notes.push(format!(
        "The tokens of results, and the parts of the bill, are counted with {TOKENIZER} for every \
         model. Modelled usage and dollars use the counter of the model's own family."
    ));
    notes.push(
        "Result tokens that are not in the answer (pass_through_tokens in the CSV files) include evidence \
 that the task needs, so they are not all waste."
            .to_owned(),
    );
    notes.push(format!("Prices are as of {prices_as_of}. A blank is a figure that is not known."));
    Section::new("Notes", vec![Block::List(notes)]).on(View::Notes)
}

fn spent_note(what: &str, spent: Spent) -> Option<String> {
    let Spent { runs, usd: known, unknown_runs: unknown } = spent;
    let cost = match (known, unknown) {
        (None, 0) => return None,
        (None, _) => "an unknown amount".to_owned(),
        (Some(known), 0) => dollars(known),
        (Some(known), _) => {
            format!("{}, and an unknown amount for {unknown} of them", dollars(known))
        }
    };
    Some(format!("{what}: {runs}, which cost {cost}."))
}

pub(super) fn unable(study: &Study) -> Option<Section> {
    let rows = study
        .panels
        .iter()
        .flat_map(|panel| &panel.rows)
        .filter(|row| row.figures.outcome == Outcome::UNABLE);
    let rows = rows.map(|row| {
        vec![
            study.outline.cell_name(&row.id.cell),
            study.outline.task_name(row.id.task()),
            row.figures.detail.clone().unwrap_or_default(),
        ]
    });
    let table = Table::new(["Condition", "Task", "What is missing"], rows.unique());
    (!table.rows.is_empty()).then(|| {
        Section::new("What a condition cannot answer", vec![Block::Table(table)]).on(View::Notes)
    })
}

/// The name, id and description of each condition and task that was run.
pub(super) fn glossary(study: &Study, collection: &Collection) -> Option<Section> {
    let outline = study.outline;
    let ids = || collection.rows.iter().map(|row| &row.id);
    let cells = ids().map(|id| id.cell.as_str()).unique().map(|cell| {
        let about = blank_or(study.condition(cell), |condition| condition.description.clone());
        vec![outline.cell_name(cell), cell.to_owned(), about]
    });
    let tasks = outline.tasks.iter().filter(|(task, _)| ids().any(|id| id.task() == *task));
    let tasks =
        tasks.map(|(task, about)| vec![outline.task_name(task), task.clone(), about.clone()]);
    let tables = [
        Table::new(["Condition", "Id", "What it is"], cells),
        Table::new(["Task", "Id", "What it asks"], tasks),
    ];
    let says_more =
        |table: &Table| table.rows.iter().any(|row| row[0] != row[1] || !row[2].is_empty());
    let mut blocks =
        tables.into_iter().filter(says_more).map(Table::trimmed).map(Block::Table).collect_vec();
    if ids().any(|id| id.profile.is_some()) {
        let profiles = "With full records (-fat in an id) the API ignores the caller's choice of \
                        fields. With chosen fields (-lean) it honours that choice.";
        blocks.push(Block::Text(profiles.to_owned()));
    }
    if ids().any(|id| id.n.is_some()) {
        blocks.push(Block::Text("A task's id with @N after it asks about N records.".to_owned()));
    }
    (!blocks.is_empty()).then(|| Section::new("What the names mean", blocks).on(View::Notes))
}

pub(super) fn prompts(collection: &Collection) -> Section {
    let tasks = collection
        .prompts
        .iter()
        .map(|(task, prompt)| (collection.outline.task_name(task), prompt));
    let prompts =
        std::iter::once(("System prompt".to_owned(), &collection.system_prompt)).chain(tasks);
    let blocks =
        prompts.flat_map(|(name, prompt)| [Block::Heading(name), Block::Quote(prompt.clone())]);
    Section::new("Prompts", blocks.collect()).on(View::Notes)
}
