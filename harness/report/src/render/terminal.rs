//! The comparison as the terminal shows it.

use std::io::IsTerminal;
use std::path::Path;

use comfy_table::{CellAlignment, ContentLineStyle, LineStyle, TableStyle};
use itertools::Itertools;

use crate::page::{Block, Headline, Page, Section, Table};
use crate::text::plain;

const PROSE_WIDTH: usize = 100;

pub fn terminal(page: &Page, folder: &Path) -> String {
    let comparison = |ranking: Option<&Table>, legend: &str, sentences: &[String]| {
        let ranking = ranking.map(|ranking| format!("{}\n{}", table(ranking), wrapped(legend, "")));
        let sentences = sentences.iter().map(|sentence| wrapped(sentence, "- ")).join("\n");
        ranking.into_iter().chain([sentences]).filter(|text| !text.is_empty()).collect_vec()
    };
    let Headline { sentences, table: short, legend } = &page.headline;
    let mut blocks = vec![plain(&page.title)];
    blocks.extend(comparison(short.as_ref(), legend, sentences));
    for panel in page.panels.iter().filter(|panel| panel.is_apart) {
        blocks.push(format!("{}\n{}", plain(&panel.title), wrapped(&panel.basis, "")));
        blocks.extend(comparison(panel.ranking.as_ref(), &panel.legend, &panel.verdict));
    }
    if !page.warnings.is_empty() {
        let warnings = page.warnings.iter().map(|warning| wrapped(warning, "! "));
        blocks.push(warnings.collect_vec().join("\n"));
    }
    let page = folder.join("report.html");
    blocks.push(format!(
        "Every condition, each run and what to drop: {}",
        page.strip_prefix(".").unwrap_or(&page).display()
    ));
    blocks.join("\n\n")
}

pub(crate) fn terminal_sections(sections: &[Section]) -> String {
    let block = |block: &Block| match block {
        Block::Heading(text) | Block::Text(text) | Block::Quote(text) => wrapped(text, ""),
        Block::List(items) => items.iter().map(|item| wrapped(item, "- ")).join("\n"),
        Block::Table(content) => table(content),
        Block::Charts(_, tables) => tables.iter().map(table).join("\n\n"),
    };
    let section = |part: &Section| {
        format!("== {}\n\n{}", plain(&part.title), part.blocks.iter().map(block).join("\n\n"))
    };
    sections.iter().map(section).join("\n\n")
}

/// Columns that do not fit the window are dropped from the right. The files have them all.
fn table(table: &Table) -> String {
    const LEAST_COLUMNS: usize = 4;
    const STYLE: TableStyle = TableStyle::new()
        .header_lines(ContentLineStyle::none())
        .header_separator(LineStyle::none().fill('─'));
    let window = comfy_table::Table::new().width().filter(|_| std::io::stdout().is_terminal());
    let draw = |columns: usize| {
        let cells =
            |row: &Vec<String>| row.iter().take(columns).map(|cell| plain(cell)).collect_vec();
        let mut drawn = comfy_table::Table::new();
        drawn
            .load_style(STYLE)
            .set_header(cells(&table.head))
            .add_rows(table.rows.iter().map(cells));
        for (at, column) in drawn.column_iter_mut().enumerate() {
            column.set_padding((if at == 0 { 0 } else { 2 }, 0));
            if table.is_numeric(at) {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        drawn.trim_fmt()
    };
    let fits = |text: &String| {
        window.is_none_or(|window| text.lines().all(|line| line.chars().count() <= window.into()))
    };
    (LEAST_COLUMNS..=table.head.len())
        .rev()
        .map(draw)
        .find(fits)
        .unwrap_or_else(|| draw(LEAST_COLUMNS))
}

pub(crate) fn wrapped(text: &str, bullet: &str) -> String {
    let indent = " ".repeat(bullet.len());
    let options =
        textwrap::Options::new(PROSE_WIDTH).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(&plain(text), options.initial_indent(bullet).subsequent_indent(&indent))
}
