//! A suite's task tools: which files each condition takes, and the script that each `call` becomes.

use std::sync::Arc;

use itertools::Itertools;
use toolcost_mcp_servers::task_tools::{Offer, ToolFile};
use toolcost_text::choices;
use toolcost_yaml::Problems;

use crate::condition::{Condition, ServedTools, UserScript};
use crate::folder::Folder;
use crate::javascript::JavaScript;
use crate::kind::ConditionKind;
use crate::suite::Suite;

const TOOLS: &str = "tools";

/// What `api` and `graphql` mean in a tool. One file serves conditions of one such kind.
#[derive(PartialEq)]
enum Dialect {
    Rest,
    GraphQl,
    ServersTools,
}

impl Condition {
    fn dialect(&self) -> Dialect {
        match self.kind {
            ConditionKind::OpenApi(_) => Dialect::Rest,
            ConditionKind::GraphQl(_) => Dialect::GraphQl,
            _ => Dialect::ServersTools,
        }
    }
}

impl Suite {
    /// A condition takes the files in `tools/NAME/`, where NAME is its id or that of its scripts.
    /// Failing that it takes those in `tools/`, if they are for its kind of API.
    pub(crate) fn with_task_tools(mut self) -> Result<Self, Problems> {
        let calls =
            self.tasks.iter().filter_map(|task| Some((task, task.call.as_ref()?))).collect_vec();
        if calls.is_empty()
            && self.conditions.iter().all(|condition| condition.task_tools.is_none())
        {
            return Ok(self);
        }
        let general = read(&self.folder, TOOLS)?;
        let mut own = Vec::new();
        for condition in &self.conditions {
            let [by_id, by_scripts] = [&condition.id, condition.script_folder()]
                .map(|name| read(&self.folder, &format!("{TOOLS}/{name}")));
            own.push([by_id?, by_scripts?].into_iter().find(|files| !files.is_empty()));
        }
        let takers = self
            .conditions
            .iter()
            .zip(&own)
            .filter(|(_, own)| own.is_none())
            .map(|(condition, _)| condition);
        let general_dialect =
            takers.min_by_key(|condition| condition.task_tools.is_none()).map(Condition::dialect);

        let names = general
            .iter()
            .chain(own.iter().flatten().flat_map(|files| files.iter()))
            .map(|file| &file.name)
            .collect_vec();
        if let Some((task, call)) = calls.iter().find(|(_, call)| !names.contains(&&call.tool)) {
            let cause = format!(
                "there is no such file, though the task {} calls it. {}",
                task.id,
                choices(&call.tool, &names)
            );
            return Err(Problems::whole(
                self.folder.show(&format!("{TOOLS}/{}.js", call.tool)),
                cause,
            ));
        }
        for (condition, own) in self.conditions.iter_mut().zip(own) {
            let is_for_it =
                condition.task_tools.is_some() || general_dialect == Some(condition.dialect());
            let files = own.or_else(|| is_for_it.then(|| general.clone())).unwrap_or_default();
            if let Some(served) = &mut condition.task_tools {
                if files.is_empty() {
                    let cause =
                        format!("it holds no .js file, though {} has `task_tools`", condition.id);
                    return Err(Problems::whole(self.folder.show(TOOLS), cause));
                }
                served.files = files.clone();
            }
            for task in &self.tasks {
                let file = task.call.as_ref().and_then(|call| {
                    Some((call, files.iter().find(|file| file.name == call.tool)?))
                });
                let Some((call, file)) = file else {
                    if let Some(ServedTools { offer: Offer { is_alone: true, .. }, .. }) =
                        condition.task_tools
                    {
                        condition
                            .unable
                            .entry(task.id.clone())
                            .or_insert("no task tool answers it".into());
                    }
                    continue;
                };
                let script = JavaScript::new(&file.shown, &file.script(&call.arguments));
                if condition.task_tools.is_some() {
                    condition
                        .scripts
                        .insert(task.id.clone(), UserScript::TaskTool(call.clone(), script));
                } else {
                    condition.scripts.entry(task.id.clone()).or_insert(UserScript::Program(script));
                }
            }
        }
        Ok(self)
    }
}

/// Empty if there is no such folder.
fn read(folder: &Folder, path: &str) -> Result<Arc<[ToolFile]>, Problems> {
    let names =
        folder.list_if_there(path).map_err(|error| Problems::whole(folder.show(path), error))?;
    let parse = |name: &String| {
        let file = format!("{path}/{name}");
        let bytes =
            folder.read(&file).map_err(|error| Problems::whole(folder.show(&file), error))?;
        ToolFile::parse(name, folder.show(&file), &bytes.unwrap_or_default()).map_err(|error| {
            let (place, cause) = error.into_place_and_cause();
            Problems::whole(place, cause)
        })
    };
    names.iter().filter(|name| ToolFile::is_tool(name)).map(parse).collect()
}
