//! Most of Codex's models call MCP tools from a script. The script gets each whole result, and the
//! model gets what the script prints, so a tool is charged for the printed text that came from it.

use itertools::Itertools;
use serde_json::Value;

use crate::conversation::{ToolCall, ToolName, ToolResult};
use crate::transcript::content::{Body, take};

/// A shorter result could stand in any text by chance.
const LEAST_BYTES_TO_FIND: usize = 16;

/// One MCP call that a script made.
pub(super) struct ScriptCall {
    call: ToolCall,
    /// Its result's text and its structured content, as the server sent them.
    returned: [String; 2],
}

impl ScriptCall {
    pub(super) fn new(
        id: String,
        tool: ToolName,
        input: Value,
        mut result: Value,
        is_error: bool,
    ) -> Self {
        let structured = take(&mut result, "structuredContent");
        let structured = if structured.is_null() { String::new() } else { structured.to_string() };
        let call = ToolCall {
            id,
            caller: None,
            shown_name: tool.name.clone(),
            tool,
            input,
            is_opaque: false,
            is_from_script: true,
            is_error: is_error || result["isError"] == true,
            result: None,
        };
        Self { call, returned: [Body::new(take(&mut result, "content")).text, structured] }
    }

    /// The form of its result that this printed text holds whole, as it is or inside a JSON string.
    fn found_in(&self, printed: &str) -> Option<&String> {
        self.returned.iter().filter(|text| text.len() >= LEAST_BYTES_TO_FIND).find(|text| {
            printed.contains(text.as_str())
                || printed.contains(&Value::from(text.as_str()).to_string())
        })
    }

    fn add(&mut self, printed: &str, whole: Option<String>) {
        let result = self.call.result.get_or_insert_with(|| ToolResult::new(String::new()));
        // Fields can be told only where the model got the result once, whole, with little else.
        let is_mostly_it =
            |whole: &String| result.text.is_empty() && printed.len() <= 3 * whole.len() + 100;
        result.unwrapped = whole.filter(is_mostly_it);
        self.call.is_opaque = result.unwrapped.is_none();
        result.text.push_str(printed);
    }
}

/// Moves the text that came from the calls out of `output`, and gives the calls with that text as
/// their results. Text that could be any of several tools' stays with the script.
pub(super) fn share_out(
    source: &str,
    output: &mut Value,
    mut calls: Vec<ScriptCall>,
) -> Vec<ToolCall> {
    let has_one_tool = calls.iter().map(|made| &made.call.tool).all_equal()
        && source.matches("tools.").count() == source.matches("tools.mcp__").count();
    // The first block says how the script ended.
    for block in output.as_array_mut().into_iter().flatten().skip(1) {
        let Some(printed) = block["text"].as_str() else { continue };
        let found = calls
            .iter()
            .enumerate()
            .filter_map(|(at, made)| Some((at, made.found_in(printed)?.clone())));
        let mut found = found.collect_vec();
        if let Some(unprinted) = found.iter().position(|(at, _)| calls[*at].call.result.is_none())
            && found.iter().map(|(_, whole)| whole).all_equal()
        {
            found = vec![found.swap_remove(unprinted)];
        }
        // Results that were printed together share the text by their sizes.
        let (mut rest, mut bytes) =
            (printed, found.iter().map(|(_, whole)| whole.len()).sum::<usize>());
        for (at, whole) in found {
            let (own, others) =
                rest.split_at(rest.floor_char_boundary(rest.len() * whole.len() / bytes));
            (rest, bytes) = (others, bytes - whole.len());
            calls[at].add(own, Some(whole));
        }
        if let Some(last) = calls.last_mut().filter(|_| has_one_tool && !rest.is_empty()) {
            last.add(std::mem::take(&mut rest), None);
        }
        block["text"] = rest.into();
    }
    let with_result = |ScriptCall { mut call, .. }| {
        call.result.get_or_insert_with(|| ToolResult::new(String::new()));
        call
    };
    calls.into_iter().map(with_result).collect()
}
