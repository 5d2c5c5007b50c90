//! How a task's cost grows with the number of records that it asks about.

use itertools::Itertools;

use super::panel::Panel;

/// A task that was run at several sizes.
pub struct SizedTask<'a> {
    pub task: &'a str,
    /// Each size with its instance's id, the smallest first. There are at least two.
    pub sizes: Vec<(u32, &'a str)>,
}

impl<'a> SizedTask<'a> {
    /// The ids of the largest instance and the smallest.
    fn ends(&self) -> [&'a str; 2] {
        [self.sizes[self.sizes.len() - 1].1, self.sizes[0].1]
    }
}

impl<'a> Panel<'a> {
    pub fn sized_tasks(&self) -> Vec<SizedTask<'a>> {
        let sized = self.tasks.iter().filter_map(|task| {
            let id = &self.rows.iter().find(|row| row.id.task_id == *task)?.id;
            Some((id.task(), (id.n?, *task)))
        });
        let by_task = sized.chunk_by(|(task, _)| *task);
        let tasks = by_task
            .into_iter()
            .map(|(task, sizes)| SizedTask { task, sizes: sizes.map(|(_, size)| size).collect() });
        tasks.filter(|task| task.sizes.len() > 1).collect()
    }

    /// A cell's figure at a task's largest size, over that at its smallest.
    pub fn growth(&self, cell: &str, task: &SizedTask) -> Option<f64> {
        let [largest, smallest] =
            task.ends().map(|instance| self.runs(cell, instance).mean(self.metric));
        Some(largest? / smallest?)
    }
}
