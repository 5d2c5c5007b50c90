//! Makes a matrix's runs and writes their records.

mod estimate;
mod job;
mod resume;

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;
use toolcost_analysis::conversation::Ending;
use toolcost_analysis::record::{OutDir, RunKey, write_json};
use toolcost_services::BackendConfig;
use toolcost_tasks::{Cell, Gateway};

use crate::cli::OrWrongCall;
use crate::matrix::{Batch, Job, Matrix};
use crate::stack::{Layout, Running, Stack};
use crate::trial::Setup;
use job::{Bench, Server};

pub(crate) use estimate::estimate;
pub(crate) use resume::Earlier;

/// Where the airline's data is served from.
#[derive(Clone)]
pub(crate) enum Backing {
    Own { gateway: Gateway, latency: Duration },
    Running(Running),
}

impl Default for Backing {
    fn default() -> Self {
        Self::Own { gateway: Gateway::Embedded, latency: Duration::ZERO }
    }
}

#[derive(Clone)]
pub(crate) struct Runner {
    pub(crate) setup: Arc<Setup>,
    pub(crate) out: OutDir,
    pub(crate) backing: Backing,
    /// Runs at a time. By default one per core if all are free, and otherwise one.
    pub(crate) jobs: Option<NonZeroUsize>,
    pub(crate) show_progress: bool,
    /// Stops the runs under way and starts no more.
    pub(crate) halt: CancellationToken,
}

impl Runner {
    /// A quiet runner on an embedded backend.
    pub(crate) fn new(setup: Arc<Setup>, out: OutDir) -> Self {
        let (backing, halt) = (Backing::default(), CancellationToken::new());
        Self { setup, out, backing, jobs: None, show_progress: false, halt }
    }

    /// Makes every run into a folder that holds no earlier ones.
    pub(crate) async fn measure(&self, matrix: &Matrix) -> anyhow::Result<Vec<(RunKey, Ending)>> {
        let _lock = self.out.suite(&matrix.suite.name).lock()?;
        self.run(matrix, &mut Earlier::default()).await
    }

    /// Returns how each run that was started ended. The caller holds the suite folder's lock.
    pub(crate) async fn run(
        &self,
        matrix: &Matrix,
        earlier: &mut Earlier,
    ) -> anyhow::Result<Vec<(RunKey, Ending)>> {
        let folder = self.out.suite(&matrix.suite.name);
        write_json(&folder.outline(), &matrix.suite.outline())?;
        let progress = self.progress_bar(matrix.jobs().count())?;
        let mut endings = Vec::new();
        for batch in matrix.batches.iter().filter(|batch| !batch.jobs.is_empty()) {
            let Some(opened) = self.halt.run_until_cancelled(self.open(batch)).await else { break };
            let (stack, servers) = opened?;
            let hashes = servers.iter().map(|(cell, server)| (cell, server.hash.as_str()));
            earlier.match_tools(&hashes.collect())?;
            let bench = Arc::new(Bench {
                suite: matrix.suite.clone(),
                setup: self.setup.clone(),
                folder: folder.clone(),
                fixture_hash: batch.fixtures.as_ref().map(|fixtures| fixtures.hash().to_owned()),
                gateway: stack.as_ref().map(Stack::gateway),
                servers,
                halt: self.halt.clone(),
            });
            endings.extend(self.run_jobs(&batch.jobs, &bench, &progress).await?);
        }
        progress.finish_and_clear();
        Ok(endings)
    }

    async fn open(&self, batch: &Batch) -> anyhow::Result<(Option<Stack>, HashMap<Cell, Server>)> {
        let stack = match (batch.fixtures.clone(), self.backing.clone()) {
            (None, _) => None,
            (Some(_), Backing::Running(running)) => Some(Stack::elsewhere(running)?),
            (Some(fixtures), Backing::Own { gateway, latency }) => {
                let config = BackendConfig { latency, ..BackendConfig::new(fixtures) };
                Some(Stack::start(config, Layout { fixed: None, gateway }).await?)
            }
        };
        let mut servers = HashMap::new();
        for job in &batch.jobs {
            if !servers.contains_key(&job.key.cell) {
                let server = Server::start(job, stack.as_ref()).await.or_wrong_call()?;
                servers.insert(job.key.cell.clone(), server);
            }
        }
        Ok((stack, servers))
    }

    async fn run_jobs(
        &self,
        jobs: &[Job],
        bench: &Arc<Bench>,
        progress: &ProgressBar,
    ) -> anyhow::Result<Vec<(RunKey, Ending)>> {
        let is_free = jobs.iter().all(Job::is_scripted);
        let cores = std::thread::available_parallelism().ok().filter(|_| is_free);
        let width = self.jobs.or(cores).map_or(1, NonZeroUsize::get);
        let (mut waiting, mut running) = (jobs.iter().cloned(), JoinSet::new());
        let (mut endings, mut failure) = (Vec::new(), None);
        loop {
            while running.len() < width && !self.halt.is_cancelled() {
                let (Some(job), bench) = (waiting.next(), bench.clone()) else { break };
                running.spawn(async move { (bench.run(&job).await, job) });
            }
            match running.join_next().await.transpose()? {
                None => return failure.map_or(Ok(endings), Err),
                Some((Ok(ending), job)) => {
                    self.announce(&job, &ending, progress);
                    endings.push((job.key, ending));
                }
                // The runs under way get to finish their records.
                Some((Err(error), _)) => {
                    self.halt.cancel();
                    failure.get_or_insert(error.into());
                }
            }
        }
    }

    fn progress_bar(&self, runs: usize) -> anyhow::Result<ProgressBar> {
        if !self.show_progress {
            return Ok(ProgressBar::hidden());
        }
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {elapsed} {wide_msg}")?;
        Ok(ProgressBar::new(runs as u64).with_style(style))
    }

    /// Paid runs are slow, so each gets a line, also in a log where no bar is drawn.
    fn announce(&self, job: &Job, ending: &Ending, progress: &ProgressBar) {
        progress.inc(1);
        progress.set_message(job.key.to_string());
        if self.show_progress && job.is_paid() {
            let (done, all) = (progress.position(), progress.length().unwrap_or_default());
            progress.suspend(|| eprintln!("[{done}/{all}] {}: {}", job.key, ending.outcome));
        }
    }
}
