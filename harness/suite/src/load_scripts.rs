//! Loads a suite's scripts, and gives each to the conditions that it serves.

use std::path::PathBuf;

use indexmap::IndexMap;
use itertools::Itertools;
use toolcost_yaml::{Problems, Version};

use crate::condition::UserScript;
use crate::folder::Folder;
use crate::javascript::JavaScript;
use crate::kind::ConditionKind;
use crate::script::Script;
use crate::suite::Suite;
use crate::task::Task;

const SCRIPTS: &str = "scripts";

type ByInstance = IndexMap<String, UserScript>;

impl Suite {
    /// Where the YAML script for this condition and instance is kept, unless the suite is built in.
    pub fn script_path(&self, condition: &str, instance: &str) -> Option<PathBuf> {
        Some(self.folder()?.join(SCRIPTS).join(condition).join(format!("{instance}.yaml")))
    }

    /// A condition takes its own folder's script, or else its shared folder's, or else, if it is
    /// an OpenAPI one, the one in `scripts/` itself.
    pub(crate) fn with_scripts(mut self, version: Version) -> Result<Self, Problems> {
        let owners = self.conditions.iter().flat_map(|one| [one.id.as_str(), one.script_folder()]);
        let loader = Loader {
            folder: &self.folder,
            instances: self.tasks.iter().flat_map(Task::instance_ids).collect(),
            owners: owners.unique_by(|name| name.to_lowercase()).map(str::to_owned).collect(),
            checks: self
                .tasks
                .iter()
                .filter_map(|task| Some(task.state.as_ref()?.script.file()))
                .collect(),
            allows_other_javascript: version == Version(1),
        };
        let mut folders = vec![(None, loader.scripts_in(None)?)];
        for name in loader.list(SCRIPTS)? {
            let scripts = loader.scripts_in(Some(&name))?;
            folders.push((Some(name.to_lowercase()), scripts));
        }
        for condition in &mut self.conditions {
            let general = matches!(condition.kind, ConditionKind::OpenApi(_)).then_some(None);
            let own =
                [condition.script_folder(), &condition.id].map(|name| Some(name.to_lowercase()));
            for wanted in general.into_iter().chain(own) {
                let found = folders.iter().filter(|(name, _)| *name == wanted);
                condition.scripts.extend(found.flat_map(|(_, scripts)| scripts.clone()));
            }
            let exists = |name: &String| {
                folders.iter().any(|(found, _)| *found == Some(name.to_lowercase()))
            };
            let has_tools = |name: &String| self.folder.list(&format!("tools/{name}")).is_ok();
            if let Some(missing) =
                condition.shared_scripts.as_ref().filter(|name| !exists(name) && !has_tools(name))
            {
                let cause =
                    format!("no such folder, though {} names it under `scripts`", condition.id);
                return Err(Problems::whole(
                    self.folder.show(&format!("{SCRIPTS}/{missing}")),
                    cause,
                ));
            }
        }
        Ok(self)
    }
}

struct Loader<'a> {
    folder: &'a Folder,
    instances: Vec<String>,
    /// The names that a folder of scripts may have.
    owners: Vec<String>,
    /// The state checks, which may be kept among the scripts.
    checks: Vec<&'a str>,
    /// In version 1 of the format, a `.js` file here need not be a script.
    allows_other_javascript: bool,
}

impl Loader<'_> {
    /// A script that matches no condition or task is refused, since skipping it would quietly
    /// take a task out of the gate. Other files are left alone.
    fn scripts_in(&self, owner: Option<&str>) -> Result<ByInstance, Problems> {
        let folder = [SCRIPTS].into_iter().chain(owner).join("/");
        let mut scripts = ByInstance::new();
        // YAML comes first, as it wins in version 1.
        for name in self.list(&folder)?.into_iter().sorted_by_key(|name| name.ends_with(".js")) {
            let (task, is_program) = match (name.rsplit_once('.'), owner) {
                (Some((task, "js")), _) => (task, true),
                (Some((task, "yaml" | "yml")), Some(_)) => (task, false),
                _ => continue,
            };
            let path = format!("{folder}/{name}");
            let shown = self.folder.show(&path);
            let refuse = |cause: String| Problems::whole(&shown, cause);
            let instance = match self.instance(owner, task, &scripts) {
                _ if self.checks.contains(&shown.as_str()) => continue,
                Err(_) if is_program && self.allows_other_javascript => continue,
                found => found.map_err(refuse)?,
            };
            let script = if is_program {
                UserScript::Program(JavaScript::read(self.folder, &path).map_err(refuse)?)
            } else {
                let bytes = self.folder.read(&path).map_err(|error| refuse(error.to_string()))?;
                UserScript::Calls(Script::parse(&shown, &bytes.unwrap_or_default())?)
            };
            scripts.insert(instance.to_owned(), script);
        }
        Ok(scripts)
    }

    fn instance(
        &self,
        owner: Option<&str>,
        task: &str,
        taken: &ByInstance,
    ) -> Result<&str, String> {
        owner.map(|owner| known("condition", owner, &self.owners)).transpose()?;
        let instance = known("task", task, &self.instances)?;
        if taken.contains_key(instance) {
            return Err(format!("{instance} has two scripts here; keep one"));
        }
        Ok(instance)
    }

    fn list(&self, path: &str) -> Result<Vec<String>, Problems> {
        self.folder
            .list_if_there(path)
            .map_err(|error| Problems::whole(self.folder.show(path), error))
    }
}

fn known<'a>(what: &str, name: &str, all: &'a [String]) -> Result<&'a str, String> {
    all.iter().map(String::as_str).find(|id| id.eq_ignore_ascii_case(name)).ok_or_else(|| {
        let all = all.join(", ");
        format!("the suite has no {what} {name:?}, only {all}; rename or delete this script")
    })
}
