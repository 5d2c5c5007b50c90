//! The blocks of a result that hold text.

use serde_json::value::{RawValue, to_raw_value};

use crate::raw_json::Members;

pub(super) const STRUCTURED: &str = "structuredContent";

/// A block of text, or an embedded resource that is text.
pub(super) struct TextBlock<'a> {
    block: Members<'a>,
    resource: Option<Members<'a>>,
    pub(super) text: String,
}

impl<'a> TextBlock<'a> {
    pub(super) fn parse(json: &'a RawValue) -> Option<Self> {
        let block = Members::parse(json.get())?;
        let resource = match block.read::<String>("type")?.as_str() {
            "text" => None,
            "resource" => Some(block.inner("resource")?),
            _ => return None,
        };
        // A text with half a surrogate pair could not be given back as it was.
        let text =
            serde_json::from_str(resource.as_ref().unwrap_or(&block).raw("text")?.get()).ok()?;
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
