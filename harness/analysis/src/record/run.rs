//! One run folder, read whole.

use std::collections::HashSet;
use std::path::PathBuf;

use toolcost_mcp_servers::Tool;
use toolcost_proxy::{CALLS_FILE, Log, TOOL_IO_FILE};
use toolcost_suite::Instance;

use super::files::read_lines;
use super::manifest::BUILT_IN_AGENT;
use super::{Manifest, RecordError, RunFolder, ServedCall, read_json};
use crate::observed::EndReason;

#[derive(Clone, Debug)]
pub struct Run {
    pub folder: RunFolder,
    pub manifest: Manifest,
    /// The first question.
    pub task: Instance,
    /// Empty unless it was run with `--questions`.
    pub questions: Vec<Instance>,
    pub tools: Vec<Tool>,
    /// In order of arrival.
    pub served: Vec<ServedCall>,
    /// What the proxy saw.
    pub log: Log,
}

impl Run {
    pub fn load(folder: &RunFolder) -> Result<Self, RecordError> {
        let manifest = folder.manifest()?;
        let mut served: Vec<ServedCall> = read_lines(&folder.served_file())?;
        served.sort_by_key(|call| call.index);
        let listed = folder.questions_file();
        let run = Self {
            questions: if listed.exists() { read_json(&listed)? } else { Vec::new() },
            folder: folder.clone(),
            manifest,
            task: read_json(&folder.task_file())?,
            tools: read_json(&folder.tools_file())?,
            served,
            log: Log::read(folder.path())?,
        };
        run.ensure_whole()?;
        Ok(run)
    }

    /// A log that lost its last lines still parses, and would pass for a cheaper run.
    fn ensure_whole(&self) -> Result<(), RecordError> {
        if self.manifest.ending.as_ref().is_none_or(|ending| ending.reason != EndReason::Answered) {
            return Ok(());
        }
        let lacks =
            |file: PathBuf, what| Err(RecordError::damaged(&file, format!("it lacks {what}")));
        let made: usize = self.log.turns().map(|turn| turn.tool_calls as usize).sum();
        let offered: HashSet<_> = self.tools.iter().map(Tool::model_name).collect();
        let calls = self.log.tool_uses.iter().map(|used| &used.call);
        // Only our own loop is known to pass every such call on to the server.
        let passed_on = calls.filter(|call| call.input.is_object() && offered.contains(&call.name));
        if self.log.answer().is_none() {
            lacks(self.folder.path().join(CALLS_FILE), "the turn that gave the answer")
        } else if self.log.tool_uses.len() < made {
            lacks(self.folder.path().join(TOOL_IO_FILE), "some of the model's tool calls")
        } else if self.manifest.key.agent == BUILT_IN_AGENT && self.served.len() < passed_on.count()
        {
            lacks(self.folder.served_file(), "some of the calls that the server got")
        } else {
            Ok(())
        }
    }
}
