//! Writes rules as a `trim.yaml`, for a person to review.

use std::collections::HashMap;

use super::rules::{Encoding, Rule, Rules};

/// A list of paths goes on in the next line once it is this wide.
const MAX_LINE_BYTES: usize = 96;

/// Each comment may have several lines.
#[derive(Default)]
pub struct Comments {
    /// At the top of the file.
    pub preface: Vec<String>,
    /// Above a tool's rule, by the tool's name.
    pub by_tool: HashMap<String, Vec<String>>,
    /// At the end: a comment, and the tool for which a rule that hides it is shown, commented out.
    pub hiding: Option<(String, String)>,
}

impl Rules {
    pub fn to_yaml(&self, comments: &Comments) -> String {
        let mut lines: Vec<_> = comments.preface.iter().map(|text| commented(text, "")).collect();
        let encoding = if self.encoding == Encoding::Table { "table" } else { "json" };
        lines.push(format!("version: 1\nencoding: {encoding}\ntools:"));
        for (tool, rule) in &self.tools {
            let above = comments.by_tool.get(tool).into_iter().flatten();
            lines.extend(above.map(|text| commented(text, "  ")));
            lines.push(format!("  {}:", scalar(tool)));
            lines.push(match rule {
                Rule::Keep(paths) => path_list("keep", paths),
                Rule::Drop(paths) => path_list("drop", paths),
                Rule::Hide => "    hide: true".into(),
            });
        }
        if let Some((text, tool)) = &comments.hiding {
            lines.push(commented(text, "  "));
            lines.push(format!("  # {}: {{ hide: true }}", scalar(tool)));
        }
        lines.join("\n") + "\n"
    }
}

fn path_list(key: &str, paths: &[String]) -> String {
    let (mut lines, mut line) = (Vec::new(), format!("    {key}: ["));
    for (at, path) in paths.iter().map(|path| scalar(path)).enumerate() {
        if at > 0 && line.len() + path.len() > MAX_LINE_BYTES {
            lines.push(std::mem::replace(&mut line, " ".repeat(11)) + ",");
        } else if at > 0 {
            line += ", ";
        }
        line += &path;
    }
    lines.push(line + "]");
    lines.join("\n")
}

fn commented(text: &str, indent: &str) -> String {
    let lines = text.split(['\n', '\r']).map(|line| format!("{indent}# {}", line.trim_start()));
    lines.collect::<Vec<_>>().join("\n")
}

/// Quoted, unless YAML reads it as this very text.
fn scalar(text: &str) -> String {
    let is_word = ["true", "false", "null", "yes", "no", "on", "off", "y", "n"]
        .contains(&text.to_lowercase().as_str());
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_.-".contains(c));
    if is_plain && !is_word { text.to_owned() } else { serde_json::Value::from(text).to_string() }
}
