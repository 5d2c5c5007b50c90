//! The tool that gives withheld fields back.

use std::sync::atomic::{AtomicBool, Ordering};

use itertools::Itertools;
use serde_json::{Value, json};

use super::asked::Asked;
use super::filter::{Filter, Mode};
use super::notice::RECOVERY_TOOL;
use super::paths::Paths;
use super::rules::Encoding;
use super::store::Store;
use crate::decode::json::Parts;
use crate::decode::{folded_paths, scalars, table};
use crate::{JsonObject, Reply, Tool, ToolKind};

/// The path of every field.
pub const EVERYTHING: &str = "*";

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
    let listed = || {
        let folded = folded_paths(original.withheld.iter().map(String::as_str));
        format!(
            "Withheld: {}",
            original.withheld.iter().map(|path| &folded[path.as_str()]).unique().join(", ")
        )
    };
    let given = arguments.get("fields").map(scalars).unwrap_or_default();
    let fields = given.iter().filter_map(|field| field.as_str()).flat_map(|list| list.split(','));
    let fields = fields
        .map(|field| field.trim().replace("[]", ""))
        .filter(|field| !field.is_empty() && field.len() < 1000)
        .unique()
        .collect_vec();
    if fields.is_empty() {
        return Reply::ok(listed());
    }
    let mut values = Parts::of(&original.text).values;
    let found = fields.iter().map(|_| AtomicBool::default()).collect_vec();
    Filter::new(Mode::Recover, &found, &Asked::default()).apply(
        &mut values,
        &Paths::new(&fields),
        &original.text,
    );
    let missing =
        fields.iter().zip(&found).filter(|(_, is_found)| !is_found.load(Ordering::Relaxed));
    let missing = missing.map(|(field, _)| field).collect_vec();
    let lack = format!("The result has no field {}. {}", missing.iter().join(", "), listed());
    if missing.len() == fields.len() {
        return Reply::error(lack);
    }
    let texts = values.into_iter().map(|mut value| {
        if encoding == Encoding::Table {
            table::encode(&mut value);
        }
        let mut text = String::new();
        value.write(&mut text);
        text
    });
    Reply::ok(texts.chain((!missing.is_empty()).then_some(lack)).join("\n"))
}

/// A trimmed result, with no notice, as it stands once these recoveries have added to it.
pub fn restored<'a>(trimmed: &'a str, recoveries: impl Iterator<Item = &'a str>) -> String {
    let decoded = |text| {
        let mut parts = Parts::of(text);
        parts.values.iter_mut().for_each(table::decode);
        parts
    };
    let mut parts = decoded(trimmed);
    for recovery in recoveries {
        parts
            .values
            .iter_mut()
            .zip(decoded(recovery).values)
            .for_each(|(own, more)| own.merge(more));
    }
    parts.text()
}
