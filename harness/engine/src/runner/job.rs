//! One run: its folder, its attempt and its ending.

use std::collections::HashMap;
use std::fs::{self, File};
use std::sync::Arc;

use jiff::Timestamp;
use sha2::{Digest, Sha256};

use toolcost_analysis::conversation::{EndReason, Ending};
use toolcost_analysis::record::{
    FORMAT, Hashes, Manifest, RecordError, RunFolder, SuiteDir, UsageSource, write_json,
};
use toolcost_mcp_servers::ToolSet;
use toolcost_suite::{Cell, Gateway, Reach, Suite};

use super::recorder::Recorder;
use crate::attempt::{self, Attempt};
use crate::built_in::Backends;
use crate::error::{OrUsageError, UsageError};
use crate::halt::Halt;
use crate::matrix::{Job, Matrix};
use crate::setup::Setup;

/// A cell's tools, which its runs share.
pub(super) struct CellTools {
    tools: Arc<dyn ToolSet>,
    pub(super) hash: String,
    gateway: Option<Gateway>,
}

impl CellTools {
    pub(super) async fn open(job: &Job, backends: &Backends) -> Result<Self, UsageError> {
        let tools =
            backends.open(&job.condition, job.key.cell.profile, Reach::ByItsTransport).await?;
        let hash = hex::encode(Sha256::digest(serde_json::to_vec(tools.tools()).or_usage_error()?));
        Ok(Self { tools, hash, gateway: backends.gateway(&job.condition) })
    }
}

/// What the runs of one seed share.
pub(super) struct SeedRunner {
    pub(super) suite: Arc<Suite>,
    pub(super) setup: Arc<Setup>,
    pub(super) folder: SuiteDir,
    pub(super) data_hash: Option<String>,

    /// One for the cell of every job.
    pub(super) servers: HashMap<Cell, CellTools>,
    pub(super) halt: Halt,
}

impl SeedRunner {
    pub(super) async fn run(&self, job: &Job) -> Result<Ending, RecordError> {
        let server = &self.servers[&job.key.cell];
        let mut manifest = self.manifest(job, server);
        manifest.ending = job.unable().map(|lack| Ending::unstarted(EndReason::Unable, lack));
        let folder = self.create_folder(job, &manifest, server)?;
        if let Some(ending) = manifest.ending {
            return Ok(ending);
        }
        let path = folder.served_file();
        let file = File::create(&path).map_err(RecordError::write(&path))?;
        let shows_traffic = job.condition.shows_traffic();
        let recorder = Arc::new(Recorder::new(server.tools.clone(), shows_traffic, file));
        let ending = attempt::run(Attempt {
            setup: &self.setup,
            model: &job.model,
            folder: folder.path(),
            system: &self.suite.system_prompt,
            prompt: &job.instance.prompt,
            tools: recorder.clone(),
            plan: job.plan.clone(),
            halt: &self.halt,
        })
        .await;
        if let Some(error) = recorder.write_error() {
            return Err(RecordError::Write { path, cause: error.kind().into() });
        }
        manifest.ending = Some(ending.clone());
        write_json(&folder.manifest_file(), &manifest)?;
        Ok(ending)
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
            if job.is_scripted() { folder.remove()? } else { self.folder.set_aside(&folder)? }
        }
        fs::rename(draft.path(), folder.path()).map_err(RecordError::write(folder.path()))?;
        Ok(folder)
    }
}
