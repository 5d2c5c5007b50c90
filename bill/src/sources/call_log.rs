//! Reads a server's log of calls.

use crate::call_log::{CallLog, FORMAT_VERSION};
use crate::conversation::Conversation;
use crate::transcript::reader::{FileContext, Reader, Source, TopLevel};
use crate::transcript::skipped::Cause;

pub(super) const SOURCE: Source = Source::new("the logs of `up --log-dir`", &[], recognise);

struct LogReader {
    version: u32,
    /// `None` until the header is read.
    log: Option<CallLog>,
}

fn recognise(members: &TopLevel) -> Option<Box<dyn Reader>> {
    Some(Box::new(LogReader { version: members.get("toolcost_call_log")?, log: None }))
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

    fn finish(self: Box<Self>, _: FileContext) -> Vec<Conversation> {
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transcript::testing::{RESULT, reader_after};

    #[test]
    fn the_header_comes_first_and_each_later_line_is_a_call() {
        let log = reader_after(&SOURCE, "call-log.jsonl").take_call_log().unwrap();
        assert_eq!(log.header.definition_tokens["tracker"], 120);
        assert_eq!(log.calls.iter().map(|call| call.text.as_str()).collect::<Vec<_>>(), [RESULT]);
    }

    #[test]
    fn a_later_version_is_refused() {
        let header = r#"{"toolcost_call_log":2,"definition_tokens":{}}"#;
        let mut reader = recognise(&serde_json::from_str(header).unwrap()).unwrap();
        assert_eq!(reader.read(header), Err(Cause::TooNew));
    }
}
