//! The `_fields` that a model would write for what a plan reads, given the names that it can know.

use std::collections::HashMap;

use itertools::Itertools;
use serde_json::json;
use toolcost_fields::trim::{FIELDS_ARGUMENT, WHICH_FIELDS, is_within};
use toolcost_mcp_servers::Tool;

use super::filters::{Filter, Filters};
use super::reads::{Reads, leaves};
use super::step::Exchange;

/// A smaller result costs less than the turn that it takes to ask for its names first.
const LEAST_BYTES_TO_ASK_FIRST: usize = 8000;

/// Every call of one tool gets the same fields, as a model would write them once. Where no schema
/// gives the names, the tool's first call pays for finding them out.
pub(super) fn filters(tools: &[Tool], exchanges: &[Exchange], read: &Reads) -> Filters {
    let mut filters = HashMap::<_, Vec<_>>::new();
    for (name, made) in
        exchanges.iter().filter(|made| !made.is_error).into_group_map_by(|made| &made.name)
    {
        let takes_fields = |tool: &&Tool| {
            tool.name == *name
                && tool
                    .input_schema
                    .get("properties")
                    .is_some_and(|all| all.get(FIELDS_ARGUMENT).is_some())
        };
        let Some(Tool { result_paths: shown, .. }) = tools.iter().find(takes_fields) else {
            continue;
        };
        // Of a path that goes deeper than what is shown, the model knows only the start.
        let known = |path: &str| {
            shown
                .iter()
                .filter(|start| is_within(path, start))
                .max_by_key(|start| start.len())
                .map_or(path, String::as_str)
                .to_owned()
        };
        let paths =
            leaves(&read.of(name).collect_vec()).into_iter().map(known).unique().collect_vec();
        let is_any_shown = paths.iter().any(|path| shown.contains(path));
        for (at, made) in made.into_iter().enumerate().filter(|_| !paths.is_empty()) {
            let (mut input, shows_names) = (made.input.clone(), at == 0 && !is_any_shown);
            match shows_names {
                true if made.result.len() < LEAST_BYTES_TO_ASK_FIRST => {}
                true => input[FIELDS_ARGUMENT] = json!([WHICH_FIELDS]),
                false => input[FIELDS_ARGUMENT] = json!(paths),
            }
            filters.entry(made.input.clone()).or_default().push(Filter {
                tool: name.clone(),
                input,
                shows_names,
            });
        }
    }
    Filters(filters.into())
}
