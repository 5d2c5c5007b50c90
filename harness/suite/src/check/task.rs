//! Checks one task.

use indexmap::IndexMap;
use itertools::Itertools;
use regex::Regex;
use serde_json::{Map, Value};
use toolcost_yaml::{At, List, Problems, exactly_one};

use crate::expected::{Evidence, Expected, Fact};
use crate::file::{ExpectedEntry, StateEntry, TaskEntry};
use crate::folder::Folder;
use crate::instance::StateCheck;
use crate::javascript::JavaScript;
use crate::task::{AnswerSource, Task};
use crate::vocabulary::{Generator, Vocabulary, choose};

pub(super) fn check(
    entry: &At<TaskEntry>,
    suite_pattern: Option<&String>,
    folder: &Folder,
    vocabulary: &Vocabulary,
    noted: &mut Problems,
) -> Option<Task> {
    if entry.prompt.trim().is_empty() {
        noted.add(&entry.prompt, "the prompt is empty");
    }
    let id_pattern = id_pattern(entry.id_pattern.as_ref(), noted).or(suite_pattern.cloned());
    let state = entry.state.as_ref().and_then(|state| state_check(state, folder, noted));
    let stated = entry.expected.as_ref().map(|stated| {
        let expected = expected(stated, noted)?;
        if expected.is_empty() {
            noted.add(
                stated,
                "the expected answer is empty, so an agent that did nothing would pass",
            );
        }
        Some(AnswerSource::Stated(expected))
    });
    let generated = entry.generator.as_ref().map(|name| {
        let generator = choose(name, vocabulary.generators(), |generator| generator.name);
        noted.keep(name, generator).cloned().map(AnswerSource::Generated)
    });
    let given = vec![("expected", stated), ("generator", generated)];
    let answer = noted.keep(entry, exactly_one(&format!("the task {}", *entry.id), given))??;

    let (sizes, extra_sizes) = sizes(entry, &answer, vocabulary, noted);
    if let AnswerSource::Generated(Generator { placeholders, .. }) = &answer
        && !placeholders.iter().all(|placeholder| entry.prompt.contains(placeholder))
    {
        noted.add(
            &entry.prompt,
            format!("this generator's prompt must contain {}", placeholders.join(" and ")),
        );
    }
    if let Some(call) = entry.call.as_ref().filter(|_| entry.generator.is_some()) {
        noted.add(call, "`call` has fixed arguments, so it needs `expected` and not a generator");
    }
    let facts = entry.facts.as_ref().and_then(|at| noted.keep(at, facts(at, &answer)));
    Some(Task {
        id: entry.id.to_string(),
        name: crate::outline::one_line(entry.name.as_deref()),
        description: entry.description.as_deref().unwrap_or_default().trim().to_owned(),
        sizes,
        extra_sizes,
        prompt: entry.prompt.to_string(),
        answer_shape: entry.answer_shape.clone(),
        answer,
        evidence: Evidence {
            fields: entry.evidence.clone().map(|list| list.0).unwrap_or_default(),
            facts: facts.unwrap_or_default(),
        },
        id_pattern,
        state,
        call: entry.call.as_deref().cloned(),
    })
}

fn state_check(entry: &StateEntry, folder: &Folder, noted: &mut Problems) -> Option<StateCheck> {
    let path = entry.script.trim_start_matches("./");
    let script = JavaScript::read(folder, path)
        .map_err(|cause| format!("cannot read {}: {cause}", folder.show(path)));
    let (script, expected) = (noted.keep(&entry.script, script), expected(&entry.expected, noted));
    Some(StateCheck { script: script?, expected: expected? })
}

pub(super) fn id_pattern(written: Option<&At<String>>, noted: &mut Problems) -> Option<String> {
    let written = written?;
    let checked = match Regex::new(written) {
        Ok(pattern) if pattern.is_match("") => Err("id_pattern must not match empty text".into()),
        Ok(_) => Ok(written.to_string()),
        Err(error) => {
            let error = error.to_string();
            let cause = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
            Err(format!("id_pattern is not a regular expression: {cause}"))
        }
    };
    noted.keep(written, checked)
}

fn sizes(
    entry: &TaskEntry,
    answer: &AnswerSource,
    vocabulary: &Vocabulary,
    noted: &mut Problems,
) -> (Vec<u32>, Vec<u32>) {
    let sized = match answer {
        AnswerSource::Generated(generator) if generator.sizes.is_some() => Some(generator),
        _ => None,
    };
    let mut seen = Vec::new();
    let mut read = |list: &Option<At<List<u32>>>| {
        let Some(list) = list else { return Vec::new() };
        let Some(generator) = sized else {
            let owners = vocabulary.generators().filter(|generator| generator.sizes.is_some());
            let owners = owners.map(|generator| generator.suite).unique().join("'s or the ");
            noted.add(list, format!("sizes need one of the {owners}'s generators"));
            return Vec::new();
        };
        for &n in &list.0 {
            noted.keep(list, generator.check_size(n));
            if seen.contains(&n) {
                noted.add(list, format!("the size {n} is listed twice"));
            }
            seen.push(n);
        }
        list.0.clone()
    };
    let (sizes, extra_sizes) = (read(&entry.sizes), read(&entry.extra_sizes));

    if let Some(generator) =
        entry.generator.as_ref().filter(|_| sized.is_some() && sizes.is_empty())
    {
        noted.add(generator, "this generator needs `sizes`, such as [1]");
    }
    (sizes, extra_sizes)
}

fn expected(entry: &At<ExpectedEntry>, noted: &mut Problems) -> Option<Expected> {
    let values = entry.values.clone().map(|values| Expected::Values { values });
    let records = entry.records.as_ref().map(|all| records(all, entry.key.as_ref(), noted));
    let verdicts = entry.verdicts.clone().map(|verdicts| Expected::Verdicts { verdicts });
    let among = entry.among.clone().unwrap_or_default();
    let set = entry.set.clone().map(|members| Expected::Set { members, among });
    let given =
        vec![("values", values), ("records", records), ("verdicts", verdicts), ("set", set)];
    let expected = noted.keep(entry, exactly_one("`expected`", given))?;

    if entry.key.is_some() && entry.records.is_none() {
        noted.add(entry, "`key` applies only to `records`");
    }
    if entry.among.is_some() && entry.set.is_none() {
        noted.add(entry, "`among` applies only to `set`");
    }
    if let Expected::Set { members, among } = &expected {
        for twice in members.iter().duplicates() {
            noted.add(entry, format!("{twice:?} is in `set` twice"));
        }
        for stray in members.iter().unique().filter(|id| !among.is_empty() && !among.contains(id)) {
            noted.add(entry, format!("{stray:?} is in `set` but not in `among`"));
        }
    }
    Some(expected)
}

fn records(all: &[At<Map<String, Value>>], key: Option<&String>, noted: &mut Problems) -> Expected {
    let key = key.or(all.first().and_then(|first| first.keys().next()));
    let key = key.cloned().unwrap_or_default();
    let mut seen = Vec::new();
    for record in all {
        match record.get(&key) {
            None => noted.add(record, format!("this record lacks the key {key:?}")),
            Some(id) if seen.contains(&id) => {
                let remedy = "set `key` to a field that tells them apart";
                noted.add(record, format!("two records have {key} {id}; {remedy}"));
            }
            Some(id) => seen.push(id),
        }
    }
    Expected::Records { key, records: all.iter().map(|record| Map::clone(record)).collect() }
}

fn facts(
    written: &IndexMap<String, Map<String, Value>>,
    answer: &AnswerSource,
) -> Result<IndexMap<String, Vec<Fact>>, String> {
    let subjects = match answer {
        AnswerSource::Stated(Expected::Verdicts { verdicts }) => verdicts.keys().collect_vec(),
        AnswerSource::Stated(Expected::Set { members, among }) => {
            members.iter().chain(among).unique().collect()
        }
        AnswerSource::Stated(Expected::Values { values }) => values.keys().collect(),
        _ => return Err("`facts` applies only to expected verdicts, a set or values".into()),
    };
    if let Some(stray) = written.keys().find(|subject| !subjects.contains(subject)) {
        let known = subjects.iter().map(|subject| format!("{subject:?}")).join(", ");
        return Err(format!("`facts` names {stray:?}; the expected answer has [{known}]"));
    }
    let fact =
        |(field, value): (&String, &Value)| Fact { field: field.clone(), value: value.clone() };
    Ok(written.iter().map(|(id, facts)| (id.clone(), facts.iter().map(fact).collect())).collect())
}
