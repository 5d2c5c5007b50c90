//! Holds the counter against how much a real prompt grew with a large tool result.

use std::error::Error;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use toolcost_proxy::{BlockKind, Counter, WireFormat};

use crate::errors::Errors;

/// In `cl100k_base` tokens.
const LARGE_RESULT: u64 = 1000;

/// One model call, and what was added to the conversation before the next.
struct Turn {
    message: Value,
    said: Vec<Value>,
    results: Vec<Value>,
    has_bad_line: bool,
}

impl Turn {
    fn prompt(&self) -> Option<u64> {
        Some(WireFormat::Messages.usage(&self.message["usage"].clone().into())?.prompt())
    }
}

/// `folder` holds folders of Claude Code's `stream-json` output, in files named `TASK-N.jsonl`.
pub(crate) fn measure(folder: &Path, errors: &mut Errors) -> Result<(), Box<dyn Error>> {
    let groups = fs::read_dir(folder)?.filter_map(|group| fs::read_dir(group.ok()?.path()).ok());
    for file in groups.flatten() {
        let file = file?;
        let name = file.file_name().display().to_string();
        let task = name.rsplit_once('-').unwrap_or_default().0;
        for [turn, next] in turns(&fs::read_to_string(file.path())?).array_windows() {
            let (Some(before), Some(after)) = (turn.prompt(), next.prompt()) else { continue };
            let counter = Counter::of(
                turn.message["model"].as_str().unwrap_or_default(),
                WireFormat::Messages,
            );
            if let Some(growth) = estimated_growth(turn, counter) {
                let group = format!("{}: growth from large results", counter.family);
                errors.add(group, task, growth, after.saturating_sub(before));
            }
        }
    }
    Ok(())
}

/// `None` unless the results are large, and the transcript shows all that was added.
fn estimated_growth(turn: &Turn, counter: Counter) -> Option<u64> {
    let body = json!({"messages": [{"role": "user", "content": ""},
        {"role": "assistant", "content": turn.said}, {"role": "user", "content": turn.results}]});
    let text = body.to_string();
    let request = WireFormat::Messages.read_request(text.as_bytes()).ok()?;
    let results =
        request.blocks.iter().filter(|block| matches!(block.kind, BlockKind::ToolResult { .. }));
    let is_large = results.map(|block| block.tokens()).sum::<u64>() >= LARGE_RESULT;
    let prefixes = counter.prefixes(&request);
    let growth = prefixes.last()? - prefixes.first()?;
    (is_large && !turn.has_bad_line && !text.contains("\"tool_reference\"")).then_some(growth)
}

fn turns(transcript: &str) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Vec::new();
    for line in transcript.lines() {
        let Ok(mut line) = serde_json::from_str::<Value>(line) else {
            if let Some(turn) = turns.last_mut() {
                turn.has_bad_line = true;
            }
            continue;
        };
        if !line["parent_tool_use_id"].is_null() {
            continue;
        }
        let message = line["message"].take();
        let blocks = message["content"].as_array().cloned().unwrap_or_default();
        match (line["type"].as_str(), turns.last_mut()) {
            (Some("assistant"), Some(turn)) if turn.message["id"] == message["id"] => {
                turn.said.extend(blocks)
            }
            (Some("assistant"), _) => {
                turns.push(Turn { message, said: blocks, results: Vec::new(), has_bad_line: false })
            }
            (Some("user"), Some(turn)) => turn.results.extend(blocks),
            _ => {}
        }
    }
    turns
}
