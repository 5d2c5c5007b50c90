//! Learns trim rules from a suite's scripts, and runs the suite with them.

use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;
use toolcost_analysis::collect::Collection;
use toolcost_analysis::record::OutDir;
use toolcost_analysis::row::Row;
use toolcost_analysis::trim::{Learned, Sample, Tried};
use toolcost_bill::price::PriceTable;
use toolcost_fields::trim::Encoding;
use toolcost_suite::{Strategy, Suite, Trim};

use crate::built_in::BuiltIns;
use crate::error::{Error, UsageError};
use crate::halt::Halt;
use crate::matrix::{Matrix, Request, Selection};
use crate::runner::Runner;
use crate::setup::Setup;

pub struct Learner<'a> {
    pub built_ins: &'a BuiltIns,
    pub suite: &'a Suite,
    /// With no condition, the suite's first cell.
    pub selection: Selection,
    pub encoding: Encoding,
    pub halt: Halt,
}

impl Learner<'_> {
    pub async fn learn(mut self) -> Result<Tried, Error> {
        if self.selection.conditions.is_empty() {
            self.selection.conditions.extend(self.suite.cells().first().map(ToString::to_string));
        }
        let (plain, samples) = self.run(None).await?;
        if let failures @ [_, ..] = Tried::failures(plain.iter()).as_slice() {
            return Err(Error::NotAnswered(failures.join("\n  ")));
        }
        if samples.is_empty() {
            let cause = "no script says which fields it reads. Write the tasks' scripts in JavaScript, or learn from transcripts with `toolcost trim PATH`";
            return Err(UsageError(cause.into()).into());
        }
        let learned = Learned::from(samples.iter(), self.encoding);
        let tasks =
            self.suite.tasks.iter().map(|task| &task.id).filter(|_| learned.tasks.len() > 1);
        let without = |task: &String| {
            Learned::from(samples.iter().filter(|sample| sample.task() != task), self.encoding)
        };
        let left_out: IndexMap<_, _> = tasks.map(|task| (task.clone(), without(task))).collect();

        let (same, _) = self.run(Some(Trim::Same(learned.rules.clone()))).await?;
        let by_task = left_out.iter().map(|(task, learned)| (task.clone(), learned.rules.clone()));
        let other = match left_out.is_empty() {
            true => Vec::new(),
            false => self.run(Some(Trim::ByTask(by_task.collect()))).await?.0,
        };
        Ok(Tried::of(learned, left_out, [&plain, &same, &other]))
    }

    /// Runs the chosen cells with these rules in place of any that they have.
    async fn run(&self, trim: Option<Trim>) -> Result<(Vec<Row>, Vec<Sample>), Error> {
        let mut suite = self.suite.clone();
        suite.conditions.iter_mut().for_each(|condition| condition.trim.clone_from(&trim));
        let prices = PriceTable::load(None)?;
        let setup = Setup::scripted(&[Strategy::Expert, Strategy::Naive], prices.clone())?;
        let request = Request { selection: self.selection.clone(), ..Request::default() };
        let mut matrix = Matrix::plan(self.built_ins, suite.into(), &request, &setup)?;
        matrix.retain(|job| job.unable().is_none());
        matrix.jobs().next().ok_or(Error::AllUnable)?;

        let folder = tempfile::tempdir()?;
        let runner = Runner {
            halt: self.halt.clone(),
            ..Runner::new(Arc::new(setup), OutDir::new(folder.path()))
        };
        runner.measure(&matrix).await?;
        if runner.halt.is_set() {
            return Err(Error::Interrupted);
        }
        let (collection, samples) = Collection::gather(
            &[runner.out],
            &self.suite.name,
            (&prices).into(),
            |conversation, task, _| Sample::of(conversation, &task.task).filter(|_| trim.is_none()),
        )?;
        Ok((collection.rows, samples.into_iter().flatten().collect_vec()))
    }
}
