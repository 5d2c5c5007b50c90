//! One client's calls under the policy.

use std::sync::Arc;

use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use toolcost_fields::trim::{Asked, Store};

use super::recovery::recover;
use super::result::ResultTrimmer;
use super::rules::Policy;

pub struct Session {
    policy: Arc<Policy>,
    originals: Arc<Store>,
}

/// What is to become of a call.
pub enum Decision {
    /// The server is called, and its result passes as it is.
    Forward,
    /// The server is called, and its result goes through [`Session::rewrite_result`].
    Rewrite(PendingCall),
    /// The server is not called. This is the MCP result.
    Answer(Value),
    /// The tool is hidden, so the call fails as that of an unknown tool does.
    Refuse,
}

/// What must be remembered of a call until its result comes.
pub struct PendingCall {
    tool: String,
    asked: Asked,
}

impl Session {
    /// Sessions that share `originals` can recover each other's results.
    pub fn new(policy: Arc<Policy>, originals: Arc<Store>) -> Self {
        Self { policy, originals }
    }

    pub fn policy(&self) -> &Arc<Policy> {
        &self.policy
    }

    /// The whole of each result that was trimmed lately.
    pub fn originals(&self) -> &Arc<Store> {
        &self.originals
    }

    pub fn decide(&self, tool: &str, arguments: &Map<String, Value>) -> Decision {
        let rules = self.policy.rules();
        if self.policy.is_own_tool(tool) {
            let recovered = recover(&self.originals, rules.encoding, arguments);
            let is_error = recovered.is_err();
            let (Ok(text) | Err(text)) = recovered;
            Decision::Answer(
                json!({"content": [{"type": "text", "text": text}], "isError": is_error}),
            )
        } else if rules.hides(tool) {
            Decision::Refuse
        } else if self.policy.trimmer.may_change(tool) {
            Decision::Rewrite(PendingCall {
                tool: tool.into(),
                asked: Asked::from_arguments(arguments),
            })
        } else {
            Decision::Forward
        }
    }

    /// The JSON of the MCP result that the client is to get. `None` if it stays as it is.
    pub fn rewrite_result(&self, call: &PendingCall, result: &RawValue) -> Option<String> {
        let (trimmer, store) = (&self.policy.trimmer, &*self.originals);
        ResultTrimmer { trimmer, store, tool: &call.tool, asked: &call.asked }.trim(result)
    }
}
