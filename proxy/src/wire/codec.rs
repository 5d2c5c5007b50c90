//! What the proxy and the built-in agent need of a wire format.

use serde_json::{Map, Value};

use super::json::Object;
use crate::extras::Extras;
use crate::reply::{Reply, StopReason};
use crate::request::Request;
use crate::usage::Usage;

/// Reads one model API's requests and replies.
pub(super) trait Codec: Sync {
    /// The path on which the provider serves it.
    fn path(&self) -> &'static str;

    /// Whether a tool result can be marked as an error.
    fn marks_errors(&self) -> bool;

    /// Its words for why a reply ended.
    fn stop_reasons(&self) -> &'static [(&'static str, StopReason)];

    fn read_request(&self, body: &[u8]) -> serde_json::Result<Request>;

    /// Reads a reply that came as one JSON object.
    fn read_reply(&self, body: &Value) -> Reply;

    /// The reply that a stream spells out, and whether the stream came to its end.
    fn assemble_stream(&self, events: Vec<Value>) -> (Reply, bool);

    /// `None` if the input or the output count is missing.
    fn read_usage(&self, usage: &Value) -> Option<Usage>;

    /// What else the usage says was charged.
    fn read_extras(&self, usage: &Value) -> Extras;

    /// `None` for a format that is metered, but that the built-in agent does not speak.
    fn writer(&self) -> Option<&dyn Writer> {
        None
    }
}

/// Writes one model API's requests.
pub(super) trait Writer: Sync {
    /// The headers that a request needs, with this key.
    fn headers(&self, key: &str) -> Vec<(&'static str, String)>;

    /// The first request's fields, besides `model`, `stream` and `temperature`.
    fn open(&self, opening: &Opening<'_>) -> Object;

    /// Adds a [`Reply::message`] to the conversation.
    fn add_reply(&self, body: &mut Object, message: Value);

    fn add_results(&self, body: &mut Object, results: Vec<ToolOutput>);

    fn add_question(&self, body: &mut Object, prompt: &str);

    /// A tool as the list of tools has it.
    fn definition(&self, tool: &ToolDefinition<'_>) -> Value;

    /// The provider's own tool search, as the list of tools has it.
    fn hosted_search(&self) -> Option<Value> {
        None
    }

    /// Changes what a server's refusal names, where servers differ. False if nothing changed.
    fn adapt(&self, _body: &mut Object, _refusal: &str) -> bool {
        false
    }
}

/// What the first request of a conversation holds.
pub struct Opening<'a> {
    /// The model's name.
    pub model: &'a str,
    /// The tools to offer.
    pub tools: Vec<ToolDefinition<'a>>,
    /// Those to hold back for the provider's own tool search.
    pub deferred: Vec<ToolDefinition<'a>>,
    /// The system prompt.
    pub system: Option<&'a str>,
    /// The user's message.
    pub prompt: &'a str,
    /// The cap on one reply. Without one, the server's own applies where the format allows that.
    pub max_tokens: Option<u32>,
    /// Whether to ask for temperature 0.
    pub zero_temperature: bool,
    /// Whether the server is the provider's own, and not a compatible one.
    pub is_providers_own: bool,
}

/// A tool to offer.
pub struct ToolDefinition<'a> {
    /// A name that model APIs accept.
    pub name: String,
    /// What the model is told about it.
    pub description: &'a str,
    /// The JSON Schema of its input.
    pub input_schema: &'a Map<String, Value>,
}

/// A tool's result, to send to the model.
pub struct ToolOutput {
    /// The id of the call that it answers.
    pub call_id: String,
    /// What the model reads.
    pub text: String,
    /// Whether the text describes a failure.
    pub is_error: bool,
}
