//! OpenTelemetry's GenAI spans, as OTLP JSON.

mod calls;
mod span;

use std::collections::{HashMap, HashSet};

use indexmap::IndexMap;

use crate::conversation::{CallId, Conversation, RecordedBy, SourceKind};
use crate::transcript::reader::{FileContext, Reader, Source, TopLevel};
use crate::transcript::skipped::Cause;
use calls::{Messages, Step};
use span::{Export, Span};

pub(super) const SOURCE: Source =
    Source::new("OpenTelemetry spans as OTLP JSON", &[KIND], recognise);

const KIND: SourceKind =
    SourceKind { recorded_by: RecordedBy::Telemetry, id: "open_telemetry", name: "OpenTelemetry" };

fn recognise(members: &TopLevel) -> Option<Box<dyn Reader>> {
    members.has("resourceSpans").then(|| Box::<Spans>::default() as _)
}

/// Spans come in the order in which they ended, so they are kept until the file does.
#[derive(Default)]
struct Spans {
    steps: Vec<Step>,
    messages: Messages,
    seen: HashSet<CallId>,
    /// The conversation of each trace that names one.
    conversations: HashMap<String, String>,
}

impl Reader for Spans {
    fn read(&mut self, json: &str) -> Result<(), Cause> {
        let export: Export = serde_json::from_str(json)?;
        export.spans().ok_or(Cause::UnknownKind)?.for_each(|span| self.add(span));
        Ok(())
    }

    fn finish(mut self: Box<Self>, _: FileContext) -> Vec<Conversation> {
        self.steps.sort_by_key(|step| step.span.start);
        let mut by_id = IndexMap::<String, Vec<Step>>::new();
        for step in self.steps {
            let trace = &step.span.trace;
            let own = step.span.text("gen_ai.conversation.id");
            let id = own.unwrap_or(self.conversations.get(trace).unwrap_or(trace));
            by_id.entry(id.to_owned()).or_default().push(step);
        }
        by_id.into_iter().map(|(id, steps)| calls::read(KIND, id, steps, &self.messages)).collect()
    }
}

impl Spans {
    fn add(&mut self, span: Span) {
        if let Some(id) = span.text("gen_ai.conversation.id") {
            self.conversations.insert(span.trace.clone(), id.to_owned());
        }
        if self.seen.insert(span.key()) {
            self.steps.extend(Step::new(span, &mut self.messages));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::transcript::testing::{assert_carries_the_result, conversation, usages};

    #[test]
    fn spans_are_joined_in_the_order_in_which_they_started() {
        let read = conversation(&SOURCE, "otel.jsonl");
        assert_eq!(usages(&read), [[3000, 0, 0, 30], [3080, 0, 0, 5]]);
        assert_eq!(read.origin.project.as_deref(), Some("shop"));
        assert_carries_the_result(&read);
    }
}
