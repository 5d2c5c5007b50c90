//! The first screen's sentences, whichever design wins.

use toolcost_analysis::metrics::Outcome;
use toolcost_analysis::row::Row;
use toolcost_report::page::{Answer, Page};
use toolcost_report::render;

use crate::recorded::RECORDED;
use crate::report::{ROWS, assert_says, costing, find, page_of, repeated};

fn answer(rows: Vec<Row>) -> Answer {
    page_of(&RECORDED.0, rows).panels.remove(0).answer
}

fn said(costs: &[(&str, f64)]) -> Vec<String> {
    answer(costing(costs)).sentences()
}

#[test]
fn the_lead_sets_graphql_against_plain_rest_whichever_wins() {
    assert_eq!(
        said(&[("M-R1-fat", 1.0), ("M-G1", 0.25)]),
        ["GraphQL costs 75% less than plain REST."]
    );
    assert_eq!(
        said(&[("M-R1-fat", 1.0), ("M-G1", 2.0)]),
        ["GraphQL costs 2.0 times as much as plain REST."]
    );
    assert_eq!(
        said(&[("M-R1-fat", 1.0), ("M-G1", 1.0)]),
        ["GraphQL costs about the same as plain REST."]
    );
    let noisy = answer(repeated(0.95, [0.4, 1.0, 1.6]));
    assert_says(&noisy.lead.concat(), "too close to call");
    assert!(noisy.why.is_none() && !noisy.basis.concat().contains("modelled"));
}

#[test]
fn a_better_rest_and_a_cheaper_design_are_named_with_what_they_cannot_do() {
    let said = said(&[("M-R1-fat", 1.0), ("M-R4", 0.25), ("M-G1", 0.5), ("M-S1", 0.1)]);
    assert_eq!(said[0], "GraphQL costs 50% less than plain REST.");
    assert_says(&said[1], "“REST gateway with joins”, costs 50% less than GraphQL.");
    assert_says(
        &said[2],
        "“Task-shaped tools”, costs 90% less than plain REST. It can answer only 5 of the 6",
    );
}

#[test]
fn a_graphql_design_that_got_an_answer_wrong_does_not_stand_for_graphql() {
    let mut rows = costing(&[("M-R1-fat", 1.0), ("M-G1", 0.1), ("M-G2", 0.5)]);
    find(&mut rows, "M-G1", "M3@5").figures.outcome = Outcome::Wrong;
    let page = page_of(&RECORDED.0, rows);
    assert_eq!(page.panels[0].answer.lead[1], "50% less");
    assert_says(&render::markdown(&page), "“GraphQL with search” (only 5/6 right)");
}

#[test]
fn a_suite_with_no_graphql_names_its_cheapest_design() {
    let page = page_of(&RECORDED.0, costing(&[("M-R1-fat", 1.0), ("M-R1-lean", 0.5)]));
    let lead = page.panels[0].answer.lead.concat();
    assert_eq!(lead, "“REST, chosen fields” costs 50% less than “REST, full records”.");
    assert!(!render::markdown(&page).contains("REST or GraphQL?"));
}

#[test]
fn the_terminal_fits_one_screen_and_says_modelled_once() {
    let page: Page = page_of(&RECORDED.0, ROWS.clone());
    let text = render::terminal(&page, "results".as_ref());
    assert!(
        text.lines().all(|line| line.chars().count() <= 80) && text.lines().count() <= 30,
        "{text}"
    );
    assert_eq!(text.matches("modelled").count(), 1, "{text}");
    let Answer { lead, chart, .. } = &page.panels[0].answer;
    assert!(chart.as_ref().unwrap().bars.iter().any(|bar| bar.change == lead[1]), "{text}");
}
