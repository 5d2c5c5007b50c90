//! The content of messages and results, which every format writes in nearly the same way.

use serde_json::Value;

use crate::conversation::{Content, Piece, ToolName};

const MEDIA: [&str; 10] = [
    "audio",
    "blob",
    "document",
    "file",
    "image",
    "image_url",
    "input_audio",
    "input_file",
    "input_image",
    "uri",
];

/// A text, or a list of blocks.
#[derive(Debug, Default)]
pub(crate) struct Body {
    pub(crate) text: String,
    pub(crate) has_media: bool,
    /// The tools that a search has loaded.
    pub(crate) references: Vec<String>,
}

impl Body {
    pub(crate) fn new(value: Value) -> Self {
        let mut body = Self::default();
        match value {
            Value::Null => {}
            Value::String(text) => body.text = text,
            Value::Array(blocks) if blocks.iter().all(is_block) => {
                blocks.into_iter().for_each(|block| body.add(block));
            }
            data => body.text = data.to_string(),
        }
        body
    }

    /// As [`Self::new`], where an agent may have written a result's blocks into one string.
    pub(crate) fn from_result(value: Value) -> Self {
        let blocks = value.as_str().and_then(text_blocks);
        Self::new(blocks.map_or(value, Value::Array))
    }

    fn add(&mut self, mut block: Value) {
        self.has_media |= is_media(&block);
        self.references.extend(block["tool_name"].as_str().map(str::to_owned));
        let member = if block["text"].is_string() { "text" } else { "content" };
        match resource_text(take(&mut block, member)) {
            Value::String(text) if self.has_media && member == "content" => drop(text),
            Value::String(text) if self.text.is_empty() => self.text = text,
            Value::String(text) => self.text.extend(["\n", &text]),
            _ => {}
        }
    }

    /// Its text and its media, each as a piece of one kind.
    pub(crate) fn pieces(self, kind: fn(Content) -> Piece) -> impl Iterator<Item = Piece> {
        let text = (!self.text.is_empty()).then_some(Content::Text(self.text));
        text.into_iter().chain(self.has_media.then_some(Content::Unseen)).map(kind)
    }
}

/// The text of an embedded resource that an agent wrote as JSON. That is what the server returned,
/// and what a trim rule applies to. Any other value stays as it is.
fn resource_text(value: Value) -> Value {
    let may_be_one = |json: &&str| {
        json.starts_with('{') && json[..json.floor_char_boundary(24)].contains("\"resource\"")
    };
    let block =
        value.as_str().filter(may_be_one).and_then(|json| serde_json::from_str::<Value>(json).ok());
    let resource = block
        .filter(|block| block["type"] == "resource")
        .map(|mut block| take(&mut block, "resource"));
    resource
        .map(|mut resource| take(&mut resource, "text"))
        .filter(Value::is_string)
        .unwrap_or(value)
}

/// Text blocks written as JSON, in an array or one after another.
fn text_blocks(json: &str) -> Option<Vec<Value>> {
    let start = json.trim_start_matches('[');
    let is_block = ["{\"type\"", "{\"text\""].iter().any(|first| start.starts_with(first));
    let values = is_block.then(|| serde_json::Deserializer::from_str(json).into_iter::<Value>())?;
    let values = values.collect::<Result<Vec<_>, _>>().ok()?.into_iter();
    let blocks: Vec<_> = values
        .flat_map(|value| if value.is_array() { items(value) } else { vec![value] })
        .collect();
    blocks
        .iter()
        .all(|block| block["type"] == "text" && block["text"].is_string())
        .then_some(blocks)
}

fn is_block(block: &Value) -> bool {
    let is_text = |kind: &str| kind.ends_with("text") || kind == "tool_reference";
    block["type"].as_str().is_some_and(is_text) || is_media(block)
}

/// A record of an API may have `"type": "file"` too, but none of these members.
fn is_media(block: &Value) -> bool {
    let members =
        ["source", "image_url", "file_data", "file_id", "modality", "data", "input_audio"];
    block["type"].as_str().is_some_and(|kind| MEDIA.contains(&kind))
        && members.iter().any(|name| block.get(name).is_some())
}

/// Moves a member out. Anything but an object has none.
pub(crate) fn take(value: &mut Value, member: &str) -> Value {
    value.get_mut(member).map(Value::take).unwrap_or_default()
}

/// The items of an array. Anything else has none.
pub(crate) fn items(value: Value) -> Vec<Value> {
    if let Value::Array(items) = value { items } else { Vec::new() }
}

/// JSON that may have been written into a string.
pub(crate) fn unquoted(value: Value) -> Value {
    value.as_str().and_then(|text| serde_json::from_str(text).ok()).unwrap_or(value)
}

/// A tool's definition in Anthropic's or OpenAI's form. A deferred one is not in the prefix.
pub(crate) fn definition(mut tool: Value) -> Option<Piece> {
    if tool["function"].is_object() {
        tool = take(&mut tool, "function");
    }
    let name = tool["name"].as_str().filter(|_| tool["defer_loading"] != true)?.to_owned();
    let schemas = ["input_schema", "parameters", "inputSchema"].map(|name| take(&mut tool, name));
    let schema = schemas.into_iter().find(|schema| !schema.is_null()).unwrap_or_default();
    let description = tool["description"].as_str().unwrap_or_default().to_owned();
    Some(Piece::Definition(ToolName::parse(&name), Content::Schema { name, description, schema }))
}
