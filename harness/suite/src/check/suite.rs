//! Checks a suite as a whole.

use std::collections::HashSet;

use itertools::Itertools;
use toolcost_yaml::{At, Problems};

use super::{condition, task};
use crate::comparison::{Comparison, MetricName};
use crate::condition::Condition;
use crate::file::{Percent, SuiteFile};
use crate::folder::Folder;
use crate::kind::{Checker, Program};
use crate::suite::Suite;
use crate::task::Task;
use crate::vocabulary::Vocabulary;

const DEFAULT_SYSTEM_PROMPT: &str = "You answer questions with the tools that you are given. \
    Take every fact from their results, and do not guess.";
const MAX_ID_LENGTH: usize = 64;

pub(crate) fn suite(
    file: &SuiteFile,
    bytes: &[u8],
    folder: Folder,
    vocabulary: &Vocabulary,
    mut problems: Problems,
) -> Result<Suite, Problems> {
    let noted = &mut problems;
    check_ids("name", [&file.name], noted);
    if is_reserved(&file.name) {
        noted.add(&file.name, "toolcost keeps other results under this name; choose another");
    }
    check_ids("condition id", file.conditions.iter().map(|entry| &entry.id), noted);
    check_ids("task id", file.tasks.iter().map(|entry| &entry.id), noted);
    if file.conditions.is_empty() {
        noted.add(&file.conditions, "a suite needs at least one condition");
    }
    if file.tasks.is_empty() {
        noted.add(&file.tasks, "a suite needs at least one task");
    }

    for task in file.tasks.iter().filter(|task| task.prompt.is_cut_by_comment(bytes)) {
        noted.add(&task.prompt, "` #` starts a comment, which cuts this prompt short; quote it");
    }

    let id_pattern = task::id_pattern(file.id_pattern.as_ref(), noted);
    let tasks = file
        .tasks
        .iter()
        .map(|entry| task::check(entry, id_pattern.as_ref(), &folder, vocabulary, noted));
    let tasks: Option<Vec<Task>> = tasks.collect_vec().into_iter().collect();
    let task_ids = file.tasks.iter().map(|entry| entry.id.as_str()).collect_vec();
    let conditions = file
        .conditions
        .iter()
        .map(|entry| condition::check(entry, &folder, vocabulary, &task_ids, noted));
    let conditions: Option<Vec<Condition>> = conditions.collect_vec().into_iter().collect();
    let tolerance = file.tolerance.as_ref().and_then(|at| noted.keep(at, fraction(at)));
    let reset = check_writing(file, conditions.as_deref(), &folder, vocabulary, noted);

    let suite = conditions.zip(tasks).map(|(conditions, tasks)| Suite {
        name: file.name.to_string(),
        description: file.description.as_deref().unwrap_or_default().trim().to_owned(),
        system_prompt: file.system_prompt.as_deref().unwrap_or(DEFAULT_SYSTEM_PROMPT).trim().into(),
        conditions,
        tasks,
        compare: file.compare.as_deref().cloned().unwrap_or_default(),
        tolerance,
        reset,
        declared_reads: file.only_reads.iter().flat_map(|names| names.0.clone()).collect(),
        questions: None,
        location: String::new(),
        folder,
    });
    if let Some((suite, compare)) = suite.as_ref().zip(file.compare.as_ref()) {
        check_comparison(compare, suite, vocabulary, noted);
    }
    if let Some(twice) = suite.as_ref().and_then(cell_named_twice) {
        noted.add(&file.conditions, format!("two cells are named {twice}; rename one condition"));
    }
    problems.finish(suite)
}

/// The reset, which tasks that write need, along with an API to check the data through.
fn check_writing(
    file: &SuiteFile,
    conditions: Option<&[Condition]>,
    folder: &Folder,
    vocabulary: &Vocabulary,
    noted: &mut Problems,
) -> Option<Program> {
    let lacks_api =
        conditions.is_some_and(|all| all.iter().all(|one| one.as_plain_api().is_none()));
    match (file.tasks.iter().find_map(|task| task.state.as_ref()), &file.reset) {
        (Some(state), None) => {
            noted.add(state, "a task with `state` writes, so the suite needs `reset: [PROGRAM]` to restore the data");
        }
        (Some(state), _) if lacks_api => {
            noted.add(
                state,
                "the check calls `api`, so the suite needs an `openapi` condition with `spec`",
            );
        }
        (None, Some(reset)) => {
            noted.add(reset, "`reset` runs only around tasks that have `state`, and none has");
        }
        _ => {}
    }
    let mut checker = Checker { folder, vocabulary, noted, env: None, headers: None };
    Program::check(file.reset.as_ref()?, &mut checker)
}

/// Ids become folder names, also on file systems that ignore case.
fn check_ids<'a>(what: &str, ids: impl IntoIterator<Item = &'a At<String>>, noted: &mut Problems) {
    let mut seen = HashSet::new();
    for id in ids {
        let text = id.as_str();
        let is_plain = text.len() <= MAX_ID_LENGTH
            && text.starts_with(|c: char| c.is_ascii_alphanumeric())
            && text.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        if !is_plain {
            let rule =
                "unaccented letters, digits, `-`, `_` and `.`, and start with a letter or digit";
            noted.add(
                id,
                format!("the {what} {text:?} names a folder: use up to {MAX_ID_LENGTH} {rule}"),
            );
        } else if !seen.insert(text.to_ascii_lowercase()) {
            noted.add(id, format!("the {what} {text:?} is used twice"));
        }
    }
}

/// Whether `results/` has a folder of this name for something else.
fn is_reserved(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    ["published", "placement"].contains(&name.as_str())
        || ["sweep-", "capture-"].iter().any(|prefix| name.starts_with(prefix))
}

fn cell_named_twice(suite: &Suite) -> Option<String> {
    let distinct = suite.conditions.iter().unique_by(|condition| condition.id.to_lowercase());
    let names = distinct.flat_map(Condition::cells).map(|cell| cell.to_string());
    names.duplicates_by(|name| name.to_lowercase()).next()
}

fn fraction(percent: &Percent) -> Result<f64, String> {
    let percent = match percent {
        Percent::Number(number) if *number > 0.0 && *number < 1.0 => {
            let meant = number * 100.0;
            return Err(format!("{number} is ambiguous; write {number}% or {meant:.0}%"));
        }
        Percent::Number(number) => Some(*number),
        Percent::Text(text) => text.trim().trim_end_matches('%').trim().parse().ok(),
    };
    let percent = percent.filter(|percent| (0.0..=100.0).contains(percent));
    percent
        .map(|percent| percent / 100.0)
        .ok_or_else(|| "write a percentage from 0% to 100%".to_owned())
}

fn check_comparison(
    compare: &At<Comparison>,
    suite: &Suite,
    vocabulary: &Vocabulary,
    noted: &mut Problems,
) {
    for MetricName(name) in compare.expectations.iter().map(|expectation| &expectation.measure) {
        if !vocabulary.metrics.contains(&name.as_str()) {
            noted.add(
                compare,
                format!("the measure {name:?} is not one of {}", vocabulary.metrics.join(", ")),
            );
        }
    }
    let mut check = |what: &str, named: Vec<&String>, known: Vec<String>| {
        for name in named.into_iter().unique().filter(|name| !known.contains(name)) {
            let known = known.join(", ");
            noted.add(
                compare,
                format!("`compare` names the {what} {name:?}; the suite has {known}"),
            );
        }
    };
    let cells = suite.cells().iter().map(ToString::to_string).collect();
    check("cell", compare.cells().collect(), cells);
    let conditions = suite.conditions.iter().map(|condition| condition.id.clone()).collect();
    check("condition", compare.families.values().flatten().collect(), conditions);
    let tasks =
        suite.tasks.iter().flat_map(|task| [vec![task.id.clone()], task.instance_ids()].concat());
    let named = compare.expectations.iter().flat_map(|expectation| &expectation.tasks);
    check("task", named.collect(), tasks.unique().collect());
}
