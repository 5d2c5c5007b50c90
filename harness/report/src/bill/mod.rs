//! The bill of real conversations: for the terminal, as JSON, as CSV and as a page.

mod files;
mod page;
mod served;
mod terminal;
mod words;

pub use files::{PAGE_FILE, csv, json, write_all};
pub use terminal::terminal;
pub use words::notes;
