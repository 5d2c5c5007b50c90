//! Our own proxy's log, alone or in a run's folder. One log may hold many conversations.

mod run_facts;
mod split;

use std::ops::ControlFlow;

use serde::Deserialize;
use toolcost_proxy::{CallRecord, Log, RECORD_VERSION, TOOL_IO_FILE};

use crate::conversation::{Conversation, RecordedBy, SourceKind};
use crate::transcript::habits::KnownHabits;
use crate::transcript::reader::{FileContext, Reader, Source, TopLevel};
use crate::transcript::records::each_record;
use crate::transcript::skipped::{Cause, Skipped};
use split::Split;

pub use run_facts::RunFacts;
pub use split::tool_call_id;

pub(super) const SOURCE: Source = Source {
    // It is read with the log beside it.
    is_other_file: |file| file.ends_with(TOOL_IO_FILE),
    ..Source::new("its own runs/ and proxy logs", &[RUN, PROXY], recognise)
};

const RUN: SourceKind =
    SourceKind { recorded_by: RecordedBy::Run, id: "run", name: "toolcost run" };
const PROXY: SourceKind =
    SourceKind { recorded_by: RecordedBy::Proxy, id: "proxy", name: "toolcost proxy" };

fn recognise(members: &TopLevel) -> Option<Box<dyn Reader>> {
    (members.has("seq") && members.has("bp_at")).then(|| Box::<Calls>::default() as _)
}

#[derive(Default)]
struct Calls(Vec<CallRecord>);

impl Reader for Calls {
    fn read(&mut self, json: &str) -> Result<(), Cause> {
        #[derive(Deserialize)]
        struct Versioned {
            version: u32,
        }
        if serde_json::from_str::<Versioned>(json)?.version > RECORD_VERSION {
            return Err(Cause::TooNew);
        }
        self.0.push(serde_json::from_str(json)?);
        Ok(())
    }

    fn finish(self: Box<Self>, file: FileContext) -> Vec<Conversation> {
        let FileContext { path, skipped, habits } = file;
        let mut tool_io = Vec::new();
        each_record(&path.with_file_name(TOOL_IO_FILE), skipped, |json| {
            tool_io.push(serde_json::from_str(json)?);
            Ok(ControlFlow::Continue(()))
        });
        let run = match RunFacts::beside(path) {
            Ok(run) => run,
            // Without it, a scripted model's usage would pass for a real model's.
            Err(unreadable) => {
                Skipped::note(skipped, &unreadable, None, Cause::Unreadable);
                return Vec::new();
            }
        };
        let folder = dunce::canonicalize(path.with_file_name(".")).unwrap_or_default();
        let folder = folder.file_name().unwrap_or_default().display().to_string();
        conversations(&Log::new(self.0, tool_io), run.as_ref(), &folder, habits)
    }
}

/// `folder` is the name of the log's folder, by which its conversations are known.
pub(super) fn conversations(
    log: &Log,
    run: Option<&RunFacts>,
    folder: &str,
    habits: KnownHabits,
) -> Vec<Conversation> {
    let source = if run.is_some() { RUN } else { PROXY };
    let mut split = Split::new(log, source, run, folder, habits);
    log.calls.iter().for_each(|record| split.add(record));
    split.finish()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transcript::testing::{assert_carries_the_result, conversation, usages};

    #[test]
    fn a_refused_request_is_not_billed_and_its_retry_carries_the_result() {
        let read = conversation(&SOURCE, "proxy/proxy.jsonl");
        assert_eq!(usages(&read), [[560, 0, 0, 30], [620, 0, 0, 5]]);
        assert_eq!((read.origin.source, read.origin.project.as_deref()), (PROXY, Some("proxy")));
        assert_carries_the_result(&read);
    }
}
