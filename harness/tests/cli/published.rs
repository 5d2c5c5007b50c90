//! Figures cannot drift: results/published is what a run gives today, and the docs quote only that.
//!
//! `UPDATE_EXPECT=1 cargo test -p toolcost --test cli published` rewrites both.

use std::fs;
use std::path::PathBuf;
use std::sync::Once;

use expect_test::expect_file;
use itertools::Itertools;
use regex::{Captures, Regex};

use crate::shared::default_run;
use crate::support::published::{is_updating, publish};
use crate::support::{Launch, Sandbox, figure, repository};
use crate::{reference, study};

const SEEDS: &str = "run --model scripted-expert --conditions M-R1,M-R4,M-G1 --seed 1,2,3,4,5";

#[test]
fn the_published_results_are_what_a_run_gives() {
    static DONE: Once = Once::new();
    DONE.call_once(|| {
        let seeds = Sandbox::new();
        seeds.toolcost(SEEDS).exits(0);
        publish(
            default_run(),
            "airline",
            "airline",
            &["raw.csv", "summary.csv"],
            &["summary_charts.png", "headline.png"],
        );
        publish(&seeds, "airline", "seeds", &["raw.csv"], &["summary_charts.png"]);
    });
}

pub(crate) fn docs() -> Vec<PathBuf> {
    let folders = ["docs", "docs/reference", "docs/contributing", ""];
    let pages = folders.into_iter().flat_map(|folder| fs::read_dir(repository(folder)).unwrap());
    pages
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("md".as_ref()))
        .collect()
}

fn generated_block() -> Regex {
    Regex::new(r"(?ms)^<!-- generated: (\S+) -->\n.*?^<!-- end generated -->$").unwrap()
}

/// The text under a heading of a published file, up to the next heading.
fn section(source: &str) -> String {
    let (file, anchor) =
        source.split_once('#').unwrap_or_else(|| panic!("{source} names no section"));
    assert!(
        file.starts_with("results/published/"),
        "{source}: figures come from results/published"
    );
    let text =
        fs::read_to_string(repository(file)).unwrap_or_else(|cause| panic!("{file}: {cause}"));
    let slug = |line: &str| {
        line.to_lowercase()
            .split(|c: char| !c.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .join("-")
    };
    let mut lines = text.lines().skip_while(|line| !line.starts_with('#') || slug(line) != anchor);
    assert!(lines.next().is_some(), "{file} has no section {anchor}");
    lines.take_while(|line| !line.starts_with('#')).join("\n").trim().to_owned()
}

/// The airline's headline as a list of findings, and its caveat.
fn findings() -> String {
    let headline = section("results/published/airline/summary.md#headline");
    let (answer, caveat) = (headline.lines().next().unwrap(), headline.lines().last().unwrap());
    let sentences = Regex::new(r"\. (The|Graph|REST)").unwrap().replace_all(answer, ".\n- $1");
    format!("- {sentences}\n\n{caveat}")
}

/// What the wrapper's flags save on the airline, beside the API's own choice of fields.
fn lean_costs() -> String {
    let (rows, suite) =
        (study::rows(), toolcost_tasks::built_ins().load("airline").unwrap().outline());
    let usd = |model: &str, cell: &str| {
        let own = rows.iter().filter(|row| row["model"] == model && row["cell"] == cell);
        let logs = own.map(|row| figure(row, "cost_usd").ln()).collect_vec();
        (logs.iter().sum::<f64>() / logs.len() as f64).exp()
    };
    let lines = ["M-R1-lean", "M-F1", "M-F2"].map(|cell| {
        let [expert, naive] = ["scripted-expert", "scripted-naive"]
            .map(|model| usd(model, cell) / usd(model, "M-R1-fat"));
        format!("| {} | {expert:.2}× | {naive:.2}× |", suite.cell_name(cell))
    });
    format!(
        "| Cost beside plain REST, over all tasks (modelled) | Careful script | Careless script |\n|---|--:|--:|\n{}",
        lines.join("\n")
    )
}

#[test]
fn the_docs_quote_the_published_results_and_their_reference_is_current() {
    if is_updating() {
        the_published_results_are_what_a_run_gives();
    }
    let mut blocks = 0;
    for path in docs() {
        let text = fs::read_to_string(&path).unwrap();
        let filled = generated_block().replace_all(&text, |found: &Captures| {
            let source = &found[1];
            let body = match source {
                "study-costs" => study::costs(),
                "lean-costs" => lean_costs(),
                "study-pass-through" => study::pass_through(),
                "findings" => findings(),
                "commands" => reference::commands(),
                "metrics" => reference::metrics(),
                "flags" => reference::flags(),
                _ => source
                    .strip_prefix("keys:")
                    .map_or_else(|| section(source), reference::suite_keys),
            };
            blocks += 1;
            format!("<!-- generated: {source} -->\n{body}\n<!-- end generated -->")
        });
        expect_file![path].assert_eq(&filled);
    }
    assert!(blocks > 0);
}

#[test]
fn no_ratio_or_price_is_typed_into_the_readme_or_the_findings() {
    let figure = Regex::new(r"\d ?×|\$\d").unwrap();
    for path in
        docs().iter().filter(|path| path.ends_with("README.md") || path.ends_with("findings.md"))
    {
        let text = fs::read_to_string(path).unwrap();
        let typed = generated_block().replace_all(&text, "");
        let lines = typed.lines().filter(|line| figure.is_match(line)).collect_vec();
        assert!(lines.is_empty(), "{}: put these in a generated block: {lines:#?}", path.display());
    }
}
