//! What OpenAI's two formats share.

use serde_json::Value;

use crate::usage::{Usage, add_known};

/// OpenAI's cache counters are parts of its prompt total, so they are taken out of it.
pub(super) fn usage(usage: &Value, prompt: &str, output: &str) -> Option<Usage> {
    let details = &usage[format!("{prompt}_details")];
    let cache_read = details["cached_tokens"].as_u64();
    let cache_write = details["cache_write_tokens"].as_u64();
    let cached = add_known(cache_read, cache_write).unwrap_or(0);
    Some(Usage {
        input: usage[prompt].as_u64()?.checked_sub(cached)?,
        output: usage[output].as_u64()?,
        cache_read,
        cache_write,
        cache_write_1h: details["cache_write_tokens_details"]["ttl_12h_tokens"].as_u64(),
        reasoning: usage[format!("{output}_details")]["reasoning_tokens"].as_u64(),
    })
}
