//! What a run's folder says of the calls in its log.

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use toolcost_fields::model_names::tool_behind;

use crate::conversation::ToolName;

#[derive(Clone, Debug)]
pub struct RunFacts {
    pub suite: String,
    /// The condition with its profile, which stands for the server.
    pub cell: String,
    /// The model as it was asked for.
    pub model: String,
    /// For a scripted model, the model whose prices it follows.
    pub priced_as: Option<String>,
    pub started_at: Timestamp,
    /// The server's own names for its tools.
    pub tools: Vec<String>,
}

/// The part of `run.json` that the bill needs.
#[derive(Deserialize)]
struct Manifest {
    format: u32,
    suite: String,
    condition: String,
    profile: Option<String>,
    model: String,
    priced_as: Option<String>,
    started_at: Timestamp,
}

/// An entry of `tools.json`.
#[derive(Deserialize)]
struct ListedTool {
    name: String,
}

impl RunFacts {
    pub const MANIFEST_FILE: &str = "run.json";
    pub const TOOLS_FILE: &str = "tools.json";
    /// The latest version of a run's folder.
    pub const FORMAT: u32 = 1;

    /// `None` if the log is in no run's folder. The error is the file that cannot be read.
    pub(super) fn beside(log: &Path) -> Result<Option<Self>, PathBuf> {
        let file = log.with_file_name(Self::MANIFEST_FILE);
        if !file.exists() {
            return Ok(None);
        }
        let manifest = read::<Manifest>(&file).filter(|manifest| manifest.format <= Self::FORMAT);
        let Manifest { suite, condition, profile, model, priced_as, started_at, .. } =
            manifest.ok_or(file)?;
        let tools: Vec<ListedTool> =
            read(&log.with_file_name(Self::TOOLS_FILE)).unwrap_or_default();
        let cell = profile.map_or(condition.clone(), |profile| format!("{condition}-{profile}"));
        let tools = tools.into_iter().map(|tool| tool.name).collect();
        Ok(Some(Self { suite, cell, model, priced_as, started_at, tools }))
    }

    /// The server's tool behind a name that the model was shown.
    pub(super) fn tool_behind(&self, shown: &str) -> Option<ToolName> {
        let name = tool_behind(shown, &self.tools, |name| name)?.clone();
        Some(ToolName { name, server: Some(self.cell.clone()) })
    }
}

fn read<T: DeserializeOwned>(file: &Path) -> Option<T> {
    serde_json::from_slice(&fs::read(file).ok()?).ok()
}
