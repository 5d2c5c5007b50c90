//! What a model reads of a tool's result, and how that is sent and received over MCP.

use itertools::Itertools;
use rmcp::model::{CallToolResult, ContentBlock, ResourceContents};
use serde::{Deserialize, Serialize};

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

/// A result counts once: its content, or `structuredContent` only when the content has no text.
pub(crate) fn to_reply(result: CallToolResult) -> Reply {
    let has_text = result
        .content
        .iter()
        .any(|block| matches!(block, ContentBlock::Text(t) if !t.text.is_empty()));
    let structured = result.structured_content.filter(|_| !has_text).map(|value| value.to_string());
    let blocks = result.content.into_iter().map(text_of).chain(structured);
    let mut parts = blocks.filter(|text| !text.is_empty()).collect_vec();
    let text = if parts.len() == 1 { parts.swap_remove(0) } else { parts.join("\n") };
    Reply { text, is_error: result.is_error.unwrap_or(false) }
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
