//! What conditions and tasks are called. Ids appear only in the tables that give both.

use toolcost_analysis::study::Panel;

use crate::number::listed;

/// A name as it stands in a sentence, where a comma in it would otherwise read as a list's.
pub(crate) fn quoted(name: &str) -> String {
    format!("“{name}”")
}

pub(super) trait Names {
    /// For a table or a chart.
    fn name(&self, cell: &str) -> String;

    fn task_name(&self, task: &str) -> String;

    /// For a sentence.
    fn quoted(&self, cell: &str) -> String {
        quoted(&self.name(cell))
    }

    fn listed<'c>(&self, cells: impl IntoIterator<Item = &'c str>) -> String {
        listed(cells.into_iter().map(|cell| self.quoted(cell)))
    }

    /// The id to give beside a name. Blank if the id serves as the name.
    fn id_beside_name(&self, cell: &str) -> String {
        if self.name(cell) == cell { String::new() } else { cell.to_owned() }
    }
}

impl Names for Panel<'_> {
    fn name(&self, cell: &str) -> String {
        self.outline.cell_name(cell)
    }

    fn task_name(&self, task: &str) -> String {
        self.outline.task_name(task)
    }
}
