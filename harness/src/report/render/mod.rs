//! Writes a report in each format. Whatever a model or a tool wrote stays text in all of them.

mod csv;
mod html;
mod markdown;
mod terminal;

pub(crate) use self::csv::swept_csv;
pub(super) use self::csv::{raw_csv, summary_csv};
pub(super) use html::html;
pub(super) use markdown::{markdown, markdown_sections};
pub(super) use terminal::{terminal, terminal_sections};

/// One line with nothing in it that moves a cursor, sets a colour or turns the text around.
pub(crate) fn plain(text: &str) -> String {
    let shown = |c: char| match c {
        '\n' | '\r' | '\t' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    text.chars().map(shown).collect()
}
