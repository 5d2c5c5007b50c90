//! One run: its folder, its attempt and its ending.

use std::collections::HashMap;
use std::fs::{self, File};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use tokio::time::timeout;
use toolcost_analysis::observed::{EndReason, Ending};
use toolcost_analysis::record::{
    FORMAT, Hashes, Manifest, RecordError, RunFolder, SuiteDir, UsageSource, write_json,
};
use toolcost_proxy::{CALLS_FILE, Log};
use toolcost_suite::{OpenServer, Strategy, Suite};

use super::cell_tools::CellTools;
use super::pending_calls::PendingCalls;
use super::read_only::ReadOnly;
use super::recorder::Recorder;
use super::refused::Refusals;
use super::settings;
use super::writing::StateChecker;
use crate::attempt::{self, Attempt, Endings, Question};
use crate::halt::Halt;
use crate::matrix::{Job, Matrix};
use crate::setup::Setup;

/// What the runs of one seed share.
pub(super) struct SeedRunner {
    pub(super) suite: Arc<Suite>,
    pub(super) setup: Arc<Setup>,
    pub(super) folder: SuiteDir,
    pub(super) data_hash: Option<String>,
    /// For runs that write.
    pub(super) checker: Option<StateChecker>,
    pub(super) refusals: Arc<Refusals>,
    pub(super) halt: Halt,
    /// Whether a call that may write has outlived its run.
    pub(super) has_stray_call: AtomicBool,
}

impl SeedRunner {
    pub(super) async fn run(&self, job: &Job, server: &CellTools) -> Result<Ending, RecordError> {
        let unable = job.unable().map(|lack| Ending::unstarted(EndReason::Unable, lack));
        let refused = self
            .refusals
            .stops(&job.key)
            .map(|why| Ending::unstarted(EndReason::Infrastructure, why));
        if let Some(ending) = unable.or(refused) {
            return self.skip(job, server, ending);
        }
        let tools = job.condition.for_run(&server.tools, &job.instance.task);
        let server = &CellTools { tools, ..server.clone() };
        let mut manifest = self.manifest(job, server);
        let folder = self.create_folder(job, &manifest, server)?;
        let path = folder.served_file();
        let file = File::create(&path).map_err(RecordError::write(&path))?;

        let tools = ReadOnly::unless_writing(server.tools.shared_tools(), job, &self.suite);
        let recorder = Arc::new(Recorder::new(tools, job, &self.setup, file));
        let pending = job.writes().then(|| Arc::new(PendingCalls::new(recorder.clone())));
        let questions = self.questions(job, &server.tools).await;
        let Endings { earlier, last: mut ending } = attempt::run(Attempt {
            setup: &self.setup,
            model: &job.model,
            folder: folder.path(),
            system: &self.suite.system_prompt,
            questions,
            on_question: &|position| recorder.start_question(position),
            tools: pending.clone().map_or(recorder.clone() as _, |tools| tools as _),
            briefing: server.tools.briefing(),
            calls_directly: job.condition.is_called_directly(),
            settings: job.condition.agent,
            halt: &self.halt,
        })
        .await;
        if let Some(pending) = pending {
            if let Err(cause) = pending.finish().await {
                self.has_stray_call.store(true, Ordering::Relaxed);
                self.halt.because(cause);
            }
            self.check_state(job, &mut ending).await;
        }
        (manifest.earlier_endings, manifest.ending) = (earlier, Some(ending.clone()));
        let written = write_json(&folder.manifest_file(), &manifest);
        if let Some(error) = recorder.write_error() {
            return Err(RecordError::Write { path, cause: error.kind().into() });
        }
        if job.is_paid() {
            self.refusals.note(&job.key, &Log::read_calls(folder.path()).unwrap_or_default());
        }
        written.map(|()| ending)
    }

    /// The expert filters its results where the condition lets it.
    async fn questions<'a>(&self, job: &'a Job, server: &OpenServer) -> Vec<Question<'a>> {
        let may_filter = job.model.strategy() == Some(Strategy::Expert)
            && (!job.writes() || job.condition.lean.selects);
        let (mut questions, mut filtered) = (Vec::new(), HashMap::new());
        for ((instance, plan), position) in job.questions().zip(1..).collect::<Vec<_>>() {
            if let Some(plain) = plan.filter(|_| may_filter && !filtered.contains_key(&instance.id))
            {
                let rehearsal =
                    timeout(self.setup.limits.timeout, plain.clone().with_filters(server));
                filtered.insert(
                    &instance.id,
                    self.halt.unless_set(rehearsal).await.and_then(Result::ok),
                );
            }
            let plan = filtered.get(&instance.id).and_then(Option::as_ref).or(plan).cloned();
            let position = self.suite.questions.map(|_| position);
            questions.push(Question { prompt: &instance.prompt, position, plan });
        }
        questions
    }

    /// Records a run that is not tried.
    pub(super) fn skip(
        &self,
        job: &Job,
        server: &CellTools,
        ending: Ending,
    ) -> Result<Ending, RecordError> {
        let manifest = Manifest { ending: Some(ending.clone()), ..self.manifest(job, server) };
        self.create_folder(job, &manifest, server).map(|_| ending)
    }

    /// An answer whose writes cannot be checked is no measurement, and is made again on resuming.
    async fn check_state(&self, job: &Job, ending: &mut Ending) {
        let (Some(checker), Some(check), EndReason::Answered) =
            (&self.checker, &job.instance.state, ending.reason)
        else {
            return;
        };
        let (reason, cause) = match self.halt.unless_set(checker.check(check)).await {
            Some(Ok(found)) => return ending.state = Some(found),
            Some(Err(cause)) => (EndReason::Infrastructure, cause),
            None => (EndReason::Halted, "stopped before the state was checked".into()),
        };
        (ending.reason, ending.detail, ending.answer) = (reason, Some(cause), None);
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
                prompt: Matrix::prompt_hash(&self.suite, job),
                tools: server.hash.clone(),
                scripts: Matrix::scripts_hash(&self.suite).filter(|_| job.is_scripted()),
            },
            settings: Some(settings::current(&job.model, &self.setup)),
            started_at: Timestamp::now(),
            earlier_endings: Vec::new(),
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
        if self.suite.questions.is_some() {
            write_json(&draft.questions_file(), &job.instances().collect::<Vec<_>>())?;
        }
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
