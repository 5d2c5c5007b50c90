//! Where the dollars of real conversations went. docs/bill.md gives the method.
//!
//! Each file is read and boiled down to a [`thread`] with no text in it. Then each call is given to
//! one thread ([`once`]), its cost is shared among what it carried ([`charge`]), and the shares are
//! added up ([`tally`]).

mod amount;
mod call;
mod charge;
mod context;
mod excerpt;
mod field_rows;
mod fields;
mod figures;
mod findings;
mod general_tools;
mod growth;
mod layout;
mod left_out;
mod logged_calls;
mod once;
mod options;
mod quotes;
mod rewrite;
mod tally;
mod thread;
mod tool_rows;
mod waste;

use rayon::prelude::*;

use crate::transcript::{self, Found, Skipped};
use logged_calls::CountedLog;
use thread::Thread;

pub use excerpt::Excerpt;
pub use figures::{
    Bill, CallRow, ConversationRow, FieldRow, Group, Part, PartRow, ResultRow, Selection,
    ServerRow, Tokens, ToolRow,
};
pub use findings::{Certainty, Finding, Problem};
pub use left_out::{LeftOut, Unpriced};
pub use logged_calls::{CallLogBill, CallLogResult, CallLogServer, CallLogTool};
pub use options::{BadTime, Options, Period, Project};
pub use rewrite::RewriteCause;
pub use waste::Waste;

impl Bill {
    /// Reads the files side by side. `on_read` is told of each one that is done.
    pub fn of(
        files: &[Found],
        mut skipped: Vec<Skipped>,
        options: &Options,
        on_read: impl Fn(&Found) + Sync,
    ) -> Self {
        let read = files.par_iter().with_max_len(1).map(|file| {
            let transcript = transcript::read(file);
            let conversations = transcript.conversations.into_iter();
            let with_calls = conversations.filter(|one| !one.model_calls.is_empty());
            let threads: Vec<_> =
                with_calls.map(|one| Thread::of(one, &file.path, options)).collect();
            let log = transcript.call_log.map(|log| CountedLog::of(log, options));
            on_read(file);
            (threads, log, transcript.skipped, transcript.is_known)
        });
        let (mut threads, mut logs, mut files_read) = (Vec::new(), Vec::new(), 0);
        for (own, log, own_skipped, is_known) in read.collect::<Vec<_>>() {
            // The bill of one project names no file of another.
            let is_chosen = |thread: &Thread| options.has_project(thread.origin.project.as_deref());
            if options.projects.is_empty() || own.iter().any(is_chosen) {
                skipped.extend(own_skipped);
            }
            threads.extend(own);
            logs.extend(log);
            files_read += usize::from(is_known);
        }
        once::mark_repeats(&mut threads);
        let mut tally = tally::Tally::new(options);
        threads.into_iter().for_each(|thread| tally.add(thread));
        Self { served: CallLogBill::of(logs, options), ..tally.finish(files_read, skipped) }
    }
}
