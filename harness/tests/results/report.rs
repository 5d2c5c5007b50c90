//! What a report says, given real rows and rows bent so that it should say something else.

use std::sync::LazyLock;

use indexmap::IndexMap;
use itertools::Itertools;
use regex::Regex;
use toolcost_analysis::collect::Collection;
use toolcost_analysis::metrics::Outcome;
use toolcost_analysis::observed::EndReason;
use toolcost_analysis::record::UsageSource;
use toolcost_analysis::row::Row;
use toolcost_analysis::study::{Study, Volume};
use toolcost_report::page::Page;
use toolcost_report::render;
use toolcost_suite::Outline;

use crate::recorded::{EXPERT, NAIVE, PRICES, RECORDED, row};

pub(crate) static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| RECORDED.1.iter().map(row).collect());

pub(crate) fn rows(model: &str, cells: &[&str]) -> Vec<Row> {
    ROWS.iter()
        .filter(|row| row.id.model == model && cells.contains(&row.id.cell.as_str()))
        .cloned()
        .collect()
}

/// The expert's rows for these cells, each at this cost on every task.
pub(crate) fn costing(costs: &[(&str, f64)]) -> Vec<Row> {
    let mut rows = rows(EXPERT, &costs.iter().map(|(cell, _)| *cell).collect_vec());
    for row in rows.iter_mut().filter(|row| row.is_measured()) {
        let cost = costs.iter().find(|(cell, _)| *cell == row.id.cell).map(|(_, cost)| *cost);
        let figures = &mut row.figures;
        (figures.cost_usd, figures.cost_cold_usd, figures.cost_uncached_usd) = (cost, cost, cost);
        figures.cost_warm_usd = cost;
    }
    rows
}

pub(crate) fn find<'a>(rows: &'a mut [Row], cell: &str, task: &str) -> &'a mut Row {
    rows.iter_mut().find(|row| row.id.cell == cell && row.id.task_id == task).unwrap()
}

pub(crate) fn page_of(outline: &Outline, rows: Vec<Row>) -> Page {
    let collection = Collection {
        outline: outline.clone(),

        rows,
        system_prompt: String::new(),
        prompts: IndexMap::new(),
        settings: Default::default(),
        unfinished: Default::default(),
        duplicates: 0,
        mixes_counters: false,
        damaged: Vec::new(),
    };
    Page::new(&Study::new(outline, &collection.rows), &collection, PRICES.as_of)
}

fn verdict(rows: Vec<Row>) -> String {
    page_of(&RECORDED.0, rows).panels[0].verdict.join(" ")
}

fn summary(rows: Vec<Row>) -> String {
    render::markdown(&page_of(&RECORDED.0, rows))
}

#[track_caller]
pub(crate) fn assert_says(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in:\n{text}");
}

#[test]
fn the_sentences_follow_the_data_also_where_rest_wins() {
    let rest_wins = costing(&[("M-R1-fat", 1.0), ("M-R1-lean", 0.5), ("M-G1", 2.0)]);
    assert_says(
        &verdict(rest_wins.clone()),
        "“REST, chosen fields” is the cheapest over the 6 tasks: it costs 50% less than “REST, full \
         records”. The largest saving is on unused fields: ",
    );
    assert_says(
        &summary(rest_wins),
        "- Of the conditions in each family that are always right, REST is cheaper than GraphQL: over the 6 tasks that both answer, \
         “REST, chosen fields” costs 75% less than “GraphQL with search”, and is the cheaper on 6.\n\
         - On those tasks, “REST, full records” costs 50% less than “GraphQL with search”.",
    );
    let graph_wins = costing(&[("M-R1-fat", 1.0), ("M-R1-lean", 0.5), ("M-G1", 0.1)]);
    assert_says(
        &verdict(graph_wins.clone()),
        "“GraphQL with search” is the cheapest over the 6 tasks: it costs 90% less than “REST, full",
    );
    assert_says(
        &summary(graph_wins),
        "always right, GraphQL is cheaper than REST: over the 6 tasks that both answer, \
         “REST, chosen fields” costs 5.0 times as much as “GraphQL with search”, and is the cheaper on none.",
    );
    assert_says(
        &verdict(costing(&[("M-R1-fat", 1.0), ("M-G1", 1.6)])),
        "“REST, full records” is the cheapest over the 6 tasks: the next, “GraphQL with search”, \
         costs 1.6 times as much as “REST, full records”.",
    );
}

#[test]
fn ids_stand_only_beside_their_names_and_in_commands() {
    let page = page_of(&RECORDED.0, ROWS.clone());
    let (summary, id) = (render::markdown(&page), Regex::new(r"\bM(-[A-Z])?\d").unwrap());
    let mut has_id_column = false;
    for (before, line) in summary.lines().tuple_windows() {
        if before.is_empty() {
            has_id_column = line.contains("| Id |");
        }
        let columns = line.split('|').enumerate();
        let text = columns.filter(|(at, _)| !has_id_column || *at != 2).map(|(_, text)| text);
        let text: String = text.collect();
        assert!(!id.is_match(&text) || line.starts_with("toolcost trim"), "{line}");
    }
    assert_says(&summary, "| REST, full records | M-R1-fat |");
    assert_says(&summary, "| Crew check, N flights | M3 |");
}

#[test]
fn a_name_falls_back_to_the_id_and_never_stands_for_two_conditions() {
    let mut outline = RECORDED.0.clone();
    assert_eq!(
        ["M-R1", "M-R1-fat", "M-R1-lean", "M-R3-fat", "other"].map(|id| outline.cell_name(id)),
        ["REST", "REST, full records", "REST, chosen fields", "REST with no docs", "other"]
    );
    outline.task_names.insert("M4".into(), "Groundings".into());
    outline.task_names.shift_remove("M5");
    assert_eq!(
        ["M3@20", "M3@1", "M4@20", "M5@5"].map(|id| outline.task_name(id)),
        ["Crew check, 20 flights", "Crew check, 1 flight", "Groundings, 20", "M5@5"]
    );
    outline.conditions[1].name = Some("REST".into());
    outline.conditions[2].name = None;
    assert_eq!(
        ["M-R2-fat", "M-R3-fat"].map(|id| outline.cell_name(id)),
        ["REST (M-R2), full records", "M-R3-fat"]
    );
}

#[test]
fn a_lead_that_the_cache_made_is_said_to_be_one() {
    let mut rows = costing(&[("M-R1-fat", 1.0), ("M-G1", 2.0)]);
    assert!(!verdict(rows.clone()).contains("cache"));
    for row in rows.iter_mut().filter(|row| row.id.cell == "M-R1-fat") {
        row.figures.cost_uncached_usd = Some(3.0);
    }
    let said = "With no prompt cache the result changes: “REST, full records” costs 1.5 times as much as \
                “GraphQL with search”.";
    assert_eq!(verdict(rows).matches(said).count(), 1);
}

#[test]
fn the_cheapest_on_every_task_is_named_with_the_cache_that_reverses_it() {
    let mut rows = costing(&[("M-R1-fat", 1.0), ("M-G1", 0.5), ("M-G2", 0.1)]);
    assert!(!verdict(rows.clone()).contains("cache"));
    for row in rows.iter_mut().filter(|row| row.id.cell == "M-G1") {
        row.figures.cost_uncached_usd = Some(3.0);
    }
    assert_says(
        &verdict(rows),
        "them all is “GraphQL with search”, though with no prompt cache “REST, full records” is cheaper.",
    );
}

#[test]
fn a_cell_that_wins_only_with_a_warm_cache_is_named_though_it_is_not_the_next_best() {
    let mut rows = costing(&[("M-R1-fat", 4.0), ("M-R1-lean", 1.0), ("M-G1", 2.0)]);
    for row in rows.iter_mut().filter(|row| row.id.cell == "M-R1-fat") {
        row.figures.cost_warm_usd = Some(0.5);
    }
    assert_says(
        &verdict(rows),
        "already cached the result changes: “REST, chosen fields” costs 2.0 times as much as “REST, full",
    );
}

#[test]
fn a_cell_that_fails_or_overflows_is_never_the_winner() {
    type Fault = fn(&mut Row);
    let faults: [(Fault, &str); 3] = [
        (|row| row.figures.outcome = Outcome::Wrong, "got 5/6 right."),
        (|row| row.figures.outcome = Outcome::Stopped(EndReason::TurnCap), "got 5/6 right."),
        (|row| row.figures.exceeds_context = Some(true), "does not fit the context window."),
    ];
    for (fault, wanted) in faults {
        let mut rows = costing(&[("M-R1-fat", 1.0), ("M-R1-lean", 2.0), ("M-G1", 0.1)]);
        fault(find(&mut rows, "M-G1", "M3@5"));
        let verdict = verdict(rows);
        assert!(verdict.starts_with("“REST, full records” is the cheapest"), "{verdict}");
        assert_says(&verdict, &format!("“GraphQL with search” looks cheaper, but {wanted}"));
    }
}

#[test]
fn a_win_over_rivals_that_overflowed_or_failed_says_so() {
    let overflowing = |costs: &[(&str, f64)], cells: &[&str]| {
        let mut rows = costing(costs);
        for cell in cells {
            find(&mut rows, cell, "M3@5").figures.exceeds_context = Some(true);
        }
        rows
    };
    let close = [("M-R1-fat", 1.0), ("M-R1-lean", 1.0), ("M-G1", 0.99)];
    let unopposed = overflowing(&close, &["M-R1-fat", "M-R1-lean"]);
    assert_eq!(
        verdict(unopposed.clone()),
        "“GraphQL with search” is the only condition that got every run right within the context \
         window: over the 6 tasks it costs 1% less than “REST, full records”, which is too close to \
         call. “REST, full records” and “REST, chosen fields” overflow the context window in some \
         runs, and are priced as if they fitted."
    );
    assert_says(&summary(unopposed), "| 1% less † | none: the rest failed or overflowed |");

    let wide = [("M-R1-fat", 1.0), ("M-R1-lean", 0.51), ("M-R4", 0.8), ("M-G1", 0.5)];
    assert_says(&verdict(overflowing(&wide, &["M-R1-fat"])), "“REST, full records” overflows");
    assert_says(&verdict(overflowing(&wide, &["M-R1-lean"])), "“REST, chosen fields” overflows");
    assert!(!verdict(overflowing(&wide, &["M-R4"])).contains("overflow"), "it lost anyway");
    let mut failing = costing(&wide);
    find(&mut failing, "M-R1-fat", "M3@5").figures.outcome = Outcome::Wrong;
    assert_says(&verdict(failing), "“REST, full records” got only 5/6 right.");
}

#[test]
fn trim_rules_that_saw_the_tasks_are_never_shown_without_saying_so() {
    let mut outline = RECORDED.0.clone();
    let learned = outline.conditions.iter_mut().find(|condition| condition.id == "M-R4");
    learned.unwrap().left_out = Some("M-R5".into());
    let page =
        |cost| page_of(&outline, costing(&[("M-R1-fat", 1.0), ("M-R4", cost), ("M-R5", 0.7)]));
    let said = "The trim rules of “REST gateway with joins” were learned from these tasks";
    assert_says(
        &page(0.4).panels[0].answer.doubts.concat(),
        &format!("{said}: with each task left out in turn, 60% less becomes 30% less."),
    );
    let bars = page(0.9).panels.remove(0).answer.chart.unwrap().bars;
    assert!(bars.iter().any(|bar| bar.note == "learned on these tasks"));
}

#[test]
fn unused_fields_are_added_up_over_tools_and_ordered_by_dollars() {
    let rows = rows(NAIVE, &["M-R1-fat"]);
    let study = Study::new(&RECORDED.0, &rows);
    let (panel, cell) = (&study.panels[0], "M-R1-fat");
    let bill = panel.bill(cell).unwrap();
    let unused = panel.unused(&bill);
    let usd = unused.fields.iter().map(|field| field.cost.unwrap().usd).collect_vec();
    assert!(usd.is_sorted_by(|left, right| left >= right));
    assert!(unused.fields.iter().map(|field| field.path).all_unique());
    assert!(unused.fields[0].path == "data.audit" && unused.fields[0].tools.len() > 2);

    let whole: f64 = rows.iter().map(|row| row.figures.cost_usd.unwrap()).sum();
    let [all, never] = [unused.all, unused.never_needed].map(|cost| cost.unwrap().usd);
    assert!((unused.whole_usd.unwrap() - whole).abs() < 1e-9);
    assert!(
        (usd.iter().sum::<f64>() - all).abs() < 1e-9 && 0.0 < never && never < all && all < whole
    );
}

#[test]
fn with_no_right_cell_there_is_no_winner() {
    let mut rows = costing(&[("M-R1-fat", 1.0), ("M-G1", 0.1)]);
    rows.iter_mut().for_each(|row| row.figures.outcome = Outcome::Wrong);
    assert_says(&verdict(rows.clone()), "none is named the cheapest");
    assert!(!summary(rows).contains('★'));
}

#[test]
fn a_stopped_run_enters_no_mean_but_is_paid_for_by_the_correct_ones() {
    let mut rows = costing(&[("M-G1", 1.0)]);
    rows.retain(|row| row.id.task_id == "M3@5");
    let mut capped = rows[0].clone();
    (capped.id.rep, capped.figures.cost_usd) = (2, Some(0.25));
    capped.figures.outcome = Outcome::Stopped(EndReason::TurnCap);
    rows.push(capped);
    let page = page_of(&RECORDED.0, rows);
    let table = page.panels[0].ranking.as_ref().unwrap();
    let column = |name: &str| {
        table.rows[0][table.head.iter().position(|heading| heading == name).unwrap()].as_str()
    };
    assert_eq!(["Right", "Per task", "Mean per correct"].map(column), ["1/2", "$1.00", "$1.25"]);
    assert_says(&render::markdown(&page), "1/2 (1 turn_cap)");
}

#[test]
fn profiles_models_and_agents_never_share_a_row() {
    let mut all = [EXPERT, NAIVE].map(|model| rows(model, &["M-R1-fat", "M-R1-lean"])).concat();
    all.extend(all.clone().into_iter().update(|row| row.id.agent = "goose".into()));
    let csv = render::csv(Study::new(&RECORDED.0, &all).summary()).unwrap();
    assert_eq!(String::from_utf8(csv).unwrap().lines().count(), 1 + all.len());
    assert_eq!(page_of(&RECORDED.0, all).panels.len(), 4);
}

#[test]
fn a_cell_with_no_answer_has_blanks_and_no_zeros() {
    let mut rows = costing(&[("M-R1-fat", 1.0), ("M-G1", 0.1)]);
    for row in rows.iter_mut().filter(|row| row.id.cell == "M-G1") {
        row.figures.outcome = Outcome::Stopped(EndReason::Timeout);
    }
    let page = page_of(&RECORDED.0, rows);
    let failed = &page.panels[0].ranking.as_ref().unwrap().rows[1];
    assert_eq!(failed[..3], ["GraphQL with search ✗", "M-G1", "0/6"]);
    assert!(failed[3..].iter().all(String::is_empty), "{failed:?}");
}

#[test]
fn means_use_shared_tasks_and_an_unable_cell_is_not_cheap_for_it() {
    let mut rows = costing(&[("M-R1-fat", 1.0), ("M-G1", 0.5), ("M-G2", 0.25)]);
    find(&mut rows, "M-R1-fat", "M5@5").figures.cost_usd = Some(32.0);
    assert_says(
        &verdict(rows.clone()),
        "“Persisted GraphQL” is the cheapest over the 5 tasks that every condition answers: it costs 75% less",
    );
    assert_says(
        &verdict(rows.clone()),
        "cannot answer 1 of the 6 tasks; the cheapest that answers them all is “GraphQL with search”.",
    );
    assert_says(
        &summary(rows.clone()),
        "Over all 6 tasks, and not only the 5 of the ranking, “GraphQL with search” costs 72% less",
    );
    assert_says(&summary(rows.clone()), "| Persisted GraphQL ★ | M-G2 | 5/5 | 1 | 0.25× |");
    assert_says(&summary(rows), "| M-G1 | 6/6 |  | 0.50× |");
}

/// Three repetitions of a real model, whose costs on the second cell vary by these factors.
pub(crate) fn repeated(second_cost: f64, factors: [f64; 3]) -> Vec<Row> {
    let once = costing(&[("M-R1-fat", 1.0), ("M-G1", second_cost)]);
    let repeat = |(row, (rep, factor)): (&Row, (u32, f64))| {
        let mut row = row.clone();
        (row.id.model, row.id.usage_source, row.id.rep) =
            ("real".into(), UsageSource::Provider, rep);
        row.figures.priced_as = None;
        row.figures.total_input_tokens = row.figures.total_input_tokens.map(|tokens| 2 * tokens);
        if row.id.cell == "M-G1" {
            row.figures.cost_usd = Some(second_cost * factor);
        }
        row
    };
    once.iter().cartesian_product([1, 2, 3].into_iter().zip(factors)).map(repeat).collect()
}

#[test]
fn a_difference_within_the_noise_is_too_close_to_call() {
    assert_says(
        &verdict(repeated(0.95, [0.4, 1.0, 1.6])),
        "“GraphQL with search” and “REST, full records” are the cheapest over the 6 tasks, and too close to each other to call",
    );
    assert_says(
        &verdict(repeated(0.95, [0.99, 1.0, 1.01])),
        "is the cheapest over the 6 tasks: it costs 5% less than “REST, full records” (5% less to ",
    );
}

#[test]
fn every_repetition_is_shown_with_the_mean_and_deviation() {
    let summary = summary(repeated(1.0, [2.0, 4.0, 6.0]));
    assert_says(&summary, "| $4.00 ± $2.00 |");
    assert_says(&summary, "| $2.00; $4.00; $6.00 |");
}

#[test]
fn a_real_model_is_held_against_the_expert_and_only_scripts_are_marked_modelled() {
    let real = repeated(1.0, [1.0; 3]);
    assert!(!page_of(&RECORDED.0, real.clone()).panels[0].title.contains("modelled"));
    let summary = summary([real, rows(EXPERT, &["M-G1"])].concat());
    assert_says(&summary, "real ÷ scripted-expert (modelled).");
    assert_says(&summary, "| GraphQL with search | 6 | 18/18 | 2.00× | 1.00× | 1.00× | 1.00× |");
}

#[test]
fn deterministic_rows_get_no_error_bars_and_every_figure_says_modelled() {
    let page = page_of(&RECORDED.0, ROWS.clone());
    let summary = render::markdown(&page).replace("Means ± standard deviation", "");
    assert!(!summary.contains('±') && !summary.contains("× ("), "{summary}");
    for panel in &page.panels {
        let sections = panel.sections.iter().flat_map(toolcost_report::page::Section::charts);
        for figure in [&panel.bars, &panel.map].into_iter().flatten().chain(sections) {
            assert_says(&format!("{figure:?}"), "(modelled)");
        }
    }
}

#[test]
fn an_unpriced_model_is_ranked_by_tokens() {
    let runs = RECORDED.1.iter().filter(|run| run.manifest.key.cell.condition == "M-R1").cloned();
    let runs = runs.update(|run| run.manifest.priced_as = Some("no-such-model".into()));
    let rows = runs.map(|run| row(&run)).collect_vec();
    assert_says(&verdict(rows.clone()), "“REST, full records”, in input tokens");
    assert!(!summary(rows).contains('$'));
}

#[test]
fn a_condition_set_apart_is_in_no_ranking_with_the_others() {
    let mut outline = RECORDED.0.clone();
    outline.conditions.iter_mut().for_each(|condition| condition.apart = condition.id == "M-G1");
    let page = page_of(&outline, costing(&[("M-R1-fat", 1.0), ("M-R1-lean", 0.5), ("M-G1", 0.1)]));
    assert!(page.panels[0].verdict[0].starts_with("“REST, chosen fields” is the cheapest"));
    assert_eq!(page.panels[1].title, "scripted-expert, reported apart (modelled)");
}

#[test]
fn expectations_are_confirmed_refuted_or_untested() {
    let claim = "{claim: '', measure: cost_usd, cell: M-G1, against: M-R1-fat, below: 0.5}";
    let expectation = serde_saphyr::from_str(claim).unwrap();
    let finding =
        |rows: Vec<Row>| Study::new(&RECORDED.0, &rows).panels[0].score(&expectation).0.to_string();
    assert_eq!(finding(repeated(0.4, [1.0; 3])), "confirmed");
    assert_eq!(finding(repeated(0.6, [1.0; 3])), "refuted");
    assert_eq!(finding(repeated(0.49, [0.4, 1.0, 1.6])), "untested, as it is too close to call");
    assert_eq!(finding(costing(&[("M-G1", 0.1)])), "untested");
    let mut failing = repeated(0.4, [1.0; 3]);
    find(&mut failing, "M-G1", "M2@1").figures.outcome = Outcome::Wrong;
    assert_eq!(finding(failing), "untested, as some runs failed");
}

#[test]
fn the_steps_add_up_to_the_whole_saving_in_tokens_and_in_calls() {
    let study = Study::new(&RECORDED.0, &ROWS);
    let attribution = study.attribution().unwrap();
    let steps =
        ["batching", "field selection", "padding", "server-side join", "shaping", "discovery"];
    assert_eq!((attribution.steps().collect_vec(), attribution.tasks.len()), (steps.into(), 6));
    for task_steps in &attribution.tasks {
        let volume = |model, cell| {
            let figures = find(&mut rows(model, &[cell]), cell, task_steps.task).figures.clone();
            let tokens = figures.definition_tokens.unwrap() + figures.tool_result_tokens.unwrap();
            Volume { tokens: tokens as f64, calls: figures.tool_calls.unwrap() as f64 }
        };
        assert_eq!(task_steps.start, volume(NAIVE, "M-R1-fat"));
        assert_eq!(
            task_steps.changes.iter().fold(task_steps.start, |sum, step| sum + *step),
            volume(EXPERT, task_steps.best)
        );
        assert_eq!(task_steps.changes[1].calls, 0.0, "fat and lean make the same calls");
    }
    assert!(Study::new(&RECORDED.0, &rows(EXPERT, &["M-R1-fat", "M-R4"])).attribution().is_none());
}

#[test]
fn any_subset_of_the_matrix_reports_cleanly() {
    for step in [7, 11, 17, 29, 53, 500] {
        for offset in 0..4 {
            let page = page_of(
                &RECORDED.0,
                ROWS.iter().skip(offset * 17).step_by(step).cloned().collect(),
            );
            let text = render::markdown(&page) + &render::terminal(&page, "results".as_ref());
            assert!(
                !text.contains("NaN") && !text.contains("inf×") && !text.contains("inf%"),
                "{text}"
            );
        }
    }
    let unable =
        ROWS.iter().filter(|row| row.figures.outcome == Outcome::UNABLE).cloned().collect();
    let page = page_of(&RECORDED.0, unable);
    assert_says(&page.panels[0].verdict[0], "nothing to compare");
    assert!(render::summary_png(&page).is_ok());
}
