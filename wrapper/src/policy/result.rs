//! Trims the result of a tool call, and leaves every member that it does not know.

use itertools::Itertools;
use serde_json::value::{RawValue, to_raw_value};
use toolcost_fields::decode::respelled;
use toolcost_fields::trim::{Asked, Encoding, Original, Selected, Selection, Trimmer};

use super::tool_result::{Block, CONTENT, STRUCTURED, ToolResult};
use crate::raw_json::Members;

/// What decides which fields of a result pass.
pub(super) enum Choice {
    /// The tool's name in the rules.
    Rule(String),
    Selection(Selection),
}

pub(super) struct ResultTrimmer<'a> {
    pub(super) trimmer: &'a Trimmer,
    pub(super) choice: &'a Choice,
    pub(super) asked: &'a Asked,
    /// What must be kept for the trimmed result to be recovered.
    pub(super) originals: Vec<Original>,
    /// The chosen paths that no form of the result has. `None` until one with records is seen.
    pub(super) unmatched: Option<Vec<String>>,
}

impl ResultTrimmer<'_> {
    /// `None` if it stays as it is.
    pub(super) fn trim(&mut self, result: &RawValue) -> Option<Box<RawValue>> {
        let ToolResult { members, blocks } = ToolResult::parse(result)?;
        if members.read("isError") == Some(true) {
            return None;
        }
        let with_content =
            self.content(&blocks).and_then(|content| members.with(CONTENT, &content));
        let Some(structured) = members.raw(STRUCTURED).and_then(|json| self.structured(json))
        else {
            return with_content;
        };
        Members::parse(with_content.as_deref().unwrap_or(result).get())?
            .with(STRUCTURED, &structured)
    }

    fn shorten(&mut self, texts: &[&str], encoding: Encoding) -> Option<Vec<String>> {
        let shortened = match self.choice {
            Choice::Rule(rule) => self.trimmer.shorten(rule, self.asked, texts, encoding)?,
            Choice::Selection(selection) => {
                let Selected { shortened, unmatched } =
                    selection.apply(self.asked, texts, encoding);
                if shortened.is_some() || !unmatched.is_empty() {
                    self.unmatched
                        .get_or_insert_with(|| unmatched.clone())
                        .retain(|path| unmatched.contains(path));
                }
                shortened?
            }
        };
        self.originals.extend(shortened.original);
        Some(shortened.texts)
    }

    /// Some servers give each record of a list a block. So the blocks are trimmed together, and the
    /// first record has the notice.
    fn content(&mut self, blocks: &[Block]) -> Option<Box<RawValue>> {
        let texts = blocks.iter().filter_map(Block::text).collect_vec();
        let mut trimmed = self.shorten(&texts, self.trimmer.rules().encoding)?.into_iter();
        let rewritten = blocks.iter().map(|block| match block.text() {
            Some(_) => block.with_text(&trimmed.next()?),
            None => block.unchanged(),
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
