//! Requests as they are written. The three formats name their fields apart, so one set of types
//! reads them all, and ignores what it does not know.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::parse::parse;
use crate::search::is_hosted_search;
use crate::tokens::tool_json;
use crate::{Block, BlockKind, CacheTtl, Invocation, Request, Role};

/// How the types of parts that are not text end.
const MEDIA: [&str; 5] = ["image", "image_url", "audio", "file", "screenshot"];

/// The field of a request that holds the conversation.
pub(super) enum HistoryField {
    Messages,
    Input,
}

pub(super) fn read(body: &[u8], history: HistoryField) -> serde_json::Result<Request> {
    parse::<Body>(body).map(|body| body.flatten(history))
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Body {
    model: Option<String>,
    stream: Option<bool>,
    temperature: Option<f64>,
    max_tokens: Option<u64>,
    max_completion_tokens: Option<u64>,
    max_output_tokens: Option<u64>,
    cache_control: Option<CacheControl>,
    tools: Option<Vec<Tool>>,
    #[serde(alias = "instructions")]
    system: Content,
    messages: Content,
    input: Content,
}

#[derive(Clone, Copy, Deserialize)]
struct CacheControl {
    ttl: Option<CacheTtl>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tool {
    #[serde(rename = "type")]
    kind: Option<String>,
    name: Option<String>,
    description: Option<String>,
    #[serde(alias = "parameters")]
    input_schema: Value,
    cache_control: Option<CacheControl>,
    defer_loading: Option<bool>,
    /// Chat Completions nests the definition.
    function: Option<Box<Tool>>,
    /// Responses may group definitions in a namespace.
    tools: Option<Vec<Tool>>,
}

impl Tool {
    /// Its name and description, if it or a tool in it is deferred.
    fn listing(&self) -> Option<String> {
        let mut all = self.tools.iter().flatten().chain([self]);
        let [name, about] = [&self.name, &self.description].map(|text| text.as_deref());
        all.any(|tool| tool.defer_loading == Some(true))
            .then(|| format!("- {}: {}\n", name.unwrap_or_default(), about.unwrap_or_default()))
    }
}

/// Where a definition stands in a request.
#[derive(Clone, Copy)]
enum Place {
    Offered,
    SearchResult,
}

/// A message, a block of one, or an item of a Responses input.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Item {
    #[serde(rename = "type")]
    kind: Option<String>,
    role: Option<Role>,
    text: Option<String>,
    #[serde(alias = "reasoning_content")]
    thinking: Content,
    content: Content,
    output: Content,
    cache_control: Option<CacheControl>,
    id: Option<String>,
    #[serde(alias = "tool_use_id", alias = "tool_call_id")]
    call_id: Option<String>,
    is_error: Option<bool>,
    name: Option<String>,
    #[serde(alias = "arguments")]
    input: Value,
    tool_calls: Option<Vec<Item>>,
    function: Option<Box<Item>>,
    /// Of a document or a search result.
    title: Option<String>,
    source: Value,
    /// Responses can add definitions in the middle of a conversation.
    tools: Option<Vec<Tool>>,
    /// Of a reference to a deferred tool, and of a search's list of those.
    tool_name: Option<String>,
    tool_references: Content,
    /// Of a block that loads one with no search.
    tool: Option<Box<Item>>,
}

impl Item {
    /// The deferred tools that it loads.
    fn references(&self) -> Vec<String> {
        let own = match self.kind.as_deref() {
            Some("tool_reference") => self.tool_name.clone().or(self.name.clone()),
            _ => None,
        };
        let added = self.tool.as_deref().filter(|_| self.kind.as_deref() == Some("tool_addition"));
        let inner = self.content.0.iter().chain(&self.tool_references.0).chain(added);
        own.into_iter().chain(inner.flat_map(Self::references)).collect()
    }

    fn is_search(&self) -> bool {
        match self.kind.as_deref() {
            Some("server_tool_use") => self.name.as_deref().is_some_and(is_hosted_search),
            kind => kind == Some("tool_search_call"),
        }
    }

    fn from_text(text: &str) -> Self {
        Self { text: Some(text.to_owned()), ..Self::default() }
    }

    /// Whether it is or holds an image, a sound or a file, whose tokens cannot be counted here.
    fn has_media(&self) -> bool {
        match self.kind.as_deref() {
            Some("document") => !matches!(self.source["type"].as_str(), Some("text" | "content")),
            Some(kind) if MEDIA.iter().any(|word| kind.ends_with(word)) => true,
            _ => self.content.has_media() || self.output.has_media(),
        }
    }

    /// What the model reads of a part of a message or of a result.
    fn into_text(mut self) -> Option<String> {
        let body = match self.kind.as_deref() {
            Some("search_result") => self.content.into_text(),
            Some("document") if self.source["type"] == "text" => {
                self.source["data"].as_str()?.into()
            }
            Some("document") => {
                Content::deserialize(self.source["content"].take()).ok()?.into_text()
            }
            _ => return self.text,
        };
        Some(self.title.map_or(String::new(), |title| title + "\n") + &body)
    }
}

impl Body {
    fn flatten(self, history: HistoryField) -> Request {
        let mut blocks = Blocks { request: Request::default(), role: Role::System, message: None };
        for tool in self.tools.into_iter().flatten() {
            blocks.request.deferred_list.extend(tool.listing());
            blocks.add_tool(tool, Place::Offered);
        }
        self.system.0.into_iter().for_each(|item| blocks.add_item(item));
        let messages = match history {
            HistoryField::Messages => self.messages,
            HistoryField::Input => self.input,
        };
        messages.0.into_iter().for_each(|message| blocks.add_message(message));
        Request {
            model: self.model,
            stream: self.stream.unwrap_or(false),
            temperature: self.temperature,
            max_tokens: self.max_completion_tokens.or(self.max_output_tokens).or(self.max_tokens),
            automatic_breakpoint: lifetime(self.cache_control),
            ..blocks.request
        }
    }
}

/// The blocks so far, and the message that the next one belongs to.
struct Blocks {
    request: Request,
    role: Role,
    message: Option<u32>,
}

impl Blocks {
    fn add_tool(&mut self, mut tool: Tool, place: Place) {
        if let Some(grouped) = tool.tools {
            return grouped.into_iter().for_each(|tool| self.add_tool(tool, place));
        }
        let (breakpoint, is_deferred) = (lifetime(tool.cache_control), tool.defer_loading);
        let Tool { kind, name, description, input_schema, .. } =
            tool.function.take().map_or(tool, |function| *function);
        let (name, description) =
            (name.or(kind).unwrap_or_default(), description.unwrap_or_default());
        let text = tool_json(&name, &description, &input_schema);
        let kind = BlockKind::Tool { name, description, input_schema };
        let block = Block { breakpoint, ..Block::new(self.role, self.message, kind, text) };
        let Request { blocks, deferred, .. } = &mut self.request;
        match place {
            Place::Offered if is_deferred == Some(true) => deferred.push(block),
            Place::Offered => blocks.push(block),
            Place::SearchResult => {
                deferred.retain(|held| held.tool_name() != block.tool_name());
                blocks.push(Block { is_loaded: true, ..block });
            }
        }
    }

    fn add_message(&mut self, message: Item) {
        if let Some(tools) = message.tools {
            self.role = Role::System;
            let is_found = message.kind.as_deref() == Some("tool_search_output");
            let place = if is_found { Place::SearchResult } else { Place::Offered };
            return tools.into_iter().for_each(|tool| self.add_tool(tool, place));
        }
        self.role = message.role.unwrap_or(match message.kind.as_deref() {
            Some(kind) if !kind.ends_with("_output") => Role::Assistant,
            _ => Role::User,
        });
        // OpenAI's formats give the system prompt as the first messages.
        if self.role != Role::System || self.message.is_some() {
            self.message = Some(self.message.map_or(0, |last| last + 1));
        }
        if message.role.is_none() || message.call_id.is_some() {
            return self.add_item(message);
        }
        if !message.thinking.0.is_empty() {
            self.push(BlockKind::Other, message.thinking.into_text(), None);
        }
        let items = message.content.0.into_iter().chain(message.tool_calls.into_iter().flatten());
        items.for_each(|item| self.add_item(item));
    }

    fn add_item(&mut self, mut item: Item) {
        let (has_media, cache_control) = (item.has_media(), item.cache_control);
        let is_call = item.function.is_some()
            || matches!(
                item.kind.as_deref(),
                Some("tool_use" | "function_call" | "custom_tool_call")
            );
        let is_result = matches!(
            item.kind.as_deref(),
            None | Some("tool_result" | "function_call_output" | "custom_tool_call_output")
        );
        // These come first, so that the item's breakpoint covers them.
        let is_search_result = item.kind.as_deref() == Some("tool_search_tool_result");
        item.references().iter().for_each(|name| self.request.load(name, self.message));
        if let (true, Some(last)) = (is_search_result, self.request.blocks.last_mut()) {
            return last.breakpoint = lifetime(cache_control);
        }
        let is_search = item.is_search();
        let (kind, text) = match item.call_id.take() {
            call_id if is_call || is_search => {
                let (name, input) = match item.function {
                    Some(function) => (function.name, function.input),
                    None => (item.name, item.input),
                };
                let call = Invocation {
                    id: call_id.or(item.id).unwrap_or_default(),
                    name: name.unwrap_or_default(),
                    input: input.as_str().map(Invocation::parse_input).unwrap_or(input),
                };
                let text = call.text();
                (if is_search { BlockKind::Search(call) } else { BlockKind::ToolCall(call) }, text)
            }
            Some(id) if is_result => {
                let content = if item.output.0.is_empty() { item.content } else { item.output };
                (BlockKind::ToolResult { id, is_error: item.is_error }, content.into_text())
            }
            _ => {
                let thinking = std::mem::take(&mut item.thinking);
                let text = item.into_text().map(|text| (BlockKind::Text, text));
                text.unwrap_or_else(|| (BlockKind::Other, thinking.into_text()))
            }
        };
        self.push(kind, text, cache_control).has_media = has_media;
    }

    fn push(
        &mut self,
        kind: BlockKind,
        text: String,
        cache_control: Option<CacheControl>,
    ) -> &mut Block {
        let block = Block::new(self.role, self.message, kind, text);
        self.request.blocks.push_mut(Block { breakpoint: lifetime(cache_control), ..block })
    }
}

fn lifetime(cache_control: Option<CacheControl>) -> Option<CacheTtl> {
    cache_control.map(|control| control.ttl.unwrap_or_default())
}

#[derive(Default)]
struct Content(Vec<Item>);

impl Content {
    fn has_media(&self) -> bool {
        self.0.iter().any(Item::has_media)
    }

    /// The text of all items, joined by line breaks.
    fn into_text(self) -> String {
        let texts = self.0.into_iter().filter_map(Item::into_text);
        texts.reduce(|joined, text| joined + "\n" + &text).unwrap_or_default()
    }
}

// By hand, as an untagged enum would copy every tool result once more for each variant.
impl<'de> Deserialize<'de> for Content {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ContentVisitor)
    }
}

struct ContentVisitor;

impl<'de> Visitor<'de> for ContentVisitor {
    type Value = Content;

    fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("a string or a list of blocks")
    }

    fn visit_unit<E: Error>(self) -> Result<Content, E> {
        Ok(Content::default())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Content, E> {
        Ok(Content(vec![Item::from_text(text)]))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Content, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(items)).map(Content)
    }

    fn visit_map<A: MapAccess<'de>>(self, item: A) -> Result<Content, A::Error> {
        Item::deserialize(MapAccessDeserializer::new(item)).map(|item| Content(vec![item]))
    }
}
