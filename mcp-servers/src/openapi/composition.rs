//! Looks into a schema through its references and its `allOf`, `anyOf` and `oneOf`.

use std::collections::{HashSet, VecDeque};

use serde_json::Value;

use super::spec::Spec;
use super::tree::{items_of, members_of, reference_of};

/// This is asked of every property, so a vast composition is looked into only so far.
const MAX_PARTS: usize = 200;

/// `schema` and those that `keywords` and references lead to from it, nearest first, each once.
fn reached<'a>(spec: &'a Spec, schema: &'a Value, keywords: &[&str]) -> Vec<&'a Value> {
    let (mut all, mut seen) = (Vec::new(), HashSet::new());
    let mut pending = VecDeque::from([schema]);
    while let Some(schema) = pending.pop_front().filter(|_| all.len() < MAX_PARTS) {
        all.push(schema);
        let reference = reference_of(schema).filter(|reference| seen.insert(*reference));
        pending.extend(reference.and_then(|reference| spec.target(reference)));
        for keyword in keywords {
            let room = MAX_PARTS.saturating_sub(all.len() + pending.len());
            pending.extend(items_of(schema, keyword).iter().take(room));
            pending.extend(schema.get(keyword).filter(|inner| inner.is_object()));
        }
    }
    all
}

/// Whether only responses have a property of this schema.
pub(super) fn is_read_only(spec: &Spec, schema: &Value) -> bool {
    let nearest =
        || reached(spec, schema, &["allOf"]).iter().find_map(|part| part["readOnly"].as_bool());
    spec.resolve(schema)["readOnly"] == true || nearest() == Some(true)
}

/// The schemas that say something of a value or, if it is a list, of its items.
pub(super) fn parts<'a>(spec: &'a Spec, schema: &'a Value) -> Vec<&'a Value> {
    reached(spec, schema, &["allOf", "anyOf", "oneOf", "items"])
}

/// The properties of all those.
pub(super) fn properties<'a>(spec: &'a Spec, schema: &'a Value) -> Vec<(&'a String, &'a Value)> {
    parts(spec, schema).into_iter().flat_map(|part| members_of(part, "properties")).collect()
}
