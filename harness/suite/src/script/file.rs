//! A script as a YAML file. The doc comments here are the published JSON Schema's text.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use toolcost_yaml::{At, Format, Problems, Scalars, Version};

use super::Script;
use super::replay::{ScriptedCall, is_name, references};
use crate::plan::PlannedCall;

const FORMAT: Format = Format { latest_version: 1, max_mib: 64, scalars: Scalars::Data };

/// The calls that answer one task on one condition. It is kept as scripts/CONDITION/TASK.yaml.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "toolcost script")]
struct ScriptFile {
    /// The format's version, 1.
    #[schemars(with = "u32", range(min = 1, max = 1))]
    #[serde(rename = "version")]
    _version: Version,
    /// One entry per turn.
    calls: At<Vec<At<Entry>>>,
}

/// A call, or several under `parallel`.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// The tool's name, as its server lists it.
    tool: Option<String>,
    /// Its arguments. "{{NAME/json/pointer}}" stands for part of an earlier result.
    arguments: Option<Map<String, Value>>,
    /// The name by which later turns refer to this call's result.
    name: Option<At<String>>,
    /// Calls made in the same turn.
    parallel: Option<Vec<At<Entry>>>,
}

impl Script {
    /// The JSON Schema of a script's file.
    pub fn json_schema() -> String {
        toolcost_yaml::json_schema::<ScriptFile>(&|_| Vec::new())
    }

    pub(crate) fn parse(file: &str, bytes: &[u8]) -> Result<Self, Problems> {
        let written: ScriptFile = FORMAT.parse(file, bytes)?;
        let mut problems = Problems::none(file);
        if written.calls.is_empty() {
            problems.add(&written.calls, "a script needs at least one call");
        }
        let (mut names, mut turns) = (HashSet::new(), Vec::new());
        for entry in written.calls.iter() {
            let is_bare = entry.tool.is_none() && entry.arguments.is_none() && entry.name.is_none();
            let group = match &entry.parallel {
                Some(group) if is_bare && !group.is_empty() => group.as_slice(),
                _ => std::slice::from_ref(entry),
            };
            turns
                .push(group.iter().filter_map(|call| check(call, &names, &mut problems)).collect());
            for name in group.iter().filter_map(|call| call.name.as_ref()) {
                if !is_name(name) || !names.insert(name.as_str()) {
                    problems
                        .add(name, "a name is used once, and holds letters, digits, `-` and `_`");
                }
            }
        }
        problems.finish(Some(Self { turns }))
    }

    /// The script as its file holds it.
    pub fn to_yaml(&self) -> Result<String, serde_saphyr::SerializeError> {
        let entry = |ScriptedCall { name, call }: &ScriptedCall| {
            let mut entry = json!({ "tool": call.name, "arguments": call.input });
            if let Some(name) = name {
                entry["name"] = name.as_str().into();
            }
            entry
        };
        let turns = self.turns.iter().map(|turn| match turn.as_slice() {
            [call] => entry(call),
            calls => json!({ "parallel": calls.iter().map(entry).collect::<Value>() }),
        });
        let file = json!({ "version": FORMAT.latest_version, "calls": turns.collect::<Value>() });
        serde_saphyr::to_string(&file)
    }
}

fn check(
    entry: &At<Entry>,
    names: &HashSet<&str>,
    problems: &mut Problems,
) -> Option<ScriptedCall> {
    let (Some(tool), None) = (&entry.tool, &entry.parallel) else {
        problems.add(
            entry,
            "write either `tool` with its `arguments`, or a list of those under `parallel`",
        );
        return None;
    };
    let input = Value::Object(entry.arguments.clone().unwrap_or_default());
    let text = input.to_string();
    // In a script that names no call, as a saved one, braces inside longer text are just text.
    let is_meant = |written: &str| !names.is_empty() || text.contains(&format!("\"{written}\""));
    for unknown in references(&text)
        .filter(|reference| !names.contains(reference.name) && is_meant(reference.written))
    {
        let cause = format!("{} refers to no call of an earlier turn", unknown.written);
        problems.add(entry, format!("{cause}; give that call `name: {}`", unknown.name));
    }
    let name = entry.name.as_deref().cloned();
    Some(ScriptedCall { name, call: PlannedCall { name: tool.clone(), input } })
}
