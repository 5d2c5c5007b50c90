//! A suite: a folder with one versioned YAML file of conditions and tasks.

mod check;
mod condition;
mod file;
mod folder;
mod outline;
mod scripts;
mod task;
mod template;

use std::path::Path;

pub use condition::{
    Condition, GraphApi, OperationFile, OwnGraphApi, OwnRestApi, Program, RestApi, ShapedBackend,
    Surface, Transport,
};
pub(crate) use folder::Folder;
use itertools::Itertools;
pub use outline::{ConditionOutline, Outline};
pub use task::{InstanceError, Task, Truth};
pub use template::{Source, Template, UnsetVariable};
use toolcost_field_spec::Fixtures;

use crate::airline;
use crate::cell::Cell;
use crate::comparison::Comparison;
use crate::instance::Instance;
use crate::yaml::{self, FORMAT_VERSION, Problems};

/// The names under which a folder's suite file is looked for.
const FILE_NAMES: [&str; 2] = ["suite.yaml", "suite.yml"];

/// A checked suite.
#[derive(Clone, Debug)]
pub struct Suite {
    /// Its name, which is safe to use for a folder.
    pub name: String,
    /// What it measures.
    pub description: String,
    /// The system prompt of every run.
    pub system_prompt: String,
    /// The ways in which the API is packaged. Never empty.
    pub conditions: Vec<Condition>,
    /// The questions. Never empty.
    pub tasks: Vec<Task>,
    /// How its results are to be compared.
    pub compare: Comparison,
    /// The fraction by which result tokens may move before a budget check fails.
    pub tolerance: Option<f64>,
    folder: Folder,
}

impl Suite {
    /// Loads a built-in suite by its name, or a user's by the path of its folder or file.
    pub fn load(name_or_path: impl AsRef<Path>) -> Result<Self, Problems> {
        let path = name_or_path.as_ref();
        let (folder, names) = match path.to_str().and_then(Folder::built_in) {
            Some(built_in) => (built_in, FILE_NAMES.to_vec()),
            None if path.is_dir() => (Folder::Disk(path.to_owned()), FILE_NAMES.to_vec()),
            None => {
                let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
                let name = path.file_name().and_then(|name| name.to_str());
                let folder = Folder::Disk(parent.unwrap_or(Path::new(".")).to_owned());
                (folder, name.into_iter().collect())
            }
        };
        for name in names {
            let shown = folder.show(name);
            if let Some(bytes) =
                folder.read(name).map_err(|cause| Problems::whole(&shown, cause))?
            {
                let file = yaml::parse(&shown, &bytes)?;
                return check::suite(&file, &bytes, folder, Problems::none(shown))?.with_scripts();
            }
        }
        let built_in = folder::BUILT_IN.iter().map(|(name, ..)| name).join(", ");
        let cause = format!(
            "no such suite; name a built-in one ({built_in}) or a folder that holds a suite.yaml, \
             which `toolcost init` writes"
        );
        Err(Problems::whole(path.display().to_string(), cause))
    }

    /// The JSON Schema of `suite.yaml`.
    pub fn json_schema() -> String {
        yaml::json_schema::<file::SuiteFile>()
    }

    /// The suite's folder, unless it is built in.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.on_disk()
    }

    /// The bytes of a file in the suite's folder, or `None` if there is no such file.
    pub fn file(&self, path: &str) -> std::io::Result<Option<Vec<u8>>> {
        self.folder.read(path)
    }

    /// The condition with this id, in any case.
    pub fn condition(&self, id: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.id.eq_ignore_ascii_case(id))
    }

    /// Every cell, in the suite's order.
    pub fn cells(&self) -> Vec<Cell> {
        self.conditions.iter().flat_map(Condition::cells).collect()
    }

    /// Whether any of its questions are drawn from the airline's data.
    pub fn needs_fixtures(&self) -> bool {
        self.tasks.iter().any(Task::needs_fixtures)
    }

    /// Every task at each of its sizes, those that do not run by default included.
    pub fn instances(&self, truth: Truth<'_>) -> Result<Vec<Instance>, InstanceError> {
        self.tasks.iter().map(|task| task.instances(truth)).flatten_ok().collect()
    }

    /// One task at any size. At a size that the suite lists, it is the same as in `instances`.
    pub fn instance(
        &self,
        task: &str,
        n: u32,
        truth: Truth<'_>,
    ) -> Result<Instance, InstanceError> {
        let sized = || self.tasks.iter().filter(|task| task.has_sizes());
        let found = sized().find(|found| found.id.eq_ignore_ascii_case(task));
        let unknown = || InstanceError::NoSizes {
            task: task.to_owned(),
            choices: sized().map(|task| task.id.clone()).collect(),
        };
        found.ok_or_else(unknown)?.instance(Some(n), truth)
    }

    /// Whether a stored run's task is one that the suite still asks. A task that states its answer
    /// must also have kept its wording and that answer.
    pub fn still_asks(&self, asked: &Instance) -> bool {
        let task = self.tasks.iter().find(|task| task.instance_ids().contains(&asked.id));
        task.is_some_and(|task| match task.instance(asked.n, Truth::default()) {
            Ok(now) => (&now.prompt, &now.expected) == (&asked.prompt, &asked.expected),
            Err(_) => true,
        })
    }

    /// Fails if the suite's `expected.json` was made for this seed but from other data, or
    /// disagrees with the answers computed now. Answers for other seeds are never stored.
    pub fn check_stored_answers(&self, fixtures: &Fixtures) -> Result<(), Problems> {
        airline::stored::check(self, &self.folder, fixtures)
    }

    /// What a report needs to know of the suite.
    pub fn outline(&self) -> Outline {
        let outline = |condition: &Condition| ConditionOutline {
            id: condition.id.clone(),
            description: condition.description.clone(),
            cells: condition.cells(),
            apart: condition.apart,
            unable: condition.unable.clone(),
        };
        Outline {
            version: FORMAT_VERSION,
            name: self.name.clone(),
            description: self.description.clone(),
            conditions: self.conditions.iter().map(outline).collect(),
            tasks: self.tasks.iter().map(|it| (it.id.clone(), it.description.clone())).collect(),
            compare: self.compare.clone(),
        }
    }
}
