//! Splits a result among the paths of its fields.

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use toolcost_fields::decode::{ANY_KEY, Scalar, Tree};
use toolcost_fields::names::{Evidence, is_name, maps};
use toolcost_fields::trim::Asked;

use super::field_shares::FieldShares;
use super::quotes::Quotes;
use crate::conversation::{ToolCall, ToolResult};
use crate::field_use::Use;

/// Deeper members count toward the one at this depth.
const MAX_DEPTH: u8 = 8;
const SAMPLE_BYTES: usize = 80;

#[derive(Clone, Debug)]
pub(crate) struct Field {
    pub(crate) tool: u32,
    /// Empty for the result itself.
    pub(crate) path: Box<str>,
    /// `None` if no value of it could show its use.
    pub(crate) evidence: Option<Use>,
    /// Whether it was ever a text, a number or a flag.
    pub(crate) has_values: bool,
    /// Whether some result showed that its last key names a field, and is not data.
    pub(crate) is_evident: bool,
    pub(crate) sample: Option<Box<str>>,
}

/// One conversation's fields.
#[derive(Default)]
pub(crate) struct Fields {
    pub(crate) all: Vec<Field>,
    roots: FxHashMap<u32, u32>,
    evidence: FxHashMap<u32, Evidence>,
    /// For each field, those inside it.
    inner: Vec<FxHashMap<Box<str>, u32>>,
}

impl Fields {
    /// Each field's share of the call's result, without the fields inside it. The rest of the result
    /// is text, and the brackets around the whole.
    pub(crate) fn split<'q>(
        &mut self,
        tool: u32,
        call: &ToolCall,
        quotes: impl Fn() -> &'q Quotes,
        keeps_samples: bool,
    ) -> Box<[(u32, f32)]> {
        // An image has a share of the tokens that nobody can count.
        let is_whole_text = |result: &&ToolResult| result.overflow.is_none() && !result.has_media;
        let has_fields = !call.is_opaque && !call.is_error;
        let result = call.result.as_ref().filter(|_| has_fields).filter(is_whole_text);
        let Some(result) = result else { return Box::default() };
        let (heading, text) = (result.heading(), result.data());
        let Some(tree) = Tree::parse(text) else { return Box::default() };
        let is_map = maps(&tree, text);
        let evidence =
            self.evidence.entry(tool).or_insert_with(|| Evidence::for_tool(&call.tool.name));
        let is_evident = evidence.names_in(&tree);
        let root = self.root(tool);
        let mut places = Vec::<(u32, u8)>::with_capacity(tree.nodes.len());
        let mut by_field = IndexMap::<u32, f64, FxBuildHasher>::default();
        // A field that the call asked for by name may have been needed.
        let asked = call.input.as_object().map(Asked::from_arguments).unwrap_or_default();
        let mut is_asked = Vec::<bool>::new();
        let shares = FieldShares::new(text, &tree).with_surrounding_text(heading);
        for (at, node) in tree.nodes.iter().enumerate() {
            let (outer, depth) = node.parent.map_or((root, 0), |parent| places[parent]);
            let (field, depth) =
                match node.key.as_deref().zip(node.parent).filter(|_| depth < MAX_DEPTH) {
                    Some((key, parent)) if is_map[parent] || !is_name(key) => {
                        (self.inside(outer, ANY_KEY), depth + 1)
                    }
                    Some((key, _)) => (self.inside(outer, key), depth + 1),
                    None => (outer, depth),
                };
            places.push((field, depth));
            is_asked.push(
                node.parent.is_some_and(|parent| is_asked[parent])
                    || node.key.as_deref().is_some_and(|key| asked.has(key)),
            );
            if is_asked.last() == Some(&true) {
                let evidence = &mut self.all[field as usize].evidence;
                *evidence = Some(Use::Unknown).max(*evidence);
            }
            if field != outer {
                // A name recurs from record to record of one result, and data does not.
                self.all[field as usize].is_evident |=
                    is_evident[at] || by_field.contains_key(&field);
            }
            *by_field.entry(field).or_default() += shares.own(at);
            let Some(value) = &node.scalar else { continue };
            let known = &mut self.all[field as usize];
            known.has_values |= *value != Scalar::Null;
            if known.evidence != Some(Use::Seen) {
                known.evidence = known.evidence.max(quotes().evidence(value, call.caller));
            }
            if keeps_samples && known.sample.is_none() && value.is_traceable() {
                let sample = value.to_string();
                known.sample = Some(sample[..sample.floor_char_boundary(SAMPLE_BYTES)].into());
            }
        }
        by_field.shift_remove(&root);
        by_field.into_iter().map(|(field, share)| (field, share as f32)).collect()
    }

    fn root(&mut self, tool: u32) -> u32 {
        let known = self.roots.get(&tool).copied();
        let root = known.unwrap_or_else(|| self.add(tool, String::new()));
        self.roots.insert(tool, root);
        root
    }

    fn inside(&mut self, outer: u32, name: &str) -> u32 {
        if let Some(known) = self.inner[outer as usize].get(name) {
            return *known;
        }
        let Field { tool, path, .. } = &self.all[outer as usize];
        let path = if path.is_empty() { name.to_owned() } else { format!("{path}.{name}") };
        let field = self.add(*tool, path);
        self.inner[outer as usize].insert(name.into(), field);
        field
    }

    fn add(&mut self, tool: u32, path: String) -> u32 {
        self.all.push(Field {
            tool,
            path: path.into(),
            evidence: None,
            has_values: false,
            is_evident: false,
            sample: None,
        });
        self.inner.push(FxHashMap::default());
        self.all.len() as u32 - 1
    }
}
