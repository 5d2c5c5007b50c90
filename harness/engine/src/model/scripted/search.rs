//! How a scripted model finds tools that it has not been shown. It searches when it first needs one.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use serde_json::json;
use toolcost_mcp_servers::{SEARCH_TOOL, Tool, ToolSearch};
use toolcost_proxy::{ANTHROPIC_SEARCH_TOOL, BlockKind, Invocation, SearchRound};
use toolcost_suite::{CLAUDE_CODE_SEARCH_TOOL, PlannedCall, ShownTool, Step, give_up};

use super::view::View;

/// The server's tools that cannot be called yet, by the names that they will have.
pub(super) fn hidden_tools(view: &View<'_>, all: &[Tool]) -> Vec<ShownTool> {
    let callable: HashSet<_> = view.tools.iter().map(|tool| tool.name.as_str()).collect();
    // Claude Code lists them in a message, one on each line, with its prefix.
    let texts = view.request.blocks.iter().filter(|block| block.kind == BlockKind::Text);
    let lines = texts.flat_map(|block| block.text.lines()).filter(|line| line.starts_with("mcp__"));
    let listed: HashMap<_, _> =
        lines.filter_map(|line| Some((line.splitn(3, "__").nth(2)?, line))).collect();
    let hidden = all.iter().filter_map(|tool| {
        let plain = tool.model_name();
        let name = listed.get(plain.as_str()).map_or(plain, |name| (*name).to_owned());
        (!callable.contains(name.as_str())).then(|| ShownTool { name, ..tool.into() })
    });
    hidden.collect()
}

/// First the words of the wanted names, and if that misses any, the names themselves.
fn queries(wanted: &[&str]) -> [(String, Option<usize>); 2] {
    let words = wanted.iter().map(|name| ToolSearch::words_for(name)).join(" ");
    [(words.split(' ').unique().join(" "), None), (wanted.join(" "), Some(wanted.len()))]
}

fn input((query, limit): &(String, Option<usize>)) -> serde_json::Value {
    match limit {
        Some(limit) => json!({"query": query, "limit": limit}),
        None => json!({ "query": query }),
    }
}

/// The searches that the provider runs inside the reply. Our ranking stands in for its own.
pub(super) fn hosted(all: &[Tool], index: &ToolSearch, mut wanted: Vec<&str>) -> Vec<SearchRound> {
    let mut rounds = Vec::new();
    for attempt in 0..2 {
        let query = &queries(&wanted)[attempt];
        let found = index.find(&query.0, query.1).into_iter().map(|at| all[at].model_name());
        let found = found.collect_vec();
        wanted.retain(|name| !found.iter().any(|one| one == name));
        let call = Invocation {
            id: String::new(),
            name: ANTHROPIC_SEARCH_TOOL.into(),
            input: input(query),
        };
        rounds.push(SearchRound { text: String::new(), calls: vec![call], found });
        if wanted.is_empty() {
            break;
        }
    }
    rounds
}

/// A turn that calls the agent's own search tool.
pub(super) fn by_agent(view: &View<'_>, wanted: &[&str]) -> Step {
    let (name, inputs) = match view.callable(CLAUDE_CODE_SEARCH_TOOL) {
        Some(name) => (name, vec![json!({"query": format!("select:{}", wanted.join(","))})]),
        None => (SEARCH_TOOL, queries(wanted).iter().map(input).collect()),
    };
    // After a search that found only some, the rest are asked for by name.
    let has_missed = view.exchanges.last().is_some_and(|last| last.name == SEARCH_TOOL);
    let is_new = |input: &_| view.exchanges.iter().all(|made| made.input != *input);
    match inputs.into_iter().skip(has_missed.into()).find(is_new) {
        Some(input) if view.callable(name).is_some() => {
            Step::Calls(vec![PlannedCall { name: name.into(), input }])
        }
        _ => give_up(format!("no search loaded {}", wanted.join(", "))),
    }
}
