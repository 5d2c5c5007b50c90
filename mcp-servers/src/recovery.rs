//! The tool that gives withheld fields back.

use itertools::Itertools;
use serde_json::{Value, json};
use toolcost_fields::decode::scalars;
use toolcost_fields::trim::{Encoding, RECOVERY_TOOL, Recovered, Store};

use crate::{JsonObject, Reply, Tool, ToolKind};

const MAX_PATH_BYTES: usize = 1000;

pub fn recovery_tool() -> Tool {
    let description = "Get fields that were withheld from an earlier result, without repeating its call. \
        Give their dotted paths, or * for all. With no fields, it lists them.";
    let schema = json!({"type": "object", "required": ["result"], "properties": {
        "result": {"type": "string", "description": "Its id"},
        "fields": {"type": "array", "items": {"type": "string"}}}});
    Tool::new(RECOVERY_TOOL, description, schema, ToolKind::Data).read_only(true)
}

pub(crate) fn recover(store: &Store, encoding: Encoding, arguments: &JsonObject) -> Reply {
    let Some(id) = arguments.get("result").and_then(Value::as_str) else {
        return Reply::error("Give `result`: the id in the line that says what was withheld.");
    };
    let Some(original) = store.get(id.trim()) else {
        return Reply::error(
            "No result with this id is kept: it is mistyped, too old, or from before a restart. If \
             the call only reads, make it again. Do not repeat a call that changes anything.",
        );
    };
    let listed = || format!("Withheld: {}", original.folded_withheld().join(", "));
    let paths = requested_paths(arguments);
    if paths.is_empty() {
        return Reply::ok(listed());
    }
    let Recovered { mut values, missing } = original.recover(&paths, encoding);
    if !missing.is_empty() {
        let lack = format!("The result has no field {}. {}", missing.join(", "), listed());
        if missing.len() == paths.len() {
            return Reply::error(lack);
        }
        values.push(lack);
    }
    Reply::ok(values.join("\n"))
}

/// Models also write several paths in one string, and `[]` after a list's name.
fn requested_paths(arguments: &JsonObject) -> Vec<String> {
    let given = arguments.get("fields").map(scalars).unwrap_or_default();
    let paths = given.iter().filter_map(|field| field.as_str()).flat_map(|list| list.split(','));
    paths
        .map(|path| path.trim().replace("[]", ""))
        .filter(|path| !path.is_empty() && path.len() < MAX_PATH_BYTES)
        .unique()
        .collect()
}

/// Warns of the rules for tools that the server does not have.
pub(crate) fn check_tools(rules: &toolcost_fields::trim::Rules, listed: &[&str]) {
    for name in rules.tools.keys().filter(|name| !listed.contains(&name.as_str())) {
        tracing::warn!(
            "the trim rule for {name} matches no tool. {}",
            crate::text::choices(name, listed)
        );
    }
}
