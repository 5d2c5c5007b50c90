//! Picks the messages that concern the policy out of one client's traffic.

use std::collections::HashMap;

use parking_lot::Mutex;
use serde_json::Value;
use serde_json::value::RawValue;
use toolcost_text::unknown_tool;

use super::message::{INVALID_PARAMS, Message, error, own_revision, response};
use crate::policy::{Decision, PendingCall, Session};

pub struct Interceptor {
    session: Session,
    /// The requests whose responses are to be rewritten, by id.
    waiting: Mutex<HashMap<Value, Waiting>>,
    names: Mutex<ToolNames>,
}

enum Waiting {
    List,
    Call(PendingCall),
}

/// The names in the first tool list that the client asked for.
#[derive(Default)]
struct ToolNames {
    from_server: Vec<String>,
    offered: Vec<String>,
    has_last_page: bool,
}

impl Interceptor {
    pub fn new(session: Session) -> Self {
        Self { session, waiting: Mutex::default(), names: Mutex::default() }
    }

    /// Takes a client's message. Returns the answer, if it is one that the server is not to see.
    pub fn answer(&self, json: &str) -> Option<String> {
        let message = Message::parse(json);
        if let Some(id) = message.cancelled() {
            self.waiting.lock().remove(&id);
        }
        let id = message.request_id()?;
        if message.is("tools/list") && self.session.policy().changes_tool_list() {
            self.waiting.lock().insert(id.clone(), Waiting::List);
        }
        let params = message.is("tools/call").then(|| message.params())?;
        let tool = params["name"].as_str()?;
        let arguments = params["arguments"].as_object().cloned().unwrap_or_default();
        match self.session.decide(tool, &arguments) {
            Decision::Forward => None,
            Decision::Rewrite(call) => {
                self.waiting.lock().insert(id.clone(), Waiting::Call(call));
                None
            }
            Decision::Answer(mut result) => {
                if own_revision(&params).is_some() {
                    result["resultType"] = "complete".into();
                }
                Some(response(id, &result.to_string()))
            }
            Decision::Refuse => {
                let names = self.names.lock();
                let text = if names.has_last_page {
                    unknown_tool(tool, &names.offered)
                } else {
                    format!("Unknown tool {tool:?}.")
                };
                Some(error(id, INVALID_PARAMS, &text))
            }
        }
    }

    /// A server's message as the client is to get it.
    pub fn rewrite(&self, json: String) -> String {
        if self.waiting.lock().is_empty() {
            return json;
        }
        let message = Message::parse(&json);
        let rewritten = message.response_id().and_then(|id| {
            let waiting = self.waiting.lock().remove(id)?;
            let result = match waiting {
                Waiting::List => self.rewrite_list(message.result?),
                Waiting::Call(call) => self.session.rewrite_result(&call, message.result?),
            };
            Some(response(id, &result?))
        });
        rewritten.unwrap_or(json)
    }

    fn rewrite_list(&self, result: &RawValue) -> Option<String> {
        let mut result: Value = serde_json::from_str(result.get()).ok()?;
        let is_last_page = result["nextCursor"].as_str().is_none_or(str::is_empty);
        let (policy, page) = (self.session.policy(), result.get_mut("tools")?.as_array_mut()?);
        let from_server = names_in(page);
        policy.rewrite_tools(page, is_last_page);

        let mut names = self.names.lock();
        if !names.has_last_page {
            names.from_server.extend(from_server);
            names.offered.extend(names_in(page));
            names.has_last_page = is_last_page;
            if is_last_page {
                policy.warn_of_unknown_tools(&names.from_server);
            }
        }
        Some(result.to_string())
    }
}

fn names_in(tools: &[Value]) -> Vec<String> {
    tools.iter().filter_map(|tool| tool["name"].as_str()).map(str::to_owned).collect()
}
