//! `toolcost run`: a matrix, set against the runs that its folder already holds.

use std::collections::HashSet;
use std::fs::File;

use itertools::Itertools;
use toolcost_analysis::observed::{EndReason, Ending};
use toolcost_analysis::record::{OutDir, RunKey, SuiteDir};
use toolcost_analysis::row::Row;

use super::batches::Runner;
use super::resume::EarlierRuns;
use crate::error::Error;
use crate::matrix::Matrix;
use crate::setup::Setup;

pub struct PreparedRuns {
    /// Less the runs that are finished.
    pub matrix: Matrix,
    earlier: EarlierRuns,
    _lock: Option<File>,
}

/// A run that went wrong. A real model's wrong answer is a result, and a script's is a failure.
pub struct FailedRun {
    pub key: RunKey,
    pub cause: String,
}

impl PreparedRuns {
    /// Changes nothing in the folder, for a dry run.
    pub fn preview(matrix: Matrix, setup: &Setup, out: &OutDir) -> Result<Self, Error> {
        matrix.verify()?;
        let folder = out.suite(&matrix.suite.name);
        let earlier = EarlierRuns::read(&folder, &matrix, setup)?;
        Ok(Self::resuming(matrix, setup, &folder, earlier))
    }

    /// Takes the folder, and removes the scripted runs that no longer fit it.
    pub fn lock(matrix: Matrix, setup: &Setup, out: &OutDir) -> Result<Self, Error> {
        matrix.verify()?;
        let folder = out.suite(&matrix.suite.name);
        let lock = folder.lock()?;
        let mut earlier = EarlierRuns::read(&folder, &matrix, setup)?;
        earlier.match_questions(&matrix)?;
        earlier.match_settings(setup, &matrix.suite)?;
        earlier.save_recovered()?;
        earlier.update_tasks(&matrix)?;
        Ok(Self { _lock: Some(lock), ..Self::resuming(matrix, setup, &folder, earlier) })
    }

    fn resuming(
        mut matrix: Matrix,
        setup: &Setup,
        folder: &SuiteDir,
        earlier: EarlierRuns,
    ) -> Self {
        setup.spend_limit.add(earlier.spent);
        let finished = earlier.skip_finished(&mut matrix);
        if finished > 0 {
            tracing::info!("Finished runs in {} are kept: {finished}.", folder.path().display());
        }
        Self { matrix, earlier, _lock: None }
    }

    /// Makes the runs, and returns how each ended. It fails if they were halted.
    pub async fn run(&mut self, runner: &Runner) -> Result<Vec<(RunKey, Ending)>, Error> {
        let endings = runner.run(&self.matrix, &mut self.earlier).await?;
        if !runner.halt.is_set() {
            return Ok(endings);
        }
        runner.check_resets()?;
        Err(Error::Stopped {
            done: endings.iter().filter(|(_, ending)| ending.reason.is_final()).count(),
            planned: self.matrix.jobs().count(),
            reason: runner.halt.reason(),
        })
    }

    /// Which of the runs just made failed, given the folder's graded rows.
    pub fn failures(&self, endings: &[(RunKey, Ending)], rows: &[Row]) -> Vec<FailedRun> {
        let scripted: HashSet<_> =
            self.matrix.jobs().filter(|job| job.is_scripted()).map(|job| &job.key).collect();
        let failure = |(key, ending): &(RunKey, Ending)| {
            let cause = match ending.reason {
                EndReason::Unable => return None,
                reason if reason.is_final() && !scripted.contains(key) => return None,
                EndReason::Answered => {
                    let own = rows.iter().filter(|row| row.is_of(key)).collect_vec();
                    match Row::total(&own).map(|row| row.figures) {
                        Some(figures) if figures.correct == Some(true) => return None,
                        figures => figures
                            .and_then(|figures| figures.detail)
                            .unwrap_or_else(|| "it cannot be graded".into()),
                    }
                }
                reason => {
                    [Some(reason.to_string()), ending.detail.clone()].iter().flatten().join(": ")
                }
            };
            Some(FailedRun { key: key.clone(), cause })
        };
        endings.iter().filter_map(failure).collect()
    }
}
