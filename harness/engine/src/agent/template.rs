//! An outside agent, described as data.

use std::path::{Component, Path, PathBuf};

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;
use toolcost_analysis::record::BUILT_IN_AGENT;
use toolcost_mcp_servers::JsonObject;
use toolcost_suite::MODEL_KEY_VARIABLES;
use toolcost_yaml::{Format, Problems, Scalars, Version};

use super::error::AgentError;
use super::text::{Placeholder, Text};
use crate::model::{Model, Provider};

const FORMAT: Format = Format { latest_version: 1, max_mib: 4, scalars: Scalars::Settings };
const SHIPPED: [(&str, &str); 3] = [
    ("goose", include_str!("templates/goose.yaml")),
    ("claude-code", include_str!("templates/claude-code.yaml")),
    ("codex", include_str!("templates/codex.yaml")),
];

pub(super) type Environment = IndexMap<String, Text>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Template {
    #[serde(rename = "version")]
    _version: Version,
    pub(super) name: String,
    /// A name on `PATH`, or a path from the template's folder.
    pub(super) program: PathBuf,
    /// How to get the program, for the message when it is missing.
    pub(super) install: Option<String>,
    /// The arguments that make it print its version.
    pub(super) version_args: Option<Vec<String>>,
    #[serde(default)]
    pub(super) args: Vec<Text>,
    pub(super) stdin: Option<Text>,
    #[serde(default)]
    pub(super) env: Environment,
    /// The APIs that it can call, each with the variables that point it at the proxy.
    pub(super) providers: IndexMap<Provider, Environment>,
    /// Variables that it inherits, besides `PATH`.
    #[serde(default)]
    pub(super) inherit: Vec<String>,
    /// Files to write, by their path in the private home.
    #[serde(default)]
    pub(super) files: IndexMap<PathBuf, Text>,
    /// The `_meta` that each MCP tool is listed with.
    #[serde(default)]
    pub(super) tool_meta: JsonObject,
    /// Copied into every run's record.
    #[serde(default)]
    pub(super) notes: Vec<String>,
    /// How to switch its own tool search on. Without this it runs no condition that has one.
    pub(super) tool_search: Option<SearchSettings>,
    /// Where the template was read from.
    #[serde(skip)]
    pub(super) folder: PathBuf,
    /// What it says, without its comments and layout.
    #[serde(skip)]
    pub(super) content: serde_json::Value,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SearchSettings {
    /// In place of the usual arguments.
    pub(super) args: Option<Vec<Text>>,
    /// Laid over the usual variables.
    #[serde(default)]
    pub(super) env: Environment,
    #[serde(default)]
    pub(super) notes: Vec<String>,
}

impl Template {
    pub(super) fn load(name: &str) -> Result<Self, AgentError> {
        let shipped = SHIPPED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name.trim()));
        if let Some((_, yaml)) = shipped {
            return Ok(Self::parse(name, yaml.as_bytes())?);
        }
        let path = Path::new(name);
        if !path.is_file() {
            let shipped = SHIPPED.iter().map(|(name, _)| name).join(", ");
            return Err(AgentError::Unknown { name: name.into(), shipped });
        }
        let folder = std::path::absolute(path)?.with_file_name("");
        let bytes = FORMAT.read_bytes(path, "name a template that you may read")?;
        Ok(Self { folder, ..Self::parse(name, &bytes)? })
    }

    /// `file` is its name in messages.
    fn parse(file: &str, bytes: &[u8]) -> Result<Self, Problems> {
        let template: Self = FORMAT.parse(file, bytes)?;
        template.check().map_err(|broken_rule| Problems::whole(file, broken_rule))?;
        Ok(Self { content: FORMAT.parse(file, bytes)?, ..template })
    }

    /// The variables that point it at this model. `None` if it cannot call the model.
    pub(super) fn variables_for(&self, model: &Model) -> Option<&Environment> {
        model.providers().iter().find_map(|provider| self.providers.get(provider))
    }

    fn check(&self) -> Result<(), String> {
        let require = |holds: bool, rule: &str| holds.then_some(()).ok_or_else(|| rule.to_owned());
        require(!matches!(self.name.trim(), "" | BUILT_IN_AGENT), "give it a `name` of its own")?;
        for path in self.files.keys() {
            let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_)));
            require(
                stays_inside,
                &format!("the file {} must be a path inside the home", path.display()),
            )?;
        }
        require(
            !self.inherit.iter().any(|name| MODEL_KEY_VARIABLES.contains(&name.as_str())),
            "an agent may not inherit a key; set the variable to {{token}} under `providers`",
        )?;
        let for_search =
            self.tool_search.iter().filter_map(|search| search.args.as_ref()).flatten();
        require(
            !self.args.iter().chain(for_search).any(|arg| arg.uses(Placeholder::Token)),
            "any user can read a program's arguments; pass {{token}} in a variable or a file",
        )?;
        let variables = self.providers.values().chain([&self.env]).flat_map(IndexMap::values);
        let texts = variables.chain(&self.args).chain(&self.stdin).chain(self.files.values());
        let texts = texts.collect_vec();
        for (names, any_of) in [
            ("{{prompt}}", &[Placeholder::Prompt][..]),
            ("{{proxy_url}}", &[Placeholder::ProxyUrl]),
            ("{{token}}", &[Placeholder::Token]),
            ("{{mcp_url}} or {{mcp_config}}", &[Placeholder::McpUrl, Placeholder::McpConfig]),
        ] {
            let is_used = any_of.iter().any(|&name| texts.iter().any(|text| text.uses(name)));
            require(is_used, &format!("it never gives the agent {names}"))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shipped_templates_are_valid_and_go_by_their_names() {
        for (name, _) in SHIPPED {
            assert_eq!(Template::load(name).unwrap().name, name);
        }
    }

    #[test]
    fn a_template_saved_on_windows_reads_the_same() {
        let saved = format!("\u{feff}{}", SHIPPED[0].1.replace('\n', "\r\n"));
        let debug = |yaml: &str| format!("{:?}", Template::parse("t", yaml.as_bytes()).unwrap());
        assert_eq!(debug(&saved), debug(SHIPPED[0].1));
    }

    #[test]
    fn a_template_that_would_leak_or_measure_nothing_is_refused() {
        for (from, to, cause) in [
            ("notes:", "inherit: [OPENAI_API_KEY]\nnotes:", "may not inherit a key"),
            ("--no-session", "'{{token}}'", "arguments"),
            ("  recipe.yaml:", "  ../recipe.yaml:", "inside the home"),
            ("{{proxy_url}}", "http://127.0.0.1:1", "never gives the agent {{proxy_url}}"),
            ("\nversion: 1", "\nversion: 2", "version 2"),
            ("program:", "programme:", "programme"),
        ] {
            let error =
                Template::parse("t", SHIPPED[0].1.replace(from, to).as_bytes()).unwrap_err();
            assert!(format!("{error:#}").contains(cause), "{error:#}");
        }
    }
}
