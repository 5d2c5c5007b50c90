//! The bill of real conversations: for the terminal, as JSON, as CSV and as a page.

mod advice;
mod breakdown;
mod comparison;
mod files;
mod page;
mod private;
mod served;
mod terminal;
mod words;

pub use crate::command_line::command;
pub use files::{PAGE_FILE, write_all, write_csv, write_json};
pub use terminal::terminal;
pub use words::notes;
