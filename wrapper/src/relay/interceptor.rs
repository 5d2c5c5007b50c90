//! Picks the messages that concern the policy out of one client's traffic.

use std::collections::HashMap;

use itertools::Itertools;
use parking_lot::Mutex;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use toolcost_text::unknown_tool;

use super::message::{INVALID_PARAMS, Message, batch, error, response};
use crate::policy::{Decision, PendingCall, Session};
use crate::raw_json::Members;

pub struct Interceptor {
    pub(super) session: Session,
    /// The requests whose responses are to be rewritten, by id.
    waiting: Mutex<HashMap<Value, Waiting>>,
    names: Mutex<ToolNames>,
}

enum Waiting {
    List,
    Call(PendingCall),
}

/// The names in the first tool list that the client was given.
#[derive(Default)]
struct ToolNames {
    offered: Vec<String>,
    has_last_page: bool,
}

/// Where a client's message goes. Part of a batch may go each way.
pub struct Intercepted {
    pub for_server: Option<String>,
    /// The wrapper's own answer.
    pub for_client: Option<String>,
}

impl Interceptor {
    pub fn new(session: Session) -> Self {
        Self { session, waiting: Mutex::default(), names: Mutex::default() }
    }

    /// Takes a client's message or batch.
    pub fn intercept(&self, json: String) -> Intercepted {
        let Some(messages) = batch(&json) else {
            let for_client = self.answer(&json);
            return Intercepted { for_server: for_client.is_none().then_some(json), for_client };
        };
        let (answers, passed): (Vec<_>, Vec<_>) =
            messages.into_iter().map(|one| self.answer(one).ok_or(one)).partition_result();
        let as_batch = |messages: String| (!messages.is_empty()).then(|| format!("[{messages}]"));
        match as_batch(answers.join(",")) {
            None => Intercepted { for_server: Some(json), for_client: None },
            for_client => Intercepted { for_server: as_batch(passed.join(",")), for_client },
        }
    }

    /// The answer to one message, if the server is not to see it.
    pub(super) fn answer(&self, json: &str) -> Option<String> {
        let message = self.session.policy().has_rules().then(|| Message::parse(json))?;
        if let Some(id) = message.cancelled() {
            self.waiting.lock().remove(&id);
        }
        let id = message.request_id()?;
        if message.is("tools/list") {
            self.waiting.lock().insert(id.clone(), Waiting::List);
        }
        let params = message.is("tools/call").then(|| message.params())?;
        let tool: String = params.read("name")?;
        match self.session.decide(&tool, &params.read("arguments").unwrap_or_default()) {
            Decision::Forward => None,
            Decision::Rewrite(call) => {
                self.waiting.lock().insert(id.clone(), Waiting::Call(call));
                None
            }
            Decision::Answer(mut result) => {
                if message.own_revision().is_some() {
                    result["resultType"] = "complete".into();
                }
                Some(response(id, &result))
            }
            Decision::Refuse => {
                let names = self.names.lock();
                let text = if names.has_last_page {
                    unknown_tool(&tool, &names.offered)
                } else {
                    format!("Unknown tool {tool:?}.")
                };
                Some(error(id, INVALID_PARAMS, &text))
            }
        }
    }

    /// A server's message or batch as the client is to get it.
    pub fn rewrite(&self, json: String) -> String {
        if self.waiting.lock().is_empty() {
            return json;
        }
        let Some(messages) = batch(&json) else { return self.rewritten(&json).unwrap_or(json) };
        let all = messages.into_iter().map(|one| self.rewritten(one).ok_or(one)).collect_vec();
        if all.iter().all(Result::is_err) {
            return json;
        }
        format!("[{}]", all.into_iter().map(|one| one.unwrap_or_else(str::to_owned)).format(","))
    }

    fn rewritten(&self, json: &str) -> Option<String> {
        let message = Message::parse(json);
        let waiting = self.waiting.lock().remove(message.response_id()?)?;
        let result = message.members.raw("result")?;
        let result = match waiting {
            Waiting::List => self.rewrite_list(result),
            Waiting::Call(call) => self.session.rewrite_result(&call, result),
        };
        Some(Box::<str>::from(message.members.with("result", &result?)?).into())
    }

    fn rewrite_list(&self, result: &RawValue) -> Option<Box<RawValue>> {
        let (policy, result) = (self.session.policy(), Members::parse(result.get())?);
        let is_last_page = result.read::<String>("nextCursor").is_none_or(|next| next.is_empty());
        let page = policy.rewrite_tools(&result.items("tools")?, is_last_page);

        let mut names = self.names.lock();
        if !names.has_last_page {
            let tools = page.iter().filter_map(|tool| Members::parse(tool.get()));
            names.offered.extend(tools.filter_map(|tool| tool.read::<String>("name")));
            names.has_last_page = is_last_page;
            if is_last_page {
                policy.warn_of_unknown_tools();
            }
        }
        result.with("tools", &to_raw_value(&page).ok()?)
    }
}
