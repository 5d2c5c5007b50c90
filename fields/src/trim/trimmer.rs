//! Rewrites one result by the rules.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use itertools::Itertools;
use serde_json::{Map, Value};

use super::asked::Asked;
use super::filter::{Filter, Mode};
use super::known_names::reads_files;
use super::notice::Notice;
use super::original::Original;
use super::paths::Paths;
use super::rules::{Encoding, Rule, Rules};
use super::store::Store;
use crate::decode::json::Parts;
use crate::decode::table;

/// A field may be optional, so its path is doubted only after so many results without it.
const RESULTS_BEFORE_WARNING: usize = 3;

pub struct Trimmer {
    rules: Rules,
    tools: HashMap<String, ToolRule>,
}

struct ToolRule {
    mode: Mode,
    paths: Paths,
    matched: Vec<AtomicBool>,
    results: AtomicUsize,
    has_warned: AtomicBool,
}

/// A result's new text, and what to tell the model.
pub struct Shortened {
    pub text: String,
    pub notice: Option<Notice>,
}

impl Trimmer {
    pub fn new(rules: Rules) -> Self {
        let with_paths = rules.tools.iter().filter(|(_, rule)| !rule.paths().is_empty());
        let tools = with_paths.map(|(name, rule)| {
            let rule = ToolRule {
                mode: if matches!(rule, Rule::Keep(_)) { Mode::Keep } else { Mode::Drop },
                paths: Paths::new(rule.paths()),
                matched: rule.paths().iter().map(|_| AtomicBool::default()).collect(),
                results: AtomicUsize::default(),
                has_warned: AtomicBool::default(),
            };
            (name.clone(), rule)
        });
        Self { tools: tools.collect(), rules }
    }

    /// A trimmer that warns of nothing, for trying rules out.
    pub fn quiet(rules: Rules) -> Self {
        let trimmer = Self::new(rules);
        trimmer.tools.values().for_each(|rule| rule.has_warned.store(true, Ordering::Relaxed));
        trimmer
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn has_rule(&self, tool: &str) -> bool {
        self.tools.contains_key(tool)
    }

    pub fn may_change(&self, tool: &str) -> bool {
        self.has_rule(tool) || self.rules.encoding == Encoding::Table
    }

    /// Whether the tool's rule has a path that starts with this key.
    pub fn has_path_from(&self, tool: &str, key: &str) -> bool {
        self.tools.get(tool).is_some_and(|rule| rule.paths.starts_with(key))
    }

    /// The result as the model is to get it. `None` if it stays as it is.
    pub fn trim(
        &self,
        tool: &str,
        arguments: &Map<String, Value>,
        result: &str,
        store: &Store,
    ) -> Option<String> {
        self.shorten(tool, &Asked::from_arguments(arguments), result, self.rules.encoding, store)
            .map(Shortened::with_notice)
    }

    /// As [`Self::trim`], with the notice apart from the text.
    pub fn shorten(
        &self,
        tool: &str,
        asked: &Asked,
        result: &str,
        encoding: Encoding,
        store: &Store,
    ) -> Option<Shortened> {
        let rule = self.tools.get(tool);
        // A model may write a file back as it read it, and JSON inside prose is part of a document.
        let is_data =
            result.trim_start().starts_with(['{', '[']) && (rule.is_some() || !reads_files(tool));
        let encoding = if is_data { encoding } else { Encoding::Json };
        if rule.is_none() && encoding == Encoding::Json {
            return None;
        }
        let mut parts = Parts::parse(result);
        let mut withheld = Vec::new();
        if let Some(rule) = rule {
            let is_empty =
                parts.values.iter().all(|value| value.size() == 0) && !parts.values.is_empty();
            let mut filter = Filter::new(rule.mode, &rule.matched, asked);
            withheld = filter.apply(&mut parts.values, &rule.paths, result).paths();
            // A call that chooses its fields shows nothing of the others.
            if !is_empty && asked.names.is_empty() {
                self.note_result(tool, rule);
            }
            // It is some other kind of result than the rule was written for.
            if !filter.has_matched && rule.mode == Mode::Keep {
                return None;
            }
        }
        if encoding == Encoding::Table {
            parts.values.iter_mut().for_each(table::encode);
        } else if withheld.is_empty() {
            return None;
        }
        let text = parts.text();
        let has_table = || text.contains("$columns");
        if withheld.is_empty() {
            return (text.len() < result.len() && has_table())
                .then_some(Shortened { text, notice: None });
        }
        let original = Original::new(result, withheld);
        let notice = Notice::new(&original.id, &original.withheld);
        let is_shorter = text.len() + notice.to_string().len() < result.len();
        (is_shorter && store.keep(original)).then_some(Shortened { text, notice: Some(notice) })
    }

    fn note_result(&self, tool: &str, rule: &ToolRule) {
        let is_matched = |flag: &AtomicBool| flag.load(Ordering::Relaxed);
        let results = rule.results.fetch_add(1, Ordering::Relaxed) + 1;
        let is_due = results >= RESULTS_BEFORE_WARNING || !rule.matched.iter().any(is_matched);
        if is_due
            && !rule.matched.iter().all(is_matched)
            && !rule.has_warned.swap(true, Ordering::Relaxed)
        {
            let paths = self.rules.tools.get(tool).map_or(&[][..], Rule::paths);
            let unmatched = paths.iter().zip(&rule.matched).filter(|(_, flag)| !is_matched(flag));
            let unmatched = unmatched.map(|(path, _)| path).join(", ");
            tracing::warn!(
                "in the trim rule for {tool}, nothing has matched {unmatched} so far. `toolcost call` shows a result's fields"
            );
        }
    }
}

impl Shortened {
    pub fn with_notice(self) -> String {
        self.text + &self.notice.map(|notice| notice.to_string()).unwrap_or_default()
    }
}
