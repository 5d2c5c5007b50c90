//! JSON that keeps the spelling of its numbers and strings, for results that are rewritten.

use std::borrow::Cow;

use serde_json::Value;

use super::scan::{bare_end, string_end};
use super::spans::json_spans;

/// What lies deeper is kept as one piece of text.
pub(super) const MAX_DEPTH: usize = 100;
/// The most significant digits that a 64-bit float is written with.
const MAX_FLOAT_DIGITS: usize = 17;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Json<'a> {
    /// A scalar, as it was written.
    Raw(&'a str),
    /// Any JSON that was made here.
    Owned(String),
    List(Vec<Self>),
    Object(Vec<Member<'a>>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Member<'a> {
    /// As it stands between its quotes.
    pub(crate) key: Cow<'a, str>,
    pub(crate) value: Json<'a>,
}

impl<'a> Member<'a> {
    pub(crate) fn new(key: impl Into<Cow<'a, str>>, value: Json<'a>) -> Self {
        Self { key: key.into(), value }
    }

    /// Its key without escapes.
    pub(crate) fn name(&self) -> Cow<'a, str> {
        let read = || serde_json::from_str(&format!("\"{}\"", self.key)).ok().map(Cow::Owned);
        self.key.contains('\\').then(read).flatten().unwrap_or_else(|| self.key.clone())
    }
}

/// A result's arrays and objects, and the text before, between and after them.
pub(crate) struct Parts<'a> {
    pub(crate) values: Vec<Json<'a>>,
    texts: Vec<&'a str>,
}

impl<'a> Parts<'a> {
    pub(crate) fn parse(result: &'a str) -> Self {
        let (mut values, mut texts, mut done) = (Vec::new(), Vec::new(), 0);
        for span in json_spans(result) {
            texts.push(&result[done..span.start]);
            values.push(Scanner { json: &result[..span.end], at: span.start }.value(0));
            done = span.end;
        }
        texts.push(&result[done..]);
        Self { values, texts }
    }

    /// The text that is no JSON.
    pub(crate) fn prose(&self) -> String {
        self.texts.concat().trim().to_owned()
    }

    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        for (at, before) in self.texts.iter().enumerate() {
            text.push_str(before);
            self.values.get(at).into_iter().for_each(|value| value.write(&mut text));
        }
        text
    }
}

/// JSON as `serde_json` writes it, however it was spelled, except that no number is rounded.
pub fn respelled(json: &str) -> String {
    let mut parts = Parts::parse(json);
    parts.values.iter_mut().for_each(Json::respell);
    parts.text()
}

/// `None` if the scalar stays as it is.
fn respelled_scalar(raw: &str) -> Option<String> {
    let may_change = if raw.starts_with('"') {
        raw.contains('\\')
    } else {
        let mantissa = raw.split(['e', 'E']).next().unwrap_or(raw).trim_matches(['-', '0', '.']);
        raw.starts_with(|c: char| c == '-' || c.is_ascii_digit())
            && raw.contains(['.', 'e', 'E'])
            && mantissa.bytes().filter(u8::is_ascii_digit).count() <= MAX_FLOAT_DIGITS
    };
    may_change.then(|| Some(serde_json::from_str::<Value>(raw).ok()?.to_string()))?
}

impl Json<'_> {
    fn respell(&mut self) {
        match self {
            Self::Raw(raw) => {
                if let Some(json) = respelled_scalar(raw) {
                    *self = Self::Owned(json);
                }
            }
            Self::Owned(_) => {}
            Self::List(items) => items.iter_mut().for_each(Self::respell),
            Self::Object(members) => {
                for Member { key, value } in members {
                    if key.contains('\\')
                        && let Some(quoted) = respelled_scalar(&format!("\"{key}\""))
                    {
                        *key = quoted[1..quoted.len() - 1].to_owned().into();
                    }
                    value.respell();
                }
            }
        }
    }

    /// With no spaces.
    pub(crate) fn write(&self, text: &mut String) {
        match self {
            Self::Raw(raw) => text.push_str(raw),
            Self::Owned(json) => text.push_str(json),
            Self::List(items) => {
                text.push('[');
                for (at, item) in items.iter().enumerate() {
                    text.push_str(if at > 0 { "," } else { "" });
                    item.write(text);
                }
                text.push(']');
            }
            Self::Object(members) => {
                text.push('{');
                for (at, Member { key, value }) in members.iter().enumerate() {
                    text.extend([if at > 0 { ",\"" } else { "\"" }, key, "\":"]);
                    value.write(text);
                }
                text.push('}');
            }
        }
    }

    pub(crate) fn text(&self) -> String {
        let mut text = String::new();
        self.write(&mut text);
        text
    }

    /// About the bytes that it is written in.
    pub(crate) fn size(&self) -> usize {
        match self {
            Self::Raw(raw) => raw.len(),
            Self::Owned(json) => json.len(),
            Self::List(items) => items.iter().map(|item| item.size() + 1).sum(),
            Self::Object(members) => {
                members.iter().map(|one| one.key.len() + 4 + one.value.size()).sum()
            }
        }
    }

    /// Adds the members that another selection of the same value has.
    pub(crate) fn merge(&mut self, other: Self) {
        match (self, other) {
            (Self::List(own), Self::List(more)) => {
                own.iter_mut().zip(more).for_each(|(own, more)| own.merge(more))
            }
            (Self::Object(own), Self::Object(more)) => {
                for member in more {
                    match own.iter_mut().find(|known| known.key == member.key) {
                        Some(known) => known.value.merge(member.value),
                        None => own.push(member),
                    }
                }
            }
            _ => {}
        }
    }
}

/// Goes through text that is known to be valid JSON.
struct Scanner<'a> {
    json: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    /// The first byte of the next value, key or closing bracket.
    fn peek(&mut self) -> u8 {
        let bytes = self.json.as_bytes();
        while matches!(bytes[self.at], b',' | b':' | b' ' | b'\t' | b'\n' | b'\r') {
            self.at += 1;
        }
        bytes[self.at]
    }

    fn token(&mut self) -> &'a str {
        let (first, start) = (self.peek(), self.at);
        self.at = match first {
            b'"' => string_end(self.json.as_bytes(), start),
            b'{' | b'}' | b'[' | b']' => start + 1,
            _ => bare_end(self.json.as_bytes(), start),
        };
        &self.json[start..self.at]
    }

    fn value(&mut self, depth: usize) -> Json<'a> {
        let token = self.token();
        let value = match token {
            "[" | "{" if depth == MAX_DEPTH => return self.rest_of_container(),
            "[" => Json::List(
                std::iter::from_fn(|| (self.peek() != b']').then(|| self.value(depth + 1)))
                    .collect(),
            ),
            "{" => Json::Object(std::iter::from_fn(|| self.member(depth + 1)).collect()),
            scalar => return Json::Raw(scalar),
        };
        self.at += 1;
        value
    }

    fn member(&mut self, depth: usize) -> Option<Member<'a>> {
        let key = (self.peek() != b'}').then(|| self.token())?;
        Some(Member::new(&key[1..key.len() - 1], self.value(depth)))
    }

    fn rest_of_container(&mut self) -> Json<'a> {
        let (start, mut open) = (self.at - 1, 1);
        while open > 0 {
            match self.token() {
                "[" | "{" => open += 1,
                "]" | "}" => open -= 1,
                _ => {}
            }
        }
        Json::Raw(&self.json[start..self.at])
    }
}
