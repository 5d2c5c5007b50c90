//! Which part of a run a call belongs to, as our own agent tells the proxy.

use http::HeaderMap;
use serde::{Deserialize, Serialize};

const QUESTION: &str = "toolcost-question";
const SUB_AGENT: &str = "toolcost-sub-agent";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    /// The question's position, from 1, in a conversation that has several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub question: Option<u32>,
    /// The number of the sub-agent that made the call, from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sub_agent: Option<u32>,
}

impl Label {
    pub fn headers(self) -> impl Iterator<Item = (&'static str, String)> {
        let both = [(QUESTION, self.question), (SUB_AGENT, self.sub_agent)];
        both.into_iter().filter_map(|(name, number)| Some((name, number?.to_string())))
    }

    /// The provider is not sent them.
    pub(crate) fn take_from(headers: &mut HeaderMap) -> Self {
        let mut take = |name| headers.remove(name)?.to_str().ok()?.parse().ok();
        Self { question: take(QUESTION), sub_agent: take(SUB_AGENT) }
    }
}
