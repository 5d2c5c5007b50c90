//! A run's tool calls, with the model's side and the server's side joined.

use std::collections::{HashMap, VecDeque};
use std::ops::Range;

use serde_json::Value;
use toolcost_mcp_servers::decode::Tree;
use toolcost_mcp_servers::{Tool, ToolKind};
use toolcost_proxy::{ToolResult, ToolUse, count_tokens};

use crate::record::{Run, ServedCall};

/// What a call's result is, as its tool declares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Data,
    Discovery,
    Computed,
}

#[derive(Debug)]
pub(crate) struct Call<'a> {
    /// The turn that made the call.
    pub(crate) turn: u32,
    /// The tool's name with no agent's prefix.
    pub(crate) tool: &'a str,
    pub(crate) input: &'a Value,
    pub(crate) kind: Kind,
    /// As the server said, since an agent may drop the flag.
    pub(crate) is_error: bool,
    pub(crate) result: Option<Received<'a>>,
}

/// A result as the model received it.
#[derive(Debug)]
pub(crate) struct Received<'a> {
    pub(crate) wire: &'a ToolResult,
    /// The part of the text that came from the server. The agent added the rest.
    pub(crate) body: Range<usize>,
    pub(crate) body_tokens: u64,
    /// True if the text does not hold all that the server sent.
    pub(super) is_clipped: bool,
    /// The body, if it is JSON and no error. Its spans count from the body's start.
    pub(super) tree: Option<Tree<'a>>,
}

impl<'a> Call<'a> {
    /// The result, if it is data that an answer can rest on.
    pub(super) fn data(&self) -> Option<&Received<'a>> {
        self.result.as_ref().filter(|_| !self.is_error && self.kind != Kind::Discovery)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.result.as_ref().is_some_and(|result| {
            let blank = matches!(result.body().trim(), "" | "null");
            !self.is_error && (blank || result.tree.as_ref().is_some_and(Tree::is_empty))
        })
    }
}

impl<'a> Received<'a> {
    fn new(wire: &'a ToolResult, served: Option<&ServedCall>, is_error: bool) -> Self {
        let text = wire.text.as_str();
        let found = served.map(|served| locate(&served.text, text));
        let body = found.clone().flatten().unwrap_or(0..text.len());
        let body_tokens = if body.len() == text.len() {
            wire.tokens
        } else {
            count_tokens(&text[body.clone()]).min(wire.tokens)
        };
        Self {
            wire,
            body_tokens,
            is_clipped: found == Some(None),
            tree: if is_error { None } else { Tree::parse(&text[body.clone()]) },
            body,
        }
    }

    pub(super) fn body(&self) -> &'a str {
        &self.wire.text[self.body.clone()]
    }

    pub(super) fn added_tokens(&self) -> u64 {
        self.wire.tokens - self.body_tokens
    }
}

/// Where the server's text stands in what the model received. Trimming it changes nothing.
fn locate(sent: &str, received: &str) -> Option<Range<usize>> {
    let sent = sent.trim();
    if sent == received.trim() {
        return Some(0..received.len());
    }
    received.find(sent).map(|start| start..start + sent.len())
}

pub(super) fn join(run: &Run) -> Vec<Call<'_>> {
    let uses = &run.log.tool_uses;
    let mut by_name = HashMap::new();
    let names = uses.iter().map(|it| it.call.name.as_str());
    let tools: Vec<_> = names
        .map(|name| *by_name.entry(name).or_insert_with(|| Tool::behind(name, &run.tools)))
        .collect();
    let served = pair(uses, &tools, &run.served);
    let offered = |name: &str| {
        run.log.calls.iter().flat_map(|call| &call.new_tools).any(|it| it.name == name)
    };
    itertools::izip!(uses, tools, served)
        .map(|(ToolUse { call, result }, tool, served)| {
            let flagged = result.as_ref().and_then(|result| result.is_error);
            let is_error = match served {
                Some(served) => served.is_error,
                // A call that got a result and never reached the server was refused on the way,
                // unless the tool is the agent's own.
                None => {
                    flagged.unwrap_or(result.is_some() && (tool.is_some() || !offered(&call.name)))
                }
            };
            Call {
                turn: call.turn,
                tool: tool.map_or(&call.name, |tool| &tool.name),
                input: &call.input,
                kind: match tool {
                    Some(tool) if tool.is_discovery(&call.input) => Kind::Discovery,
                    Some(tool) if tool.kind == ToolKind::Computed => Kind::Computed,
                    _ => Kind::Data,
                },
                is_error,
                result: result.as_ref().map(|result| Received::new(result, served, is_error)),
            }
        })
        .collect()
}

/// Finds each call's line in the server's log. MCP carries no `tool_use_id`, and parallel calls
/// arrive in any order, so they are matched by their arguments.
fn pair<'a>(
    uses: &[ToolUse],
    tools: &[Option<&Tool>],
    served: &'a [ServedCall],
) -> Vec<Option<&'a ServedCall>> {
    let mut waiting = HashMap::<_, VecDeque<_>>::new();
    for line in served {
        waiting.entry((line.tool.as_str(), &line.arguments)).or_default().push_back(line);
    }
    let holds = |it: &ToolUse, line: &ServedCall| {
        it.result.as_ref().is_some_and(|result| locate(&line.text, &result.text).is_some())
    };
    let mut paired: Vec<_> = (uses.iter().zip(tools))
        .map(|(it, tool)| {
            let lines = waiting.get_mut(&((*tool)?.name.as_str(), it.call.input.as_object()?))?;
            lines.remove(lines.iter().position(|line| holds(it, line)).unwrap_or(0))
        })
        .collect();

    // An agent may coerce arguments on the way. What is left is matched by text, then by order.
    let mut left: Vec<_> = waiting.into_values().flatten().collect();
    left.sort_by_key(|line| line.index);
    for by_text in [true, false] {
        for (slot, it, tool) in itertools::izip!(&mut paired, uses, tools) {
            let fits = |line: &&ServedCall| {
                tool.is_some_and(|tool| tool.name == line.tool) && (!by_text || holds(it, line))
            };
            if slot.is_none() {
                *slot = left.iter().position(fits).map(|at| left.remove(at));
            }
        }
    }
    paired
}
