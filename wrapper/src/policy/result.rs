//! Trims the result of a tool call, and leaves every member that it does not know.

use indexmap::IndexMap;
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};
use toolcost_fields::decode::respelled;
use toolcost_fields::trim::{Asked, Encoding, NOTICE_MEMBER, Store, Trimmer};

type Members<'a> = IndexMap<String, &'a RawValue>;

pub(super) struct ResultTrimmer<'a> {
    pub(super) trimmer: &'a Trimmer,
    pub(super) store: &'a Store,
    pub(super) tool: &'a str,
    pub(super) asked: &'a Asked,
}

impl ResultTrimmer<'_> {
    /// `None` if it stays as it is.
    pub(super) fn trim(&self, result: &RawValue) -> Option<String> {
        let mut members: Members = serde_json::from_str(result.get()).ok()?;
        if members.get("isError").is_some_and(|flag| flag.get() == "true") {
            return None;
        }
        let content = members.get("content").and_then(|content| self.content(content));
        let structured =
            members.get("structuredContent").and_then(|content| self.structured(content));
        content.as_ref().or(structured.as_ref())?;
        members.extend(content.as_deref().map(|content| ("content".into(), content)));
        members.extend(structured.as_deref().map(|content| ("structuredContent".into(), content)));
        serde_json::to_string(&members).ok()
    }

    fn text(&self, text: &str) -> Option<String> {
        let encoding = self.trimmer.rules().encoding;
        Some(self.trimmer.shorten(self.tool, self.asked, text, encoding, self.store)?.with_notice())
    }

    /// Some servers give each record of a list a block. Those are trimmed together, for one notice.
    fn content(&self, content: &RawValue) -> Option<Box<RawValue>> {
        let mut blocks: Vec<Value> = serde_json::from_str(content.get()).ok()?;
        let mut has_changed = false;
        let mut trimmed = Vec::new();
        let are_alike = |a: &Value, b: &Value| {
            [a, b].iter().all(|block| block["type"] == "text")
                && ["annotations", "_meta"].iter().all(|name| a[name] == b[name])
        };
        for run in blocks.chunk_by_mut(are_alike) {
            let texts = run
                .iter()
                .filter(|block| block["type"] == "text")
                .filter_map(|block| block["text"].as_str());
            let text = match texts.collect::<Vec<_>>()[..] {
                [] => None,
                [one] => self.text(one),
                ref several => self.text(&several.join("\n")),
            };
            match text {
                Some(text) => {
                    has_changed = true;
                    run[0]["text"] = text.into();
                    trimmed.push(run[0].take());
                }
                None => trimmed.extend(run.iter_mut().map(Value::take)),
            }
        }
        has_changed.then(|| to_raw_value(&trimmed).ok())?
    }

    /// It keeps its shape, and so has no tables.
    fn structured(&self, content: &RawValue) -> Option<Box<RawValue>> {
        self.trimmer.has_rule(self.tool).then_some(())?;
        // An MCP client hands this on as a value, so its spelling must not change the result's id.
        let content = &respelled(content.get());
        let members: Members = serde_json::from_str(content).ok()?;
        let shorten =
            |json| self.trimmer.shorten(self.tool, self.asked, json, Encoding::Json, self.store);
        // Servers put a list or a text under one member, such as `result`, which the text lacks.
        let only = members
            .first()
            .filter(|(key, _)| members.len() == 1 && !self.trimmer.has_path_from(self.tool, key));
        let (json, notice) = match only.map(|(key, inner)| (key, inner.get())) {
            Some((key, text)) if text.starts_with('"') => {
                let text = self.text(&serde_json::from_str::<String>(text).ok()?)?;
                return to_raw_value(&IndexMap::from([(key, text)])).ok();
            }
            Some((key, inner)) if key == "result" => shorten(inner)
                .map(|short| (format!(r#"{{"result":{}}}"#, short.text), short.notice))?,
            _ => shorten(content).map(|short| (short.text, short.notice))?,
        };
        let notice = to_raw_value(notice?.to_string().trim()).ok()?;
        let mut members: Members = serde_json::from_str(&json).ok()?;
        members.insert(NOTICE_MEMBER.into(), &notice);
        to_raw_value(&members).ok()
    }
}
