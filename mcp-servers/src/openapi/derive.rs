//! The calls that a script's `api.NAME` stands for in each mode, and the look-ups before them.

use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use regex::Regex;
use serde_json::json;
use toolcost_text::excerpt;

use super::api::Endpoint;
use super::code;
use super::per_operation::Operations;
use crate::callee::Callee;
use crate::command_line;
use crate::command_words::Command;
use crate::packaging::{
    DerivedCall, Filtered, Filtering, Named, Packaging, Protocol, Rehearsed, Shown, names,
};
use crate::{OpenApiMode, ToolSearch};

const SEARCH: &str = "openapi_search";
const DESCRIBE: &str = "openapi_describe";
const REQUEST: &str = "rest_request";

/// `api.NAME`, `api["NAME"]`, or `api` used in another way. Comments and strings match too, so that nothing in them counts.
static OPERATION: LazyLock<Option<Regex>> = LazyLock::new(|| {
    let skipped = r#"//.*|/\*(?s:.*?)\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`[^`$]*`"#;
    Regex::new(&format!(r#"\bapi\s*(?:\.\s*(\w+)|\[\s*["'`]([\w-]+)["'`])|\b(api)\b|{skipped}"#))
        .ok()
});

static OWN_TOOL: LazyLock<Option<Regex>> =
    LazyLock::new(|| Regex::new(r"\btools\s*[.\[]\W*(run_code|openapi_)").ok());

pub(super) struct RestPackaging {
    pub(super) operations: Arc<Operations>,
    pub(super) mode: OpenApiMode,
    pub(super) root_lists_paths: bool,
}

impl Packaging for RestPackaging {
    fn protocol(&self) -> Protocol {
        Protocol::Rest
    }

    fn callee(&self) -> Arc<dyn Callee> {
        self.operations.clone()
    }

    fn derive(&self, (name, arguments): Named<'_>) -> Result<DerivedCall, String> {
        let position = self.operations.find(name)?;
        Ok(match self.mode {
            OpenApiMode::Tools => DerivedCall::new(name, arguments.clone()),
            OpenApiMode::Discovery | OpenApiMode::Bare => {
                DerivedCall::new(REQUEST, self.operations.as_request(position, arguments.clone())?)
            }
            OpenApiMode::Code => {
                run_code(&format!("return api[{}]({})", json!(name), json!(arguments)))
            }
            OpenApiMode::Skill => {
                let (arguments, _) = self.operations.prepare(position, arguments.clone())?;
                let tool = self.operations.tool(position);
                let means_same = |name: &str, text: &str| {
                    arguments.get(name) == Some(&tool.argument_from(name, text))
                };
                command_line::command_with(name, &arguments, means_same)
            }
        })
    }

    fn run_whole(&self, source: &str) -> Option<DerivedCall> {
        // A script that calls `run_code` itself has to run outside it.
        let calls_tools = OWN_TOOL.as_ref().is_some_and(|pattern| pattern.is_match(source));
        (self.mode == OpenApiMode::Code && !calls_tools).then(|| run_code(source))
    }

    fn look_ups(&self, source: &str, calls: &[Named<'_>], shown: &[Shown<'_>]) -> Vec<DerivedCall> {
        let used = self.used(source, calls);
        let unmade = |calls: Vec<DerivedCall>| {
            let is_new = |call: &DerivedCall| shown.iter().all(|(made, _)| made != call);
            Some(calls.into_iter().filter(is_new).collect_vec()).filter(|calls| !calls.is_empty())
        };
        let api = &self.operations.api;
        let turn = match self.mode {
            OpenApiMode::Bare if self.root_lists_paths => {
                let services = used.iter().map(|endpoint| &api.service_of(endpoint).name).unique();
                let index = |name| DerivedCall::new(REQUEST, json!({"service": name, "path": "/"}));
                unmade(services.map(index).collect())
            }
            OpenApiMode::Tools | OpenApiMode::Bare => None,
            OpenApiMode::Discovery | OpenApiMode::Code => {
                self.stages(source, &used, shown).into_iter().find_map(unmade)
            }
            OpenApiMode::Skill => {
                let skill = vec![command_line::read_skill()];
                [skill].into_iter().chain(self.stages(source, &used, shown)).find_map(unmade)
            }
        };
        turn.unwrap_or_default()
    }

    fn filtering(&self) -> Option<&dyn Filtering> {
        (self.mode == OpenApiMode::Skill).then_some(self)
    }
}

impl Filtering for RestPackaging {
    fn only_reads(&self, call: &DerivedCall) -> bool {
        let name = command_line::line_of(call).and_then(Command::operation_of);
        let position = name.and_then(|name| self.operations.find(&name).ok());
        position.is_none_or(|position| self.operations.tool(position).is_read_only())
    }

    fn with_filters(&self, made: &[Rehearsed<'_>]) -> Vec<Option<Filtered>> {
        command_line::with_filters(made)
    }
}

impl RestPackaging {
    /// The operations that the script names anywhere, since a model looks all up before it starts.
    fn used(&self, source: &str, calls: &[Named<'_>]) -> Vec<&Endpoint> {
        let found =
            OPERATION.iter().flat_map(|pattern| pattern.captures_iter(source)).collect_vec();
        let direct = found.iter().filter_map(|found| Some(found.get(1).or(found.get(2))?.as_str()));
        // Once `api` is taken apart or indexed by a variable, any word may name an operation.
        let is_indirect = found.iter().any(|found| found.get(3).is_some());
        let words = source.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c));
        let written = direct.chain(words.filter(|_| is_indirect));
        let endpoints = &self.operations.api.endpoints;
        let all = written.chain(calls.iter().map(|(name, _)| *name)).unique();
        all.filter_map(|name| endpoints.iter().find(|endpoint| endpoint.name == name)).collect()
    }

    /// The look-ups for what has not been shown, each kind a fallback for the one before.
    fn stages(
        &self,
        source: &str,
        used: &[&Endpoint],
        shown: &[Shown<'_>],
    ) -> [Vec<DerivedCall>; 5] {
        let api = &self.operations.api;
        let texts = |tool: &'static str| {
            shown.iter().filter(move |(call, _)| stands_for(call) == tool).map(|(_, text)| *text)
        };
        let lacking_in = |tool: &'static str| {
            used.iter().filter(move |endpoint| {
                let headline = api.headline(endpoint);
                !texts(tool).flat_map(str::lines).any(|line| line.starts_with(&headline))
            })
        };
        let by_name =
            |endpoint: &&Endpoint| self.search(&ToolSearch::words_for(&endpoint.name), None);
        let by_summary = |Endpoint { operation, .. }: &&Endpoint| {
            let query = format!("{} {}", excerpt(&operation.summary, 100), operation.path);
            self.search(query.trim(), Some(30))
        };
        let undescribed = || lacking_in(DESCRIBE).map(|endpoint| endpoint.name.clone());
        // A shortened description may leave out the very parameter that the script gives.
        let hidden = used.iter().flat_map(|endpoint| {
            let parameters = endpoint.operation.parameters.iter().map(|one| &one.name);
            parameters
                .filter(|name| {
                    names(source, name) && !texts(DESCRIBE).any(|text| names(text, name))
                })
                .map(|name| format!("{}.{name}", endpoint.name))
        });
        [
            lacking_in(SEARCH).map(by_name).collect(),
            lacking_in(SEARCH).map(by_summary).collect(),
            self.describe(undescribed().collect()),
            undescribed().flat_map(|name| self.describe(vec![name])).collect(),
            self.describe(hidden.collect()),
        ]
    }

    fn search(&self, query: &str, limit: Option<usize>) -> DerivedCall {
        match (self.mode, limit) {
            (OpenApiMode::Skill, _) => command_line::search(query, limit),
            (_, None) => DerivedCall::new(SEARCH, json!({ "query": query })),
            (_, Some(hits)) => DerivedCall::new(SEARCH, json!({"query": query, "limit": hits})),
        }
    }

    fn describe(&self, names: Vec<String>) -> Vec<DerivedCall> {
        match self.mode {
            OpenApiMode::Skill => names.iter().map(|name| command_line::help(name)).collect(),
            _ if names.is_empty() => Vec::new(),
            _ => vec![DerivedCall::new(DESCRIBE, json!({ "names": names }))],
        }
    }
}

/// The tool of discovery whose work a look-up does. A skill's list is a search's result.
fn stands_for(call: &DerivedCall) -> &str {
    match command_line::line_of(call).map(Command::parse) {
        Some(Ok(Command::Help(_))) => DESCRIBE,
        Some(_) => SEARCH,
        None if call.tool == command_line::SKILL_TOOL => SEARCH,
        None => &call.tool,
    }
}

fn run_code(code: &str) -> DerivedCall {
    DerivedCall::new(code::TOOL, json!({ "code": code }))
}
