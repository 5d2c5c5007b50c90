//! The figures of `toolcost bill`.
//!
//! Each file is read and boiled down to timelines with no text in them. Then each call is given to
//! one timeline (`deduplicate`), the timelines are priced, and their costs are added up (`tally`).

mod changes;
mod deduplicate;
mod field_rows;
mod figures;
mod findings;
mod left_out;
mod logged_calls;
mod opening;
mod options;
mod running_totals;
mod tally;
mod tool_rows;

use rayon::prelude::*;

use crate::cost::{Detail, Timeline};
use crate::files::{self, Found, Skipped};
use logged_calls::CountedLog;

pub use figures::Previous;
pub use figures::{
    Bill, CallRow, ConversationParts, ConversationRow, FieldInConversation, FieldRow, Group,
    PartRow, ResultRow, Selection, ServerRow, Tokens, ToolRow,
};
pub use findings::{Certainty, Finding, Problem};
pub use left_out::{LeftOut, Unpriced};
pub use logged_calls::{CallLogBill, CallLogResult, CallLogServer, CallLogTool};
pub use opening::{OpeningPiece, OpeningRow};
pub use options::{BadTime, Options, Period, Project, now};

/// Files are read in batches, so that no second list of all their timelines is needed.
const FILES_AT_ONCE: usize = 4096;

impl Bill {
    /// Reads the files side by side. `on_read` is told of each file that is done.
    pub fn from_files(
        files: &[Found],
        mut skipped: Vec<Skipped>,
        options: &Options,
        on_read: impl Fn(&Found) + Sync,
    ) -> Self {
        let detail = if options.has_excerpts { Detail::Excerpts } else { Detail::Fields };
        let read = |file: &Found| {
            let transcript = files::read(file);
            let conversations = transcript.conversations.into_iter();
            let with_calls = conversations.filter(|one| !one.model_calls.is_empty());
            let timelines: Vec<_> = with_calls
                .map(|one| Timeline::new(&one, options.scenario.prices, detail))
                .collect();
            let log = transcript.call_log.map(|log| CountedLog::new(log, options));
            on_read(file);
            (timelines, log, transcript.skipped, transcript.is_known)
        };
        let batches = files
            .chunks(FILES_AT_ONCE)
            .map(|some| some.par_iter().with_max_len(1).map(read).collect::<Vec<_>>());
        let (mut timelines, mut their_files) = (Vec::new(), Vec::new());
        let (mut logs, mut files_read) = (Vec::new(), 0);
        for (file, (own, log, own_skipped, is_known)) in files.iter().zip(batches.flatten()) {
            // The bill of one project names no file of another.
            let is_chosen = |one: &Timeline| options.has_project(one.origin.project.as_deref());
            if options.projects.is_empty() || own.iter().any(is_chosen) {
                skipped.extend(own_skipped);
            } else if own.is_empty() {
                let unnamed = |one| Skipped { file: "a file of an unknown project".into(), ..one };
                skipped.extend(own_skipped.into_iter().map(unnamed));
            }
            their_files.extend(std::iter::repeat_n(&file.path, own.len()));
            timelines.extend(own);
            logs.extend(log);
            files_read += usize::from(is_known);
        }
        deduplicate::mark_repeats(&mut timelines);
        let previous = options.previous.clone().map(|period| {
            let options = Options { period, previous: None, ..options.clone() };
            let mut tally = tally::Tally::new(&options, &timelines);
            timelines
                .iter()
                .zip(&their_files)
                .for_each(|(timeline, file)| tally.add(timeline, file));
            tally.finish(files_read, Vec::new()).into()
        });
        let mut tally = tally::Tally::new(options, &timelines);
        for (timeline, file) in timelines.into_iter().zip(their_files) {
            tally.add(&timeline, file);
        }
        Self {
            previous,
            served: CallLogBill::new(logs, options),
            ..tally.finish(files_read, skipped)
        }
    }
}
