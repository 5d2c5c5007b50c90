//! The time and memory that a server needs to load a large OpenAPI document.
//!
//! It makes up a document of 15 MB and 1,000 operations. Name files after `--` to load those too.
#![allow(clippy::print_stdout, reason = "it prints its figures")]
#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic, reason = "it fails by panicking")]

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::{Path, PathBuf};
use std::time::Instant;

use serde_json::{Value, json};
use support::{Sandbox, mcp::over_http, peak_megabytes};

const RESOURCES: usize = 200;

fn prose(topic: usize, field: usize) -> String {
    format!(
        "The value of field{field} on resource{topic}, which is kept until the record is changed."
    )
}

/// Five operations for each resource, with many filters and with records that refer to each other.
fn document() -> Value {
    let record = |topic: usize| json!({"$ref": format!("#/components/schemas/Resource{}", topic % RESOURCES)});
    let content =
        |schema| json!({"description": "", "content": {"application/json": {"schema": schema}}});
    let (mut paths, mut schemas) = (json!({}), json!({}));
    for topic in 0..RESOURCES {
        let fields = (0..60).map(|n| match n {
            0..3 => (format!("field{n}"), record(topic + 7 * n + 1)),
            _ => (format!("field{n}"), json!({"type": "string", "description": prose(topic, n)})),
        });
        schemas[format!("Resource{topic}")] =
            json!({"type": "object", "properties": fields.collect::<Value>()});
        let filters = (0..185).map(|n| {
            let schema = json!({"type": "array", "items": {"type": "string"}});
            json!({"name": format!("field{n}"), "in": "query", "description": prose(topic, n), "schema": schema})
        });
        let one = json!({"responses": {"200": content(record(topic))}});
        let write = json!({"requestBody": content(record(topic)), "responses": one["responses"]});
        let list = json!({"parameters": filters.collect::<Value>(), "responses": one["responses"]});
        paths[format!("/resource{topic}s")] = json!({"get": list, "post": write});
        paths[format!("/resource{topic}s/{{id}}")] =
            json!({"get": one, "put": write, "delete": {}});
    }
    json!({"openapi": "3.0.3", "paths": paths, "components": {"schemas": schemas}})
}

fn measure(sandbox: &Sandbox, file: &Path) {
    let text = std::fs::read_to_string(file).unwrap();
    let started = Instant::now();
    let parsing = serde_json::from_str::<Value>(&text).map(|_tree| started.elapsed().as_secs_f64());
    for mode in ["discovery", "tools"] {
        let mut command = sandbox.toolcost(&format!(
            "mcp --mode {mode} --allow-writes --base-url http://127.0.0.1:0/api --openapi"
        ));
        command.arg(file);
        let started = Instant::now();
        let (server, _) = over_http(command);
        let seconds = started.elapsed().as_secs_f64();
        let memory = peak_megabytes(server.child.id()).map(|peak| format!(", {peak:.0} MB"));
        let ratio =
            parsing.as_ref().map(|parsing| format!(", {:.1}× parsing its JSON", seconds / parsing));
        let (name, megabytes) = (file.file_name().unwrap().display(), text.len() as f64 / 1e6);
        println!(
            "| {name} ({megabytes:.1} MB), `{mode}` | {seconds:.2} s{}{} |",
            memory.unwrap_or_default(),
            ratio.unwrap_or_default()
        );
    }
}

fn main() {
    let (sandbox, document) = (Sandbox::new(), document());
    let made_up = [
        sandbox.write("api.json", format!("{document:#}")),
        sandbox.write("api.yaml", serde_saphyr::to_string(&document).unwrap()),
    ];
    let named = std::env::args_os()
        .skip(1)
        .map(PathBuf::from)
        .filter_map(|file| std::path::absolute(file).ok());
    made_up.into_iter().chain(named).for_each(|file| measure(&sandbox, &file));
}
