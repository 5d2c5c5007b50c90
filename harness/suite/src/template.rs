//! Text with `${NAME}` in it, so that secrets and addresses stay out of suite files.

use std::fmt;
use std::path::PathBuf;

/// Text in which `${NAME}` and `${NAME:-default}` stand for environment variables, and `$${` for
/// a plain `${`. It is shown as written, so a secret never reaches a message or a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Template {
    written: String,
    pieces: Vec<Piece>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(String),
    Variable { name: String, default: Option<String> },
}

/// A variable that a suite needs has no value.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("${{{0}}} is not set; set {0} in the environment or in .env")]
pub struct UnsetVariable(pub String);

impl Template {
    pub(crate) fn parse(written: &str) -> Result<Self, String> {
        let mut pieces = Vec::new();
        let mut rest = written;
        while let Some((before, after)) = rest.split_once("${") {
            if let Some(before) = before.strip_suffix('$') {
                pieces.push(Piece::Text(format!("{before}${{")));
                rest = after;
                continue;
            }
            let (inside, after) = after
                .split_once('}')
                .ok_or("a `${` is never closed; close it, or write `$${` for the plain text")?;
            let (name, default) = match inside.split_once(":-") {
                Some((name, default)) => (name, Some(default.to_owned())),
                None => (inside, None),
            };
            if name.is_empty() || !name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_') {
                return Err(format!("{name:?} is not a variable's name; write `${{API_TOKEN}}`"));
            }
            pieces.push(Piece::Text(before.to_owned()));
            pieces.push(Piece::Variable { name: name.to_owned(), default });
            rest = after;
        }
        pieces.push(Piece::Text(rest.to_owned()));
        Ok(Self { written: written.to_owned(), pieces })
    }

    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Variable { name, .. } => Some(name.as_str()),
            Piece::Text(_) => None,
        })
    }

    /// The text, with variables taken from `lookup`. An empty value counts as unset, since that
    /// is what CI systems give for a missing secret.
    pub fn resolve_with(
        &self,
        lookup: impl Fn(&str) -> Option<String>,
    ) -> Result<String, UnsetVariable> {
        let text = |piece: &Piece| match piece {
            Piece::Text(text) => Ok(text.clone()),
            Piece::Variable { name, default } => lookup(name)
                .filter(|value| !value.is_empty())
                .or_else(|| default.clone())
                .ok_or_else(|| UnsetVariable(name.clone())),
        };
        self.pieces.iter().map(text).collect()
    }
}

impl std::str::FromStr for Template {
    type Err = String;

    fn from_str(written: &str) -> Result<Self, String> {
        Self::parse(written)
    }
}

impl fmt::Display for Template {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.written)
    }
}

/// A document's place: a URL, or a path from the suite's folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub(crate) place: Template,
    pub(crate) folder: Option<PathBuf>,
}

impl Source {
    /// The URL, or a path that opens from the current folder, with variables taken from `lookup`.
    pub fn resolve_with(
        &self,
        lookup: impl Fn(&str) -> Option<String>,
    ) -> Result<String, UnsetVariable> {
        let place = self.place.resolve_with(lookup)?;
        Ok(match &self.folder {
            Some(folder) if !place.contains("://") => folder.join(place).display().to_string(),
            _ => place,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn resolved(written: &str) -> Result<String, UnsetVariable> {
        Template::parse(written).unwrap().resolve_with(|name| match name {
            "TOKEN" => Some("s3cret".into()),
            "EMPTY" => Some(String::new()),
            _ => None,
        })
    }

    #[test]
    fn variables_defaults_and_escapes_are_filled_in() {
        assert_eq!(resolved("Bearer ${TOKEN}").unwrap(), "Bearer s3cret");
        assert_eq!(resolved("${URL:-http://a:1}/v${EMPTY:-2}").unwrap(), "http://a:1/v2");
        assert_eq!(resolved("$5 and $${TOKEN}").unwrap(), "$5 and ${TOKEN}");
    }

    #[test]
    fn a_missing_or_empty_variable_is_named() {
        assert_eq!(resolved("${NONE}"), Err(UnsetVariable("NONE".into())));
        assert_eq!(resolved("${EMPTY}"), Err(UnsetVariable("EMPTY".into())));
    }

    #[test]
    fn malformed_references_are_refused() {
        for written in ["${TOKEN", "${}", "${{ secrets.TOKEN }}"] {
            assert!(Template::parse(written).is_err(), "{written}");
        }
    }
}
