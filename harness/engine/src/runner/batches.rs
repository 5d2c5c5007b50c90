//! Makes the runs of each seed in turn, several at a time.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;

use itertools::Itertools;
use tokio::task::JoinSet;
use toolcost_analysis::conversation::{EndReason, Ending};
use toolcost_analysis::record::{OutDir, RunKey, write_json};
use toolcost_analysis::row::Row;
use toolcost_suite::Cell;

use super::cell_tools::CellTools;
use super::job::SeedRunner;
use super::refused::Refusals;
use super::resume::EarlierRuns;
use crate::built_in::Backends;
use crate::error::Error;
use crate::halt::Halt;
use crate::matrix::{Batch, Job, Matrix};
use crate::setup::Setup;

/// Hears of each run as it ends.
pub type OnRunEnd = Box<dyn Fn(&Job, &Ending)>;

pub struct Runner {
    pub setup: Arc<Setup>,
    pub out: OutDir,

    /// Runs at a time. By default one per core if all are free, and otherwise one.
    pub jobs: Option<NonZeroUsize>,
    pub on_run_end: Option<OnRunEnd>,

    pub halt: Halt,
}

impl Runner {
    pub fn new(setup: Arc<Setup>, out: OutDir) -> Self {
        Self { setup, out, jobs: None, on_run_end: None, halt: Halt::default() }
    }

    /// Makes every run into a folder that holds no earlier ones.
    pub async fn measure(&self, matrix: &Matrix) -> Result<Vec<(RunKey, Ending)>, Error> {
        let _lock = self.out.suite(&matrix.suite.name).lock()?;
        self.run(matrix, &mut EarlierRuns::default()).await
    }

    /// Makes every run into a folder that is thrown away, and grades them.
    pub async fn rows(
        setup: &Arc<Setup>,
        matrix: &Matrix,
        jobs: Option<NonZeroUsize>,
    ) -> Result<Vec<Row>, Error> {
        let folder = tempfile::tempdir()?;
        let runner = Self { jobs, ..Self::new(setup.clone(), OutDir::new(folder.path())) };
        runner.measure(matrix).await?;
        Ok(toolcost_analysis::collect::rows(
            &runner.out,
            &matrix.suite.name,
            (&setup.prices).into(),
        )?)
    }

    /// Returns how each run that was started ended. The caller holds the suite folder's lock.
    pub(super) async fn run(
        &self,
        matrix: &Matrix,
        earlier: &mut EarlierRuns,
    ) -> Result<Vec<(RunKey, Ending)>, Error> {
        let folder = self.out.suite(&matrix.suite.name);
        write_json(&folder.outline(), &matrix.suite.outline())?;

        let (mut endings, refusals) = (Vec::new(), Arc::new(Refusals::default()));
        for batch in matrix.batches.iter().filter(|batch| !batch.jobs.is_empty()) {
            let Some(opened) = self.halt.unless_set(open(matrix, batch)).await else {
                break;
            };
            let (backends, servers) = opened?;
            batch
                .jobs
                .iter()
                .try_for_each(|job| servers[&job.key.cell].check_fits(job, &self.setup))?;
            let hashes = servers.iter().map(|(cell, server)| (cell, server.hash.as_str()));
            earlier.match_tools(&hashes.collect())?;
            let seed_runner = Arc::new(SeedRunner {
                suite: matrix.suite.clone(),
                setup: self.setup.clone(),
                folder: folder.clone(),
                data_hash: batch.data_hash.clone(),
                refusals: refusals.clone(),
                halt: self.halt.clone(),
            });
            endings.extend(self.run_jobs(&batch.jobs, &seed_runner, servers, &backends).await?);
        }

        Ok(endings)
    }

    async fn run_jobs(
        &self,
        jobs: &[Job],
        seed_runner: &Arc<SeedRunner>,
        mut servers: HashMap<Cell, CellTools>,
        backends: &Backends,
    ) -> Result<Vec<(RunKey, Ending)>, Error> {
        let is_free = jobs.iter().all(Job::is_scripted);
        let cores = std::thread::available_parallelism().ok().filter(|_| is_free);
        let width = self.jobs.or(cores).map_or(1, NonZeroUsize::get);
        let (mut waiting, mut running) = (jobs.iter().cloned(), JoinSet::new());
        let (mut endings, mut failure) = (Vec::new(), None);
        loop {
            while running.len() < width && !self.halt.is_set() {
                let (Some(job), seed_runner) = (waiting.next(), seed_runner.clone()) else { break };
                let Some(server) = servers.get_mut(&job.key.cell) else { continue };
                match self.halt.unless_set(server.ready(&job, backends)).await {
                    Some(Ok(server)) => {
                        running.spawn(async move { (seed_runner.run(&job, &server).await, job) });
                    }
                    Some(Err(error)) => {
                        self.halt.interrupt();
                        failure.get_or_insert(error);
                    }
                    None => {}
                }
            }
            match running.join_next().await.transpose()? {
                None => return failure.map_or(Ok(endings), Err),
                Some((Ok(ending), job)) => {
                    if matches!(ending.reason, EndReason::Infrastructure | EndReason::Timeout)
                        && ending.wall_s.is_some()
                    {
                        servers
                            .entry(job.key.cell.clone())
                            .and_modify(|server| server.needs_restart = true);
                    }
                    self.on_run_end.iter().for_each(|hear| hear(&job, &ending));
                    endings.push((job.key, ending));
                }
                // The runs under way get to finish their records.
                Some((Err(error), _)) => {
                    self.halt.interrupt();
                    failure.get_or_insert(error.into());
                }
            }
        }
    }
}

/// Starts the seed's backends, and each cell's tools over them.
async fn open(
    matrix: &Matrix,
    batch: &Batch,
) -> Result<(Backends, HashMap<Cell, CellTools>), Error> {
    let backends = matrix.built_ins.start(batch.seed).await?;
    let mut servers = HashMap::new();
    for job in batch.jobs.iter().unique_by(|job| &job.key.cell) {
        servers.insert(job.key.cell.clone(), CellTools::open(job, &backends).await?);
    }
    Ok((backends, servers))
}
