//! A conversation as the built-in loop writes it, in either provider's format.

use serde::Serialize;
use serde_json::{Value, json};
use toolcost_mcp_servers::{Reply as ToolReply, Tool};

use super::{Model, Provider, Server};

/// Messages demands a cap. This leaves room for some two hundred parallel calls.
const DEFAULT_MAX_TOKENS: u32 = 16_384;

/// The next request's body. Its history only ever grows, as caches and signatures need.
#[derive(Serialize)]
pub(crate) struct Conversation {
    #[serde(skip)]
    provider: Provider,
    model: String,
    stream: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    stream_options: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_tokens: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_completion_tokens: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    temperature: Option<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    tools: Vec<Value>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    system: Vec<Value>,
    messages: Vec<Value>,
}

impl Conversation {
    pub(crate) fn new(
        model: &Model,
        tools: &[Tool],
        system: &str,
        prompt: &str,
        max_tokens: Option<u32>,
    ) -> Self {
        let provider = model.provider();
        let mut this = Self {
            provider,
            model: model.requested_name.clone(),
            stream: true,
            stream_options: None,
            max_tokens,
            max_completion_tokens: None,
            temperature: model.may_take_temperature().then_some(0),
            tools: tools.iter().map(|tool| definition(provider, tool)).collect(),
            system: Vec::new(),
            messages: Vec::new(),
        };
        let system = Some(system).filter(|system| !system.trim().is_empty());
        match provider {
            Provider::Anthropic => {
                this.max_tokens.get_or_insert(DEFAULT_MAX_TOKENS);
                this.system.extend(system.map(|text| json!({"type": "text", "text": text})));
                set_breakpoint(this.system.last_mut().or(this.tools.last_mut()), true);
                this.push_user_blocks(vec![json!({"type": "text", "text": prompt})]);
            }
            Provider::OpenAi => {
                // OpenAI has renamed the cap, and compatible servers have not all followed.
                if matches!(model.server, Server::Remote { is_providers_own: true, .. }) {
                    this.max_completion_tokens = this.max_tokens.take();
                }
                this.stream_options = Some(json!({"include_usage": true}));
                this.messages.extend(system.map(|text| json!({"role": "system", "content": text})));
                this.messages.push(json!({"role": "user", "content": prompt}));
            }
        }
        this
    }

    /// Adds the model's reply, exactly as it came.
    pub(crate) fn push_reply(&mut self, message: Value) {
        self.messages.push(message);
    }

    /// Adds the results of that reply's calls, each with its call's id.
    pub(crate) fn push_results(&mut self, results: Vec<(String, ToolReply)>) {
        let results = results.into_iter().map(|(id, reply)| {
            let mut result = match self.provider {
                Provider::Anthropic if reply.is_error => {
                    json!({"type": "tool_result", "tool_use_id": id, "is_error": true})
                }
                Provider::Anthropic => json!({"type": "tool_result", "tool_use_id": id}),
                Provider::OpenAi => json!({"role": "tool", "tool_call_id": id}),
            };
            result["content"] = reply.text.into();
            result
        });
        let results: Vec<_> = results.collect();
        match self.provider {
            Provider::Anthropic => self.push_user_blocks(results),
            Provider::OpenAi => self.messages.extend(results),
        }
    }

    /// Stops sending a temperature. False if none was being sent.
    pub(super) fn drop_temperature(&mut self) -> bool {
        self.temperature.take().is_some()
    }

    /// Keeps breakpoints on the last two user messages. The cache is searched only twenty blocks
    /// back from each, so with the last alone, a turn of ten parallel calls would miss it.
    fn push_user_blocks(&mut self, mut blocks: Vec<Value>) {
        set_breakpoint(blocks.last_mut(), true);
        let mut earlier =
            self.messages.iter_mut().rev().filter(|message| message["role"] == "user");
        let stale = earlier.nth(1).and_then(|message| message["content"].as_array_mut());
        set_breakpoint(stale.and_then(|blocks| blocks.last_mut()), false);
        self.messages
            .push(Value::from_iter([("role", "user".into()), ("content", Value::Array(blocks))]));
    }
}

fn set_breakpoint(block: Option<&mut Value>, on: bool) {
    let Some(Value::Object(block)) = block else { return };
    if on {
        block.insert("cache_control".into(), json!({"type": "ephemeral"}));
    } else {
        block.shift_remove("cache_control");
    }
}

fn definition(provider: Provider, tool: &Tool) -> Value {
    let Tool { description, input_schema, .. } = tool;
    let name = tool.model_name();
    match provider {
        Provider::Anthropic => {
            json!({"name": name, "description": description, "input_schema": input_schema})
        }
        Provider::OpenAi => json!({"type": "function",
            "function": {"name": name, "description": description, "parameters": input_schema}}),
    }
}
