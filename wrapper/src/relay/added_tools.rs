//! Tools that the wrapper answers itself, by calling the server's over the client's own connection.
//!
//! They stand between the link and the server, so the policy treats them as the server's tools.

use std::collections::HashMap;
use std::sync::Arc;

use async_trait::async_trait;
use itertools::Itertools;
use parking_lot::Mutex;
use serde_json::value::{RawValue, to_raw_value};
use serde_json::{Map, Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::task::{AbortHandle, JoinSet};
use toolcost_text::unknown_tool;

use super::link::Link;
use super::message::{INVALID_PARAMS, Message, batch, error, response};
use crate::raw_json::Members;

/// What the ids of the added tools' own requests start with.
const OWN_ID: &str = "toolcost-task-";

#[async_trait]
pub trait AddedTools: Send + Sync {
    /// As MCP lists them.
    fn definitions(&self) -> Vec<Value>;

    fn has(&self, name: &str) -> bool;

    /// Whether the server's own tools are hidden.
    fn are_alone(&self) -> bool;

    /// The MCP result. The future is dropped if the client cancels the call.
    async fn call(&self, name: &str, arguments: Map<String, Value>, server: &ServerCalls) -> Value;
}

/// The way to the server's tools, for one call of an added tool.
pub struct ServerCalls {
    shared: Arc<Shared>,
    /// The client's, which in later revisions stands in for `initialize`.
    meta: Map<String, Value>,
}

struct Shared {
    /// Weak, since the client decides when the server's input ends.
    to_server: mpsc::WeakSender<String>,
    waiting: Mutex<HashMap<Value, Waiting>>,
}

enum Waiting {
    /// The client's `tools/list`, and whether it asks for the first page.
    List {
        is_first_page: bool,
    },
    Own(oneshot::Sender<Result<Value, String>>),
}

impl ServerCalls {
    /// The MCP result, or the server's error.
    pub async fn call(&self, name: &str, arguments: Map<String, Value>) -> Result<Value, String> {
        let id = Value::from(format!("{OWN_ID}{}", uuid::Uuid::new_v4()));
        let mut request = json!({"jsonrpc": "2.0", "id": id, "method": "tools/call", "params": {"name": name, "arguments": arguments}});
        if !self.meta.is_empty() {
            request["params"]["_meta"] = self.meta.clone().into();
        }
        let (sender, answer) = oneshot::channel();
        self.shared.waiting.lock().insert(id.clone(), Waiting::Own(sender));
        let _cancel = CancelOnDrop { shared: &self.shared, id };
        let ended = || "The server has ended.".to_owned();
        self.shared
            .to_server
            .upgrade()
            .ok_or_else(ended)?
            .send(request.to_string())
            .await
            .map_err(|_| ended())?;
        answer.await.map_err(|_| ended())?
    }
}

struct CancelOnDrop<'a> {
    shared: &'a Shared,
    id: Value,
}

impl Drop for CancelOnDrop<'_> {
    fn drop(&mut self) {
        if self.shared.waiting.lock().remove(&self.id).is_some()
            && let Some(to_server) = self.shared.to_server.upgrade()
        {
            let cancel = json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": self.id}});
            to_server.try_send(cancel.to_string()).ok();
        }
    }
}

/// The link to a server that has these tools too. `finishes_calls` says whether their calls go on
/// once the link is closed, as those of a client that closes its output and then reads.
pub(super) fn add_to(server: Link, tools: Arc<dyn AddedTools>, finishes_calls: bool) -> Link {
    let (link, client) = Link::pair();
    let shared =
        Arc::new(Shared { to_server: server.sender.downgrade(), waiting: Mutex::default() });
    let to_client = client.sender.downgrade();
    let side = ClientSide {
        tools: tools.clone(),
        shared: shared.clone(),
        to_client,
        calls: JoinSet::new(),
        by_id: HashMap::new(),
    };
    tokio::spawn(side.run(client.receiver, server.sender, finishes_calls));
    tokio::spawn(from_server(server.receiver, client.sender, shared, tools));
    link
}

struct ClientSide {
    tools: Arc<dyn AddedTools>,
    shared: Arc<Shared>,
    /// Weak, so that the link ends when the server does.
    to_client: mpsc::WeakSender<String>,
    calls: JoinSet<()>,
    by_id: HashMap<Value, AbortHandle>,
}

impl ClientSide {
    async fn run(
        mut self,
        mut lines: mpsc::Receiver<String>,
        to_server: mpsc::Sender<String>,
        finishes_calls: bool,
    ) {
        while let Some(line) = lines.recv().await {
            while self.calls.try_join_next().is_some() {}
            self.by_id.retain(|_, call| !call.is_finished());
            if let Some(line) = each(line, |json| (!self.takes(json)).then(|| json.to_owned())) {
                to_server.send(line).await.ok();
            }
        }
        if !finishes_calls {
            self.calls.abort_all();
        }
        while self.calls.join_next().await.is_some() {}
    }

    /// Whether the server is not to see this message.
    fn takes(&mut self, json: &str) -> bool {
        let message = Message::parse(json);
        if let Some(call) = message.cancelled().and_then(|id| self.by_id.remove(&id)) {
            call.abort();
            return true;
        }
        let Some(id) = message.request_id().cloned() else { return false };
        let params = message.params();
        if message.is("tools/list") {
            let is_first_page = params.read::<String>("cursor").is_none();
            self.shared.waiting.lock().insert(id.clone(), Waiting::List { is_first_page });
        }
        let name: String = params.read("name").unwrap_or_default();
        if !message.is("tools/call") || !self.tools.has(&name) && !self.tools.are_alone() {
            return false;
        }
        let mut meta: Map<_, _> = params.read("_meta").unwrap_or_default();
        meta.shift_remove("progressToken");
        let server = ServerCalls { shared: self.shared.clone(), meta };
        let (tools, to_client, key) = (self.tools.clone(), self.to_client.clone(), id.clone());
        let (arguments, names_revision) =
            (params.read("arguments").unwrap_or_default(), message.own_revision().is_some());
        let call = self.calls.spawn(async move {
            let answer = if tools.has(&name) {
                let mut result = tools.call(&name, arguments, &server).await;
                if names_revision {
                    result["resultType"] = "complete".into();
                }
                response(&id, &result)
            } else {
                let all = tools.definitions();
                error(
                    &id,
                    INVALID_PARAMS,
                    &unknown_tool(&name, all.iter().filter_map(|tool| tool["name"].as_str())),
                )
            };
            if let Some(to_client) = to_client.upgrade() {
                to_client.send(answer).await.ok();
            }
        });
        self.by_id.insert(key, call);
        true
    }
}

async fn from_server(
    mut lines: mpsc::Receiver<String>,
    to_client: mpsc::Sender<String>,
    shared: Arc<Shared>,
    tools: Arc<dyn AddedTools>,
) {
    while let Some(line) = lines.recv().await {
        if let Some(line) = each(line, |json| for_client(json, &shared, &*tools)) {
            to_client.send(line).await.ok();
        }
    }
    shared.waiting.lock().clear();
}

/// `None` for the answer to a request of an added tool, even one that has been cancelled.
fn for_client(json: &str, shared: &Shared, tools: &dyn AddedTools) -> Option<String> {
    let message = Message::parse(json);
    let Some(id) = message.response_id() else { return Some(json.to_owned()) };
    match shared.waiting.lock().remove(id) {
        Some(Waiting::Own(sender)) => {
            let failure = || {
                message
                    .members
                    .inner("error")
                    .and_then(|error| error.read("message"))
                    .unwrap_or_default()
            };
            sender.send(message.members.read("result").ok_or_else(failure)).ok();
            None
        }
        Some(Waiting::List { is_first_page }) => Some(
            with_tools(&message.members, tools, is_first_page).unwrap_or_else(|| json.to_owned()),
        ),
        None => (!id.as_str().is_some_and(|id| id.starts_with(OWN_ID))).then(|| json.to_owned()),
    }
}

fn with_tools(response: &Members, tools: &dyn AddedTools, is_first_page: bool) -> Option<String> {
    let result = response.inner("result")?;
    let added =
        tools.definitions().iter().filter(|_| is_first_page).flat_map(to_raw_value).collect_vec();
    let is_shown = |tool: &&RawValue| {
        let name = Members::parse(tool.get()).and_then(|tool| tool.read::<String>("name"));
        !tools.are_alone() && !tools.has(&name.unwrap_or_default())
    };
    let page = added
        .iter()
        .map(AsRef::as_ref)
        .chain(result.items("tools")?.into_iter().filter(is_shown))
        .collect_vec();
    Some(response.with("result", &result.with("tools", &to_raw_value(&page).ok()?)?)?.to_string())
}

/// A message or a batch, with each message changed or taken out.
fn each(line: String, change: impl FnMut(&str) -> Option<String>) -> Option<String> {
    let Some(messages) = batch(&line) else { return { change }(&line) };
    let left = messages.into_iter().filter_map(change).join(",");
    (!left.is_empty()).then(|| format!("[{left}]"))
}
