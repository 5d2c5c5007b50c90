//! The tables that set our modelled figures beside those that Apollo's study measured.

use itertools::Itertools;

use crate::support::{Row, figure, repository};

const MODELS: [&str; 2] = ["scripted-expert", "scripted-naive"];
const BASELINE: &str = "M-R1-fat";
/// The study's token counts at claude-haiku-4-5's prices, as geometric means over its ten tasks.
const BASELINE_USD: f64 = 0.0669;
const COSTS_OVER_BASELINE: [(&str, f64); 7] = [
    ("M-G2", 0.40),
    ("M-G1", 0.65),
    ("M-G3", 0.74),
    ("M-R1-lean", 0.85),
    ("M-R3-fat", 1.32),
    ("M-R2-fat", 1.58),
    ("M-R2-lean", 1.59),
];

pub(crate) fn rows() -> Vec<Row> {
    let file = csv::Reader::from_path(repository("results/published/airline/raw.csv"));
    file.unwrap().deserialize().map(Result::unwrap).collect()
}

/// A column's figures on the ten tasks that the study had.
fn figures(rows: &[Row], model: &str, cell: &str, column: &str) -> [f64; 10] {
    let is_its =
        |row: &&Row| row["model"] == model && row["cell"] == cell && row["task_id"].as_str() < "M5";
    rows.iter().filter(is_its).map(|row| figure(row, column)).collect_array().unwrap()
}

pub(crate) fn costs() -> String {
    let (rows, suite) = (rows(), toolcost_tasks::built_ins().load("airline").unwrap().outline());
    let usd = |model: &str, cell: &str| {
        (figures(&rows, model, cell, "cost_usd").map(f64::ln).iter().sum::<f64>() / 10.0).exp()
    };
    let lines = COSTS_OVER_BASELINE.map(|(cell, study)| {
        let [expert, naive] = MODELS.map(|model| usd(model, cell) / usd(model, BASELINE));
        let name = suite.cell_name(cell);
        format!("| {name} | {cell} | {study:.2}× | {expert:.2}× | {naive:.2}× |")
    });
    let [expert, naive] = MODELS.map(|model| usd(model, BASELINE));
    format!(
        "| Cost of a task | Id | The study (measured) | scripted-expert (modelled) | scripted-naive (modelled) |\n\
         |---|---|--:|--:|--:|\n\
         | {} | {BASELINE} | ${BASELINE_USD:.3} | ${expert:.3} | ${naive:.3} |\n{}",
        suite.cell_name(BASELINE),
        lines.join("\n"),
    )
}

/// The study gives plain means of tokens, so this table alone does too.
pub(crate) fn pass_through() -> String {
    let rows = rows();
    let range = |model: &str, cells: &[&str]| {
        let mean = |cell: &&str| {
            let tokens = figures(&rows, model, cell, "pass_through_tokens");
            (tokens.iter().sum::<f64>() / 10.0).round() as u64
        };
        let written = |count: u64| {
            count.to_string().as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",")
        };
        let (low, high) = cells.iter().map(mean).minmax().into_option().unwrap();
        [low, high].into_iter().dedup().map(written).join(" to ")
    };
    let groups: [(&str, &str, &[&str]); 5] = [
        ("GraphQL", "4,131 to 8,236", &["M-G1", "M-G2", "M-G3"]),
        (
            "REST",
            "20,847 to 45,280",
            &["M-R1-fat", "M-R1-lean", "M-R2-fat", "M-R2-lean", "M-R3-fat"],
        ),
        ("of which fat", "", &["M-R1-fat", "M-R2-fat", "M-R3-fat"]),
        ("of which lean", "", &["M-R1-lean", "M-R2-lean"]),
        ("REST at its best", "not run", &["M-R4"]),
    ];
    let lines = groups.map(|(name, study, cells)| {
        let [expert, naive] = MODELS.map(|model| range(model, cells));
        format!("| {name} | {} | {study} | {expert} | {naive} |", cells.join(", "))
    });
    format!(
        "| Mean pass-through tokens | Cells | The study (measured) | scripted-expert (modelled) | scripted-naive (modelled) |\n\
         |---|---|--:|--:|--:|\n{}",
        lines.join("\n"),
    )
}

#[test]
fn the_reports_note_on_the_study_has_the_studys_figures() {
    let cost = |wanted| COSTS_OVER_BASELINE.iter().find(|(cell, _)| *cell == wanted).unwrap().1;
    let note = toolcost_tasks::built_ins().load("airline").unwrap().compare.note.clone().unwrap();
    for (rest, ratio) in
        [("full records", cost("M-G1")), ("chosen fields", cost("M-G1") / cost("M-R1-lean"))]
    {
        let said = format!("{:.0}% less than REST with {rest}", 100.0 * (1.0 - ratio));
        assert!(note.contains(&said), "{said} is not in: {note}");
    }
}
