//! One client's conversation with the server, message by message.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::value::RawValue;
use serde_json::{Value, json};
use toolcost_fields::trim::{Asked, RECOVERY_TOOL, Store, Trimmer};

use super::message::{INVALID_PARAMS, Message, error, own_revision, response};
use super::result::Call;
use super::schema::loosen;
use crate::recovery::{recover, recovery_tool};

pub struct Session {
    trimmer: Arc<Trimmer>,
    store: Arc<Store>,
    /// The requests whose responses are to be rewritten, by id.
    waiting: Mutex<HashMap<Value, Waiting>>,
    /// The tools on the pages of the list so far. `None` once the rules are checked against it.
    listed: Mutex<Option<Vec<String>>>,
}

enum Waiting {
    List,
    Call { tool: String, asked: Asked },
}

impl Session {
    pub fn new(trimmer: Arc<Trimmer>, store: Arc<Store>) -> Self {
        Self { trimmer, store, waiting: Mutex::default(), listed: Mutex::new(Some(Vec::new())) }
    }

    /// Takes a client's message. Returns the answer, if it is one that the server is not to see.
    pub fn answer(&self, json: &str) -> Option<String> {
        let (message, rules) = (Message::of(json), self.trimmer.rules());
        if let Some(id) = message.cancelled() {
            self.waiting.lock().remove(&id);
        }
        let id = message.request_id()?;
        if message.is("tools/list") && !rules.tools.is_empty() {
            self.waiting.lock().insert(id.clone(), Waiting::List);
        }
        let params = message.is("tools/call").then(|| message.params())?;
        let tool = params["name"].as_str()?;
        let arguments = params["arguments"].as_object().cloned().unwrap_or_default();
        if tool == RECOVERY_TOOL && rules.withholds() {
            let reply = recover(&self.store, rules.encoding, &arguments);
            let mut result = json!({"content": [{"type": "text", "text": reply.text}], "isError": reply.is_error});
            if own_revision(&params).is_some() {
                result["resultType"] = "complete".into();
            }
            return Some(response(id, &result.to_string()));
        }
        if rules.hides(tool) {
            return Some(error(id, INVALID_PARAMS, &format!("Unknown tool {tool:?}.")));
        }
        if self.trimmer.may_change(tool) {
            self.waiting.lock().insert(
                id.clone(),
                Waiting::Call { tool: tool.into(), asked: Asked::from_arguments(&arguments) },
            );
        }
        None
    }

    /// A server's message as the client is to get it.
    pub fn rewrite(&self, json: String) -> String {
        if self.waiting.lock().is_empty() {
            return json;
        }
        let message = Message::of(&json);
        let rewritten = message.response_id().and_then(|id| {
            let waiting = self.waiting.lock().remove(id)?;
            let result = match waiting {
                Waiting::List => self.list(message.result?),
                Waiting::Call { tool, asked } => {
                    Call { trimmer: &self.trimmer, store: &self.store, tool: &tool, asked: &asked }
                        .trimmed(message.result?)
                }
            };
            Some(response(id, &result?))
        });
        rewritten.unwrap_or(json)
    }

    fn list(&self, result: &RawValue) -> Option<String> {
        let mut result: Value = serde_json::from_str(result.get()).ok()?;
        let is_last_page = result["nextCursor"].as_str().is_none_or(str::is_empty);
        let tools = result.get_mut("tools")?.as_array_mut()?;
        let name = |tool: &Value| tool["name"].as_str().unwrap_or_default().to_owned();
        self.check(tools.iter().map(name), is_last_page);

        let rules = self.trimmer.rules();
        tools.retain(|tool| {
            !rules.hides(&name(tool)) && (name(tool) != RECOVERY_TOOL || !rules.withholds())
        });
        for tool in tools.iter_mut().filter(|tool| self.trimmer.has_rule(&name(tool))) {
            tool.get_mut("outputSchema").into_iter().for_each(loosen);
        }
        if is_last_page && rules.withholds() {
            let tool = recovery_tool();
            tools.push(json!({"name": tool.name, "description": tool.description, "inputSchema": tool.input_schema, "annotations": tool.annotations}));
        }
        Some(result.to_string())
    }

    fn check(&self, page: impl Iterator<Item = String>, is_last_page: bool) {
        let mut listed = self.listed.lock();
        if let Some(names) = &mut *listed {
            names.extend(page);
        }
        if let Some(names) = listed.take_if(|_| is_last_page) {
            crate::recovery::check_tools(
                self.trimmer.rules(),
                &names.iter().map(String::as_str).collect::<Vec<_>>(),
            );
        }
    }
}
