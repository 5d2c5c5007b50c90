//! The comparison as the terminal shows it.

use std::io::IsTerminal;
use std::path::Path;

use comfy_table::{CellAlignment, ContentLineStyle, LineStyle, TableStyle};
use itertools::Itertools;

use crate::chart::{Bar, BarChart};
use crate::number::shortened;
use crate::page::{Answer, Block, Page, Section, Table, without_mark};
use crate::text::plain;

const PROSE_WIDTH: usize = 80;
const LONGEST_BAR: usize = 20;
const SHORTEST_BAR: usize = 6;

pub fn terminal(page: &Page, folder: &Path) -> String {
    let first = page.panels.iter().take(1).filter(|panel| !panel.is_apart);
    let mut blocks = first.flat_map(|panel| answer(&panel.answer, &page.description)).collect_vec();
    for panel in page.panels.iter().filter(|panel| panel.is_apart) {
        blocks.push(plain(&panel.label) + ":");
        blocks.extend(answer(&panel.answer, ""));
    }
    if !page.warnings.is_empty() {
        let warnings = page.warnings.iter().map(|warning| wrapped(warning, "! "));
        blocks.push(warnings.collect_vec().join("\n"));
    }
    let serve = page.panels.first().and_then(|panel| panel.answer.serve.as_ref());
    let page = folder.join("report.html");
    blocks.push(format!(
        "Every design, and what to change: {}",
        page.strip_prefix(".").unwrap_or(&page).display()
    ));
    blocks.extend(
        serve.map(|[which, command]| format!("{}\n  {}", wrapped(which, ""), plain(command))),
    );
    blocks.iter().filter(|block| !block.is_empty()).join("\n\n")
}

fn answer(answer: &Answer, about: &str) -> [String; 4] {
    let lines = |sentences: &mut dyn Iterator<Item = &String>| {
        sentences.map(|sentence| wrapped(sentence, "")).join("\n")
    };
    [
        lines(&mut answer.sentences().iter()),
        answer.chart.as_ref().map(bars).unwrap_or_default(),
        lines(&mut answer.why.iter().chain(&answer.doubts)),
        wrapped(format!("{about} {}", answer.basis.join(" ")).trim(), ""),
    ]
}

/// The bars take the room that the words leave. A note that still does not fit gets its own line.
fn bars(chart: &BarChart) -> String {
    let name = |bar: &Bar| shortened(&plain(&bar.label), 39);
    let widest = |text: &dyn Fn(&Bar) -> String| {
        chart.bars.iter().map(|bar| text(bar).chars().count()).max().unwrap_or(0)
    };
    let (names, figures) = (widest(&name), widest(&|bar| bar.text.clone()));
    let length = PROSE_WIDTH.saturating_sub(names + figures + 4).clamp(SHORTEST_BAR, LONGEST_BAR);
    let lines = chart.bars.iter().map(|bar| {
        let drawn = "█".repeat(bar.value.map_or(0, |value| chart.cells_of(value, length)));
        let line = format!("{:names$}  {:>figures$}  {drawn}", name(bar), bar.text);
        match format!("{line} ({})", bar.note) {
            _ if bar.note.is_empty() => line.trim_end().to_owned(),
            whole if whole.chars().count() <= PROSE_WIDTH => whole,
            _ => format!("{}\n  ({})", line.trim_end(), bar.note),
        }
    });
    [format!("{}:", without_mark(&chart.title))].into_iter().chain(lines).join("\n")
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

pub fn wrapped(text: &str, bullet: &str) -> String {
    let indent = " ".repeat(bullet.len());
    let options = textwrap::Options::new(PROSE_WIDTH)
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .break_words(false);
    textwrap::fill(&plain(text), options.initial_indent(bullet).subsequent_indent(&indent))
}
