//! OpenAI Responses.

use serde_json::{Map, Value, json};

use super::codec::{Codec, Opening, ToolDefinition, ToolOutput, Writer};
use super::json::{Object, append, checked, invocation, list, model_and_usage, string, text_of};
use super::openai::Totals;
use super::read_request::{self, HistoryField};
use crate::extras::Extras;
use crate::reply::StopReason;
use crate::request::Request;
use crate::search::SearchRound;
use crate::usage::Usage;
use crate::{Reply, fault};

const TOTALS: Totals = Totals { prompt: "input_tokens", output: "output_tokens" };

/// Output items for the provider's own tools that have a fee, which usage does not show.
const PAID_TOOLS: &[&str] =
    &["web_search_call", "file_search_call", "code_interpreter_call", "image_generation_call"];

pub(super) struct Responses;

impl Codec for Responses {
    fn path(&self) -> &'static str {
        "/v1/responses"
    }

    fn marks_errors(&self) -> bool {
        false
    }

    fn stop_reasons(&self) -> &'static [(&'static str, StopReason)] {
        &[("completed", StopReason::Finished), ("max_output_tokens", StopReason::TokenLimit)]
    }

    fn read_request(&self, body: &[u8]) -> serde_json::Result<Request> {
        read_request::read(body, HistoryField::Input)
    }

    fn read_reply(&self, body: &Value) -> Reply {
        checked(read(body), body, "output")
    }

    fn assemble_stream(&self, events: Vec<Value>) -> (Reply, bool) {
        assemble(events)
    }

    fn read_usage(&self, usage: &Value) -> Option<Usage> {
        TOTALS.usage(usage)
    }

    fn read_extras(&self, usage: &Value) -> Extras {
        TOTALS.extras(usage)
    }

    fn writer(&self) -> Option<&dyn Writer> {
        Some(self)
    }
}

impl Writer for Responses {
    fn headers(&self, key: &str) -> Vec<(&'static str, String)> {
        vec![("authorization", format!("Bearer {key}"))]
    }

    /// The provider stores nothing, so every request carries the whole conversation past the
    /// proxy, with the model's reasoning in encrypted form.
    fn open(&self, opening: &Opening<'_>) -> Object {
        let mut body = Object::from_iter([
            ("store".into(), false.into()),
            ("include".into(), json!(["reasoning.encrypted_content"])),
        ]);
        body.extend(opening.max_tokens.map(|tokens| ("max_output_tokens".into(), tokens.into())));
        body.extend(opening.system.map(|text| ("instructions".into(), text.into())));
        append(
            &mut body,
            "tools",
            opening.tools.iter().map(|tool| self.definition(tool)).collect(),
        );
        self.add_question(&mut body, opening.prompt);
        body
    }

    fn add_question(&self, body: &mut Object, prompt: &str) {
        append(body, "input", vec![json!({"role": "user", "content": prompt})]);
    }

    fn definition(&self, tool: &ToolDefinition<'_>) -> Value {
        let ToolDefinition { name, description, input_schema } = tool;
        // Left strict, the API would make every optional argument required.
        json!({"type": "function", "name": name, "description": description,
            "parameters": input_schema, "strict": false})
    }

    fn hosted_search(&self) -> Option<Value> {
        Some(json!({"type": "tool_search"}))
    }

    fn add_reply(&self, body: &mut Object, message: Value) {
        append(body, "input", list(&message).to_vec());
    }

    fn add_results(&self, body: &mut Object, results: Vec<ToolOutput>) {
        let item = |result: ToolOutput| {
            let mut item = json!({"type": "function_call_output", "call_id": result.call_id});
            item["output"] = result.text.into();
            item
        };
        append(body, "input", results.into_iter().map(item).collect());
    }

    /// Models that do not reason may refuse to be asked for their reasoning.
    fn adapt(&self, body: &mut Object, refusal: &str) -> bool {
        refusal.to_lowercase().contains("encrypted") && body.shift_remove("include").is_some()
    }
}

fn read(body: &Value) -> Reply {
    let output = list(&body["output"]);
    let calls = output.iter().filter_map(|item| {
        let input = match item["type"].as_str()? {
            "function_call" => &item["arguments"],
            "custom_tool_call" => &item["input"],
            _ => return None,
        };
        Some(invocation(&item["call_id"], &item["name"], input))
    });
    let parts = || output.iter().flat_map(|item| list(&item["content"]));
    let refusal = parts().find_map(|part| string(&part["refusal"]));
    let kinds = output.iter().filter_map(|item| string(&item["type"]));
    Reply {
        provider_stop_reason: (refusal.as_ref().map(|_| "refusal".into()))
            .or(string(&body["incomplete_details"]["reason"]))
            .or(string(&body["status"])),
        text: refusal.unwrap_or_else(|| text_of(parts(), "output_text")),
        paid_tools: kinds.filter(|kind| PAID_TOOLS.contains(&kind.as_str())).collect(),
        calls: calls.collect(),
        searches: searches(output),
        message: output.into(),
        fault: fault::within(body),
        ..model_and_usage(body)
    }
}

fn searches(output: &[Value]) -> Vec<SearchRound> {
    let is_result = |item: &Value| item["type"] == "tool_search_output";
    let round = |items: &[Value]| {
        let calls = items.iter().filter(|item| item["type"] == "tool_search_call");
        let found = items.iter().flat_map(|item| list(&item["tools"]));
        // A namespace stands for the tools in it.
        let found = found.flat_map(|tool| list(&tool["tools"]).iter().chain([tool]));
        SearchRound {
            text: String::new(),
            calls: calls
                .map(|call| invocation(&call["id"], &Value::Null, &call["arguments"]))
                .collect(),
            found: found.filter_map(|tool| string(&tool["name"])).collect(),
        }
    };
    let stretches = output.split_inclusive(is_result);
    stretches.filter(|items| items.last().is_some_and(is_result)).map(round).collect()
}

fn assemble(events: Vec<Value>) -> (Reply, bool) {
    let mut body = Map::new();
    let mut items = Vec::new();
    let mut finished = false;
    for mut event in events {
        if let Some(Value::Object(response)) = event.get_mut("response").map(Value::take) {
            body = response;
        }
        match event["type"].as_str().unwrap_or_default() {
            "response.output_item.done" => items.push(event["item"].take()),
            "response.completed" | "response.incomplete" | "response.failed" => finished = true,
            _ => {}
        }
    }
    // The last event repeats the whole output, unless it never came or the server spares itself.
    if body.get("output").is_none_or(|output| list(output).is_empty()) {
        body.insert("output".into(), items.into());
    }
    (read(&body.into()), finished)
}
