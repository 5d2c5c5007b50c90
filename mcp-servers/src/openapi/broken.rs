//! Finds the references that lead nowhere, so that only the operations that reach one are lost.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

use super::spec::Spec;
use super::tree::{is_data, pointer_step, reference_of};
use crate::LoadError;

pub(super) struct BrokenReferences<'a> {
    spec: &'a Spec,
    /// Each reference that is broken or reaches one that is, with that one and the place that has it.
    broken: HashMap<&'a str, Fault<'a>>,
}

#[derive(Clone, Copy)]
struct Fault<'a> {
    reference: &'a str,
    holder: Option<&'a str>,
}

impl<'a> BrokenReferences<'a> {
    /// Looks at what the paths reach. A fault elsewhere does no harm.
    pub(super) fn of(spec: &'a Spec) -> Self {
        let mut pending = references_in(&spec.root()["paths"]);
        let mut seen = HashSet::new();
        let mut users = HashMap::<_, Vec<_>>::new();
        let mut faults = Vec::new();
        while let Some(reference) = pending.pop() {
            if !seen.insert(reference) {
                continue;
            }
            let Ok(target) = spec.follow(reference) else {
                faults.push((reference, Fault { reference, holder: None }));
                continue;
            };
            for used in references_in(target) {
                users.entry(used).or_default().push(reference);
                pending.push(used);
            }
        }
        let mut broken = HashMap::new();
        while let Some((reference, fault)) = faults.pop() {
            broken.entry(reference).or_insert(fault);
            let held_by = |user| (user, Fault { holder: fault.holder.or(Some(user)), ..fault });
            faults.extend(users.remove(reference).into_iter().flatten().map(held_by));
        }
        Self { spec, broken }
    }

    /// Fails if `value`, which stands at `place`, reaches a broken reference.
    pub(super) fn check(&self, value: &Value, place: &str) -> Result<(), LoadError> {
        if self.broken.is_empty() {
            return Ok(());
        }
        let fault = references_in(value).into_iter().find_map(|used| self.broken.get(used));
        let Some(Fault { reference, holder }) = fault else { return Ok(()) };
        let cause = self.spec.follow(reference).err().unwrap_or_default();
        let holder =
            holder.map(|holder| format!(" (reached through {holder})")).unwrap_or_default();
        Err(LoadError::new(self.spec.origin(), cause + &holder).at(place))
    }
}

/// The place of a path's item in the document.
pub(super) fn place_of(path: &str) -> String {
    format!("#/paths/{}", pointer_step(path))
}

fn references_in(value: &Value) -> Vec<&str> {
    let mut found = Vec::new();
    // With each value goes whether its keys are the names of properties, which may be any words.
    let mut pending = vec![(value, false)];
    while let Some((value, keys_are_names)) = pending.pop() {
        found.extend(reference_of(value));
        match value {
            Value::Array(items) => pending.extend(items.iter().map(|item| (item, false))),
            Value::Object(members) => pending.extend(
                members
                    .iter()
                    .filter(|(key, _)| keys_are_names || !is_data(key))
                    .map(|(key, member)| (member, !keys_are_names && key == "properties")),
            ),
            _ => {}
        }
    }
    found
}
