//! A short report of text and tables, for a measurement that is not a matrix of runs.

use super::page::{Block, Section, Table};
use super::render;

pub struct ShortReport {
    title: String,
    sections: Vec<Section>,
}

impl ShortReport {
    pub fn new(title: &str) -> Self {
        Self { title: title.into(), sections: Vec::new() }
    }

    /// Starts the section that takes what follows.
    pub fn section(&mut self, title: &str) {
        self.sections.push(Section::new(title, Vec::new()));
    }

    pub fn text(&mut self, text: impl Into<String>) {
        self.push(Block::Text(text.into()));
    }

    pub fn list(&mut self, items: Vec<String>) {
        self.push(Block::List(items));
    }

    pub fn table(
        &mut self,
        head: impl IntoIterator<Item = impl ToString>,
        rows: impl IntoIterator<Item = Vec<String>>,
    ) {
        self.push(Block::Table(Table::new(head, rows)));
    }

    pub fn markdown(&self) -> String {
        render::markdown_sections(&self.title, &self.sections)
    }

    pub fn terminal(&self) -> String {
        render::terminal_sections(&self.sections)
    }

    fn push(&mut self, block: Block) {
        if let Some(section) = self.sections.last_mut() {
            section.blocks.push(block);
        }
    }
}
