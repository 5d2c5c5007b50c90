//! A request as the built-in agent writes it.

use std::iter::once;

use serde_json::Value;

use super::codec::{Opening, ToolDefinition, ToolOutput, Writer};
use super::format::WireFormat;
use super::json::{Object, append};

/// The next request's body. Its history only ever grows, as caches and signatures need.
pub struct RequestBody {
    format: WireFormat,
    writer: &'static dyn Writer,
    fields: Object,
}

impl RequestBody {
    /// The first request, which asks for a stream. `None` for a format that can only be read, or
    /// that has no search for deferred tools.
    pub fn new(format: WireFormat, opening: &Opening<'_>) -> Option<Self> {
        let writer = format.codec().writer()?;
        let mut fields = Object::from_iter([
            ("model".into(), opening.model.into()),
            ("stream".into(), true.into()),
        ]);
        fields.extend(opening.zero_temperature.then(|| ("temperature".into(), 0.into())));
        fields.extend(writer.open(opening));
        if !opening.deferred.is_empty() {
            let deferred = opening.deferred.iter().map(|tool| {
                let mut definition = writer.definition(tool);
                definition["defer_loading"] = true.into();
                definition
            });
            append(&mut fields, "tools", once(writer.hosted_search()?).chain(deferred).collect());
        }
        Some(Self { format, writer, fields })
    }

    /// The format that it is written in.
    pub fn format(&self) -> WireFormat {
        self.format
    }

    /// The headers to send it with.
    pub fn headers(&self, key: &str) -> Vec<(&'static str, String)> {
        self.writer.headers(key)
    }

    /// The body to send.
    pub fn to_json(&self) -> Vec<u8> {
        // It is JSON already, so writing it cannot fail.
        serde_json::to_vec(&self.fields).unwrap_or_default()
    }

    /// Adds the model's reply, exactly as it came.
    pub fn push_reply(&mut self, message: Value) {
        self.writer.add_reply(&mut self.fields, message);
    }

    /// Adds the results of that reply's calls.
    pub fn push_results(&mut self, results: Vec<ToolOutput>) {
        self.writer.add_results(&mut self.fields, results);
    }

    /// Adds the user's next message.
    pub fn push_question(&mut self, prompt: &str) {
        self.writer.add_question(&mut self.fields, prompt);
    }

    /// Offers one more tool. That changes the start of the request, and so spoils the cache.
    pub fn push_tool(&mut self, tool: &ToolDefinition<'_>) {
        append(&mut self.fields, "tools", vec![self.writer.definition(tool)]);
    }

    /// Stops offering the tool at this place in the list.
    pub fn remove_tool(&mut self, place: usize) {
        let tools = self.fields.get_mut("tools").and_then(Value::as_array_mut);
        if let Some(tools) = tools.filter(|tools| place < tools.len()) {
            tools.remove(place);
        }
    }

    /// Changes a setting that the server has refused with this message. False if there is none.
    pub fn adapt(&mut self, refusal: &str) -> bool {
        refusal.contains("temperature") && self.fields.shift_remove("temperature").is_some()
            || self.writer.adapt(&mut self.fields, refusal)
    }
}
