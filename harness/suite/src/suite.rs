//! A suite: a folder with one versioned YAML file of conditions and tasks.

use std::path::Path;

use itertools::Itertools;

use crate::cell::Cell;
use crate::comparison::Comparison;
use crate::condition::Condition;
use crate::folder::Folder;
use crate::instance::Instance;
use crate::kind::Program;
use crate::outline::{ConditionOutline, Outline, TaskToolsOutline};
use crate::task::{Generate, InstanceError, Task};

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
    /// What restores the data around the runs of tasks that write.
    pub reset: Option<Program>,
    /// What a task with no `state` may call, though it looks like a write.
    pub declared_reads: std::sync::Arc<[String]>,
    /// How many questions each conversation has, if it has several.
    pub questions: Option<u32>,
    /// The name or path that it was loaded by.
    pub(crate) location: String,
    pub(crate) folder: Folder,
}

impl Suite {
    /// The suite as `--questions` runs it. Its name differs, as its rows must never be averaged
    /// with those of single questions.
    pub fn in_conversations(&self, questions: u32) -> Self {
        let name = format!("{}-{questions}-questions", self.name);
        Self { name, questions: Some(questions), ..self.clone() }
    }

    /// The suite's folder, unless it is built in.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.on_disk()
    }

    /// The bytes of a file in the suite's folder, or `None` if there is no such file.
    pub fn file(&self, path: &str) -> std::io::Result<Option<Vec<u8>>> {
        self.folder.read(path)
    }

    /// How messages name a file in the suite's folder.
    pub fn show_file(&self, path: &str) -> String {
        self.folder.show(path)
    }

    /// The names of the built-in suites whose generators its tasks use.
    pub fn generated_by(&self) -> impl Iterator<Item = &'static str> {
        self.tasks.iter().filter_map(Task::generator).map(|generator| generator.suite)
    }

    /// The condition with this id, in any case.
    pub fn condition(&self, id: &str) -> Option<&Condition> {
        self.conditions.iter().find(|condition| condition.id.eq_ignore_ascii_case(id))
    }

    /// Its first REST API of the user's own, with one tool for each operation. State checks call
    /// it, and type declarations describe it.
    pub fn plain_api(&self) -> Option<Condition> {
        self.conditions.iter().find_map(Condition::as_plain_api)
    }

    /// Every cell, in the suite's order.
    pub fn cells(&self) -> Vec<Cell> {
        self.conditions.iter().flat_map(Condition::cells).collect()
    }

    /// Every task at each of its sizes, those that do not run by default included.
    pub fn instances(&self, generate: Generate<'_>) -> Result<Vec<Instance>, InstanceError> {
        self.tasks.iter().map(|task| task.instances(generate)).flatten_ok().collect()
    }

    /// The ids of those instances, which takes no data.
    pub fn instance_ids(&self) -> Vec<String> {
        self.tasks.iter().flat_map(Task::instance_ids).collect()
    }

    /// One of those instances, drawn without the others. `None` if none has this id.
    pub fn instance_named(
        &self,
        id: &str,
        generate: Generate<'_>,
    ) -> Option<Result<Instance, InstanceError>> {
        self.tasks.iter().find_map(|task| task.instance_named(id.trim(), generate))
    }

    /// What to paste into an agent that has no system prompt of ours.
    pub fn whole_prompt(&self, instance: &Instance) -> String {
        format!("{}\n\n{}", self.system_prompt.trim(), instance.prompt).trim_start().to_owned()
    }

    /// One task at any size. At a size that the suite lists, it is the same as in `instances`.
    pub fn instance(
        &self,
        task: &str,
        n: u32,
        generate: Generate<'_>,
    ) -> Result<Instance, InstanceError> {
        let sized = || self.tasks.iter().filter(|task| task.has_sizes());
        let found = sized().find(|found| found.id.eq_ignore_ascii_case(task));
        let unknown = || InstanceError::NoSizes {
            task: task.to_owned(),
            choices: sized().map(|task| task.id.clone()).collect(),
        };
        found.ok_or_else(unknown)?.instance(Some(n), generate)
    }

    /// Whether a stored run's task is one that the suite still asks. A task that states its answer
    /// must also have kept its wording and that answer.
    pub fn still_asks(&self, asked: &Instance) -> bool {
        let task = self.tasks.iter().find(|task| task.instance_ids().contains(&asked.id));
        let no_generator: Generate = &|_| Err("only a stated answer can be compared".into());
        task.is_some_and(|task| match task.instance(asked.n, no_generator) {
            Ok(now) => (&now.prompt, &now.expected) == (&asked.prompt, &asked.expected),
            Err(_) => true,
        })
    }

    /// What a report needs to know of the suite.
    pub fn outline(&self) -> Outline {
        let left_out = |condition: &Condition| {
            let is_twin =
                |other: &&Condition| other.varies_by_task() && other.id.starts_with(&condition.id);
            self.conditions
                .iter()
                .find(is_twin)
                .filter(|_| condition.trim.is_some() && !condition.varies_by_task())
        };
        let outline = |condition: &Condition| ConditionOutline {
            id: condition.id.clone(),
            name: condition.name.clone(),
            description: condition.description.clone(),
            cells: condition.cells(),
            apart: condition.apart,
            unable: condition.unable.clone(),
            left_out: left_out(condition).map(|other| other.id.clone()),
            protocol: condition.protocol(),
            task_tools: condition.task_tools.as_ref().map(|served| {
                let is_twin = |other: &&Condition| {
                    other.task_tools.is_none() && other.has_same_server(condition)
                };
                TaskToolsOutline {
                    tasks: condition.tasks_of_tools().cloned().collect(),
                    without: self.conditions.iter().find(is_twin).map(|twin| twin.id.clone()),
                    is_alone: served.offer.is_alone,
                }
            }),
            is_served: condition.why_not_served().is_none(),
        };
        Outline {
            version: Outline::VERSION,
            name: self.name.clone(),
            location: Some(self.location.clone()),
            description: self.description.clone(),
            conditions: self.conditions.iter().map(outline).collect(),
            tasks: self
                .tasks
                .iter()
                .map(|task| (task.id.clone(), task.description.clone()))
                .collect(),
            task_names: self
                .tasks
                .iter()
                .filter_map(|task| Some((task.id.clone(), task.name.clone()?)))
                .collect(),
            compare: self.compare.for_questions(self.questions),
        }
    }
}
