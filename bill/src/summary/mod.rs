//! The figures of `toolcost bill`.
//!
//! Each file is read and boiled down to timelines with no text in them. Then each call is given to
//! one timeline (`deduplicate`), the timelines are priced, and their costs are added up (`tally`).

mod deduplicate;
mod field_rows;
mod figures;
mod findings;
mod left_out;
mod logged_calls;
mod options;
mod tally;
mod tool_rows;

use rayon::prelude::*;

use crate::cost::{Detail, Timeline};
use crate::files::{self, Found, Skipped};
use logged_calls::CountedLog;

pub use figures::{
    Bill, CallRow, ConversationRow, FieldRow, Group, PartRow, ResultRow, Selection, ServerRow,
    Tokens, ToolRow,
};
pub use findings::{Certainty, Finding, Problem};
pub use left_out::{LeftOut, Unpriced};
pub use logged_calls::{CallLogBill, CallLogResult, CallLogServer, CallLogTool};
pub use options::{BadTime, Options, Period, Project};

impl Bill {
    /// Reads the files side by side. `on_read` is told of each file that is done.
    pub fn from_files(
        files: &[Found],
        mut skipped: Vec<Skipped>,
        options: &Options,
        on_read: impl Fn(&Found) + Sync,
    ) -> Self {
        let detail = if options.has_excerpts { Detail::Excerpts } else { Detail::Fields };
        let read = files.par_iter().with_max_len(1).map(|file| {
            let transcript = files::read(file);
            let conversations = transcript.conversations.into_iter();
            let with_calls = conversations.filter(|one| !one.model_calls.is_empty());
            let timelines: Vec<_> = with_calls
                .map(|one| Timeline::new(&one, options.scenario.prices, detail))
                .collect();
            let log = transcript.call_log.map(|log| CountedLog::new(log, options));
            on_read(file);
            (file, timelines, log, transcript.skipped, transcript.is_known)
        });
        let (mut timelines, mut their_files) = (Vec::new(), Vec::new());
        let (mut logs, mut files_read) = (Vec::new(), 0);
        for (file, own, log, own_skipped, is_known) in read.collect::<Vec<_>>() {
            // The bill of one project names no file of another.
            let is_chosen = |one: &Timeline| options.has_project(one.origin.project.as_deref());
            if options.projects.is_empty() || own.iter().any(is_chosen) {
                skipped.extend(own_skipped);
            }
            their_files.extend(std::iter::repeat_n(&file.path, own.len()));
            timelines.extend(own);
            logs.extend(log);
            files_read += usize::from(is_known);
        }
        deduplicate::mark_repeats(&mut timelines);
        let mut tally = tally::Tally::new(options);
        for (timeline, file) in timelines.into_iter().zip(their_files) {
            tally.add(timeline, &file.display().to_string());
        }
        Self { served: CallLogBill::new(logs, options), ..tally.finish(files_read, skipped) }
    }
}
