//! Writes a report in each format. Whatever a model or a tool wrote stays text in all of them.

mod csv;
pub(crate) mod embed;
mod html;
mod markdown;
mod png;
mod runs;
mod terminal;

pub use self::csv::{csv, write_csv};
pub(crate) use html::html;
pub use markdown::markdown;
pub(crate) use markdown::markdown_sections;
pub(crate) use png::headline_png;
pub use png::summary_png;
pub use terminal::terminal;
pub(crate) use terminal::terminal_sections;
pub use terminal::wrapped;
