//! One client's calls under the policy.

use std::sync::{Arc, Once, Weak};

use serde_json::value::RawValue;
use serde_json::{Map, Value, json};
use toolcost_fields::trim::{Asked, FIELDS_ARGUMENT, Original, Rule, Selection, Store, WriteBack};

use super::oversized::{fields_only, outlined, with_unmatched};
use super::recovery::recover;
use super::result::{Choice, ResultTrimmer};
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
    choice: Option<Choice>,
    /// Whether `_fields` is the wrapper's argument, which the server must not get.
    pub has_own_argument: bool,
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
            return answer(recover(
                |id| self.original(id),
                rules.encoding,
                self.policy.lean.max_reply_bytes,
                arguments,
            ));
        }
        if matches!(rule, Some((_, Rule::Hide))) {
            return Decision::Refuse;
        }
        let listed = self.policy.listed(tool);
        let may_write = !listed.is_read_only;
        if may_write
            && self.policy.withholds()
            && let Some(found) =
                WriteBack::find(arguments, &listed.input_schema, rules.encoding, &self.originals)
        {
            return answer(Err(found.to_string()));
        }
        let server_has_argument = listed.input_schema["properties"].get(FIELDS_ARGUMENT).is_some();
        let chosen = arguments
            .get(FIELDS_ARGUMENT)
            .filter(|_| self.policy.lean.selects && !server_has_argument);
        let by_rule = || {
            rule.filter(|(_, rule)| !rule.paths().is_empty())
                .map(|(name, _)| Choice::Rule(name.clone()))
        };
        let choice =
            chosen.and_then(Selection::from_argument).map(Choice::Selection).or_else(by_rule);
        if choice.is_none() && chosen.is_none() && self.policy.lean.max_reply_bytes.is_none() {
            return Decision::Forward;
        }
        let asked = Asked::from_arguments(arguments);
        Decision::Rewrite(PendingCall {
            choice,
            has_own_argument: chosen.is_some(),
            asked,
            may_write,
        })
    }

    /// The MCP result that the client is to get. `None` if it stays as it is.
    pub fn rewrite_result(&self, call: &PendingCall, result: &RawValue) -> Option<Box<RawValue>> {
        let mut originals = Vec::new();
        let chosen = call
            .choice
            .as_ref()
            .and_then(|choice| self.chosen(choice, &call.asked, result, &mut originals));
        let limit = self.policy.lean.max_reply_bytes;
        let outline = limit.and_then(|limit| {
            outlined(result, chosen.as_deref().unwrap_or(result), limit, &mut originals)
        });
        let rewritten = outline.or(chosen)?;
        if let Some(archive) = self.policy.archive.as_ref().filter(|_| call.may_write)
            && let Err(cause) = originals.iter().try_for_each(|one| archive.save(one))
        {
            static WARNING: Once = Once::new();
            WARNING.call_once(|| {
                tracing::warn!("results of tools that may write are no longer shortened, because their originals cannot be saved: {cause}");
            });
            return None;
        }
        originals.into_iter().for_each(|original| self.originals.keep(original));
        Some(rewritten)
    }

    fn chosen(
        &self,
        choice: &Choice,
        asked: &Asked,
        result: &RawValue,
        originals: &mut Vec<Original>,
    ) -> Option<Box<RawValue>> {
        let mut trimmer = ResultTrimmer {
            trimmer: &self.policy.trimmer,
            choice,
            asked,
            originals: Vec::new(),
            unmatched: None,
        };
        let trimmed = trimmer.trim(result);
        let unmatched = trimmer.unmatched.unwrap_or_default();
        if let Choice::Selection(selection) = choice
            && unmatched.len() == selection.paths().len()
        {
            return fields_only(
                result,
                Some(&unmatched[..]).filter(|_| !selection.asks_which_fields()),
                originals,
            );
        }
        originals.extend(trimmer.originals);
        if unmatched.is_empty() {
            trimmed
        } else {
            with_unmatched(result, trimmed.as_deref().unwrap_or(result), &unmatched)
        }
    }

    fn original(&self, id: &str) -> Option<Arc<Original>> {
        self.originals.get(id).or_else(|| {
            let stores = self.policy.private_stores.lock().clone();
            let belongs_to_another_client =
                stores.iter().filter_map(Weak::upgrade).any(|store| store.get(id).is_some());
            self.policy
                .archive
                .as_ref()
                .filter(|_| !belongs_to_another_client)?
                .load(id)
                .map(Arc::new)
        })
    }
}

fn answer(outcome: Result<Vec<String>, String>) -> Decision {
    let is_error = outcome.is_err();
    let texts = outcome.unwrap_or_else(|cause| vec![cause]).into_iter();
    let blocks: Value = texts.map(|text| json!({"type": "text", "text": text})).collect();
    Decision::Answer(json!({"content": blocks, "isError": is_error}))
}
