//! TypeScript declarations of what a script can call, for an editor to complete.

use itertools::Itertools;
use serde_json::{Map, Value};
use toolcost_mcp_servers::Tool;

const GLOBALS: &str = "\
/** The condition's own tools. */
declare const tools: Record<string, (args?: object) => Promise<any>>;
/** Runs a query on a GraphQL condition, and gives its `data`. */
declare function graphql(query: string, variables?: object): Promise<any>;
/** A result's paging headers, by their names in lower case. */
declare function paging(result: unknown): Record<string, string>;
/** The records of every page. `page` counts from 1, and `previous` is the last result. */
declare function allPages(
  fetchPage: (request: { page: number; offset: number; cursor: any; previous: any }) => Promise<any>,
  recordsOf?: (result: any) => any[],
): Promise<any[]>;
";

/// Scripts are function bodies, which a checker would refuse, and each has its own names.
const EDITOR_SETTINGS: &str = r#"{
  "compilerOptions": { "checkJs": false, "moduleDetection": "force", "target": "es2023", "lib": ["es2023"], "types": [] },
  "include": ["**/*", "../checks/**/*"]
}
"#;

const TOOLS_EDITOR_SETTINGS: &str = r#"{
  "compilerOptions": { "checkJs": true, "target": "es2023", "module": "es2022", "lib": ["es2023"], "types": [] },
  "include": ["**/*", "../scripts/api.d.ts"]
}
"#;

const MAX_COMMENT_CHARS: usize = 300;

/// The path of the declarations in a suite's folder, and their text.
pub fn declarations(operations: Option<&[Tool]>) -> (&'static str, String) {
    let method = |Tool { name, description, input_schema, .. }: &Tool| {
        let is_required = input_schema.get("required").is_some_and(|names| !names[0].is_null());
        let (mark, arguments) = (if is_required { "" } else { "?" }, object(input_schema, 1));
        let name = Value::from(name.as_str());
        format!("{}  {name}(args{mark}: {arguments}): Promise<any>;\n", comment(description, 1))
    };
    let api = match operations {
        Some(operations) => format!("{{\n{}}}", operations.iter().map(method).join("")),
        None => "Record<string, (args?: object) => Promise<any>>".into(),
    };
    let head = "// For editors. `toolcost script types --suite FOLDER` writes this file again.";
    (
        "scripts/api.d.ts",
        format!(
            "{head}\n\n{GLOBALS}/** The REST API's operations. */\ndeclare const api: {api};\n"
        ),
    )
}

/// The same, of the files by which an editor finds the declarations.
pub fn editor_settings() -> [(&'static str, String); 2] {
    [
        ("scripts/jsconfig.json", EDITOR_SETTINGS.into()),
        ("tools/jsconfig.json", TOOLS_EDITOR_SETTINGS.into()),
    ]
}

fn type_of(schema: &Value, depth: usize) -> String {
    let Some(keywords) = schema.as_object() else { return "any".into() };
    let list = |keyword: &str| schema[keyword].as_array().filter(|items| !items.is_empty());
    if let Some(values) = list("enum") {
        return values.iter().join(" | ");
    }
    if let Some(choices) = list("anyOf").or(list("oneOf")) {
        return choices.iter().map(|choice| type_of(choice, depth)).unique().join(" | ");
    }
    let named = |name: &Value| match name.as_str() {
        Some("integer") if schema["format"] == "int64" => "number | bigint".into(),
        Some("integer" | "number") => "number".into(),
        Some(name @ ("string" | "boolean" | "null")) => name.to_owned(),
        Some("array") => format!("Array<{}>", type_of(&schema["items"], depth)),
        Some("object") if schema["properties"].is_object() => object(keywords, depth),
        Some("object") => "Record<string, any>".into(),
        _ => "any".into(),
    };
    list("type").map_or_else(|| named(&schema["type"]), |names| names.iter().map(named).join(" | "))
}

fn object(schema: &Map<String, Value>, depth: usize) -> String {
    let required = schema.get("required").and_then(Value::as_array);
    let indent = "  ".repeat(depth);
    let member = |(name, inner): (&String, &Value)| {
        let name = Value::from(name.as_str());
        let mark = if required.is_some_and(|names| names.contains(&name)) { "" } else { "?" };
        let about = comment(inner["description"].as_str().unwrap_or_default(), depth + 1);
        format!("{about}{indent}  {name}{mark}: {};\n", type_of(inner, depth + 1))
    };
    let members = schema.get("properties").and_then(Value::as_object).into_iter().flatten();
    match members.map(member).join("") {
        members if members.is_empty() => "{}".into(),
        members => format!("{{\n{members}{indent}}}"),
    }
}

fn comment(text: &str, depth: usize) -> String {
    match text.split_whitespace().join(" ").replace("*/", "* /") {
        text if text.is_empty() => text,
        text => format!("{}/** {text:.MAX_COMMENT_CHARS$} */\n", "  ".repeat(depth)),
    }
}
