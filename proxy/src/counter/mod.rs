//! Estimates the tokens that a model bills for a request. docs/reference/method.md gives the errors.

mod family;
mod typescript;

use serde_json::Value;

use crate::reply::Reply;
use crate::request::{Block, BlockKind, Invocation, Request};
use crate::tokens::tool_json;
use crate::wire::WireFormat;

pub use family::Family;

/// A long text is judged by this many stretches of this many bytes, spread evenly over it.
const SAMPLES: usize = 4;
const SAMPLE_BYTES: usize = 256;

/// One model's way of counting.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Counter {
    pub family: Family,
    /// What the provider adds, once, to a request that offers tools.
    pub tool_preamble: u64,
    /// Whether that figure is the model's own, and not borrowed from its family.
    pub knows_preamble: bool,
}

impl Counter {
    /// The counter of a model that is called in this format. Its family may be unknown.
    pub fn of(model: &str, format: WireFormat) -> Self {
        let family = Family::of(model);
        let own = family.tool_preamble(model, format);
        let tool_preamble = own.unwrap_or(family.framing().usual_tool_preamble);
        Self { family, tool_preamble, knows_preamble: own.is_some() }
    }

    /// The same counter with a preamble that the user has given.
    #[must_use]
    pub fn with_preamble(self, tokens: Option<u64>) -> Self {
        tokens.map_or(self, |tool_preamble| Self { tool_preamble, knows_preamble: true, ..self })
    }

    pub fn text(self, text: &str) -> u64 {
        self.family.count(text)
    }

    /// A text's tokens, in a time that does not grow with its length.
    pub fn sampled(self, text: &str) -> f64 {
        let (vocabulary, factor) = self.family.vocabulary();
        if text.len() <= SAMPLES * SAMPLE_BYTES {
            return vocabulary.count_afresh(text) as f64 * factor;
        }
        let stride = text.len() / SAMPLES;
        let (mut tokens, mut bytes) = (0.0, 0);
        for start in (0..SAMPLES).map(|at| at * stride + (stride - SAMPLE_BYTES) / 2) {
            let [start, end] = [start, start + SAMPLE_BYTES].map(|at| text.floor_char_boundary(at));
            // A cut through a word makes about one token more.
            tokens += vocabulary.count_afresh(&text[start..end]).saturating_sub(1).max(1) as f64;
            bytes += end - start;
        }
        tokens * factor * text.len() as f64 / bytes as f64
    }

    /// What the provider puts around a call with these arguments and its result.
    pub fn around_call(self, input: &Value) -> u64 {
        let framing = self.family.framing();
        let arguments = input.as_object().map_or(0, |arguments| arguments.len() as u64);
        framing.call + arguments * framing.argument
    }

    /// One tool's definition, as the provider shows it to the model.
    pub fn tool(self, name: &str, description: &str, input_schema: &Value) -> u64 {
        let text = match self.family {
            Family::Gpt => typescript::definition(name, description, input_schema),
            _ => tool_json(name, description, input_schema),
        };
        self.text(&text) + self.family.framing().tool
    }

    /// The tokens of the request up to and including each of its blocks.
    pub fn prefixes(self, request: &Request) -> Vec<u64> {
        let framing = self.family.framing();
        let preamble = if request.offers_tools() { self.tool_preamble } else { 0 };
        let mut tokens = framing.request + preamble;
        let mut earlier: Option<&Block> = None;
        let prefixes = request.blocks.iter().map(|block| {
            if self.opens_message(earlier.replace(block), block) {
                tokens += framing.message;
            }
            tokens += match block.is_hosted_search() {
                true if self.family == Family::Gpt => {
                    framing.hosted_search + self.text(&request.deferred_list)
                }
                true => framing.hosted_search,
                false => self.block(block),
            };
            if matches!(block.kind, BlockKind::Search(_)) && request.has_hosted_search() {
                tokens += framing.search;
            }
            tokens
        });
        prefixes.collect()
    }

    /// The output tokens of a reply's text and calls.
    pub fn reply(self, reply: &Reply) -> u64 {
        let framing = self.family.framing();
        let calls =
            reply.all_calls().map(|call| self.call(call) - framing.call + framing.generated_call);
        let passes = reply.searches.len() as u64 + u64::from(!reply.calls.is_empty());
        let once = passes * framing.generated_calls;
        self.text(&reply.text) + once + calls.sum::<u64>()
    }

    fn opens_message(self, earlier: Option<&Block>, block: &Block) -> bool {
        let is_new =
            earlier.is_none_or(|earlier| earlier.is_tool() || earlier.message != block.message);
        match (self.family, &block.kind) {
            (_, BlockKind::Tool { .. }) => false,
            // OpenAI's formats disagree on whether calls and results are messages.
            (Family::Gpt, kind) => is_new && *kind == BlockKind::Text,
            _ => is_new && block.message.is_some(),
        }
    }

    fn block(self, block: &Block) -> u64 {
        match &block.kind {
            BlockKind::Tool { name, description, input_schema } if self.family == Family::Gpt => {
                self.tool(name, description, input_schema)
            }
            BlockKind::Tool { .. } => self.text(&block.text) + self.family.framing().tool,
            BlockKind::ToolCall(call) | BlockKind::Search(call) => self.call(call),
            _ => self.text(&block.text),
        }
    }

    fn call(self, call: &Invocation) -> u64 {
        self.text(&call.text()) + self.around_call(&call.input)
    }
}

/// What the requested model's counter makes of a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InputEstimate {
    pub whole: u64,
    /// The tool definitions and the system prompt.
    pub prefix: u64,
}

impl InputEstimate {
    /// `None` if the model's family is unknown, or the request holds more than text.
    pub fn of(request: &Request, format: WireFormat) -> Option<Self> {
        let counter = Counter::of(request.model.as_deref()?, format);
        if counter.family == Family::Unknown || request.blocks.iter().any(|block| block.has_media) {
            return None;
        }
        let prefixes = counter.prefixes(request);
        let standing = request.blocks.iter().take_while(|block| block.message.is_none()).count();
        Some(Self {
            whole: *prefixes.last()?,
            prefix: prefixes[..standing].last().copied().unwrap_or(0),
        })
    }
}

#[cfg(test)]
mod tests;
