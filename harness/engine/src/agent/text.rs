//! Template text, with placeholders such as `{{prompt}}` and `{{prompt|json}}`.

use std::fmt::Write;

use itertools::Itertools;
use serde::Deserialize;
use strum::{EnumString, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Placeholder {
    Prompt,
    System,
    Model,
    ProxyUrl,
    Token,
    McpUrl,
    McpConfig,
    Home,
    Timeout,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub(super) struct Text(Vec<Piece>);

#[derive(Clone, Debug)]
enum Piece {
    Literal(String),
    Plain(Placeholder),
    Quoted(Placeholder),
}

impl TryFrom<String> for Text {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut pieces = Vec::new();
        let mut rest = text.as_str();
        while let Some((before, after)) = rest.split_once("{{") {
            let (inside, after) = after.split_once("}}").ok_or("a `{{` is never closed")?;
            let piece = match inside.split('|').map(str::trim).collect_vec()[..] {
                [name] => name.parse().ok().map(Piece::Plain),
                [name, "json"] => name.parse().ok().map(Piece::Quoted),
                _ => None,
            };
            let unknown = || {
                let names = Placeholder::VARIANTS.join(", ");
                format!("unknown placeholder {inside:?}; choose from {names}, each also with |json")
            };
            pieces.extend([Piece::Literal(before.into()), piece.ok_or_else(unknown)?]);
            rest = after;
        }
        pieces.push(Piece::Literal(rest.into()));
        Ok(Self(pieces))
    }
}

impl Text {
    /// Fills the placeholders. Values are never searched for placeholders of their own.
    pub(super) fn render(&self, value: &impl Fn(Placeholder) -> String) -> String {
        let pieces = self.0.iter().map(|piece| match piece {
            Piece::Literal(text) => text.clone(),
            Piece::Plain(name) => value(*name),
            Piece::Quoted(name) => quoted(&value(*name)),
        });
        pieces.collect()
    }

    pub(super) fn uses(&self, wanted: Placeholder) -> bool {
        self.0.iter().any(
            |piece| matches!(piece, Piece::Plain(name) | Piece::Quoted(name) if *name == wanted),
        )
    }
}

/// A string literal that JSON, YAML and TOML read alike. Braces are escaped too, so that an agent
/// which runs its files through Jinja, as Goose does, finds no syntax in a prompt.
fn quoted(text: &str) -> String {
    let mut literal = String::new();
    for c in serde_json::Value::from(text).to_string().chars() {
        if c.is_control() || matches!(c, '{' | '}' | '\u{2028}' | '\u{2029}') {
            write!(literal, "\\u{:04x}", u32::from(c)).ok();
        } else {
            literal.push(c);
        }
    }
    literal
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROMPT: &str = "Say {{token}}, {% raw %} and \"$(this)\"\n\\ é \u{85}😀";

    fn render(text: &str) -> Result<String, String> {
        Ok(Text::try_from(text.to_owned())?.render(&|name| match name {
            Placeholder::Prompt => PROMPT.into(),
            other => format!("{other:?}"),
        }))
    }

    #[test]
    fn a_prompt_stays_text() {
        assert_eq!(render("{{ model }}: {{prompt}}").unwrap(), format!("Model: {PROMPT}"));
        let literal = render("{{prompt | json}}").unwrap();
        assert!(!literal.contains('{'), "{literal}");
        assert_eq!(serde_json::from_str::<String>(&literal).unwrap(), PROMPT);
        assert_eq!(serde_saphyr::from_str::<String>(&literal).unwrap(), PROMPT);
    }

    #[test]
    fn a_mistyped_placeholder_is_refused_with_the_choices() {
        assert!(render("{{promt}}").unwrap_err().contains("proxy_url"));
        assert!(render("{{prompt|shell}}").unwrap_err().contains("|json"));
        assert!(render("{{prompt").unwrap_err().contains("never closed"));
    }
}
