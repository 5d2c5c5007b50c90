//! Writes rules for a person to review.

use itertools::Itertools;
use toolcost_mcp_servers::trim::{Encoding, Rule, Rules};

use crate::number::{counted, listed};
use crate::render::wrapped;

const IDLE_NAMED: usize = 5;

/// `comment` gives the lines above a tool's rule.
pub(super) fn file(
    preface: &[String],
    rules: &Rules,
    comment: impl Fn(&str) -> Vec<String>,
    idle_tools: &[String],
) -> String {
    let mut lines = preface.iter().map(|sentence| commented(sentence, "")).collect_vec();
    let encoding = if rules.encoding == Encoding::Table { "table" } else { "json" };
    lines.push(format!("version: 1\nencoding: {encoding}\ntools:"));
    for (tool, rule) in &rules.tools {
        lines.extend(comment(tool).iter().map(|sentence| commented(sentence, "  ")));
        let key = if matches!(rule, Rule::Keep(_)) { "keep" } else { "drop" };
        lines.push(format!("  {}:", scalar(tool)));
        let mut line = format!("    {key}: [");
        for (at, path) in rule.paths().iter().map(|path| scalar(path)).enumerate() {
            if at > 0 && line.len() + path.len() > 96 {
                lines.push(std::mem::replace(&mut line, " ".repeat(11)) + ",");
            } else if at > 0 {
                line += ", ";
            }
            line += &path;
        }
        lines.push(line + "]");
    }
    if let Some(first) = idle_tools.first() {
        let more = idle_tools.len().saturating_sub(IDLE_NAMED);
        let names = idle_tools
            .iter()
            .take(IDLE_NAMED)
            .cloned()
            .chain((more > 0).then(|| counted(more, "other")));
        let advice = format!(
            "Never called: {}. Hiding a tool saves its definition, but a model that needs it cannot get it back. To hide one:",
            listed(names)
        );
        lines
            .extend([commented(&advice, "  "), format!("  # {}: {{ hide: true }}", scalar(first))]);
    }
    lines.join("\n") + "\n"
}

fn commented(text: &str, indent: &str) -> String {
    let lines = wrapped(text, "    ");
    lines.lines().map(|line| format!("{indent}# {}", line.trim_start())).join("\n")
}

/// Quoted, unless YAML reads it as this very text.
fn scalar(text: &str) -> String {
    let is_word = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"]
        .contains(&text.to_lowercase().as_str());
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    if is_plain && !is_word { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}
