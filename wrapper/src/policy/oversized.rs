//! Puts an outline in place of a result that is too large, or that has none of the chosen fields.

use itertools::Itertools;
use serde_json::json;
use serde_json::value::{RawValue, to_raw_value};
use toolcost_fields::decode::respelled;
use toolcost_fields::outline::{Outline, outline, shape};
use toolcost_fields::trim::{Notice, Original, Store};

use super::tool_result::{Block, CONTENT, STRUCTURED, ToolResult};
use crate::raw_json::Members;

/// Of an outline that only answers which fields there are.
const SHAPE_LIMIT: usize = 8000;
/// Of the list of a result's fields.
pub(super) const SHAPE_BYTES: usize = 1500;

/// The two forms in which a result may say the same.
struct Forms<'a> {
    members: Members<'a>,
    /// Its blocks of text together.
    text: String,
    other_blocks: Vec<Block<'a>>,
    structured: Option<&'a RawValue>,
}

impl<'a> Forms<'a> {
    fn of(result: &'a RawValue) -> Option<Self> {
        let ToolResult { members, blocks } = ToolResult::parse(result)?;
        let text = blocks.iter().filter_map(Block::text).join("\n");
        let other_blocks = blocks.into_iter().filter(|block| block.text().is_none()).collect();
        Some(Self { structured: members.raw(STRUCTURED), members, text, other_blocks })
    }

    fn with_text(&self, text: &str) -> Option<Box<RawValue>> {
        let block = to_raw_value(&json!({"type": "text", "text": text})).ok();
        let others = self.other_blocks.iter().map(Block::unchanged);
        let blocks: Vec<_> = [block].into_iter().chain(others).collect::<Option<_>>()?;
        self.members.with(CONTENT, &to_raw_value(&blocks).ok()?)
    }
}

/// `shown` is what trimming has left of `whole`. `None` if it fits.
pub(super) fn outlined(
    whole: &RawValue,
    shown: &RawValue,
    limit: usize,
    originals: &mut Vec<Original>,
) -> Option<Box<RawValue>> {
    // JSON is no shorter than the texts in it.
    if shown.get().len() <= limit {
        return None;
    }
    let write = |whole: &str, shown: &str| {
        let is_too_long = shown.len() > limit && whole.len() <= Store::MAX_RESULT_BYTES;
        let sample = Notice::take(shown).map(|(text, _)| text);
        is_too_long
            .then(|| outline(whole, Some(sample.as_deref().unwrap_or(shown)), limit))
            .filter(|outline| outline.text.len() < shown.len())
    };
    replaced(whole, shown, write, originals)
}

/// An outline with no records, which names the fields that there are. It is an error if `missed`
/// has the paths that were asked for.
pub(super) fn fields_only(
    whole: &RawValue,
    missed: Option<&[String]>,
    originals: &mut Vec<Original>,
) -> Option<Box<RawValue>> {
    let write = |whole: &str, _: &str| {
        (!shape(whole, SHAPE_BYTES).is_empty()).then(|| outline(whole, None, SHAPE_LIMIT))
    };
    let result = replaced(whole, whole, write, originals)?;
    let Some(missed) = missed else { return Some(result) };
    let forms = Forms::of(&result)?;
    let cause = format!(
        "The call succeeded, but its result has no field {}.\n{}",
        missed.join(", "),
        forms.text
    );
    Members::parse(forms.with_text(&cause)?.get())?.with("isError", &to_raw_value(&true).ok()?)
}

/// Adds a block that names the chosen paths which the result lacks, and the fields that it has.
pub(super) fn with_unmatched(
    whole: &RawValue,
    shown: &RawValue,
    unmatched: &[String],
) -> Option<Box<RawValue>> {
    let (whole, shown) = (Forms::of(whole)?, Members::parse(shown.get())?);
    let fields = shape(whole.structured.map_or(&whole.text, RawValue::get), SHAPE_BYTES);
    let remark = format!("[The result has no field {}. It has: {fields}]", unmatched.join(", "));
    let block = to_raw_value(&json!({"type": "text", "text": remark})).ok()?;
    let blocks =
        shown.items(CONTENT).unwrap_or_default().into_iter().chain([&*block]).collect_vec();
    shown.with(CONTENT, &to_raw_value(&blocks).ok()?)
}

/// `shown`, with each of its forms replaced by the outline that `write` gives for it.
fn replaced(
    whole: &RawValue,
    shown: &RawValue,
    write: impl Fn(&str, &str) -> Option<Outline>,
    originals: &mut Vec<Original>,
) -> Option<Box<RawValue>> {
    let (whole, forms) = (Forms::of(whole)?, Forms::of(shown)?);
    let mut keep = |Outline { text, original }| {
        originals.push(original);
        text
    };
    let with_text =
        write(&whole.text, &forms.text).and_then(|outline| forms.with_text(&keep(outline)));
    let structured = whole
        .structured
        .zip(forms.structured)
        .and_then(|(whole, shown)| write(&respelled(whole.get()), &respelled(shown.get())));
    let Some(structured) = structured else { return with_text };
    let structured = RawValue::from_string(keep(structured).lines().last()?.to_owned()).ok()?;
    Members::parse(with_text.as_deref().unwrap_or(shown).get())?.with(STRUCTURED, &structured)
}
