//! A first task and its script, found by asking the user's API.

use std::time::Duration;

use itertools::Itertools;
use serde_json::{Map, Value, json};
use tokio::time::timeout;
use toolcost_fields::decode;
use toolcost_mcp_servers::{Tool, shuts_out};
use toolcost_suite::{JavaScript, OpenServer};

const MOST_TRIED: usize = 8;
const MAX_WAIT: Duration = Duration::from_secs(15);
const COMMENT: &str = "// What this returns is graded against the task's `expected` in suite.yaml.";

pub(super) struct Example {
    pub(super) prompt: String,
    pub(super) script: String,
    /// The operation that the script calls, or `graphql`.
    uses: String,
    /// What the script returned, or why the API did not tell.
    pub(super) answer: Result<Value, String>,
}

impl Example {
    /// Only operations that read are called. `None` if the API has none.
    pub(super) async fn of_rest(api: &OpenServer) -> Option<Self> {
        let reading = api.tools().iter().filter(|tool| tool.is_read_only());
        let likeliest =
            reading.sorted_by_key(|tool| (sample_arguments(tool).len(), tool.name.len()));
        let likeliest = likeliest.take(MOST_TRIED).collect_vec();
        let mut fallback = Self::asking(likeliest.first()?, &Value::Null);
        let search = async {
            for tool in &likeliest {
                let example = Self::trying(api, tool).await;
                let is_decisive =
                    example.answer.as_ref().err().is_some_and(|cause| shuts_out(cause));
                if example.answer.is_ok() {
                    return Some(example);
                } else if is_decisive || *tool == likeliest[0] {
                    fallback = example;
                }
            }
            None
        };
        Some(timeout(MAX_WAIT, search).await.ok().flatten().unwrap_or(fallback))
    }

    pub(super) async fn of_graph(api: &OpenServer) -> Self {
        let script =
            "const data = await graphql(`{ __typename }`);\nreturn { name: data.__typename };";
        let example = Self::unanswered(
            "What is the name of the API's root query type?".into(),
            "graphql",
            script,
        );
        example.answered(api).await
    }

    async fn trying(api: &OpenServer, tool: &Tool) -> Self {
        let cause = match api.call(&tool.name, sample_arguments(tool)).await {
            Ok(reply) if reply.is_error => reply.text.split_whitespace().take(40).join(" "),
            Ok(reply) => match decode::leading_value(&reply.text) {
                Some(result) => return Self::asking(tool, &result).answered(api).await,
                None => "it gives no JSON".into(),
            },
            Err(error) => error.to_string(),
        };
        Self { answer: Err(format!("{}: {cause}", tool.name)), ..Self::asking(tool, &Value::Null) }
    }

    /// A question about a result of this shape.
    fn asking(tool: &Tool, result: &Value) -> Self {
        let first = |is_wanted: fn(&Value) -> bool| {
            let found = result.as_object()?.iter().find(|(_, value)| is_wanted(value));
            found.map(|(name, _)| name.as_str())
        };
        let name = &tool.name;
        let (prompt, answer) = match (first(Value::is_array), first(Value::is_string)) {
            (Some(list), _) => (
                format!("How many {list} does {name} list?"),
                format!("count: result{}.length", access(list)),
            ),
            (None, Some(field)) => (
                format!("Which {field} does {name} give?"),
                format!("value: result{}", access(field)),
            ),
            _ if result.is_array() => {
                (format!("How many records does {name} list?"), "count: result.length".into())
            }
            _ => (
                format!("How many entries does {name} give?"),
                "count: Object.keys(result).length".into(),
            ),
        };
        let (call, arguments) = (access(name), Value::from(sample_arguments(tool)));
        Self::unanswered(
            prompt,
            name,
            &format!("const result = await api{call}({arguments});\nreturn {{ {answer} }};"),
        )
    }

    fn unanswered(prompt: String, uses: &str, script: &str) -> Self {
        let answer = Err(format!("it did not answer within {MAX_WAIT:?}"));
        Self { prompt, script: format!("{COMMENT}\n{script}\n"), uses: uses.into(), answer }
    }

    /// The same script as a task tool's file.
    pub(super) fn task_tool(&self) -> String {
        let body = self.script.lines().skip(1).map(|line| format!("  {line}\n")).join("");
        format!(
            "// A task tool: it answers one kind of question on the server, and returns only the answer.\n\
             export const description = {};\n\
             export const input = {{ type: \"object\", properties: {{}} }};\n\
             export const uses = [{}];\n\n\
             export default async function () {{\n{body}}}\n",
            json!(format!("Answers: {}", self.prompt)),
            json!(self.uses)
        )
    }

    /// The script runs twice, since an answer such as the time would never be right again.
    async fn answered(self, api: &OpenServer) -> Self {
        let plan = JavaScript::new("example.js", &self.script).plan();
        let run = async || {
            let (_, answer) = plan.follow_alone(api).await.map_err(|error| error.to_string())?;
            serde_json::from_str::<Value>(&answer?).map_err(|error| error.to_string())
        };
        let twice = async {
            let (first, second) = (run().await?, run().await?);
            if first == second { Ok(first) } else { Err("its answer keeps changing".into()) }
        };
        Self { answer: timeout(MAX_WAIT, twice).await.unwrap_or(self.answer), ..self }
    }
}

/// `.name`, or `["other-name"]`.
fn access(name: &str) -> String {
    let is_plain = name.starts_with(char::is_alphabetic)
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    if is_plain { format!(".{name}") } else { format!("[{}]", json!(name)) }
}

/// A value for each required argument: the document's own, or else a guess.
fn sample_arguments(tool: &Tool) -> Map<String, Value> {
    let required =
        tool.input_schema.get("required").and_then(Value::as_array).into_iter().flatten();
    let sample = |name: &str| {
        let schema = tool.input_schema.get("properties")?.get(name)?;
        let given = ["/default", "/examples/0", "/enum/0"].iter().find_map(|at| schema.pointer(at));
        let guess = match schema["type"].as_str() {
            Some("integer" | "number") => json!(1),
            Some("boolean") => json!(true),
            _ => json!("1"),
        };
        Some((name.to_owned(), given.cloned().unwrap_or(guess)))
    };
    required.filter_map(Value::as_str).filter_map(sample).collect()
}
