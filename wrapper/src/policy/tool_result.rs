//! The result of a tool call, and the blocks of it that hold text.

use std::fmt;

use serde::Deserializer;
use serde::de::{MapAccess, Visitor};
use serde_json::value::{RawValue, to_raw_value};

use crate::raw_json::Members;

pub(super) const CONTENT: &str = "content";
pub(super) const STRUCTURED: &str = "structuredContent";

#[derive(Default)]
pub(super) struct ToolResult<'a> {
    /// [`CONTENT`] only holds its place here, and must be set before they are written.
    pub(super) members: Members<'a>,
    pub(super) blocks: Vec<Members<'a>>,
}

impl<'a> ToolResult<'a> {
    /// `None` if it is not an object, or its content is not a list of objects.
    ///
    /// Most of the wrapper's time goes to passes over the result's text. So the result and its
    /// blocks are read in one pass, and not in one for each level.
    pub(super) fn parse(json: &'a RawValue) -> Option<Self> {
        json.deserialize_map(Self::default()).ok()
    }
}

impl<'a> Visitor<'a> for ToolResult<'a> {
    type Value = Self;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("the result of a tool call")
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            let value = if key == CONTENT {
                self.blocks = map.next_value::<Option<_>>()?.unwrap_or_default();
                RawValue::NULL
            } else {
                map.next_value()?
            };
            self.members.insert(key, value);
        }
        Ok(self)
    }
}

/// A block of text, or an embedded resource that is text.
pub(super) struct TextBlock<'a> {
    block: &'a Members<'a>,
    resource: Option<Members<'a>>,
    pub(super) text: String,
}

impl<'a> TextBlock<'a> {
    pub(super) fn parse(block: &'a Members<'a>) -> Option<Self> {
        let resource = match block.read::<String>("type")?.as_str() {
            "text" => None,
            "resource" => Some(block.inner("resource")?),
            _ => return None,
        };
        // A text with half a surrogate pair could not be given back as it was.
        let text =
            serde_json::from_str(resource.as_ref().unwrap_or(block).raw("text")?.get()).ok()?;
        Some(Self { block, resource, text })
    }

    pub(super) fn with_text(&self, text: &str) -> Option<Box<RawValue>> {
        let text = to_raw_value(text).ok()?;
        match &self.resource {
            Some(resource) => self.block.with("resource", &resource.with("text", &text)?),
            None => self.block.with("text", &text),
        }
    }
}
