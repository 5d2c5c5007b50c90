//! `summary.md`.

use itertools::Itertools;

use crate::chart::BarChart;
use crate::page::{Answer, Block, Page, Section, Table};
use crate::text::plain;

pub fn markdown(page: &Page) -> String {
    let mut blocks = vec![heading(1, &page.title), escape(&page.description)];
    blocks.push(heading(2, "Headline"));
    blocks.extend(page.panels.first().into_iter().flat_map(|panel| answer(&panel.answer)));
    blocks.extend([
        heading(2, "Charts"),
        "![The charts of this report](summary_charts.png)".to_owned(),
    ]);
    for panel in &page.panels {
        blocks.extend([
            heading(2, &panel.title),
            list(&panel.verdict),
            escape(&panel.basis),
            panel.ranking.as_ref().map(table).unwrap_or_default(),
            escape(&panel.legend),
        ]);
        blocks.extend(panel.sections.iter().flat_map(|part| section(3, part)));
    }
    blocks.extend(page.sections.iter().flat_map(|part| section(2, part)));
    blocks.iter().filter(|block| !block.is_empty()).join("\n\n") + "\n"
}

fn answer(answer: &Answer) -> [String; 4] {
    let Answer { chart, why, doubts, basis, .. } = answer;
    let bars = |BarChart { title, bars }: &BarChart| {
        let rows = bars
            .iter()
            .map(|bar| [&bar.label, &bar.text, &bar.change, &bar.note].map(String::clone).into());
        table(&Table::new(["Design", title, "Vs baseline", "Limits"], rows).trimmed())
    };
    let reasons = why.iter().chain(doubts).join(" ");
    [
        escape(&answer.sentences().join(" ")),
        chart.as_ref().map(bars).unwrap_or_default(),
        escape(&reasons),
        escape(&basis.join(" ")),
    ]
}

pub(crate) fn markdown_sections(title: &str, sections: &[Section]) -> String {
    let blocks = sections.iter().flat_map(|part| section(2, part));
    std::iter::once(heading(1, title)).chain(blocks).join("\n\n") + "\n"
}

fn section(level: usize, section: &Section) -> impl Iterator<Item = String> {
    let block = move |block: &Block| match block {
        Block::Heading(title) => heading(level + 1, title),
        Block::Text(text) => escape(text),
        Block::List(items) => list(items),
        Block::Quote(text) => quote(text),
        Block::Table(content) => table(content),
        Block::Charts(_, tables) => tables.iter().map(table).join("\n\n"),
    };
    std::iter::once(heading(level, &section.title)).chain(section.blocks.iter().map(block))
}

fn list(items: &[String]) -> String {
    items.iter().map(|item| format!("- {}", escape(item))).join("\n")
}

fn heading(level: usize, title: &str) -> String {
    format!("{} {}", "#".repeat(level), escape(title))
}

fn table(table: &Table) -> String {
    let line =
        |cells: &Vec<String>| format!("| {} |", cells.iter().map(|cell| escape(cell)).join(" | "));
    let mut rule =
        (0..table.head.len()).map(|column| if table.is_numeric(column) { "--:" } else { "---" });
    let mut lines = [line(&table.head), format!("|{}|", rule.join("|"))]
        .into_iter()
        .chain(table.rows.iter().map(line));
    format!("{}\n\n{}", escape(&table.caption), lines.join("\n")).trim_start().to_owned()
}

/// The fence is longer than any run of backticks inside it.
fn quote(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{}\n{fence}", text.lines().map(plain).join("\n"))
}

/// Escapes what could open markup, a link or a new cell, and leaves the rest readable as it is.
fn escape(text: &str) -> String {
    let letters = plain(text.trim()).chars().collect_vec();
    let mut escaped = String::new();
    for (at, &letter) in letters.iter().enumerate() {
        let (before, after) = letters.split_at(at);
        let is_markup = match letter {
            '\\' | '`' | '*' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '#' => true,
            '_' => ![before.last(), after.get(1)]
                .iter()
                .all(|neighbour| neighbour.is_some_and(|letter| letter.is_alphanumeric())),
            '$' => !after.get(1).is_some_and(char::is_ascii_digit),
            ':' => after.get(1) == Some(&'/'),
            '.' => before.ends_with(&['w'; 3]),
            _ => false,
        };
        escaped.extend(is_markup.then_some('\\'));
        escaped.push(letter);
    }
    escaped
}
