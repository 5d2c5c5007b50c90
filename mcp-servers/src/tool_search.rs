//! Finds tools by keyword, for an agent that is not shown them all.

use heck::ToTitleCase;
use itertools::Itertools;
use serde_json::Value;
use toolcost_text::excerpt;

use crate::arguments::{conform, typed};
use crate::search::{Entry, Index, Query, SearchArguments};
use crate::{JsonObject, Tool, ToolKind};

/// Our search tool, for a model whose provider has none.
pub const SEARCH_TOOL: &str = "search_tools";
/// As many as Anthropic's search gives.
const DEFAULT_HITS: usize = 5;

pub struct ToolSearch {
    names: Vec<String>,
    index: Index,
}

impl ToolSearch {
    pub fn new(tools: &[Tool]) -> Self {
        let entry = |tool: &Tool| {
            let arguments = tool.input_schema.get("properties").and_then(Value::as_object);
            let details = arguments.into_iter().flatten().flat_map(|(name, schema)| {
                [name.as_str(), schema["description"].as_str().unwrap_or_default()]
            });
            let sentence = tool.description.split(['.', '\n']).next().unwrap_or_default();
            Entry {
                name: tool.name.clone(),
                summary: excerpt(&tool.description, 600),
                details: details.collect_vec().join(" "),
                titles: vec![tool.name.clone(), excerpt(sentence, 200)],
                is_deprecated: false,
            }
        };
        Self {
            names: tools.iter().map(|tool| tool.name.clone()).collect(),
            index: Index::new(&tools.iter().map(entry).collect_vec()),
        }
    }

    pub fn tool() -> Tool {
        let description = "More tools exist than you are shown. Search for them by keyword, and \
                           the best matches become callable.";
        let schema = SearchArguments::schema(DEFAULT_HITS);
        Tool::new(SEARCH_TOOL, description, schema, ToolKind::Discovery)
    }

    /// What someone who wants this tool would search for.
    pub fn words_for(name: &str) -> String {
        name.to_title_case().to_lowercase()
    }

    /// The positions of the best matches. A tool that the query names comes first.
    pub fn find(&self, query: &str, limit: Option<usize>) -> Vec<usize> {
        let named = self.names.iter().positions(|name| query.split_whitespace().contains(&**name));
        let all = named.chain(self.index.rank(&Query::new(query))).unique();
        all.take(limit.unwrap_or(DEFAULT_HITS)).collect()
    }

    /// The same for a call of [`Self::tool`].
    pub fn call(&self, arguments: JsonObject) -> Result<Vec<usize>, String> {
        let arguments: SearchArguments = typed(conform(arguments, &Self::tool().input_schema)?)?;
        match self.find(&arguments.query, arguments.limit) {
            found if found.is_empty() => Err(arguments.nothing_found()),
            found => Ok(found),
        }
    }
}
