//! The folders under `results/`, and the files that toolcost writes there.

use std::fs;
use std::path::{Path, PathBuf};

use strum::{Display, VariantArray};

use super::files::{RecordError, write_atomically};

/// What a folder of results is about.
#[derive(Clone, Copy, Debug)]
pub enum Results<'a> {
    Suite(&'a str),
    /// A sweep of this knob.
    Sweep(&'a str),
    /// The captured tools of this suite.
    Capture(&'a str),
    Placement,
}

impl<'a> Results<'a> {
    pub(super) fn name(self) -> String {
        match self {
            Self::Suite(suite) => suite.to_owned(),
            Self::Sweep(knob) => format!("sweep-{knob}"),
            Self::Capture(suite) => format!("capture-{suite}"),
            Self::Placement => "placement".to_owned(),
        }
    }

    pub(super) fn of_folder(name: &'a str) -> Self {
        let (sweep, capture) = (name.strip_prefix("sweep-"), name.strip_prefix("capture-"));
        let placement = (name == "placement").then_some(Self::Placement);
        placement
            .or(sweep.map(Self::Sweep))
            .or(capture.map(Self::Capture))
            .unwrap_or(Self::Suite(name))
    }
}

/// Every file of a report. `toolcost clean` takes any other for the user's.
#[derive(Clone, Copy, Debug, Display, VariantArray)]
pub enum ResultFile {
    #[strum(to_string = "raw.csv")]
    RawCsv,
    #[strum(to_string = "summary.csv")]
    SummaryCsv,
    #[strum(to_string = "summary.md")]
    Summary,
    #[strum(to_string = "report.html")]
    Page,
    #[strum(to_string = "summary_charts.png")]
    ChartsPng,
    #[strum(to_string = "summary_charts.svg")]
    ChartsSvg,
    #[strum(to_string = "headline.png")]
    HeadlinePng,
    #[strum(to_string = "context.png")]
    ContextPng,
    #[strum(to_string = "calls.jsonl")]
    PlacementCalls,
}

/// One folder under `results/`.
#[derive(Clone, Debug)]
pub struct ResultsDir(PathBuf);

impl ResultsDir {
    pub(super) fn new(path: PathBuf) -> Self {
        Self(path)
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn create(&self) -> Result<(), RecordError> {
        fs::create_dir_all(&self.0).map_err(RecordError::write(&self.0))
    }

    pub fn write(&self, file: ResultFile, bytes: impl AsRef<[u8]>) -> Result<(), RecordError> {
        self.create()?;
        write_atomically(&self.0.join(file.to_string()), bytes.as_ref())
    }
}
