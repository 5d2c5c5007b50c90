//! One run folder, read whole.

use toolcost_mcp_servers::Tool;
use toolcost_proxy::Log;
use toolcost_tasks::Instance;

use super::files::read_lines;
use super::{Manifest, RecordError, RunFolder, ServedCall, read_json};

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) folder: RunFolder,
    pub(crate) manifest: Manifest,
    pub(crate) task: Instance,
    pub(crate) tools: Vec<Tool>,
    /// In order of arrival.
    pub(crate) served: Vec<ServedCall>,
    /// What the proxy saw.
    pub(crate) log: Log,
}

impl Run {
    pub(crate) fn load(folder: &RunFolder) -> Result<Self, RecordError> {
        let manifest = folder.manifest()?;
        let mut served: Vec<ServedCall> = read_lines(&folder.served_file())?;
        served.sort_by_key(|call| call.index);
        Ok(Self {
            folder: folder.clone(),
            manifest,
            task: read_json(&folder.task_file())?,
            tools: read_json(&folder.tools_file())?,
            served,
            log: Log::read(folder.path())?,
        })
    }
}
