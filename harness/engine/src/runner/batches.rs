//! Makes the runs of each seed in turn: those that read several at a time, then those that write.

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::atomic::Ordering;
use std::sync::{Arc, OnceLock};

use itertools::{Itertools, iproduct};
use tokio::task::JoinSet;
use toolcost_analysis::observed::{EndReason, Ending};
use toolcost_analysis::record::{OutDir, RunKey, write_json};
use toolcost_analysis::row::Row;
use toolcost_suite::Cell;

use super::cell_tools::CellTools;
use super::changed_data::ChangedData;
use super::job::SeedRunner;
use super::refused::Refusals;
use super::resume::EarlierRuns;
use super::writing::{Reset, Resets};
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
    /// Why the runs that write were stopped, once a reset has failed.
    pub reset_failure: OnceLock<String>,
}

impl Runner {
    pub fn new(setup: Arc<Setup>, out: OutDir) -> Self {
        Self {
            setup,
            out,
            jobs: None,
            on_run_end: None,
            halt: Halt::default(),
            reset_failure: OnceLock::new(),
        }
    }

    /// Makes every run into a folder that holds no earlier ones.
    pub async fn measure(&self, matrix: &Matrix) -> Result<Vec<(RunKey, Ending)>, Error> {
        let _lock = self.out.suite(&matrix.suite.name).lock()?;
        let endings = self.run(matrix, &mut EarlierRuns::default()).await?;
        self.check_resets().map(|()| endings)
    }

    /// Fails if a reset has.
    pub fn check_resets(&self) -> Result<(), Error> {
        self.reset_failure.get().map_or(Ok(()), |cause| Err(Error::Reset(cause.clone())))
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
        self.reset_before_reading(matrix).await?;
        for (writes, batch) in iproduct!([false, true], &matrix.batches) {
            let jobs = batch.jobs.iter().filter(|job| job.writes() == writes).collect_vec();
            if jobs.is_empty() {
                continue;
            }
            let Some(opened) = self.halt.unless_set(open(matrix, batch, &jobs)).await else {
                break;
            };
            let Opened { backends, servers, resets } = opened?;
            jobs.iter().try_for_each(|job| servers[&job.key.cell].check_fits(job, &self.setup))?;
            let hashes = servers.iter().map(|(cell, server)| (cell, server.hash.as_str()));
            earlier.match_tools(&hashes.collect())?;
            let seed_runner = Arc::new(SeedRunner {
                suite: matrix.suite.clone(),
                setup: self.setup.clone(),
                folder: folder.clone(),
                data_hash: batch.data_hash.clone(),
                checker: resets.as_ref().map(|resets| resets.checker.clone()),
                refusals: refusals.clone(),
                halt: self.halt.clone(),
                has_stray_call: false.into(),
            });
            endings.extend(match resets {
                None => self.run_jobs(&jobs, &seed_runner, servers, &backends).await?,
                Some(resets) => {
                    self.run_writing(&jobs, &seed_runner, servers, &backends, resets).await?
                }
            });
        }
        Ok(endings)
    }

    /// The runs that read come first, and an earlier process may have been killed after a write. On
    /// another machine it left no mark, so runs that will be reset anyway always start with a reset.
    async fn reset_before_reading(&self, matrix: &Matrix) -> Result<(), Error> {
        let mark = ChangedData::left_behind(&matrix.suite);
        let is_needed = matrix.jobs().any(|job| !job.writes())
            && (mark.is_some() || matrix.jobs().any(Job::writes));
        let Some(batch) =
            matrix.batches.first().filter(|_| is_needed && matrix.suite.reset.is_some())
        else {
            return Ok(());
        };
        let backends = matrix.built_ins.start(batch.seed).await?;
        Reset::new(&matrix.suite, &backends)?.run().await.map_err(Error::Reset)?;
        mark.into_iter().for_each(ChangedData::remove);
        Ok(())
    }

    /// One at a time. A reset follows each run however it ends, and serves as the next one's first.
    async fn run_writing(
        &self,
        jobs: &[&Job],
        seed_runner: &SeedRunner,
        mut servers: HashMap<Cell, CellTools>,
        backends: &Backends,
        mut resets: Resets,
    ) -> Result<Vec<(RunKey, Ending)>, Error> {
        let mark = ChangedData::mark(&seed_runner.suite);
        self.reset(&resets).await;
        let mut endings = Vec::new();
        for job in jobs.iter().take_while(|_| !self.halt.is_set()) {
            let Some(server) = servers.get_mut(&job.key.cell) else { continue };
            if self.reset_failure.get().is_none() {
                let tried = self.halt.unless_set(resets.try_check(job)).await;
                if tried.unwrap_or(true) {
                    self.reset(&resets).await;
                }
            }
            let fault = self.reset_failure.get().map(String::as_str).or(resets.fault_of_check(job));
            let ending = if let Some(cause) = fault {
                let why = format!("not tried, as {cause}");
                seed_runner.skip(job, server, Ending::unstarted(EndReason::Infrastructure, why))?
            } else {
                let prepare = server.ready(job, backends);
                let Some(ready) = self.halt.unless_set(prepare).await.transpose()? else { break };
                let ending = seed_runner.run(job, &ready).await;
                self.reset(&resets).await;
                ending?
            };
            endings.push(self.ended(job, ending, &mut servers));
        }
        let is_reset = self.reset_failure.get().is_none()
            && !seed_runner.has_stray_call.load(Ordering::Relaxed);
        mark.filter(|_| is_reset).into_iter().for_each(ChangedData::remove);
        Ok(endings)
    }

    async fn reset(&self, resets: &Resets) {
        if self.reset_failure.get().is_none()
            && let Err(cause) = resets.reset.run().await
        {
            self.reset_failure.get_or_init(|| cause);
        }
    }

    fn ended(
        &self,
        job: &Job,
        ending: Ending,
        servers: &mut HashMap<Cell, CellTools>,
    ) -> (RunKey, Ending) {
        if matches!(ending.reason, EndReason::Infrastructure | EndReason::Timeout)
            && ending.wall_s.is_some()
        {
            servers.entry(job.key.cell.clone()).and_modify(|server| server.needs_restart = true);
        }
        self.on_run_end.iter().for_each(|hear| hear(job, &ending));
        (job.key.clone(), ending)
    }

    async fn run_jobs(
        &self,
        jobs: &[&Job],
        seed_runner: &Arc<SeedRunner>,
        mut servers: HashMap<Cell, CellTools>,
        backends: &Backends,
    ) -> Result<Vec<(RunKey, Ending)>, Error> {
        let is_free = jobs.iter().all(|job| job.is_scripted());
        let cores = std::thread::available_parallelism().ok().filter(|_| is_free);
        let width = self.jobs.or(cores).map_or(1, NonZeroUsize::get);
        let (mut waiting, mut running) = (jobs.iter().copied().cloned(), JoinSet::new());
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
                Some((Ok(ending), job)) => endings.push(self.ended(&job, ending, &mut servers)),
                // The runs under way get to finish their records.
                Some((Err(error), _)) => {
                    self.halt.interrupt();
                    failure.get_or_insert(error.into());
                }
            }
        }
    }
}

/// What some of a seed's runs need.
struct Opened {
    backends: Backends,
    servers: HashMap<Cell, CellTools>,
    /// For runs that write.
    resets: Option<Resets>,
}

async fn open(matrix: &Matrix, batch: &Batch, jobs: &[&Job]) -> Result<Opened, Error> {
    let backends = matrix.built_ins.start(batch.seed).await?;
    let mut servers = HashMap::new();
    for job in jobs.iter().unique_by(|job| &job.key.cell) {
        servers.insert(job.key.cell.clone(), CellTools::open(job, &backends).await?);
    }
    let resets = match jobs.iter().any(|job| job.writes()) {
        true => Some(Resets::open(&matrix.suite, &backends).await?),
        false => None,
    };
    Ok(Opened { backends, servers, resets })
}
