//! `trim.yaml`.

use std::path::Path;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use toolcost_yaml::{Format, Problems, Scalars, Version};

const FORMAT: Format = Format { latest_version: 1, max_mib: 4, scalars: Scalars::Settings };

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Rules {
    pub encoding: Encoding,
    /// By the tool's name, as its server lists it.
    pub tools: IndexMap<String, Rule>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Encoding {
    #[default]
    Json,
    Table,
}

/// Paths are dotted, with no array indexes. `*` stands for any key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Entry")]
pub enum Rule {
    Keep(Vec<String>),
    Drop(Vec<String>),
    Hide,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Version,
    #[serde(default)]
    encoding: Encoding,
    tools: Option<IndexMap<String, Rule>>,
}

impl File {
    fn into_rules(self) -> Rules {
        Rules { encoding: self.encoding, tools: self.tools.unwrap_or_default() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    keep: Option<Vec<FieldPath>>,
    drop: Option<Vec<FieldPath>>,
    hide: Option<bool>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct FieldPath(String);

impl TryFrom<String> for FieldPath {
    type Error = String;

    fn try_from(path: String) -> Result<Self, String> {
        let is_bad = path.split('.').any(str::is_empty)
            || path.contains(['[', ']', ','])
            || path.starts_with("$.");
        if is_bad || path.split('.').count() > 64 {
            return Err(format!(
                "{path:?} is not a field's path; join names with dots and give no index, as in items.author.login"
            ));
        }
        Ok(Self(path.trim().to_owned()))
    }
}

impl TryFrom<Entry> for Rule {
    type Error = &'static str;

    fn try_from(entry: Entry) -> Result<Self, Self::Error> {
        let paths = |paths: Vec<FieldPath>| paths.into_iter().map(|path| path.0).collect();
        match (entry.keep, entry.drop, entry.hide) {
            (Some(keep), None, None | Some(false)) if keep.is_empty() => {
                Err("`keep` needs at least one field")
            }
            (Some(keep), None, None | Some(false)) => Ok(Self::Keep(paths(keep))),
            (None, Some(drop), None | Some(false)) => Ok(Self::Drop(paths(drop))),
            (None, None, Some(true)) => Ok(Self::Hide),
            (None, None, Some(false)) => Ok(Self::Drop(Vec::new())),
            _ => Err(
                "give a tool exactly one of `keep: [FIELDS]`, `drop: [FIELDS]` and `hide: true`",
            ),
        }
    }
}

impl Rules {
    pub fn read(path: &Path) -> Result<Self, Problems> {
        FORMAT.read(path, "`toolcost trim` writes such a file").map(File::into_rules)
    }

    /// `file` is its name in messages.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, Problems> {
        FORMAT.parse(file, bytes).map(File::into_rules)
    }

    /// Whether any field is withheld, so that the recovery tool is needed.
    pub fn withholds(&self) -> bool {
        self.tools.values().any(|rule| !rule.paths().is_empty())
    }
}

/// Whether two names may be one tool's. Agents write `-` and `.` in a name as `_`.
pub fn is_same_tool(one: &str, other: &str) -> bool {
    let plain = |byte| if matches!(byte, b'-' | b'.') { b'_' } else { byte };
    one.bytes().map(plain).eq(other.bytes().map(plain))
}

impl Rule {
    pub fn paths(&self) -> &[String] {
        match self {
            Self::Keep(paths) | Self::Drop(paths) => paths,
            Self::Hide => &[],
        }
    }
}
