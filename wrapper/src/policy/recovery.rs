//! The tool that gives withheld fields back.

use std::sync::Arc;

use itertools::Itertools;
use serde_json::{Map, Value, json};
use toolcost_fields::decode::plain;
use toolcost_fields::decode::scalars;
use toolcost_fields::outline::{Part, PartRequest, shape};
use toolcost_fields::trim::{Encoding, NOTICE_MEMBER, Original, RECOVERY_TOOL, Recovered};

use super::oversized::SHAPE_BYTES;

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

/// The same tool, where results may be too large to be given at once.
pub(super) fn recovery_tool_with_parts() -> ToolDefinition {
    let description = "Get a withheld part of an earlier result, without repeating its call.";
    let mut tool = ToolDefinition { description: description.into(), ..recovery_tool() };
    tool.input_schema["properties"] = json!({
        "result": {"type": "string", "description": "Its id"},
        "fields": {"type": "array", "items": {"type": "string"}, "description": "Dotted paths, or *"},
        "search": {"type": "string", "description": "Only records or lines with this text"},
        "offset": {"type": "integer"},
        "limit": {"type": "integer"},
        "start": {"type": "integer", "description": "Gives the text from this byte"}});
    tool
}

/// The result's blocks, each with one JSON value or one remark, or else an error. It never calls the server.
pub(super) fn recover(
    find: impl FnOnce(&str) -> Option<Arc<Original>>,
    encoding: Encoding,
    max_reply_bytes: Option<usize>,
    arguments: &Map<String, Value>,
) -> Result<Vec<String>, String> {
    let Some(id) = arguments.get("result").and_then(Value::as_str) else {
        return Err(format!("Give `result`: the id in the result's {NOTICE_MEMBER}."));
    };
    let Some(original) = find(id.trim()) else {
        return Err(
            "No result with this id is kept: it is mistyped, too old, or another client's. If the \
             call only reads, make it again. Do not repeat a call that changes anything."
                .into(),
        );
    };
    let listed = || match original.is_outlined() {
        true => format!("It has: {}", shape(&original.text, SHAPE_BYTES)),
        false => format!("Withheld: {}", original.folded_withheld().join(", ")),
    };
    let request = PartRequest {
        fields: requested_paths(arguments, &original),
        offset: number(arguments, "offset")?,
        limit: number(arguments, "limit")?,
        start: number(arguments, "start")?,
        search: arguments.get("search").filter(|words| !words.is_null() && *words != "").map(plain),
    };
    let wants_part = [request.offset, request.limit, request.start].iter().any(Option::is_some)
        || request.search.is_some();
    let (limit, is_outlined) = (max_reply_bytes.unwrap_or(usize::MAX), original.is_outlined());
    if request.fields.is_empty() && !wants_part && !is_outlined {
        return Ok(vec![listed()]);
    }
    let fits = |whole: &Recovered| whole.values.iter().map(String::len).sum::<usize>() <= limit;
    let whole = (!wants_part && !is_outlined)
        .then(|| original.recover(&request.fields, encoding))
        .filter(fits);
    let Recovered { mut values, missing } = whole.unwrap_or_else(|| {
        let Part { text, remark, missing } = original.part(&request, limit);
        Recovered {
            values: [text].into_iter().filter(|text| !text.is_empty()).chain(remark).collect(),
            missing,
        }
    });
    if !missing.is_empty() {
        let lack = format!("The result has no field {}. {}", missing.join(", "), listed());
        if missing.len() == request.fields.len() {
            return Err(lack);
        }
        values.push(lack);
    }
    Ok(values)
}

/// Models also write a number as a string.
fn number(arguments: &Map<String, Value>, name: &str) -> Result<Option<usize>, String> {
    let given = arguments.get(name).filter(|value| !value.is_null());
    let read = |value: &Value| plain(value).trim().parse();
    given.map(read).transpose().map_err(|_| format!("`{name}` must be a whole number, from 0."))
}

/// Models also write several paths in one string, and `[]` after a list's name. But a field's own
/// name may hold a comma or brackets.
fn requested_paths(arguments: &Map<String, Value>, original: &Original) -> Vec<String> {
    let has_key = |key: &str| original.text.contains(&Value::from(key).to_string());
    let is_exact = |path: &str| {
        let mut odd_steps = path.split('.').filter(|step| step.contains([',', '['])).peekable();
        original.withheld.iter().any(|known| known == path)
            || odd_steps.peek().is_some() && odd_steps.all(has_key)
    };
    let given = arguments.get("fields").map(scalars).unwrap_or_default();
    let paths = given.iter().filter_map(|field| field.as_str()).flat_map(|text| match text {
        _ if is_exact(text) => vec![text.to_owned()],
        list => list.split(',').map(|path| path.trim().replace("[]", "")).collect(),
    });
    paths.filter(|path| !path.is_empty() && path.len() < MAX_PATH_BYTES).unique().collect()
}
