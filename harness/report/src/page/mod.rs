//! What a report says, in no particular format. Every comparative sentence is made from the data.

mod attribution;
mod bills;
mod build;
mod checks;
mod content;
mod detail;
mod notes;
mod questions;
mod ranking;
mod scaling;
mod titles;
mod verdict;

pub use content::{Block, Page, PanelPage, Section, Table};
