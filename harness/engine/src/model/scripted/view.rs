//! What a scripted model makes of a request.

use std::collections::{HashMap, VecDeque};

use toolcost_fields::model_names::stands_for;
use toolcost_proxy::{Block, BlockKind, Invocation, Request, Role};
use toolcost_suite::{Exchange, ShownTool};

pub(super) struct View<'a> {
    pub(super) request: &'a Request,
    /// The tools that can be called now.
    pub(super) tools: Vec<ShownTool>,
    /// The finished calls, in the order in which they were made.
    pub(super) exchanges: Vec<Exchange>,
    /// How many of them came before the user's last message.
    pub(super) earlier: usize,
}

impl<'a> View<'a> {
    pub(super) fn of(request: &'a Request) -> Self {
        let (mut calls, mut earlier) = (Vec::new(), 0);
        let mut results = HashMap::<&str, VecDeque<_>>::new();
        for block in &request.blocks {
            match &block.kind {
                BlockKind::ToolCall(call) => calls.push(call),
                BlockKind::ToolResult { id, is_error } => {
                    let result = (without_timing(&block.text), *is_error == Some(true));
                    results.entry(id).or_default().push_back(result);
                }
                BlockKind::Text if block.role == Role::User => earlier = calls.len(),
                _ => {}
            }
        }
        let exchanges = calls.into_iter().filter_map(|Invocation { id, name, input }| {
            let (result, is_error) = results.get_mut(id.as_str())?.pop_front()?;
            Some(Exchange {
                name: name.clone(),
                input: input.clone(),
                result: result.into(),
                is_error,
            })
        });
        let tools = request.blocks.iter().filter_map(shown).collect();
        Self { request, tools, exchanges: exchanges.collect(), earlier }
    }

    /// The name under which this tool can be called now.
    pub(super) fn callable(&self, tool: &str) -> Option<&str> {
        let mut names = self.tools.iter().map(|shown| shown.name.as_str());
        names.find(|shown| stands_for(shown, tool))
    }

    pub(super) fn deferred(&self) -> impl Iterator<Item = ShownTool> {
        self.request.deferred.iter().filter_map(shown)
    }
}

fn shown(block: &Block) -> Option<ShownTool> {
    let BlockKind::Tool { name, description, input_schema } = &block.kind else { return None };
    let (name, description) = (name.clone(), description.clone());
    Some(ShownTool { name, description, input_schema: input_schema.clone() })
}

/// Codex puts a call's duration before its result. A real model reads past that.
fn without_timing(result: &str) -> &str {
    let timed = result.strip_prefix("Wall time: ").and_then(|rest| rest.split_once("\nOutput:"));
    timed.map_or(result, |(_, output)| output.trim_start())
}
