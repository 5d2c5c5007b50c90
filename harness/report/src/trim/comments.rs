//! The comments of a `trim.yaml`.

use toolcost_fields::trim::{Comments, Rules};

use crate::number::{counted, listed};
use crate::render::wrapped;

const MAX_IDLE_NAMED: usize = 5;

/// The rules as a file. `comment` gives the sentences above a tool's rule.
pub(super) fn file(
    preface: &[String],
    rules: &Rules,
    comment: impl Fn(&str) -> Vec<String>,
    idle_tools: &[String],
) -> String {
    let lines = |all: &[String]| all.iter().map(|text| wrapped(text, "    ")).collect();
    rules.to_yaml(&Comments {
        preface: lines(preface),
        by_tool: rules.tools.keys().map(|tool| (tool.clone(), lines(&comment(tool)))).collect(),
        hiding: idle_tools
            .first()
            .map(|first| (wrapped(&on_hiding(idle_tools), "    "), first.clone())),
    })
}

fn on_hiding(idle_tools: &[String]) -> String {
    let more = idle_tools.len().saturating_sub(MAX_IDLE_NAMED);
    let named = idle_tools.iter().take(MAX_IDLE_NAMED).cloned();
    format!(
        "Never called: {}. Hiding a tool saves its definition, but a model that needs it cannot get it back. To hide one:",
        listed(named.chain((more > 0).then(|| counted(more, "other"))))
    )
}
