//! The tool that gives withheld fields back.

use itertools::Itertools;
use serde_json::{Map, Value, json};
use toolcost_fields::decode::scalars;
use toolcost_fields::trim::{Encoding, RECOVERY_TOOL, Recovered, Store};

const MAX_PATH_BYTES: usize = 1000;

pub struct ToolDefinition {
    pub name: String,
    pub description: String,
    pub input_schema: Map<String, Value>,
}

pub fn recovery_tool() -> ToolDefinition {
    let description = "Get fields that were withheld from an earlier result, without repeating its call. \
        Give their dotted paths, or * for all. With no fields, it lists them.";
    let schema = json!({"type": "object", "required": ["result"], "properties": {
        "result": {"type": "string", "description": "Its id"},
        "fields": {"type": "array", "items": {"type": "string"}}}});
    let input_schema = schema.as_object().cloned().unwrap_or_default();
    ToolDefinition { name: RECOVERY_TOOL.into(), description: description.into(), input_schema }
}

/// The text of the result, or of the error. It never calls the server.
pub(super) fn recover(
    store: &Store,
    encoding: Encoding,
    arguments: &Map<String, Value>,
) -> Result<String, String> {
    let Some(id) = arguments.get("result").and_then(Value::as_str) else {
        return Err("Give `result`: the id in the line that says what was withheld.".into());
    };
    let Some(original) = store.get(id.trim()) else {
        return Err(
            "No result with this id is kept: it is mistyped, too old, or from before a restart. If \
             the call only reads, make it again. Do not repeat a call that changes anything.".into(),
        );
    };
    let listed = || format!("Withheld: {}", original.folded_withheld().join(", "));
    let paths = requested_paths(arguments);
    if paths.is_empty() {
        return Ok(listed());
    }
    let Recovered { mut values, missing } = original.recover(&paths, encoding);
    if !missing.is_empty() {
        let lack = format!("The result has no field {}. {}", missing.join(", "), listed());
        if missing.len() == paths.len() {
            return Err(lack);
        }
        values.push(lack);
    }
    Ok(values.join("\n"))
}

/// Models also write several paths in one string, and `[]` after a list's name.
fn requested_paths(arguments: &Map<String, Value>) -> Vec<String> {
    let given = arguments.get("fields").map(scalars).unwrap_or_default();
    let paths = given.iter().filter_map(|field| field.as_str()).flat_map(|list| list.split(','));
    paths
        .map(|path| path.trim().replace("[]", ""))
        .filter(|path| !path.is_empty() && path.len() < MAX_PATH_BYTES)
        .unique()
        .collect()
}
