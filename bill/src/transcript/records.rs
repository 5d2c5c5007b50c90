//! Goes through a file's JSON records as a stream, whether they stand one to a line or indented.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::LazyLock;

use encoding_rs::UTF_8;
use encoding_rs_io::DecodeReaderBytesBuilder;
use regex::{Captures, Regex};
use ruzstd::decoding::StreamingDecoder;
use serde_json::value::RawValue;

use super::skipped::{Cause, Skipped};

const MAX_RECORD_BYTES: usize = 256 << 20;
const BUFFER_BYTES: usize = 128 << 10;

/// What to do after a record, or why it was skipped.
pub(crate) type Verdict = Result<ControlFlow<()>, Cause>;

pub(crate) fn each_record(
    path: &Path,
    skipped: &mut Vec<Skipped>,
    mut take: impl FnMut(&str) -> Verdict,
) {
    let mut offer = |line: usize, record: Result<&str, Cause>| {
        let verdict = record.and_then(|json| {
            take(json).or_else(|cause| take(&without_half_characters(json).ok_or(cause)?))
        });
        verdict.unwrap_or_else(|cause| {
            Skipped::note(skipped, path, Some(line), cause);
            ControlFlow::Continue(())
        })
    };
    if split(path, &mut offer).is_err() {
        Skipped::note(skipped, path, None, Cause::Unreadable);
    }
}

type Offer<'a> = dyn FnMut(usize, Result<&str, Cause>) -> ControlFlow<()> + 'a;

fn split(path: &Path, offer: &mut Offer<'_>) -> io::Result<()> {
    let mut file = BufReader::new(File::open(path)?);
    if !is_compressed(path) {
        return split_text(file, offer);
    }
    split_text(StreamingDecoder::new(&mut file).map_err(io::Error::other)?, offer)?;
    // A second frame would be left out unseen.
    if file.fill_buf()?.is_empty() { Ok(()) } else { Err(io::ErrorKind::InvalidData.into()) }
}

pub(crate) fn is_compressed(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "zst")
}

fn split_text(bytes: impl Read, offer: &mut Offer<'_>) -> io::Result<()> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut file = BufReader::with_capacity(BUFFER_BYTES, decoded);
    let limit = MAX_RECORD_BYTES as u64;
    let (mut bytes, mut is_first) = (Vec::new(), true);
    for line in 1.. {
        bytes.clear();
        if file.by_ref().take(limit).read_until(b'\n', &mut bytes)? == 0 {
            break;
        }
        let start = bytes.trim_ascii();
        if start.is_empty() {
            continue;
        }
        let is_document = std::mem::take(&mut is_first)
            && (matches!(start, b"{" | b"[") || start.starts_with(b"[{"));
        if is_document {
            file.by_ref().take(limit).read_to_end(&mut bytes)?;
        }
        let next = if bytes.len() >= MAX_RECORD_BYTES {
            file.skip_until(b'\n')?;
            offer(line, Err(Cause::TooLarge))
        } else if is_document {
            documents(&UTF_8.decode_without_bom_handling(&bytes).0, line, offer)
        } else {
            offer(line, Ok(&UTF_8.decode_without_bom_handling(&bytes).0))
        };
        if is_document || next.is_break() {
            break;
        }
    }
    Ok(())
}

/// Indented values, one after another or as the items of an array.
fn documents(text: &str, mut line: usize, offer: &mut Offer<'_>) -> ControlFlow<()> {
    for value in serde_json::Deserializer::from_str(text).into_iter::<&RawValue>() {
        let json = match value {
            Ok(value) => value.get(),
            Err(error) => return offer(error.line(), Err(error.into())),
        };
        match serde_json::from_str::<Vec<&RawValue>>(json) {
            Ok(items) => items.iter().try_for_each(|item| offer(line, Ok(item.get())))?,
            Err(_) => offer(line, Ok(json))?,
        }
        line += json.lines().count();
    }
    ControlFlow::Continue(())
}

/// JavaScript writes half of an emoji where it cuts a text, which no Rust string can hold.
fn without_half_characters(json: &str) -> Option<String> {
    static ESCAPE: LazyLock<Option<Regex>> = LazyLock::new(|| {
        Regex::new(r"(?i)\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f][0-9a-f]{2})").ok()
    });
    let whole = |found: &Captures| found.get(1).map_or(&found[0], |_| r"\ufffd").to_owned();
    Some(ESCAPE.as_ref()?.replace_all(json, whole).into_owned()).filter(|fixed| fixed != json)
}
