//! What a report says, in no particular format. Every comparative sentence is made from the data.

mod attribution;
mod bills;
mod build;
mod checks;
mod comparisons;
mod content;
mod detail;
mod headline;
mod names;
mod notes;
mod questions;
mod ranking;
mod scaling;
mod titles;
mod unused;
mod verdict;

pub use content::{Block, Headline, Page, PanelPage, Section, Table, View};
pub(crate) use names::quoted;
