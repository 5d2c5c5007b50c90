//! Tool search: definitions that are held back, and enter the conversation where they are found.

use serde::{Deserialize, Serialize};

use crate::request::{Block, BlockKind, Invocation, PromptTokens, Request, Role};

/// Anthropic's search by keywords.
pub const ANTHROPIC_SEARCH_TOOL: &str = "tool_search_tool_bm25";

/// Whether this is the name of a search that the provider runs itself.
pub fn is_hosted_search(name: &str) -> bool {
    name == "tool_search" || name.starts_with("tool_search_tool_")
}

/// Searches that the provider ran in the middle of a reply, before the model went on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchRound {
    /// What the model said before them.
    pub text: String,
    pub calls: Vec<Invocation>,
    /// The names of the tools that they found.
    pub found: Vec<String>,
}

/// The context as the model read it again after a [`SearchRound`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AfterSearch {
    pub prompt_tokens: PromptTokens,
    pub estimated_input_tokens: Option<u64>,
    /// Every definition that it then held from a search.
    pub loaded_tools: Vec<LoadedTool>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LoadedTool {
    pub name: String,
    /// The `cl100k_base` tokens of its definition.
    pub tokens: u64,
}

impl Request {
    pub fn has_hosted_search(&self) -> bool {
        self.blocks.iter().any(Block::is_hosted_search)
    }

    /// Goes on as the provider does, with the blocks that the next request will repeat.
    pub fn add_search(&mut self, round: &SearchRound) {
        let last = self.blocks.last();
        let is_same = last.is_some_and(|last| last.role == Role::Assistant || last.is_loaded);
        let message = last.and_then(|last| last.message).map_or(0, |at| at + u32::from(!is_same));
        let said = (!round.text.is_empty()).then(|| (BlockKind::Text, round.text.clone()));
        let calls = round.calls.iter().map(|call| (BlockKind::Search(call.clone()), call.text()));
        for (kind, text) in said.into_iter().chain(calls) {
            self.blocks.push(Block::new(Role::Assistant, Some(message), kind, text));
        }
        round.found.iter().for_each(|name| self.load(name, Some(message)));
    }

    /// Adds a deferred definition to the conversation, unless it is there already.
    pub(crate) fn load(&mut self, name: &str, message: Option<u32>) {
        if let Some(at) = self.deferred.iter().position(|block| block.tool_name() == Some(name)) {
            let held = self.deferred.remove(at);
            self.blocks.push(Block { message, is_loaded: true, ..held });
        }
    }

    pub(crate) fn loaded_tools(&self) -> Vec<LoadedTool> {
        let loaded = self.blocks.iter().filter(|block| block.is_loaded);
        let tool = |block: &Block| {
            Some(LoadedTool { name: block.tool_name()?.into(), tokens: block.tokens() })
        };
        loaded.filter_map(tool).collect()
    }
}

impl Block {
    pub(crate) fn is_hosted_search(&self) -> bool {
        matches!(&self.kind, BlockKind::Tool { name, input_schema, .. }
            if input_schema.is_null() && is_hosted_search(name))
    }
}
