//! Trims the result of a tool call, and leaves every member that it does not know.

use itertools::Itertools;
use serde_json::value::{RawValue, to_raw_value};
use toolcost_fields::decode::respelled;
use toolcost_fields::trim::{Asked, Encoding, Original, Trimmer};

use crate::raw_json::Members;

const STRUCTURED: &str = "structuredContent";

pub(super) struct ResultTrimmer<'a> {
    pub(super) trimmer: &'a Trimmer,
    /// The tool's name in the rules.
    pub(super) rule: &'a str,
    pub(super) asked: &'a Asked,
    /// What must be kept for the trimmed result to be recovered.
    pub(super) originals: Vec<Original>,
}

impl ResultTrimmer<'_> {
    /// `None` if it stays as it is.
    pub(super) fn trim(&mut self, result: &RawValue) -> Option<Box<RawValue>> {
        let members = Members::parse(result.get())?;
        if members.read("isError") == Some(true) {
            return None;
        }
        let content = members.items("content").and_then(|blocks| self.content(&blocks));
        let with_content = content.and_then(|content| members.with("content", &content));
        let Some(structured) = members.raw(STRUCTURED).and_then(|json| self.structured(json))
        else {
            return with_content;
        };
        Members::parse(with_content.as_deref().unwrap_or(result).get())?
            .with(STRUCTURED, &structured)
    }

    fn shorten(&mut self, texts: &[&str], encoding: Encoding) -> Option<Vec<String>> {
        let shortened = self.trimmer.shorten(self.rule, self.asked, texts, encoding)?;
        self.originals.extend(shortened.original);
        Some(shortened.texts)
    }

    /// Some servers give each record of a list a block. So the blocks are trimmed together, and the
    /// first record has the notice.
    fn content(&mut self, blocks: &[&RawValue]) -> Option<Box<RawValue>> {
        let with_text = blocks.iter().map(|block| TextBlock::parse(block)).collect_vec();
        let texts = with_text.iter().flatten().map(|block| block.text.as_str()).collect_vec();
        let mut trimmed = self.shorten(&texts, self.trimmer.rules().encoding)?.into_iter();
        let rewritten = blocks.iter().zip(&with_text).map(|(block, with_text)| match with_text {
            Some(with_text) => with_text.with_text(&trimmed.next()?),
            None => Some((*block).to_owned()),
        });
        to_raw_value(&rewritten.collect::<Option<Vec<_>>>()?).ok()
    }

    /// It keeps its shape, and so has no tables.
    fn structured(&mut self, content: &RawValue) -> Option<Box<RawValue>> {
        // An MCP client hands this on as a value, so its spelling must not change the result's id.
        let content = respelled(content.get());
        let members = Members::parse(&content).unwrap_or_default();
        // Servers put a result that is one text under one member.
        if let Some((key, only)) = members.only()
            && let Ok(text) = serde_json::from_str::<String>(only.get())
            && let Some(trimmed) = self.shorten(&[&text], self.trimmer.rules().encoding)
        {
            return members.with(key, &to_raw_value(&trimmed.concat()).ok()?);
        }
        RawValue::from_string(self.shorten(&[&content], Encoding::Json)?.concat()).ok()
    }
}

/// A block of text, or an embedded resource that is text.
struct TextBlock<'a> {
    block: Members<'a>,
    resource: Option<Members<'a>>,
    text: String,
}

impl<'a> TextBlock<'a> {
    fn parse(json: &'a RawValue) -> Option<Self> {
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

    fn with_text(&self, text: &str) -> Option<Box<RawValue>> {
        let text = to_raw_value(text).ok()?;
        match &self.resource {
            Some(resource) => self.block.with("resource", &resource.with("text", &text)?),
            None => self.block.with("text", &text),
        }
    }
}
