//! What a report says, in no particular format. Every comparative sentence is made from the data.

mod answer;
mod attribution;
mod bills;
mod build;
mod checks;
mod comparisons;
mod content;
mod detail;
mod names;
mod notes;
mod protocols;
mod questions;
mod ranking;
mod scaling;
mod task_tools;
mod titles;
mod unused;
mod verdict;

pub(crate) use content::without_mark;
pub use content::{Answer, Block, Page, PanelPage, Section, Table, View};
pub(crate) use names::quoted;
