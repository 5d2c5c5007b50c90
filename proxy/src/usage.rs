//! One set of token counters for every provider.

use std::ops::Add;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::WireFormat;

/// The tokens of one call, or the sum over several. `None` is a counter that was not reported.
///
/// `input`, `cache_read` and `cache_write` are disjoint, whichever provider reported them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Usage {
    /// Prompt tokens that were neither read from the cache nor written to it.
    pub input: u64,
    /// Generated tokens, reasoning included.
    pub output: u64,
    /// Prompt tokens read from the cache.
    pub cache_read: Option<u64>,
    /// Prompt tokens written to the cache, for any lifetime.
    pub cache_write: Option<u64>,
    /// The part of `cache_write` that has the long lifetime: an hour at Anthropic, twelve at OpenAI.
    pub cache_write_1h: Option<u64>,
    /// The part of `output` that was reasoning.
    pub reasoning: Option<u64>,
}

impl Usage {
    /// Reads a provider's own `usage` object. `None` if it lacks the input or the output count.
    pub fn from_provider(format: WireFormat, usage: &Value) -> Option<Self> {
        match format {
            WireFormat::Messages => {
                let count = |pointer| usage.pointer(pointer).and_then(Value::as_u64);
                Some(Self {
                    input: count("/input_tokens")?,
                    output: count("/output_tokens")?,
                    cache_read: count("/cache_read_input_tokens"),
                    cache_write: count("/cache_creation_input_tokens"),
                    cache_write_1h: count("/cache_creation/ephemeral_1h_input_tokens"),
                    reasoning: count("/output_tokens_details/thinking_tokens"),
                })
            }
            WireFormat::ChatCompletions => {
                Self::from_openai(usage, "prompt_tokens", "completion_tokens")
            }
            WireFormat::Responses => Self::from_openai(usage, "input_tokens", "output_tokens"),
        }
    }

    /// OpenAI's cache counters are parts of its prompt total, so they are taken out of it.
    fn from_openai(usage: &Value, prompt: &str, output: &str) -> Option<Self> {
        let details = &usage[format!("{prompt}_details")];
        let cache_read = details["cached_tokens"].as_u64();
        let cache_write = details["cache_write_tokens"].as_u64();
        let cached = add_known(cache_read, cache_write).unwrap_or(0);
        Some(Self {
            input: usage[prompt].as_u64()?.checked_sub(cached)?,
            output: usage[output].as_u64()?,
            cache_read,
            cache_write,
            cache_write_1h: details["cache_write_tokens_details"]["ttl_12h_tokens"].as_u64(),
            reasoning: usage[format!("{output}_details")]["reasoning_tokens"].as_u64(),
        })
    }

    /// The size of the whole prompt: all three input counters.
    pub fn prompt(&self) -> u64 {
        self.input.saturating_add(add_known(self.cache_read, self.cache_write).unwrap_or(0))
    }
}

impl Add for Usage {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            input: self.input.saturating_add(other.input),
            output: self.output.saturating_add(other.output),
            cache_read: add_known(self.cache_read, other.cache_read),
            cache_write: add_known(self.cache_write, other.cache_write),
            cache_write_1h: add_known(self.cache_write_1h, other.cache_write_1h),
            reasoning: add_known(self.reasoning, other.reasoning),
        }
    }
}

fn add_known(left: Option<u64>, right: Option<u64>) -> Option<u64> {
    left.into_iter().chain(right).reduce(u64::saturating_add)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_prompt_is_the_sum_of_all_three_input_counters() {
        let reported = json!({"input_tokens": 3, "output_tokens": 9,
            "cache_read_input_tokens": 5000, "cache_creation_input_tokens": 200});
        assert_eq!(Usage::from_provider(WireFormat::Messages, &reported).unwrap().prompt(), 5203);
    }

    #[test]
    fn openai_cached_tokens_are_part_of_the_prompt_total() {
        let reported = json!({"input_tokens": 1000, "output_tokens": 50,
            "input_tokens_details": {"cached_tokens": 700, "cache_write_tokens": 200},
            "output_tokens_details": {"reasoning_tokens": 30}});
        let usage = Usage::from_provider(WireFormat::Responses, &reported).unwrap();
        assert_eq!((usage.input, usage.prompt(), usage.reasoning), (100, 1000, Some(30)));
    }

    #[test]
    fn counters_that_were_not_reported_stay_unknown() {
        let reported = json!({"prompt_tokens": 10, "completion_tokens": 2});
        let usage = Usage::from_provider(WireFormat::ChatCompletions, &reported).unwrap();
        assert_eq!((usage + usage).cache_read, None);
        assert_eq!(Usage::from_provider(WireFormat::Messages, &json!({"input_tokens": 1})), None);
    }

    #[test]
    fn more_cached_tokens_than_prompt_tokens_is_no_usage() {
        let reported = json!({"prompt_tokens": 10, "completion_tokens": 2,
            "prompt_tokens_details": {"cached_tokens": 11}});
        assert_eq!(Usage::from_provider(WireFormat::ChatCompletions, &reported), None);
    }
}
