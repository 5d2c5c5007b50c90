//! Rules that keep what scripts read, with ids and paging fields.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use toolcost_fields::decode::{Tree, folded_paths};
use toolcost_fields::trim::{Encoding, Rule, Rules, Store, Trimmer, is_id, is_paging};
use toolcost_proxy::count_tokens;
use toolcost_suite::Reads;

use crate::observed::{ObservedRun, ObservedToolCall, ResultKind};

/// A rule that saves less of its tool's results is not worth the risk.
const LEAST_SAVING: f64 = 0.1;

/// One run of a script.
pub struct Sample {
    task: String,
    /// Those that returned data.
    calls: Vec<ObservedToolCall>,
    called: BTreeSet<String>,
    offered: Vec<String>,
    read: Reads,
}

impl Sample {
    /// `None` if it is not known what the run read.
    pub fn of(observed: &ObservedRun, task: &str) -> Option<Self> {
        let read = observed.replay()?.read.clone()?;
        let has_data = |call: &&ObservedToolCall| {
            call.kind == ResultKind::Data && !call.is_error && call.result.is_some()
        };
        Some(Self {
            task: task.to_owned(),
            calls: observed.tool_calls.iter().filter(has_data).cloned().collect(),
            called: observed.tool_calls.iter().map(|call| call.tool.clone()).collect(),
            offered: observed.server_tools.iter().map(|tool| tool.name.clone()).collect(),
            read,
        })
    }

    pub fn task(&self) -> &str {
        &self.task
    }
}

pub struct Learned {
    pub rules: Rules,
    /// For each rule's tool.
    pub evidence: BTreeMap<String, Evidence>,
    /// The tools that no task called.
    pub idle_tools: Vec<String>,
    pub tasks: Vec<String>,
}

pub struct Evidence {
    pub calls: usize,
    pub tasks: Vec<String>,
    /// Of its results, without and with the rules.
    pub tokens: u64,
    pub trimmed_tokens: u64,
}

impl Evidence {
    pub fn saving(&self) -> f64 {
        1.0 - self.trimmed_tokens as f64 / self.tokens.max(1) as f64
    }
}

impl Learned {
    pub fn from<'a>(samples: impl Iterator<Item = &'a Sample> + Clone, encoding: Encoding) -> Self {
        let calls = samples.clone().flat_map(|sample| {
            sample.calls.iter().map(move |call| (call.tool.as_str(), (sample, call)))
        });
        let mut found = Vec::new();
        for (tool, calls) in calls.into_group_map().into_iter().sorted_by_key(|(tool, _)| *tool) {
            let read = calls.iter().flat_map(|(sample, _)| sample.read.of(tool)).collect();
            let keep = paths_to_keep(calls.iter().map(|(_, call)| text(call)), &read);
            let rule = Rule::Keep(keep);
            let tools = [(tool.to_owned(), rule.clone())].into();
            let (trimmer, store) = (Trimmer::quiet(Rules { encoding, tools }), Store::default());
            let trimmed = calls.iter().map(|(_, call)| {
                let input = call.input.as_object();
                let trimmed = input.and_then(|input| trimmer.trim(tool, input, text(call), &store));
                count_tokens(trimmed.as_deref().unwrap_or(text(call)))
            });
            let trimmed_tokens = trimmed.sum();
            let tokens = calls.iter().map(|(_, call)| count_tokens(text(call))).sum();
            if (trimmed_tokens as f64) < tokens as f64 * (1.0 - LEAST_SAVING) {
                let tasks = calls.iter().map(|(sample, _)| sample.task.clone()).unique().collect();
                found.push((
                    tool.to_owned(),
                    rule,
                    Evidence { calls: calls.len(), tasks, tokens, trimmed_tokens },
                ));
            }
        }
        found.sort_by_key(|(.., evidence)| {
            std::cmp::Reverse(evidence.tokens.saturating_sub(evidence.trimmed_tokens))
        });
        let is_idle = |tool: &&String| !samples.clone().any(|sample| sample.called.contains(*tool));
        Self {
            rules: Rules {
                encoding,
                tools: found.iter().map(|(tool, rule, _)| (tool.clone(), rule.clone())).collect(),
            },
            evidence: found.into_iter().map(|(tool, _, evidence)| (tool, evidence)).collect(),
            idle_tools: samples
                .clone()
                .flat_map(|sample| &sample.offered)
                .unique()
                .filter(is_idle)
                .cloned()
                .collect(),
            tasks: samples.map(|sample| sample.task.clone()).unique().collect(),
        }
    }
}

fn text(call: &ObservedToolCall) -> &str {
    call.result.as_ref().map_or("", |result| result.body())
}

/// The fields of a tool's results, and of what was read of them.
#[derive(Default)]
struct Shape<'a> {
    inner: IndexMap<&'a str, Self>,
    is_read: bool,
    is_outside_lists: bool,
}

fn paths_to_keep<'a>(results: impl Iterator<Item = &'a str>, read: &BTreeSet<&str>) -> Vec<String> {
    let (mut paths, mut outside_lists) = (IndexSet::new(), BTreeSet::new());
    for tree in results.filter_map(Tree::parse) {
        let mut own = Vec::<(String, bool)>::with_capacity(tree.nodes.len());
        for node in &tree.nodes {
            let (outer, is_outside) =
                node.parent.map_or(("", true), |parent| (&own[parent].0, own[parent].1));
            let path = [outer]
                .into_iter()
                .filter(|outer| !outer.is_empty())
                .chain(node.key.as_deref())
                .join(".");
            let is_outside = is_outside && (node.key.is_some() || node.parent.is_none());
            if paths.insert(path.clone()) && is_outside {
                outside_lists.insert(path.clone());
            }
            own.push((path, is_outside));
        }
    }
    let all = paths
        .iter()
        .map(String::as_str)
        .chain(read.iter().copied())
        .filter(|path| !path.is_empty());
    let folded = folded_paths(all.clone());
    let mut root = Shape::default();
    for path in all {
        let shape = folded[path]
            .split('.')
            .fold(&mut root, |shape, name| shape.inner.entry(name).or_default());
        shape.is_read |= read.contains(path);
        shape.is_outside_lists |= outside_lists.contains(path);
    }
    root.kept().unwrap_or_default()
}

impl Shape<'_> {
    /// The paths to keep inside it. `None` if that is all of it.
    fn kept(&self) -> Option<Vec<String>> {
        let (mut paths, mut is_whole) = (Vec::new(), true);
        for (name, shape) in &self.inner {
            // A rule cannot name such a field, so what holds it is kept whole.
            if shape.is_read && (name.is_empty() || name.contains(['[', ']', ','])) {
                return None;
            }
            let has_read_inside = shape.inner.values().any(|inner| inner.is_read);
            // Of a list that was only counted, the ids are enough.
            let is_counted = shape.is_read
                && shape.inner.iter().any(|(name, inner)| is_id(name) && !inner.is_outside_lists);
            let inside = if has_read_inside || is_counted {
                shape.kept()
            } else if shape.is_read
                || shape.inner.is_empty() && is_id(name)
                || shape.is_outside_lists && is_paging(name)
            {
                None
            } else {
                Some(Vec::new())
            };
            is_whole &= inside.is_none();
            paths.extend(inside.map_or(vec![(*name).to_owned()], |inside| {
                inside.iter().map(|path| format!("{name}.{path}")).collect()
            }));
        }
        (!is_whole).then_some(paths)
    }
}
