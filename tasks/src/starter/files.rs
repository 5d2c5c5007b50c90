//! The files of a new suite.

use std::path::PathBuf;

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use serde_json::json;
use toolcost_suite::{Script, Suite, Vocabulary, declarations, editor_settings};

use super::example::Example;

static EXAMPLE_SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/starter/scripts");

/// Something for a new suite to measure. Paths are from the suite's folder.
#[derive(Clone, Debug)]
pub enum Subject {
    /// A REST API, in each mode that needs no further input.
    OpenApi {
        /// Its document.
        spec: String,
        /// Where requests go.
        base_url: String,
    },
    /// A GraphQL API, in each mode that needs no further input.
    GraphQl {
        /// Its SDL, unless the endpoint is to be introspected.
        schema: Option<String>,
        /// Where operations go.
        endpoint: String,
    },
    /// An MCP server on Streamable HTTP.
    Url(String),
    /// An MCP server on stdio.
    Command(Vec<String>),
}

/// The files of a suite about these subjects, by path, `suite.yaml` first. With no subject it is
/// an example on the built-in airline, with scripts, which runs as it is.
pub(super) fn starter_files(
    vocabulary: &Vocabulary,
    name: &str,
    subjects: &[Subject],
    headers: &[(String, String)],
    example: Option<&Example>,
) -> Vec<(PathBuf, String)> {
    let has_rest = subjects.iter().any(|subject| matches!(subject, Subject::OpenApi { .. }));
    let shares_scripts = example.is_some() && !has_rest;
    let conditions = subjects.iter().enumerate().map(|(at, subject)| {
        // The example is on the first subject.
        subject.conditions(headers, shares_scripts, example.is_some() && at == 0)
    });
    let conditions = { conditions }.join("");
    let prompt = example
        .map_or("Replace this with a question that the API can answer.", |example| &example.prompt);
    let answer = example.and_then(|example| example.answer.clone().ok());
    let answer =
        answer.map_or("{ name: Replace this with its answer }".into(), |answer| answer.to_string());
    let template = match subjects {
        [] => include_str!("../../starter/suite.yaml"),
        _ => include_str!("../../starter/own.yaml"),
    };
    let fill = |line: &str| {
        match line {
        "name: NAME" => format!("name: {}\n", json!(name)),
        "  - CONDITIONS" => conditions.clone(),
        "    prompt: PROMPT" => format!("    prompt: {}\n", json!(prompt)),
        "    call: CALL" if example.is_none() => String::new(),
        "    call: CALL" => "    call: { tool: example }  # on the condition task-tools, tools/example.js answers it\n".into(),
        "      values: ANSWER" => format!("      values: {answer}\n"),
        line => format!("{line}\n"),
    }
    };
    let suite = template.lines().map(fill).collect();
    let mut files = vec![
        ("suite.yaml".into(), suite),
        ("suite.schema.json".into(), Suite::json_schema(vocabulary)),
        ("script.schema.json".into(), Script::json_schema()),
    ];
    if let Some(example) = example {
        let path = if has_rest { "scripts/example.js" } else { "scripts/graphql/example.js" };
        files.push((path.into(), example.script.clone()));
        files.push(("tools/example.js".into(), example.task_tool()));
    }
    if subjects.is_empty() {
        let in_folders = EXAMPLE_SCRIPTS.dirs().flat_map(Dir::files);
        files.extend(EXAMPLE_SCRIPTS.files().chain(in_folders).map(|file| {
            let text = String::from_utf8_lossy(file.contents()).into_owned();
            (PathBuf::from("scripts").join(file.path()), text)
        }));
        let tool = include_str!("../../starter/tools/delayed_flights.js");
        let more = [declarations(None), ("tools/delayed_flights.js", tool.into())]
            .into_iter()
            .chain(editor_settings());
        files.extend(more.map(|(path, text)| (path.into(), text)));
    }
    files
}

impl Subject {
    /// Its entries under `conditions`. A JSON string is a YAML string, whatever it holds.
    fn conditions(
        &self,
        headers: &[(String, String)],
        shares_scripts: bool,
        has_task_tools: bool,
    ) -> String {
        let headers = headers
            .iter()
            .map(|(name, value)| format!("{}: {}", json!(name), json!(value)))
            .join(", ");
        let headers =
            if headers.is_empty() { headers } else { format!("    headers: {{ {headers} }}\n") };
        let scripts = if shares_scripts { "    scripts: graphql\n" } else { "" };
        let modes = |key: &str, modes: &[(&str, &str)], settings: &[(&str, Option<&String>)]| {
            let given = settings.iter().filter_map(|(name, value)| Some((name, (*value)?)));
            let lines =
                given.map(|(name, value)| format!("      {name}: {}\n", json!(value))).join("");
            let entry = |id: &str, name: &str, mode: &str| {
                format!(
                    "  - id: {id}\n    name: {name}\n    {key}:\n{lines}      mode: {mode}\n{headers}{scripts}"
                )
            };
            let with_tools = modes.last().filter(|_| has_task_tools).map(|(mode, name)| {
                entry("task-tools", &format!("{name}, and task tools"), mode)
                    + "    task_tools: true\n"
            });
            modes.iter().map(|(mode, name)| entry(mode, name, mode)).chain(with_tools).join("")
        };
        match self {
            Self::OpenApi { spec, base_url } => {
                let settings = [("spec", Some(spec)), ("base_url", Some(base_url))];
                let named = [
                    ("tools", "One tool per endpoint"),
                    ("discovery", "REST with search"),
                    ("code", "Code execution"),
                ];
                modes("openapi", &named, &settings)
            }
            Self::GraphQl { schema, endpoint } => {
                let settings = [("schema", schema.as_ref()), ("endpoint", Some(endpoint))];
                let named =
                    [("describe", "GraphQL with search"), ("search", "GraphQL with SDL search")];
                modes("graphql", &named, &settings)
            }
            Self::Url(url) => format!(
                "  - id: http-server\n    name: MCP server\n    url: {}\n{headers}",
                json!(url)
            ),
            Self::Command(words) => {
                format!("  - id: server\n    name: MCP server\n    command: {}\n", json!(words))
            }
        }
    }
}
