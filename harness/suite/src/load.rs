//! Loads a suite's file, and its scripts from `scripts/CONDITION/TASK.yaml`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::check;
use crate::file::SuiteFile;
use crate::folder::Folder;
use crate::script::Script;
use crate::suite::Suite;
use crate::task::Task;
use crate::vocabulary::{Definition, Vocabulary};
use crate::yaml::{self, Problems};

const SCRIPTS: &str = "scripts";

/// The names under which a folder's suite file is looked for.
const FILE_NAMES: [&str; 2] = ["suite.yaml", "suite.yml"];

impl Suite {
    /// Loads a built-in suite by its name, or a user's by the path of its folder or file.
    pub fn load(name_or_path: impl AsRef<Path>, vocabulary: &Vocabulary) -> Result<Self, Problems> {
        Self::load_path(name_or_path.as_ref(), vocabulary)
    }

    /// Not generic, so that the YAML parser is compiled here and not in each caller.
    fn load_path(path: &Path, vocabulary: &Vocabulary) -> Result<Self, Problems> {
        let (folder, names) = match path.to_str().and_then(|name| vocabulary.built_in(name)) {
            Some(&Definition { name, files, .. }) => {
                (Folder::BuiltIn { name, files }, FILE_NAMES.to_vec())
            }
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
                let file = yaml::parse(&shown, &bytes, SuiteFile::LATEST_VERSION)?;
                return check::suite(&file, &bytes, folder, vocabulary, Problems::none(shown))?
                    .with_scripts();
            }
        }
        let built_in = vocabulary.built_ins.iter().map(|suite| suite.name).join(", ");
        let cause = format!(
            "no such suite; name a built-in one ({built_in}) or a folder that holds a suite.yaml, \
             which `toolcost init` writes"
        );
        Err(Problems::whole(path.display().to_string(), cause))
    }

    /// The JSON Schema of `suite.yaml`.
    pub fn json_schema(vocabulary: &Vocabulary) -> String {
        vocabulary.json_schema::<SuiteFile>()
    }

    /// Where the script for this condition and instance is kept, unless the suite is built in.
    pub fn script_path(&self, condition: &str, instance: &str) -> Option<PathBuf> {
        Some(self.folder()?.join(SCRIPTS).join(condition).join(format!("{instance}.yaml")))
    }

    /// A script that matches no condition or task is refused, since skipping it would quietly
    /// take a task out of the gate. Other files are left alone.
    fn with_scripts(mut self) -> Result<Self, Problems> {
        let instances = self.tasks.iter().flat_map(Task::instance_ids).collect_vec();
        let conditions = self.conditions.iter().map(|condition| condition.id.clone()).collect_vec();
        for owner in list(&self.folder, SCRIPTS)? {
            for name in list(&self.folder, &format!("{SCRIPTS}/{owner}"))? {
                let Some((task, "yaml" | "yml")) = name.rsplit_once('.') else { continue };
                let path = format!("{SCRIPTS}/{owner}/{name}");
                let shown = self.folder.show(&path);
                let refuse = |cause: String| Problems::whole(&shown, cause);
                let condition = position("condition", &owner, &conditions).map_err(refuse)?;
                let instance = &instances[position("task", task, &instances).map_err(refuse)?];
                let bytes = self.folder.read(&path).map_err(|error| refuse(error.to_string()))?;
                let script = Script::parse(&shown, &bytes.unwrap_or_default())?;
                if self.conditions[condition].scripts.insert(instance.clone(), script).is_some() {
                    return Err(refuse(format!("{instance} has two scripts here; keep one")));
                }
            }
        }
        Ok(self)
    }
}

fn list(folder: &Folder, path: &str) -> Result<Vec<String>, Problems> {
    match folder.list(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(Vec::new())
        }
        listed => listed.map_err(|error| Problems::whole(folder.show(path), error)),
    }
}

fn position(what: &str, name: &str, known: &[String]) -> Result<usize, String> {
    known.iter().position(|id| id.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let known = known.join(", ");
        format!("the suite has no {what} {name:?}, only {known}; rename or delete this script")
    })
}
