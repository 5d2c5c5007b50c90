//! The generated parts of docs/reference: commands from `--help`, a suite's keys from its schema,
//! and columns from the table of metrics.

use std::fs;

use itertools::Itertools;
use serde_json::Value;
use strum::{EnumMessage, VariantArray};
use toolcost_analysis::metrics::{Flag, Metric};
use toolcost_suite::Suite;

use crate::support::{Launch, Sandbox, repository};

/// The help of every command, in the order of the first page.
pub(crate) fn commands() -> String {
    let sandbox = Sandbox::new();
    let help = |command: &str| sandbox.toolcost(&format!("{command} --help")).exits(0).stdout;
    let (mut waiting, mut sections) = (vec![String::new()], Vec::new());
    while let Some(command) = waiting.pop() {
        let text = help(&command);
        waiting.extend(subcommands(&text).iter().rev().map(|name| format!("{command} {name}")));
        let lines = text.lines().map(str::trim_end).join("\n");
        sections.push(format!("## toolcost{command}\n\n```console\n{lines}\n```"));
    }
    assert!(sections.len() > 20, "{sections:?}");
    sections.join("\n\n")
}

fn subcommands(help: &str) -> Vec<&str> {
    let listed = help.split_once("<COMMAND>\n\n").filter(|(usage, _)| usage.ends_with(' '));
    let lines = listed.into_iter().flat_map(|(_, rest)| rest.lines());
    let names = lines
        .take_while(|line| *line != "Options:")
        .filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
    names.filter(|name| !name.is_empty() && *name != "help").collect()
}

fn schema() -> Value {
    serde_json::from_str(&Suite::json_schema(&toolcost_tasks::built_ins().vocabulary())).unwrap()
}

/// The keys of one of the schema's definitions, or of the whole `suite`.
pub(crate) fn suite_keys(definition: &str) -> String {
    let schema = schema();
    let object = if definition == "suite" { &schema } else { &schema["definitions"][definition] };
    let rows = object["properties"].as_object().unwrap().iter().map(|(key, property)| {
        let is_required =
            object["required"].as_array().is_some_and(|all| all.contains(&key[..].into()));
        let required = if is_required { " (required)" } else { "" };
        let meaning = property["description"].as_str().unwrap().replace('\n', " ");
        let choices = choices(property, &schema).iter().map(|one| format!("`{one}`")).join(", ");
        let choices = if choices.is_empty() { choices } else { format!(" Choices: {choices}.") };
        format!("| `{key}`{required} | {meaning}{choices} |")
    });
    format!("| key | meaning |\n|---|---|\n{}", rows.format("\n"))
}

/// The words that a key takes, if it takes only some.
fn choices<'a>(property: &'a Value, schema: &'a Value) -> Vec<&'a str> {
    let referred = property["allOf"][0]["$ref"].as_str().and_then(|at| schema.pointer(&at[1..]));
    let places = [Some(property), referred, property.get("additionalProperties")];
    let lists = places.into_iter().flatten().filter_map(|place| place["enum"].as_array());
    lists.flatten().filter_map(Value::as_str).collect()
}

pub(crate) fn metrics() -> String {
    let rows =
        Metric::ALL.iter().map(|one| format!("| `{}` | {} |", one.column(), one.definition()));
    format!("| column | definition |\n|---|---|\n{}", rows.format("\n"))
}

pub(crate) fn flags() -> String {
    let rows =
        Flag::VARIANTS.iter().map(|one| format!("| `{one}` | {} |", one.get_message().unwrap()));
    format!("| flag | means that |\n|---|---|\n{}", rows.format("\n"))
}

#[test]
fn every_part_of_a_suite_has_its_table_of_keys() {
    let page = fs::read_to_string(repository("docs/reference/suite.md")).unwrap();
    for (name, definition) in schema()["definitions"].as_object().unwrap() {
        let has_table = page.contains(&format!("<!-- generated: keys:{name} -->"));
        assert_eq!(has_table, definition["properties"].is_object(), "{name}");
    }
}

#[test]
fn every_column_of_both_csv_files_is_explained() {
    let page = fs::read_to_string(repository("docs/reference/columns.md")).unwrap();
    for file in ["raw.csv", "summary.csv"] {
        let table = fs::read_to_string(repository(&format!("results/published/airline/{file}")));
        for column in table.unwrap().lines().next().unwrap().split(',') {
            let part = column.strip_prefix("once_").or(column.strip_prefix("billed_"));
            let name = part.map_or(column, |part| part.trim_end_matches("_tokens"));
            let name = name.trim_end_matches("_mean").trim_end_matches("_sd");
            assert!(page.contains(&format!("`{name}`")), "{column} of {file}");
        }
    }
}
