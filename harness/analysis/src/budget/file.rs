//! The budget file.

use std::collections::BTreeMap;
use std::path::Path;
use std::{fs, io};

use indexmap::IndexMap;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};
use serde_saphyr::FlowMap;
use toolcost_yaml::{Format, Problems, Scalars, Version};

use crate::record::{RecordError, write_atomically};

const FORMAT: Format = Format { latest_version: 2, max_mib: 256, scalars: Scalars::Settings };
const RELEASE: &str = env!("CARGO_PKG_VERSION");
const PREFACE: &str = "\
# Written by `toolcost budget update`, and checked by `toolcost budget check`.
# Modelled: scripts make the calls, and tokens are counted with cl100k_base. Fields are in bytes.
";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    version: Version,
    /// The release of toolcost that wrote it. Version 1 of the format does not say.
    written_by: Option<String>,
    pub suite: String,
    pub scope: Scope,
    /// The cell that each ratio is taken against.
    pub baseline: String,
    pub cells: IndexMap<String, CellBudget>,
    /// A key of version 1, which is not used.
    #[serde(default, rename = "facts_elsewhere", skip_serializing)]
    _unused: IgnoredAny,
}

/// What a budget covers, so that a check repeats it. An empty list is the suite's default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scope {
    pub conditions: Vec<String>,
    pub tasks: Vec<String>,
    pub seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CellBudget {
    /// The tokens of each tool's definition.
    pub definitions: BTreeMap<String, u64>,
    /// By model, then by task.
    pub runs: BTreeMap<String, IndexMap<String, RunBudget>>,
    /// By tool, the bytes of each field over all these runs. They say what moved a token count.
    pub fields: FieldSizes,
}

/// Bytes, by tool and then by path.
pub(super) type FieldSizes = BTreeMap<String, BTreeMap<String, u64>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RunBudget {
    pub total: FlowMap<Total>,
    pub tools: BTreeMap<String, FlowMap<ToolUsage>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Total {
    pub calls: u64,
    pub definition_tokens: u64,
    pub result_tokens: u64,
    /// Definition and result tokens, over the baseline's for the same model and task.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ratio: Option<f64>,
}

/// One run's use of one tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ToolUsage {
    pub calls: u64,
    pub result_tokens: u64,
}

impl Budget {
    /// The tokens of all results in the runs that both budgets have: in this one, and in the other.
    pub fn result_tokens_beside(&self, other: &Self) -> (u64, u64) {
        let tokens =
            |run: &RunBudget| run.tools.values().map(|used| used.0.result_tokens).sum::<u64>();
        let pairs = self.cells.iter().flat_map(|(cell, own)| {
            let runs =
                own.runs.iter().flat_map(|(model, runs)| runs.iter().map(move |run| (model, run)));
            runs.filter_map(move |(model, (task, run))| {
                Some((tokens(run), tokens(other.cells.get(cell)?.runs.get(model)?.get(task)?)))
            })
        });
        pairs.fold((0, 0), |sums, pair| (sums.0 + pair.0, sums.1 + pair.1))
    }

    pub fn new(
        suite: &str,
        scope: Scope,
        baseline: Option<&str>,
        mut cells: IndexMap<String, CellBudget>,
    ) -> Self {
        let declared = baseline.and_then(|baseline| cells.get_key_value(baseline));
        let (baseline, base) = declared
            .or(cells.first())
            .map(|(name, cell)| (name.clone(), cell.runs.clone()))
            .unwrap_or_default();
        let tokens = |total: Total| (total.definition_tokens + total.result_tokens) as f64;
        for (model, runs) in cells.values_mut().flat_map(|cell| &mut cell.runs) {
            for (task, RunBudget { total: FlowMap(total), .. }) in runs {
                let base = base.get(model).and_then(|runs| runs.get(task));
                total.ratio =
                    base.map(|base| (tokens(*total) / tokens(base.total.0) * 1e4).round() / 1e4);
            }
        }
        Self {
            version: Version(FORMAT.latest_version),
            written_by: Some(RELEASE.to_owned()),
            _unused: IgnoredAny,
            suite: suite.to_owned(),
            scope,
            baseline,
            cells,
        }
    }

    pub fn read(path: &Path) -> Result<Self, Problems> {
        FORMAT.read(path, "`toolcost budget update` writes a budget")
    }

    pub fn is_from_another_release(&self) -> bool {
        self.written_by.as_deref() != Some(RELEASE)
    }

    pub fn write(&self, path: &Path) -> Result<(), RecordError> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(RecordError::write(folder))?;
        }
        let yaml = serde_saphyr::to_string(self)
            .map_err(io::Error::other)
            .map_err(RecordError::write(path))?;
        write_atomically(path, (PREFACE.to_owned() + &yaml).as_bytes())
    }

    /// How many runs it holds.
    pub fn runs(&self) -> usize {
        self.cells.values().flat_map(|cell| cell.runs.values()).map(IndexMap::len).sum()
    }
}
