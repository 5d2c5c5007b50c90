//! Looks at a server's replies before the MCP library does, which drops one that it cannot read
//! and leaves the request waiting.

use rmcp::model::{
    CallToolResult, CustomResult, ErrorCode, ErrorData, InitializeResult, JsonRpcMessage,
    ListToolsResult, RequestId, ServerJsonRpcMessage, ServerResult,
};
use serde::Deserialize;
use serde_json::{Value, json};
use toolcost_text::excerpt;

/// Marks the error that stands in for a reply that cannot be read. No server uses this code.
pub(super) const UNREADABLE: ErrorCode = ErrorCode(-1_032_700);

/// What to pass on in place of this text, if it is a reply that would be lost as it is.
pub(super) fn replacement(text: &[u8]) -> Option<String> {
    // One revision lets a server send its reply as a batch.
    if let Ok([only]) = serde_json::from_slice::<[ServerJsonRpcMessage; 1]>(text) {
        return serde_json::to_string(&repaired(only)).ok();
    }
    let replaced = match serde_json::from_slice::<ServerJsonRpcMessage>(text) {
        Ok(message) if is_of_no_known_kind(&message) => repaired(message),
        Ok(_) => return None,
        Err(_) => {
            let cause = match serde_json::from_slice::<Value>(text) {
                Err(error) => format!("it is not valid JSON: {error}"),
                Ok(_) => format!(
                    "it is not JSON-RPC 2.0: {}",
                    excerpt(&String::from_utf8_lossy(text), 200)
                ),
            };
            unreadable(id_of_reply(text)?, &cause)
        }
    };
    serde_json::to_string(&replaced).ok()
}

fn is_of_no_known_kind(message: &ServerJsonRpcMessage) -> bool {
    matches!(message, JsonRpcMessage::Response(reply) if matches!(reply.result, ServerResult::CustomResult(_)))
}

/// The message with the faults that agents tolerate repaired, or an error if its result still cannot be read.
pub(super) fn repaired(message: ServerJsonRpcMessage) -> ServerJsonRpcMessage {
    let JsonRpcMessage::Response(mut reply) = message else { return message };
    let ServerResult::CustomResult(CustomResult(result)) = &mut reply.result else {
        return JsonRpcMessage::Response(reply);
    };
    let read = if result.get("protocolVersion").is_some() {
        result["serverInfo"] = json!({"name": "", "version": ""});
        fill(result, "capabilities", json!({}));
        InitializeResult::deserialize(&*result).map(ServerResult::InitializeResult)
    } else if let Some(Value::Array(tools)) = result.get_mut("tools") {
        // `weigh` then says that model APIs refuse such a tool.
        tools.iter_mut().for_each(|tool| fill(tool, "inputSchema", json!({})));
        if let Some(cursor @ Value::Number(_)) = result.get_mut("nextCursor") {
            *cursor = cursor.to_string().into();
        }
        ListToolsResult::deserialize(&*result).map(ServerResult::ListToolsResult)
    } else {
        for block in result.get_mut("content").and_then(Value::as_array_mut).into_iter().flatten() {
            if block["type"] != "text" && rmcp::model::ContentBlock::deserialize(&*block).is_err() {
                *block = json!({"type": "text", "text": "[unknown content left out]"});
            }
        }
        CallToolResult::deserialize(&*result).map(ServerResult::CallToolResult)
    };
    match read {
        Ok(result) => ServerJsonRpcMessage::response(result, reply.id),
        Err(error) => unreadable(reply.id, &format!("its result is not MCP: {error}")),
    }
}

fn fill(object: &mut Value, key: &str, value: Value) {
    if object.is_object() && object[key].is_null() {
        object[key] = value;
    }
}

fn unreadable(id: RequestId, cause: &str) -> ServerJsonRpcMessage {
    let message = format!("the server's reply cannot be read, since {}", excerpt(cause, 300));
    ServerJsonRpcMessage::error(ErrorData::new(UNREADABLE, message, None), Some(id))
}

/// The id of a reply that no JSON parser takes. A request has no `result` or `error`, and a log
/// line that has one also has other members, but no `jsonrpc`.
fn id_of_reply(text: &[u8]) -> Option<RequestId> {
    let (mut depth, mut in_string, mut is_escaped) = (0, false, false);
    let (mut id, mut is_reply, mut is_marked, mut members) = (None, false, false, 0);
    for (at, byte) in text.iter().enumerate() {
        match (in_string, byte) {
            _ if is_escaped => is_escaped = false,
            (true, b'\\') => is_escaped = true,
            (true, b'"') => in_string = false,
            (false, b'{' | b'[') => depth += 1,
            (false, b'}' | b']') => depth -= 1,
            (false, b':') if depth == 1 => members += 1,
            (false, b'"') => {
                in_string = true;
                let value_of = |key: &[u8]| {
                    text[at..]
                        .strip_prefix(key)?
                        .trim_ascii_start()
                        .strip_prefix(b":")
                        .filter(|_| depth == 1)
                };
                is_reply |= value_of(b"\"result\"").or(value_of(b"\"error\"")).is_some();
                is_marked |= value_of(b"\"jsonrpc\"").is_some();
                if let Some(value) = value_of(b"\"id\"") {
                    id = RequestId::deserialize(&mut serde_json::Deserializer::from_slice(value))
                        .ok();
                }
            }
            _ => {}
        }
    }
    id.filter(|_| is_reply && (is_marked || members == 2))
}
