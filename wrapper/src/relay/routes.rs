//! Decides on which of an HTTP client's streams each of the server's messages goes.

use serde_json::Value;
use tokio::sync::mpsc::Sender;

use super::message::Message;

struct Request {
    id: Value,
    progress_token: Value,
    stream: Sender<String>,
}

#[derive(Default)]
pub(super) struct Routes {
    /// The oldest first.
    requests: Vec<Request>,
    /// The stream for what belongs to no request.
    pub(super) listener: Option<Sender<String>>,
}

impl Routes {
    /// Notes a client's message. The stream ends once all its requests are answered.
    pub(super) fn note(&mut self, message: &Message, stream: &Sender<String>) {
        let cancelled = message.cancelled();
        self.requests.retain(|request| {
            !request.stream.is_closed() && Some(&request.id) != cancelled.as_ref()
        });
        if let Some(id) = message.request_id() {
            let progress_token = message.meta("progressToken").unwrap_or_default();
            self.requests.push(Request { id: id.clone(), progress_token, stream: stream.clone() });
        }
    }

    pub(super) fn stream_for(&mut self, message: &Message) -> Option<Sender<String>> {
        if let Some(id) = message.response_id() {
            let at = self.requests.iter().position(|request| request.id == *id)?;
            return Some(self.requests.remove(at).stream);
        }
        let mut open = self.requests.iter().filter(|request| !request.stream.is_closed());
        let listener = self.listener.as_ref().filter(|stream| !stream.is_closed());
        let stream = if message.is("notifications/progress") {
            let token: Value = message.params().read("progressToken").unwrap_or_default();
            open.find(|request| request.progress_token == token)
                .map(|request| &request.stream)
                .or(listener)
        } else {
            // A log line or a question is most likely about the latest request.
            let latest = open.next_back().map(|request| &request.stream);
            let is_about_request = message.id.is_some() || message.is("notifications/message");
            if is_about_request { latest.or(listener) } else { listener.or(latest) }
        };
        stream.cloned()
    }

    pub(super) fn is_idle(&self) -> bool {
        self.requests
            .iter()
            .map(|request| &request.stream)
            .chain(&self.listener)
            .all(Sender::is_closed)
    }

    /// Whether its client kept a stream open, and has since closed them all.
    pub(super) fn is_abandoned(&self) -> bool {
        self.listener.is_some() && self.is_idle()
    }

    /// Ends every stream, and gives the requests that were never answered.
    pub(super) fn close(&mut self) -> Vec<(Value, Sender<String>)> {
        self.listener = None;
        self.requests.drain(..).map(|request| (request.id, request.stream)).collect()
    }
}
