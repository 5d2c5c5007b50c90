//! One client's calls under the policy.

use std::sync::{Arc, Once, Weak};

use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use toolcost_fields::trim::{Asked, Original, Rule, Store, WriteBack};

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
    /// The tool's name in the rules.
    rule: String,
    asked: Asked,
    may_write: bool,
}

impl Session {
    /// Sessions that share `originals` can recover each other's results.
    pub fn new(policy: Arc<Policy>, originals: Arc<Store>) -> Self {
        Self { policy, originals }
    }

    /// A session whose results no other can recover, until it ends or is [abandoned](Self::abandon).
    pub fn private(policy: Arc<Policy>) -> Self {
        let originals = Arc::default();
        let mut stores = policy.private_stores.lock();
        stores.retain(|store| store.strong_count() > 0);
        stores.push(Arc::downgrade(&originals));
        drop(stores);
        Self::new(policy, originals)
    }

    /// Notes that its client has left, and may come back in a new session.
    pub fn abandon(&self) {
        let own = Arc::downgrade(&self.originals);
        self.policy.private_stores.lock().retain(|store| !store.ptr_eq(&own));
    }

    pub fn policy(&self) -> &Arc<Policy> {
        &self.policy
    }

    /// The whole of each result that was trimmed lately.
    pub fn originals(&self) -> &Arc<Store> {
        &self.originals
    }

    pub fn decide(&self, tool: &str, arguments: &Map<String, Value>) -> Decision {
        let (rules, rule) = (self.policy.rules(), self.policy.rule_for(tool));
        if self.policy.is_own_tool(tool) {
            return answer(recover(|id| self.original(id), rules.encoding, arguments));
        }
        if matches!(rule, Some((_, Rule::Hide))) {
            return Decision::Refuse;
        }
        let listed = self.policy.listed(tool);
        let may_write = !listed.is_read_only;
        if may_write
            && rules.withholds()
            && let Some(found) =
                WriteBack::find(arguments, &listed.input_schema, rules.encoding, &self.originals)
        {
            return answer(Err(found.to_string()));
        }
        rule.filter(|(_, rule)| !rule.paths().is_empty()).map_or(Decision::Forward, |(name, _)| {
            let asked = Asked::from_arguments(arguments);
            Decision::Rewrite(PendingCall { rule: name.clone(), asked, may_write })
        })
    }

    /// The MCP result that the client is to get. `None` if it stays as it is.
    pub fn rewrite_result(&self, call: &PendingCall, result: &RawValue) -> Option<Box<RawValue>> {
        let PendingCall { rule, asked, may_write } = call;
        let mut trimmer =
            ResultTrimmer { trimmer: &self.policy.trimmer, rule, asked, originals: Vec::new() };
        let trimmed = trimmer.trim(result)?;
        if let Some(archive) = self.policy.archive.as_ref().filter(|_| *may_write)
            && let Err(cause) = trimmer.originals.iter().try_for_each(|one| archive.save(one))
        {
            static WARNING: Once = Once::new();
            WARNING.call_once(|| {
                tracing::warn!("the results of tools that may write pass whole, as they cannot be kept: {cause}");
            });
            return None;
        }
        trimmer.originals.into_iter().for_each(|original| self.originals.keep(original));
        Some(trimmed)
    }

    fn original(&self, id: &str) -> Option<Arc<Original>> {
        self.originals.get(id).or_else(|| {
            let stores = self.policy.private_stores.lock().clone();
            let is_anothers =
                stores.iter().filter_map(Weak::upgrade).any(|store| store.get(id).is_some());
            self.policy.archive.as_ref().filter(|_| !is_anothers)?.load(id).map(Arc::new)
        })
    }
}

fn answer(outcome: Result<Vec<String>, String>) -> Decision {
    let is_error = outcome.is_err();
    let texts = outcome.unwrap_or_else(|cause| vec![cause]).into_iter();
    let blocks: Value = texts.map(|text| json!({"type": "text", "text": text})).collect();
    Decision::Answer(json!({"content": blocks, "isError": is_error}))
}
