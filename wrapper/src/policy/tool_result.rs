//! The result of a tool call, and its blocks.
//!
//! Most of the wrapper's time goes to passes over a result's text. So the result, its blocks and
//! their texts are read in one pass, and not in one pass for each level.

use serde::{Deserialize, Deserializer};
use serde_json::value::{RawValue, to_raw_value};

use crate::raw_json::Members;

pub(super) const CONTENT: &str = "content";
pub(super) const STRUCTURED: &str = "structuredContent";
const TEXT: &str = "text";

pub(super) struct ToolResult<'a> {
    /// [`CONTENT`] must be set again before these are written.
    pub(super) members: Members<'a>,
    pub(super) blocks: Vec<Block<'a>>,
}

impl<'a> ToolResult<'a> {
    /// `None` if it is not shaped like a result. Also if a block's text has half a surrogate pair,
    /// since that text could not be given back as it was.
    pub(super) fn parse(json: &'a RawValue) -> Option<Self> {
        let (members, blocks) = Members::read_with::<_, Option<_>>(json, CONTENT).ok()?;
        Some(Self { members, blocks: blocks.flatten().unwrap_or_default() })
    }
}

pub(super) struct Block<'a> {
    members: Members<'a>,
    /// Of an embedded resource, which then holds the text.
    resource: Option<Members<'a>>,
    text: Option<String>,
}

impl<'de> Deserialize<'de> for Block<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (members, text) = Members::read_with(deserializer, TEXT)?;
        let is_resource = text.is_none() && has_type(&members, "resource");
        let resource = members.raw("resource").filter(|_| is_resource);
        Ok(match resource.and_then(|json| Members::read_with(json, TEXT).ok()) {
            Some((resource, text)) => Self { members, resource: Some(resource), text },
            None => Self { members, resource: None, text },
        })
    }
}

impl Block<'_> {
    /// `None` unless it is a block of text, or an embedded resource that is text.
    pub(super) fn text(&self) -> Option<&str> {
        self.text.as_deref().filter(|_| self.resource.is_some() || has_type(&self.members, TEXT))
    }

    pub(super) fn with_text(&self, text: &str) -> Option<Box<RawValue>> {
        let text = to_raw_value(text).ok()?;
        match &self.resource {
            Some(resource) => self.members.with("resource", &resource.with(TEXT, &text)?),
            None => self.members.with(TEXT, &text),
        }
    }

    pub(super) fn unchanged(&self) -> Option<Box<RawValue>> {
        match &self.text {
            Some(text) => self.with_text(text),
            None => to_raw_value(&self.members).ok(),
        }
    }
}

fn has_type(block: &Members, name: &str) -> bool {
    block.read::<String>("type").is_some_and(|own| own == name)
}
