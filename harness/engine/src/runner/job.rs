//! One run: its folder, its attempt and its ending.

use std::fs::{self, File};
use std::sync::Arc;

use jiff::Timestamp;

use toolcost_analysis::conversation::{EndReason, Ending};
use toolcost_analysis::record::{
    FORMAT, Hashes, Manifest, RecordError, RunFolder, SuiteDir, UsageSource, write_json,
};
use toolcost_proxy::{CALLS_FILE, Log};
use toolcost_suite::Suite;

use super::cell_tools::CellTools;
use super::recorder::Recorder;
use super::refused::Refusals;
use super::settings;
use crate::attempt::{self, Attempt};
use crate::halt::Halt;
use crate::matrix::{Job, Matrix};
use crate::setup::Setup;

/// What the runs of one seed share.
pub(super) struct SeedRunner {
    pub(super) suite: Arc<Suite>,
    pub(super) setup: Arc<Setup>,
    pub(super) folder: SuiteDir,
    pub(super) data_hash: Option<String>,

    pub(super) refusals: Arc<Refusals>,
    pub(super) halt: Halt,
}

impl SeedRunner {
    pub(super) async fn run(&self, job: &Job, server: &CellTools) -> Result<Ending, RecordError> {
        let mut manifest = self.manifest(job, server);
        let unable = job.unable().map(|lack| Ending::unstarted(EndReason::Unable, lack));
        let refused = self
            .refusals
            .stops(&job.key)
            .map(|why| Ending::unstarted(EndReason::Infrastructure, why));
        manifest.ending = unable.or(refused);
        let folder = self.create_folder(job, &manifest, server)?;
        if let Some(ending) = manifest.ending {
            return Ok(ending);
        }
        let path = folder.served_file();
        let file = File::create(&path).map_err(RecordError::write(&path))?;

        let recorder = Arc::new(Recorder::new(server.tools.clone(), job, &self.setup, file));
        let ending = attempt::run(Attempt {
            setup: &self.setup,
            model: &job.model,
            folder: folder.path(),
            system: &self.suite.system_prompt,
            prompt: &job.instance.prompt,
            tools: recorder.clone(),
            calls_directly: job.condition.is_called_directly(),
            plan: job.plan.clone(),
            halt: &self.halt,
        })
        .await;
        manifest.ending = Some(ending.clone());
        let written = write_json(&folder.manifest_file(), &manifest);
        if let Some(error) = recorder.write_error() {
            return Err(RecordError::Write { path, cause: error.kind().into() });
        }
        if job.is_paid() {
            self.refusals.note(&job.key, &Log::read_calls(folder.path()).unwrap_or_default());
        }
        written.map(|()| ending)
    }

    fn manifest(&self, job: &Job, server: &CellTools) -> Manifest {
        Manifest {
            format: FORMAT,
            product_version: env!("CARGO_PKG_VERSION").to_owned(),
            key: job.key.clone(),
            usage_source: if job.is_scripted() {
                UsageSource::Modelled
            } else {
                UsageSource::Provider
            },
            priced_as: job.model.priced_as().map(str::to_owned),
            gateway: server.gateway,
            system_prompt: self.suite.system_prompt.clone(),
            hashes: Hashes {
                fixtures: self.data_hash.clone(),
                prompt: Matrix::prompt_hash(&self.suite, &job.instance),
                tools: server.hash.clone(),
            },
            settings: Some(settings::of(&job.model, &self.setup)),
            started_at: Timestamp::now(),
            ending: None,
        }
    }

    /// The folder appears whole or not at all, and replaces no paid attempt.
    fn create_folder(
        &self,
        job: &Job,
        manifest: &Manifest,
        server: &CellTools,
    ) -> Result<RunFolder, RecordError> {
        let folder = self.folder.run(&job.key);
        let draft = folder.draft();
        fs::create_dir_all(draft.path()).map_err(RecordError::write(draft.path()))?;
        write_json(&draft.task_file(), &job.instance)?;
        write_json(&draft.tools_file(), &server.tools.tools())?;
        write_json(&draft.manifest_file(), manifest)?;
        for log in draft.log_files() {
            File::create(&log).map_err(RecordError::write(&log))?;
        }
        if folder.path().exists() {
            let was_not_tried =
                |ending: Ending| ending.wall_s.is_none() && !ending.reason.is_final();
            let is_empty = fs::metadata(folder.path().join(CALLS_FILE))
                .is_ok_and(|file| file.len() == 0)
                && folder.manifest().is_ok_and(|earlier| earlier.ending.is_some_and(was_not_tried));
            if job.is_scripted() || is_empty {
                folder.remove()?
            } else {
                self.folder.set_aside(&folder)?
            }
        }
        fs::rename(draft.path(), folder.path()).map_err(RecordError::write(folder.path()))?;
        Ok(folder)
    }
}
