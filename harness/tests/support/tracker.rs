//! A small issue tracker on loopback, and suites of scripts over it.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use axum::extract::{Path as Segment, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::{Launch, Printed, Row, Sandbox};

pub(crate) const MODES: [&str; 4] = ["tools", "discovery", "bare", "code"];
const TOKEN: &str = "Bearer dummy-tracker-token";

/// Ten issues, of which the even ones are open. Each file in `s/closed` closes one more.
pub(crate) struct Tracker {
    pub(crate) sandbox: Sandbox,
    pub(crate) url: String,
}

impl Tracker {
    pub(crate) fn start() -> Self {
        let sandbox = Sandbox::new();
        sandbox.write("s/api.json", document().to_string());
        sandbox.write("s/reset.sh", "rm -rf closed; echo reset >>resets\n");
        let app = Router::new()
            .route("/health", get(async || "degraded"))
            .route("/issues", get(list))
            .route("/issues/{number}", get(one))
            .route("/issues/{number}/comments", get(comments))
            .route("/issues/{number}/close", post(close))
            .with_state(sandbox.path("s/closed"));
        Self { url: super::mcp::serve(app), sandbox }
    }

    /// A version 2 suite with a condition for each mode, and no task yet.
    pub(crate) fn suite(&self, modes: &[&str]) -> Value {
        let condition = |mode: &&str| {
            let api = json!({"spec": "api.json", "base_url": self.url, "mode": mode, "allow_writes": true});
            json!({"id": mode, "openapi": api, "headers": {"Authorization": TOKEN}})
        };
        let conditions = Vec::from_iter(modes.iter().map(condition));
        json!({"version": 2, "name": "s", "conditions": conditions, "tasks": []})
    }

    /// Adds a task, whose script is kept for every OpenAPI condition.
    pub(crate) fn add(&self, suite: &mut Value, id: &str, expected: Value, script: &str) {
        let task = json!({"id": id, "prompt": format!("Do {id}."), "expected": expected});
        suite["tasks"].as_array_mut().unwrap().push(task);
        self.sandbox.write(&format!("s/scripts/{id}.js"), script);
    }

    /// Writes `s/tools/NAME.js`, which may be given `number` and `item`. Its body starts on line 5.
    pub(crate) fn task_tool(&self, name: &str, uses: &[&str], body: &str) {
        let input = json!({"type": "object", "properties": {"number": {"type": "integer"}, "item": {"type": "string", "pattern": "^[a-z0-9]+$"}}});
        let file = format!(
            "export const description = 'Answers a question.';\nexport const input = {input};\nexport const uses = {};\n\
             export default async function ({{ number, item }}) {{\n{body}\n}}\n",
            json!(uses)
        );
        self.sandbox.write(&format!("s/tools/{name}.js"), file);
    }

    pub(crate) fn save(&self, suite: &Value) {
        self.sandbox.write("s/suite.yaml", suite.to_string());
    }

    #[track_caller]
    pub(crate) fn run(&self, suite: &Value, code: i32) -> Printed {
        self.save(suite);
        self.sandbox.toolcost("run --suite s").exits(code)
    }

    #[track_caller]
    pub(crate) fn row(&self, cell: &str, task: &str) -> Row {
        let mut rows = self.sandbox.rows("s").into_iter();
        rows.find(|row| row["cell"] == cell && row["task_id"] == task).unwrap()
    }

    /// The issues that have been closed since the last reset.
    pub(crate) fn closed(&self) -> BTreeSet<u32> {
        closed_in(&self.sandbox.path("s/closed"))
    }
}

fn closed_in(folder: &Path) -> BTreeSet<u32> {
    let files = std::fs::read_dir(folder).into_iter().flatten();
    files.map(|file| file.unwrap().file_name().to_str().unwrap().parse().unwrap()).collect()
}

fn issue(number: u32, folder: &Path) -> Value {
    let is_open = number.is_multiple_of(2) && !closed_in(folder).contains(&number);
    json!({
        "url": format!("https://tracker.example/issues/{number}"),
        "number": number,
        "title": format!("Fault {number}"),
        "state": if is_open { "open" } else { "closed" },
        "author": {"login": format!("user{number}"), "email": format!("user{number}@example.com")},
        "labels": [{"name": "bug", "colour": "red"}],
    })
}

fn guarded(headers: &HeaderMap, reply: impl FnOnce() -> Response) -> Response {
    if headers.get("authorization").is_some_and(|given| given == TOKEN) {
        return reply();
    }
    (StatusCode::UNAUTHORIZED, Json(json!({"message": "bad token"}))).into_response()
}

async fn list(
    State(folder): State<PathBuf>,
    Query(query): Query<HashMap<String, String>>,
    headers: HeaderMap,
) -> Response {
    let is_wanted = |issue: &Value| query.get("state").is_none_or(|state| issue["state"] == *state);
    let issues: Vec<_> = (1..=10).map(|number| issue(number, &folder)).filter(is_wanted).collect();
    let total = [("x-total-count", issues.len().to_string())];
    guarded(&headers, || (total, Json(issues)).into_response())
}

async fn one(State(folder): State<PathBuf>, Segment(number): Segment<u32>) -> Response {
    match number {
        1..=10 => Json(issue(number, &folder)).into_response(),
        _ => (StatusCode::NOT_FOUND, Json(json!({"message": "no such issue"}))).into_response(),
    }
}

async fn comments(Segment(number): Segment<u32>) -> Json<Value> {
    let comment = |by: &str| json!({"by": format!("{by}{number}"), "text": "Seen here too."});
    Json(json!([comment("first"), comment("last")]))
}

/// Issue 10 is locked.
async fn close(State(folder): State<PathBuf>, Segment(number): Segment<u32>) -> Response {
    if number == 10 {
        return (StatusCode::FORBIDDEN, Json(json!({"message": "it is locked"}))).into_response();
    }
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join(number.to_string()), "").unwrap();
    Json(issue(number, &folder)).into_response()
}

fn document() -> Value {
    let number =
        json!([{"name": "number", "in": "path", "required": true, "schema": {"type": "integer"}}]);
    let state = json!([{"name": "state", "in": "query", "schema": {"type": "string", "enum": ["open", "closed"]}}]);
    let operation = |name: &str, summary: &str, parameters: &Value| json!({"operationId": name, "summary": summary, "parameters": parameters, "responses": {}});
    json!({
        "openapi": "3.0.3",
        "info": {"title": "Tracker", "version": "1"},
        "paths": {
            "/health": {"get": operation("getHealth", "Check the server", &json!([]))},
            "/issues": {"get": operation("listIssues", "List issues", &state)},
            "/issues/{number}": {"get": operation("getIssue", "Get an issue", &number)},
            "/issues/{number}/comments": {"get": operation("listComments", "List comments", &number)},
            "/issues/{number}/close": {"post": operation("closeIssue", "Close an issue", &number)},
        },
    })
}
