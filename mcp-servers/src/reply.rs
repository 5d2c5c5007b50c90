//! What a model reads of a tool's result, and how that is sent and received over MCP.

use itertools::Itertools;
use rmcp::model::{CallToolResult, ContentBlock, ResourceContents};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use toolcost_fields::decode::{plain, respelled};

/// A tool's result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reply {
    /// What the model reads.
    pub text: String,
    /// Whether the text describes a failure.
    pub is_error: bool,
}

impl Reply {
    /// A successful result.
    pub fn ok(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_error: false }
    }

    /// A failure that the model may recover from.
    pub fn error(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_error: true }
    }
}

/// Sends text alone: with `structuredContent` beside it, some agents pay for a result twice.
pub(crate) fn to_result(reply: Reply) -> CallToolResult {
    let result = if reply.is_error { CallToolResult::error } else { CallToolResult::success };
    result(vec![ContentBlock::text(reply.text)])
}

/// A result counts once. Claude Code, Codex and VS Code give the model `structuredContent` in place
/// of the text, so that counts wherever it holds something else than the text does.
pub(crate) fn to_reply(result: CallToolResult) -> Reply {
    let is_error = result.is_error.unwrap_or(false);
    let mut blocks = result.content;
    if let Some(structured) = result.structured_content {
        let texts = blocks.iter().filter_map(|block| block.as_text()).map(|block| &block.text);
        let text = { texts }.join("\n");
        let is_kept = !text.is_empty() && (is_error || only_wraps(&structured, &text));
        if !is_kept {
            // The text has the same value with no number rounded.
            let is_same = serde_json::from_str::<Value>(&text).is_ok_and(|own| own == structured);
            let json = if is_same { respelled(text.trim()) } else { structured.to_string() };
            blocks.retain(|block| block.as_text().is_none());
            blocks.insert(0, ContentBlock::text(json));
        }
    }
    let mut parts = blocks.into_iter().map(text_of).filter(|text| !text.is_empty()).collect_vec();
    let text = if parts.len() == 1 { parts.swap_remove(0) } else { parts.join("\n") };
    Reply { text, is_error }
}

/// Servers' libraries put a result that is no object under one member, which the text lacks.
fn only_wraps(structured: &Value, text: &str) -> bool {
    let members = structured.as_object().filter(|members| members.len() == 1);
    match members.and_then(|members| members.iter().next()) {
        Some((_, Value::String(inner))) => inner == text,
        Some((key, inner @ (Value::Array(_) | Value::Object(_)))) if key == "result" => {
            let is_data = text.trim_start().starts_with(['{', '[']);
            let is_items =
                inner.as_array().is_some_and(|items| items.iter().map(plain).join("\n") == text);
            let has_key =
                serde_json::from_str::<Value>(text).is_ok_and(|own| own.get(key).is_some());
            is_data && !has_key || is_items
        }
        Some((key, inner)) => key == "result" && plain(inner) == text,
        None => false,
    }
}

fn text_of(block: ContentBlock) -> String {
    match block {
        ContentBlock::Text(text) => text.text,
        ContentBlock::Image(image) => format!("[{} left out]", image.mime_type),
        ContentBlock::Audio(audio) => format!("[{} left out]", audio.mime_type),
        ContentBlock::ResourceLink(link) => format!("[resource {}]", link.uri),
        ContentBlock::Resource(embedded) => match embedded.resource {
            ResourceContents::TextResourceContents { text, .. } => text,
            _ => "[binary resource left out]".into(),
        },
        _ => "[unknown content left out]".into(),
    }
}
