//! The schemas that extend a parent with a discriminator. A reference to the parent stands for any of
//! them, though the parent does not list their fields.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::Value;

use super::tree::{items_of, members_of, pointer_step, reference_of};

/// More would not fit a tool's definition.
const MAX_SUBTYPES: usize = 100;

#[derive(Debug)]
pub(super) struct Subtypes {
    /// The property whose value says which one an object is.
    pub(super) property: String,
    pub(super) all: Vec<Subtype>,
}

#[derive(Debug)]
pub(super) struct Subtype {
    pub(super) reference: String,
    /// The discriminator's value.
    pub(super) tag: String,
}

/// By the parent's reference. `folders` are where the document keeps its named schemas.
pub(super) fn find(root: &Value, folders: &[&str]) -> HashMap<String, Subtypes> {
    let named = folders.iter().flat_map(|folder| {
        let schemas = root.pointer(folder.trim_start_matches('#').trim_end_matches('/'));
        let schemas = schemas.and_then(Value::as_object).into_iter().flatten();
        schemas.map(move |(name, schema)| (format!("{folder}{}", pointer_step(name)), name, schema))
    });
    let named = named.collect_vec();
    let children = named.iter().flat_map(|child @ (.., schema)| {
        items_of(schema, "allOf").iter().filter_map(reference_of).map(move |parent| (parent, child))
    });
    let children = children.into_group_map();
    let subtypes = named.iter().filter_map(|(parent, _, schema)| {
        // One that lists its own alternatives needs no help.
        let is_open = ["oneOf", "anyOf"].iter().all(|keyword| schema.get(keyword).is_none());
        let discriminator = schema.get("discriminator").filter(|_| is_open)?;
        let property = discriminator.as_str().or(discriminator["propertyName"].as_str())?;
        let (mut all, mut waiting) = (Vec::<Subtype>::new(), vec![parent.as_str()]);
        while let Some(outer) = waiting.pop() {
            for (reference, name, child) in children.get(outer).into_iter().flatten() {
                let is_new =
                    reference != parent && all.iter().all(|known| known.reference != *reference);
                if is_new && all.len() < MAX_SUBTYPES {
                    let mapped = members_of(discriminator, "mapping")
                        .find(|(_, to)| *to == reference || *to == *name);
                    let own = ["x-discriminator-value", "x-ms-discriminator-value"]
                        .iter()
                        .find_map(|key| child[key].as_str());
                    let tag = mapped.map(|(tag, _)| tag.as_str()).or(own).unwrap_or(name);
                    all.push(Subtype { reference: reference.clone(), tag: tag.to_owned() });
                    waiting.push(reference);
                }
            }
        }
        (!all.is_empty()).then(|| (parent.clone(), Subtypes { property: property.to_owned(), all }))
    });
    subtypes.collect()
}
