//! Finds a suite's scripts: `scripts/CONDITION/TASK.yaml`.

use std::io::ErrorKind;
use std::path::PathBuf;

use itertools::Itertools;

use super::{Folder, Suite, Task};
use crate::script::Script;
use crate::yaml::Problems;

const FOLDER: &str = "scripts";

impl Suite {
    /// Where the script for this condition and instance is kept, unless the suite is built in.
    pub fn script_path(&self, condition: &str, instance: &str) -> Option<PathBuf> {
        Some(self.folder()?.join(FOLDER).join(condition).join(format!("{instance}.yaml")))
    }

    /// A script that matches no condition or task is refused, since skipping it would quietly
    /// take a task out of the gate. Other files are left alone.
    pub(super) fn with_scripts(mut self) -> Result<Self, Problems> {
        let instances = self.tasks.iter().flat_map(Task::instance_ids).collect_vec();
        let conditions = self.conditions.iter().map(|it| it.id.clone()).collect_vec();
        for owner in list(&self.folder, FOLDER)? {
            for name in list(&self.folder, &format!("{FOLDER}/{owner}"))? {
                let Some((task, "yaml" | "yml")) = name.rsplit_once('.') else { continue };
                let path = format!("{FOLDER}/{owner}/{name}");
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
