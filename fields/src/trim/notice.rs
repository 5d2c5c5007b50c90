//! The line that tells a model what was withheld from a result.

use std::fmt;

pub const RECOVERY_TOOL: &str = "get_withheld";

/// The member of a JSON object that holds the notice, where no text can follow the JSON.
pub const NOTICE_MEMBER: &str = "_withheld";

const START: &str = "\n[Withheld from result ";
const MAX_NAMED_PATHS: usize = 4;
const MAX_PATH_BYTES: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub id: String,
    /// The largest of the paths.
    pub named: Vec<String>,
    more: usize,
}

impl Notice {
    /// `paths` has the largest first.
    pub(super) fn new(id: &str, paths: &[String]) -> Self {
        let is_plain = |path: &&String| {
            path.len() <= MAX_PATH_BYTES
                && !path.contains(|c: char| c.is_whitespace() || "],".contains(c))
        };
        let named: Vec<_> = paths.iter().filter(is_plain).take(MAX_NAMED_PATHS).cloned().collect();
        Self { id: id.to_owned(), more: paths.len() - named.len(), named }
    }

    /// A result without its notice, and the notice. An agent may have added text after it.
    pub fn take(result: &str) -> Option<(String, Self)> {
        Self::take_line(result).or_else(|| Self::take_member(result))
    }

    fn take_member(result: &str) -> Option<(String, Self)> {
        let (before, rest) = result.rsplit_once(&format!("\"{NOTICE_MEMBER}\":"))?;
        let mut strings = serde_json::Deserializer::from_str(rest).into_iter::<String>();
        let (_, notice) = Self::take_line(&format!("\n{}", strings.next()?.ok()?))?;
        let before = before.trim_end().trim_end_matches(',');
        Some((format!("{before}{}", &rest[strings.byte_offset()..]), notice))
    }

    fn take_line(result: &str) -> Option<(String, Self)> {
        let (before, rest) = result.rsplit_once(START)?;
        let (inside, after) = rest.split_once(']')?;
        let (id, list) = inside.split_once(": ")?;
        let mut notice = Self { id: id.to_owned(), named: Vec::new(), more: 0 };
        for item in list.split(", ") {
            match item.strip_suffix(" more").and_then(|count| count.parse().ok()) {
                Some(count) => notice.more = count,
                None => notice.named.push(item.to_owned()),
            }
        }
        Some((format!("{before}{after}"), notice))
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let more = (self.more > 0).then(|| format!("{} more", self.more));
        let list: Vec<_> = self.named.iter().cloned().chain(more).collect();
        write!(f, "{START}{}: {}]", self.id, list.join(", "))
    }
}
