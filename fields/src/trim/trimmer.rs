//! Rewrites one result by the rules.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use itertools::Itertools;
use serde_json::{Map, Value};

use super::asked::Asked;
use super::bulk::has_value;
use super::filter::{Filter, Mode};
use super::notice::{NOTICE_MEMBER, Notice};
use super::original::Original;
use super::paths::Paths;
use super::rules::{Encoding, Rule, Rules};
use super::store::Store;
use crate::decode::json::{Json, Parts};
use crate::decode::table;

/// A field may be optional, so its path is doubted only after so many results without it.
const RESULTS_BEFORE_WARNING: usize = 3;
/// The member under which MCP's libraries put a list in `structuredContent`. The text has no such
/// member, and a rule may have been learned from either.
const WRAPPING_MEMBER: &str = "result";

pub struct Trimmer {
    rules: Rules,
    tools: HashMap<String, ToolRule>,
}

pub(super) struct ToolRule {
    mode: Mode,
    paths: Paths,
    matched: Vec<AtomicBool>,
    results: AtomicUsize,
    has_warned: AtomicBool,
}

/// A result as the model is to get it.
pub struct Shortened {
    /// One for each of the result's texts.
    pub texts: Vec<String>,
    /// What must be kept for recovery. `None` if only tables were made.
    pub original: Option<Original>,
}

impl Trimmer {
    pub fn new(rules: Rules) -> Self {
        let with_paths = rules.tools.iter().filter(|(_, rule)| !rule.paths().is_empty());
        let tools = with_paths.map(|(name, rule)| {
            let mode = if matches!(rule, Rule::Keep(_)) { Mode::Keep } else { Mode::Drop };
            (name.clone(), ToolRule::new(mode, rule.paths()))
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

    /// A result of one text as the model is to get it. `None` if it stays as it is.
    pub fn trim(
        &self,
        tool: &str,
        arguments: &Map<String, Value>,
        result: &str,
        store: &Store,
    ) -> Option<String> {
        let asked = Asked::from_arguments(arguments);
        let Shortened { mut texts, original } =
            self.shorten(tool, &asked, &[result], self.rules.encoding)?;
        original.into_iter().for_each(|original| store.keep(original));
        texts.pop()
    }

    /// Trims the texts of one result together, since each may hold one record of a list. `None` if
    /// they stay as they are.
    pub fn shorten(
        &self,
        tool: &str,
        asked: &Asked,
        texts: &[&str],
        encoding: Encoding,
    ) -> Option<Shortened> {
        let rule = self.tools.get(tool)?;
        rule.shorten(asked, texts, encoding, || self.note_result(tool, rule))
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

/// The values to which a rule's paths apply.
struct Start<'v, 'a> {
    values: Vec<&'v mut Json<'a>>,
    /// Whether they were taken out of [`WRAPPING_MEMBER`].
    is_unwrapped: bool,
}

impl ToolRule {
    pub(super) fn new(mode: Mode, paths: &[String]) -> Self {
        Self {
            mode,
            paths: Paths::new(paths),
            matched: paths.iter().map(|_| AtomicBool::default()).collect(),
            results: AtomicUsize::default(),
            has_warned: AtomicBool::default(),
        }
    }

    /// For each of its paths, whether a result has had it.
    pub(super) fn matches(&self) -> impl Iterator<Item = bool> {
        self.matched.iter().map(|flag| flag.load(Ordering::Relaxed))
    }

    /// `on_telling_result` is called for a result that shows which fields the tool has.
    pub(super) fn shorten(
        &self,
        asked: &Asked,
        texts: &[&str],
        encoding: Encoding,
        on_telling_result: impl FnOnce(),
    ) -> Option<Shortened> {
        let whole = texts.join("\n");
        // A second notice could not be told from the first.
        if whole.len() > Store::MAX_RESULT_BYTES || whole.contains(&format!("\"{NOTICE_MEMBER}\""))
        {
            return None;
        }
        let mut parts = texts.iter().map(|text| Parts::parse(text)).collect_vec();
        let is_empty = values(&mut parts).iter().all(|value| !has_value(value));
        let (filtered, paths) = self.start_in(values(&mut parts));
        let mut filter = Filter::new(self.mode, &self.matched, asked);
        let is_unwrapped = filtered.is_unwrapped;
        let mut withheld = filter.apply(filtered.values, paths, &whole).paths();
        // A call that chooses its fields shows nothing of the others.
        if !is_empty && asked.names.is_empty() {
            on_telling_result();
        }
        // It is some other kind of result than the rule was written for.
        if !filter.has_matched && self.mode != Mode::Drop {
            return None;
        }
        if is_unwrapped {
            withheld.iter_mut().for_each(|path| *path = format!("{WRAPPING_MEMBER}.{path}"));
        }
        let original = (!withheld.is_empty()).then(|| Original {
            shown: parts.iter().map(Parts::text).join("\n"),
            arguments: asked.plain_arguments.clone(),
            ..Original::new(whole.clone(), withheld)
        });
        // JSON inside prose is part of a document.
        let has_tables = encoding == Encoding::Table
            && whole.trim_start().starts_with(['{', '['])
            && !table::is_ambiguous(&whole);
        if has_tables {
            values(&mut parts).into_iter().for_each(table::encode);
        }
        if let Some(original) = &original {
            let notice = Notice { id: original.id.clone(), named: original.folded_withheld() };
            values(&mut parts)
                .into_iter()
                .find_map(|one| notice.add_to(one, Some(paths)).then_some(()))?;
        }
        let texts = parts.iter().map(Parts::text).collect_vec();
        let has_changed =
            original.is_some() || has_tables && texts.iter().any(|text| table::is_ambiguous(text));
        let is_shorter = texts.iter().map(|text| text.len() + 1).sum::<usize>() <= whole.len();
        (has_changed && is_shorter).then_some(Shortened { texts, original })
    }

    /// Where the rule starts in a result, when only one of them has [`WRAPPING_MEMBER`]. So
    /// `body` reaches into `{"result": [{"body": …}]}`, and `result.body` into `[{"body": …}]`.
    fn start_in<'v, 'a>(&self, mut values: Vec<&'v mut Json<'a>>) -> (Start<'v, 'a>, &Paths) {
        let has_member = |value: &Json| match value {
            Json::Object(members) => members.iter().any(|member| member.key == WRAPPING_MEMBER),
            _ => false,
        };
        let is_wrapped = values.iter().any(|value| has_member(value));
        let has_no_other = matches!(&values[..], [Json::Object(members)] if members.len() == 1);
        let inside = self.paths.inside(WRAPPING_MEMBER);
        let is_unwrapped = is_wrapped && has_no_other && inside.is_none();
        if is_unwrapped && let Some(Json::Object(members)) = values.pop() {
            values.extend(members.iter_mut().map(|member| &mut member.value));
        }
        let inside = inside.filter(|_| !is_wrapped && self.paths.has_one_start());
        (Start { values, is_unwrapped }, inside.unwrap_or(&self.paths))
    }
}

fn values<'v, 'a>(parts: &'v mut [Parts<'a>]) -> Vec<&'v mut Json<'a>> {
    parts.iter_mut().flat_map(|part| &mut part.values).collect()
}
