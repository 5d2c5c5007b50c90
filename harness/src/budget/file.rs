//! The budget file.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_saphyr::FlowMap;

use crate::record::{RecordError, write_atomically};

const VERSION: u32 = 1;
const PREFACE: &str = "\
# Written by `toolcost budget update`, and checked by `toolcost budget check`.
# Modelled: scripts make the calls, and tokens are counted with cl100k_base.
";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Budget {
    version: u32,
    pub(crate) suite: String,
    pub(crate) scope: Scope,
    /// The cell that each ratio is taken against.
    pub(super) baseline: String,
    pub(super) cells: IndexMap<String, CellBudget>,
}

/// What a budget covers, so that a check repeats it. An empty list is the suite's default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Scope {
    pub(crate) conditions: Vec<String>,
    pub(crate) tasks: Vec<String>,
    pub(crate) seed: u64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CellBudget {
    /// The tokens of each tool's definition.
    pub(super) definitions: BTreeMap<String, u64>,
    /// By model, then by task.
    pub(super) runs: BTreeMap<String, IndexMap<String, RunBudget>>,
    /// By tool, the bytes of each field over all these runs. They say what moved a token count.
    pub(super) fields: BTreeMap<String, BTreeMap<String, u64>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct RunBudget {
    pub(super) total: FlowMap<Total>,
    pub(super) tools: BTreeMap<String, FlowMap<Use>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Total {
    pub(super) calls: u64,
    pub(super) definition_tokens: u64,
    pub(super) result_tokens: u64,
    /// Definition and result tokens, over the baseline's for the same model and task.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) ratio: Option<f64>,
}

/// One run's use of one tool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Use {
    pub(super) calls: u64,
    pub(super) result_tokens: u64,
}

impl Budget {
    pub(super) fn new(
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
        Self { version: VERSION, suite: suite.to_owned(), scope, baseline, cells }
    }

    pub(crate) fn read(path: &Path) -> anyhow::Result<Self> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }

        let parse = || {
            let text = fs::read_to_string(path)?;
            let Versioned { version } = serde_saphyr::from_str(&text)?;
            ensure!(version <= VERSION, "it has version {version}, which needs a newer toolcost");
            Ok(serde_saphyr::from_str(&text)?)
        };
        parse().with_context(|| {
            format!(
                "cannot use the budget {} (`toolcost budget update` writes one)",
                path.display()
            )
        })
    }

    pub(crate) fn write(&self, path: &Path) -> anyhow::Result<()> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder).map_err(RecordError::write(folder))?;
        }
        Ok(write_atomically(
            path,
            (PREFACE.to_owned() + &serde_saphyr::to_string(self)?).as_bytes(),
        )?)
    }

    /// How many runs it holds.
    pub(crate) fn runs(&self) -> usize {
        self.cells.values().flat_map(|cell| cell.runs.values()).map(IndexMap::len).sum()
    }
}
