//! A matrix in words.

use std::fmt;

use itertools::Itertools;

use super::{Job, Matrix};
use crate::error::UsageError;

impl Matrix {
    /// One line for each scripted model and list of tasks that it cannot run, and one for each
    /// reason for which cells are unfit.
    pub fn skips(&self) -> Vec<String> {
        let by_tasks = self
            .unplanned
            .iter()
            .map(|((model, cell), tasks)| ((model, tasks.iter().join(", ")), cell))
            .into_group_map();
        let line = |((model, tasks), cells): ((_, _), Vec<_>)| {
            format!("{model} has no plan for {tasks} on {}", cells.iter().join(", "))
        };
        let unfit =
            self.unfit.iter().map(|(why, cells)| format!("{}: {why}", cells.iter().join(", ")));
        by_tasks.into_iter().map(line).sorted().chain(unfit).collect()
    }

    pub(super) fn why_empty(&self) -> UsageError {
        UsageError(match self.skips().as_slice() {
            [] => format!(
                "nothing to run: the payload profile leaves out {}. Choose the other profile, or \
                 other conditions",
                self.other_profile.iter().join(", ")
            ),
            skips if self.unplanned.is_empty() => format!("nothing to run: {}", skips.join("; ")),
            skips => format!(
                "nothing to run: {}. Name a real model with --model, or give the suite a script \
                 to replay",
                skips.join("; ")
            ),
        })
    }
}

impl fmt::Display for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let list = |part: fn(&Job) -> String| self.jobs().map(part).unique().join(", ");
        writeln!(f, "suite   {}", self.suite.name)?;
        writeln!(f, "agent   {}", list(|job| job.key.agent.clone()))?;
        writeln!(f, "cells   {}", list(|job| job.key.cell.to_string()))?;
        writeln!(
            f,
            "tasks   {}",
            self.jobs().flat_map(Job::instances).map(|instance| &instance.id).unique().join(", ")
        )?;
        if let Some(count) = self.suite.questions {
            writeln!(f, "asks    {count} questions in each run")?;
        }
        writeln!(f, "seeds   {}", list(|job| job.key.seed.to_string()))?;
        for model in self.jobs().map(|job| &job.key.model).unique() {
            let jobs = self.jobs().filter(|job| job.key.model == *model).collect_vec();
            let reps = jobs.iter().map(|job| job.key.rep).unique().count();
            let cost = if jobs.iter().any(|job| job.is_paid()) { "paid" } else { "free" };
            writeln!(f, "model   {model}: {} runs, {reps} of each, {cost}", jobs.len())?;
        }
        for job in self.jobs().unique_by(|job| (&job.condition.id, &job.instance.task)) {
            if let Some(lack) = job.unable() {
                writeln!(f, "unable  {} on {}: {lack}", job.instance.task, job.condition.id)?;
            }
        }
        let writing =
            self.jobs().filter(|job| job.writes()).map(|job| &job.key.task_id).unique().join(", ");
        if !writing.is_empty() {
            writeln!(f, "writes  {writing}: last and one at a time, each between two resets")?;
        }
        writeln!(f, "total   {} runs", self.jobs().count())
    }
}
