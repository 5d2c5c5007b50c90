//! OpenTelemetry's GenAI spans, as OTLP JSON.

mod span;
mod thread;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use indexmap::IndexMap;

use super::reader::{Marks, Reader};
use super::skipped::{Cause, Skipped};
use crate::conversation::{CallId, Conversation};
use span::{Export, Span};
use thread::{Messages, Step};

pub(super) fn reader(marks: &Marks) -> Option<Box<dyn Reader>> {
    marks.resource_spans.map(|_| Box::<Spans>::default() as _)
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

    fn finish(mut self: Box<Self>, _: &Path, _: &mut Vec<Skipped>) -> Vec<Conversation> {
        self.steps.sort_by_key(|step| step.span.start);
        let mut by_id = IndexMap::<String, Vec<Step>>::new();
        for step in self.steps {
            let trace = &step.span.trace;
            let own = step.span.text("gen_ai.conversation.id");
            let id = own.unwrap_or(self.conversations.get(trace).unwrap_or(trace));
            by_id.entry(id.to_owned()).or_default().push(step);
        }
        by_id.into_iter().map(|(id, steps)| thread::read(id, steps, &self.messages)).collect()
    }
}

impl Spans {
    fn add(&mut self, span: Span) {
        if let Some(id) = span.text("gen_ai.conversation.id") {
            self.conversations.insert(span.trace.clone(), id.to_owned());
        }
        if self.seen.insert(span.key()) {
            self.steps.extend(Step::of(span, &mut self.messages));
        }
    }
}
