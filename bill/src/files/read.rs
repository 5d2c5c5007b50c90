//! Reads one file, with the reader that its content calls for.

use std::ops::ControlFlow;

use super::find::Found;
use crate::call_log::CallLog;
use crate::conversation::Conversation;
use crate::sources;
use crate::transcript::reader::{FileContext, TopLevel};
use crate::transcript::records::each_record;
use crate::transcript::skipped::{Cause, Skipped};

/// A file with no known record among so many is not a transcript. Records with a `type` are not
/// counted, since an agent can write any amount of bookkeeping before its first message.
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
            let members: TopLevel = serde_json::from_str(json)?;
            tried -= usize::from(members.has("type"));
            reader = sources::ALL
                .iter()
                .find_map(|source| Some((source, (source.recognise)(&members)?)));
        }
        reader.as_mut().map_or(Ok(()), |(_, reader)| reader.read(json)).map(ControlFlow::Continue)
    });
    if let Some((source, mut reader)) = reader {
        let call_log = reader.take_call_log();
        let habits = sources::habits_in(source);
        let mut conversations =
            reader.finish(FileContext { path: &file.path, skipped: &mut skipped, habits });
        conversations.iter_mut().for_each(|conversation| habits.apply(conversation));
        return Transcript { conversations, call_log, skipped, is_known: true };
    }
    // A folder holds other JSON too. Only what may be a transcript in a bad state is noted.
    let mut causes = skipped.iter().map(|skipped| skipped.cause);
    let cause = causes
        .find(|cause| matches!(cause, Cause::Unreadable | Cause::TooLarge | Cause::Unfinished));
    let is_expected =
        file.is_named && !sources::ALL.iter().any(|source| (source.is_other_file)(&file.path));
    let mut skipped = Vec::new();
    if let Some(cause) = cause.or(is_expected.then_some(Cause::UnknownFormat)) {
        Skipped::note(&mut skipped, &file.path, None, cause);
    }
    Transcript { skipped, ..Transcript::default() }
}
