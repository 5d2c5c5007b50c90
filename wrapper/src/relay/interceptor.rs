//! Picks the messages that concern the policy out of one client's traffic.

use std::collections::HashMap;

use itertools::{Either, Itertools};
use parking_lot::Mutex;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use toolcost_fields::trim::FIELDS_ARGUMENT;
use toolcost_text::unknown_tool;

use super::message::{INVALID_PARAMS, Message, batch, error, response};
use crate::policy::{Decision, PendingCall, ResultPaths, Session};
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

/// Where one message goes.
pub(super) enum Route {
    Server(String),
    /// The wrapper's own answer.
    Client(String),
}

impl Interceptor {
    pub fn new(session: Session) -> Self {
        Self { session, waiting: Mutex::default(), names: Mutex::default() }
    }

    /// Takes a client's message or batch.
    pub fn intercept(&self, json: String) -> Intercepted {
        let Some(messages) = batch(&json) else {
            return match self.route(json) {
                Route::Server(json) => Intercepted { for_server: Some(json), for_client: None },
                Route::Client(json) => Intercepted { for_server: None, for_client: Some(json) },
            };
        };
        let (passed, answers): (Vec<_>, Vec<_>) =
            messages.iter().partition_map(|one| match self.route((*one).to_owned()) {
                Route::Server(json) => Either::Left(json),
                Route::Client(json) => Either::Right(json),
            });
        let as_batch = |all: &[String]| (!all.is_empty()).then(|| format!("[{}]", all.join(",")));
        let for_server = if passed == messages { Some(json) } else { as_batch(&passed) };
        Intercepted { for_server, for_client: as_batch(&answers) }
    }

    pub(super) fn route(&self, json: String) -> Route {
        self.changed(&json).unwrap_or(Route::Server(json))
    }

    /// `None` if the server is to get the message as it is.
    fn changed(&self, json: &str) -> Option<Route> {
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
                let has_own_argument = call.has_own_argument;
                self.waiting.lock().insert(id.clone(), Waiting::Call(call));
                let arguments = params
                    .inner("arguments")
                    .filter(|_| has_own_argument)?
                    .without(FIELDS_ARGUMENT)?;
                let request =
                    message.members.with("params", &params.with("arguments", &arguments)?)?;
                Some(Route::Server(request.to_string()))
            }
            Decision::Answer(mut result) => {
                if message.own_revision().is_some() {
                    result["resultType"] = "complete".into();
                }
                Some(Route::Client(response(id, &result)))
            }
            Decision::Refuse => {
                let names = self.names.lock();
                let text = if names.has_last_page {
                    unknown_tool(&tool, &names.offered)
                } else {
                    format!("Unknown tool {tool:?}.")
                };
                Some(Route::Client(error(id, INVALID_PARAMS, &text)))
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
        let page =
            policy.rewrite_tools(&result.items("tools")?, is_last_page, &|_| ResultPaths::AsListed);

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
