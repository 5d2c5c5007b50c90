//! What tells a model which fields were withheld from a result. It is a member of the result's JSON,
//! so that scripts can still parse that.

use std::fmt;

use itertools::Itertools;
use serde_json::{Deserializer, Value};

use super::original::is_result_id;
use super::paths::Paths;
use crate::decode::ANY_KEY;
use crate::decode::json::{Json, Member};

pub const RECOVERY_TOOL: &str = "get_withheld";

/// The member of a JSON object that holds the notice.
pub const NOTICE_MEMBER: &str = "_withheld";

const START: &str = "[Withheld from result ";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub id: String,
    /// Every path that was withheld, the largest first.
    pub named: Vec<String>,
}

impl Notice {
    /// A result without its notice, and the notice. An agent may have added text around it.
    pub fn take(result: &str) -> Option<(String, Self)> {
        result.match_indices(&format!("\"{NOTICE_MEMBER}\":")).find_map(|(at, key)| {
            let (before, rest) = (&result[..at], &result[at + key.len()..]);
            let mut strings = Deserializer::from_str(rest).into_iter::<String>();
            let notice = Self::parse(&strings.next()?.ok()?)?;
            let before = before.trim_end().trim_end_matches(',');
            Some((format!("{before}{}", &rest[strings.byte_offset()..]), notice))
        })
    }

    /// Reads the text that [`fmt::Display`] gives.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (id, mut list) = text.strip_prefix(START)?.strip_suffix(']')?.split_once(": ")?;
        let mut named = Vec::new();
        while !list.is_empty() {
            let mut quoted = Deserializer::from_str(list).into_iter::<String>();
            let (path, length) = if list.starts_with('"') {
                (quoted.next()?.ok()?, quoted.byte_offset())
            } else {
                let path = list.split(", ").next()?;
                (path.to_owned(), path.len())
            };
            named.push(path);
            let rest = &list[length..];
            list = rest.strip_prefix(", ").or(rest.is_empty().then_some(rest))?;
        }
        is_result_id(id).then(|| Self { id: id.to_owned(), named })
    }

    /// Adds it to the value, or to the first record if that is a list or a map of records. False
    /// if the value holds no object.
    pub(super) fn add_to(&self, value: &mut Json, paths: Option<&Paths>) -> bool {
        let members = match value {
            Json::List(items) => return items.iter_mut().any(|item| self.add_to(item, paths)),
            Json::Object(members) => members,
            _ => return false,
        };
        let records = paths.and_then(|paths| paths.inside(ANY_KEY));
        let mut inner = members.iter_mut().filter(|member| matches!(member.value, Json::Object(_)));
        if records.is_none() || !inner.any(|member| self.add_to(&mut member.value, records)) {
            let text = Value::from(self.to_string()).to_string();
            members.push(Member::new(NOTICE_MEMBER, Json::Owned(text)));
        }
        true
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spelled = self.named.iter().map(|path| {
            let is_odd = path.is_empty() || path.contains([',', '"']) || path.trim() != path;
            if is_odd { Value::from(path.as_str()).to_string() } else { path.clone() }
        });
        write!(f, "{START}{}: {}]", self.id, spelled.format(", "))
    }
}
