//! Reads one file, with the reader that its content calls for.

use std::ops::ControlFlow;

use super::find::Found;
use super::reader::{Marks, Reader};
use super::records::each_record;
use super::skipped::{Cause, Skipped};
use super::{atif, call_log, claude_code, codex, otel, proxy_log};
use crate::call_log::CallLog;
use crate::conversation::Conversation;

/// Gives its reader if the marks are those of its kind of file.
type Recognise = fn(&Marks) -> Option<Box<dyn Reader>>;

const READERS: [Recognise; 6] = [
    call_log::reader,
    atif::reader,
    otel::reader,
    proxy_log::reader,
    codex::reader,
    claude_code::reader,
];

/// A file with no known record among so many is not a transcript.
const RECORDS_TRIED: usize = 200;

#[derive(Debug, Default)]
pub struct Transcript {
    pub conversations: Vec<Conversation>,
    pub call_log: Option<CallLog>,
    pub skipped: Vec<Skipped>,
    /// Whether the file is of a kind that is read.
    pub is_known: bool,
}

pub fn read(file: &Found) -> Transcript {
    let (mut reader, mut tried, mut skipped) = (None, 0, Vec::new());
    each_record(&file.path, &mut skipped, |json| {
        if reader.is_none() {
            tried += 1;
            if tried > RECORDS_TRIED {
                return Ok(ControlFlow::Break(()));
            }
            let marks: Marks = serde_json::from_str(json)?;
            reader = READERS.iter().find_map(|reader| reader(&marks));
        }
        reader.as_mut().map_or(Ok(()), |reader| reader.read(json)).map(ControlFlow::Continue)
    });
    if let Some(mut reader) = reader {
        let call_log = reader.take_call_log();
        let conversations = reader.finish(&file.path, &mut skipped);
        return Transcript { conversations, call_log, skipped, is_known: true };
    }
    // A folder holds other JSON too. Only what may be a transcript in a bad state is noted.
    let mut causes = skipped.iter().map(|skipped| skipped.cause);
    let cause = causes
        .find(|cause| matches!(cause, Cause::Unreadable | Cause::TooLarge | Cause::Unfinished));
    let mut skipped = Vec::new();
    if let Some(cause) = cause.or(file.is_named.then_some(Cause::UnknownFormat)) {
        Skipped::note(&mut skipped, &file.path, None, cause);
    }
    Transcript { skipped, ..Transcript::default() }
}
