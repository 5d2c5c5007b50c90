//! Reads a server's log of calls.

use std::path::Path;

use super::reader::{Marks, Reader};
use super::skipped::{Cause, Skipped};
use crate::call_log::{CallLog, FORMAT_VERSION};
use crate::conversation::Conversation;

struct LogReader {
    version: u32,
    /// `None` until the header is read.
    log: Option<CallLog>,
}

pub(super) fn reader(marks: &Marks) -> Option<Box<dyn Reader>> {
    Some(Box::new(LogReader { version: marks.toolcost_call_log?, log: None }))
}

impl Reader for LogReader {
    fn read(&mut self, json: &str) -> Result<(), Cause> {
        match &mut self.log {
            _ if self.version > FORMAT_VERSION => return Err(Cause::TooNew),
            Some(log) => log.calls.push(serde_json::from_str(json)?),
            None => {
                self.log = Some(CallLog { header: serde_json::from_str(json)?, calls: Vec::new() });
            }
        }
        Ok(())
    }

    fn take_call_log(&mut self) -> Option<CallLog> {
        self.log.take()
    }

    fn finish(self: Box<Self>, _: &Path, _: &mut Vec<Skipped>) -> Vec<Conversation> {
        Vec::new()
    }
}
