//! A loopback stand-in for GitHub's two APIs, with invented pull requests, and for `gh` and `docker`.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;
use std::sync::Arc;

use apollo_compiler::resolvers::{Execution, FieldError, ObjectValue, ResolveInfo, ResolvedValue};
use apollo_compiler::response::{JsonMap, JsonValue};
use apollo_compiler::validation::Valid;
use apollo_compiler::{ExecutableDocument, Schema};
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Launch, Sandbox};

pub(crate) const TOKEN: &str = "dummy-github-token";

/// GitHub's real schema, as `.ci/install/github-documents` stores it.
pub(crate) fn real_schema() -> std::path::PathBuf {
    super::outside_file("github/graphql-schema-16.0.0/schema.graphql")
}

/// A user's machine whose GitHub is the stand-in, and whose PATH has only what a test installs.
pub(crate) struct Machine {
    pub(crate) sandbox: Sandbox,
    pub(crate) github: String,
}

impl Machine {
    pub(crate) fn new(sdl: &str) -> Self {
        let schema = Schema::parse(sdl, "github").unwrap_or_else(|lenient| lenient.partial);
        let pull = "/repos/graphql/graphql-js/pulls/{number}";
        let app = Router::new()
            .route("/graphql", post(graphql))
            .route(pull, get(rest_pull))
            .route(&format!("{pull}/files"), get(rest_files))
            .layer(from_fn(admit))
            .with_state(Arc::new(Valid::assume_valid(schema)));
        Self { sandbox: Sandbox::new(), github: super::mcp::serve(app) }
    }

    /// Puts a shell script on the private PATH.
    pub(crate) fn install(&self, program: &str, script: &str) {
        let path = self.sandbox.write(&format!("bin/{program}"), format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(path, std::fs::Permissions::from_mode(0o755)).unwrap();
    }

    pub(crate) fn toolcost(&self, arguments: &str) -> Command {
        let mut command = self.sandbox.toolcost(arguments);
        command
            .env("PATH", self.sandbox.path("bin"))
            .env("XDG_CACHE_HOME", self.sandbox.path("cache"));
        command.env("GITHUB_API_URL", &self.github).env("GITHUB_TOKEN", TOKEN);
        command
    }

    /// Replays the suite's scripts, which answer only if the expected facts come back.
    pub(crate) fn assert_both_tasks_are_answered_on(&self, condition: &str) {
        self.toolcost(&format!(
            "run --suite github --conditions {condition} --model scripted-expert"
        ))
        .exits(0);
        let rows = self.sandbox.rows("github");
        let graded = rows
            .iter()
            .map(|row| ["task_id", "correct", "answer_grounded"].map(|column| &row[column]));
        assert_eq!(graded.collect::<Vec<_>>(), [["T1", "true", "true"], ["T2", "true", "true"]]);
    }
}

async fn admit(request: Request, next: Next) -> Response {
    let headers = request.headers();
    if headers.get("authorization").is_none_or(|value| *value != format!("Bearer {TOKEN}")) {
        (StatusCode::UNAUTHORIZED, Json(json!({ "message": "Bad credentials" }))).into_response()
    } else if !headers.contains_key("user-agent") {
        StatusCode::FORBIDDEN.into_response()
    } else {
        next.run(request).await
    }
}

/// 4731 changes more than ten files, and 4700 is by a bot, whose login the two APIs spell apart.
fn pull_request(number: u64) -> Value {
    let files = (0..if number == 4731 { 12 } else { 2 })
        .map(|n| json!({ "path": format!("src/{number}/{n:02}.ts") }));
    let (kind, login) =
        if number == 4700 { ("Bot", "robot".into()) } else { ("User", format!("user{number}")) };
    json!({
        "number": number,
        "title": format!("Change {number}"),
        "mergedAt": "2026-05-01T12:00:00Z",
        "author": { "__typename": kind, "login": login },
        "files": { "nodes": files.collect::<Value>() },
    })
}

async fn rest_pull(Path(number): Path<u64>) -> Json<Value> {
    let pull = pull_request(number);
    let suffix = if pull["author"]["__typename"] == "Bot" { "[bot]" } else { "" };
    let login = format!("{}{suffix}", pull["author"]["login"].as_str().unwrap());
    Json(
        json!({ "title": pull["title"], "merged_at": pull["mergedAt"], "user": { "login": login } }),
    )
}

async fn rest_files(Path(number): Path<u64>) -> Json<Value> {
    let pull = pull_request(number);
    let files = pull["files"]["nodes"].as_array().unwrap();
    Json(files.iter().map(|file| json!({ "filename": file["path"] })).collect())
}

#[derive(Deserialize)]
struct GraphRequest {
    query: String,
    variables: Option<JsonMap>,
}

async fn graphql(
    State(schema): State<Arc<Valid<Schema>>>,
    Json(request): Json<GraphRequest>,
) -> Json<Value> {
    let document = match ExecutableDocument::parse_and_validate(&schema, request.query, "query") {
        Ok(document) => document,
        Err(invalid) => {
            return Json(json!({ "errors": [{ "message": invalid.errors.to_string() }] }));
        }
    };
    let variables = request.variables.unwrap_or_default();
    let execution = Execution::new(&schema, &document).raw_variable_values(&variables);
    let root = Record { type_name: "Query".into(), fields: json!({ "repository": {} }) };
    Json(json!(execution.enable_schema_introspection(true).execute_sync(&root).unwrap()))
}

struct Record {
    type_name: String,
    fields: Value,
}

impl ObjectValue for Record {
    fn type_name(&self) -> &str {
        &self.type_name
    }

    fn resolve_field<'a>(
        &'a self,
        info: &'a ResolveInfo<'a>,
    ) -> Result<ResolvedValue<'a>, FieldError> {
        let number = |name: &str| info.arguments().get(name).and_then(JsonValue::as_u64);
        let mut value =
            number("number").map_or_else(|| self.fields[info.field_name()].clone(), pull_request);
        if let (Some(first), Some(Value::Array(nodes))) = (number("first"), value.get_mut("nodes"))
        {
            nodes.truncate(first as usize);
        }
        Ok(resolved(value, info.field_definition().ty.inner_named_type()))
    }
}

fn resolved<'a>(value: Value, declared: &'a str) -> ResolvedValue<'a> {
    match value {
        Value::Array(items) => {
            ResolvedValue::list(items.into_iter().map(|item| resolved(item, declared)))
        }
        Value::Object(_) => {
            let type_name = value["__typename"].as_str().unwrap_or(declared).to_owned();
            ResolvedValue::object(Record { type_name, fields: value })
        }
        leaf => ResolvedValue::leaf(leaf),
    }
}
