//! A call in which the provider searched for tools, as the passes that it was billed for.

use itertools::Itertools;
use toolcost_proxy::{
    AfterSearch, CallRecord, Extras, InputEstimate, LoadedTool, PromptTokens, Usage,
};

use crate::conversation::CacheHints;

/// One reading of the context. An ordinary call has one.
#[derive(Clone, Debug)]
pub struct Pass<'a> {
    pub is_first: bool,
    /// The last pass has the reply.
    pub is_last: bool,
    pub usage: Option<Usage>,
    pub extras: Extras,
    /// What the request was made of, by our own count.
    pub prompt_tokens: Option<PromptTokens>,
    /// What the requested model's counter made of the request.
    pub estimate: Option<InputEstimate>,
    /// Its input before the provider searched for tools, where that is no pass of its own.
    pub before_search: Option<u64>,
    /// Every definition that it held from a search.
    pub loaded_tools: &'a [LoadedTool],
    has_cache_breakpoints: bool,
}

/// The passes of a recorded call. Providers report only their sum, which is divided by our estimates.
pub fn passes(record: &CallRecord) -> Vec<Pass<'_>> {
    let whole = Pass::whole(record);
    let later = record.after_searches.iter().map(|search| whole.after(search));
    let mut passes = [whole.clone()].into_iter().chain(later).collect_vec();
    let sizes: Option<Vec<_>> = passes.iter().map(Pass::estimated_size).collect();
    let (Some(usage), Some(sizes @ [first, .., last])) = (whole.usage, sizes.as_deref()) else {
        return vec![whole];
    };
    // A gateway's stated cost is that of the whole call.
    if !record.bills_each_pass()
        || record.usage_gap().is_some()
        || whole.extras.stated_usd.is_some()
    {
        let billed = if record.bills_each_pass() { sizes.iter().sum() } else { *last };
        let before_search = Some(share(usage.prompt(), *first, billed));
        return passes.pop().map(|last| Pass { before_search, ..last }).into_iter().collect();
    }
    let count = passes.len();
    for (at, (pass, usage)) in passes.iter_mut().zip(divide(usage, sizes)).enumerate() {
        (pass.usage, pass.is_first, pass.is_last) = (Some(usage), at == 0, at + 1 == count);
        if !pass.is_last {
            pass.extras = Extras { tiers: whole.extras.tiers.clone(), ..Extras::default() };
        }
    }
    passes
}

impl<'a> Pass<'a> {
    fn whole(record: &'a CallRecord) -> Self {
        let estimate = record.estimated_input_tokens.zip(record.estimated_prefix_tokens);
        Self {
            is_first: true,
            is_last: true,
            usage: record.usage(),
            extras: record.extras(),
            prompt_tokens: record.prompt_tokens,
            estimate: estimate.map(|(whole, prefix)| InputEstimate { whole, prefix }),
            before_search: None,
            loaded_tools: &record.loaded_tools,
            has_cache_breakpoints: !record.bp_at.is_empty(),
        }
    }

    fn after(&self, search: &'a AfterSearch) -> Self {
        let estimate = self.estimate.zip(search.estimated_input_tokens);
        Self {
            prompt_tokens: Some(search.prompt_tokens),
            estimate: estimate.map(|(before, whole)| InputEstimate { whole, ..before }),
            loaded_tools: &search.loaded_tools,
            ..self.clone()
        }
    }

    fn estimated_size(&self) -> Option<u64> {
        self.estimate.map(|estimate| estimate.whole).or(Some(self.prompt_tokens?.total()))
    }

    /// `None` if the request could not be read.
    pub fn cache_hints(&self) -> Option<CacheHints> {
        let estimated =
            self.estimate.map(|estimate| estimate.whole.saturating_sub(estimate.prefix));
        let counted =
            self.prompt_tokens.map(|tokens| tokens.user + tokens.assistant + tokens.tool_results);
        let message_tokens = estimated.or(counted)?;
        Some(CacheHints { has_breakpoints: self.has_cache_breakpoints, message_tokens })
    }
}

fn share(total: u64, part: u64, whole: u64) -> u64 {
    (total as f64 * part as f64 / whole.max(1) as f64).round() as u64
}

/// From the last pass back: each read the one before from the cache, as far as the reads go, and
/// wrote the rest. The first has what is left, and the last has the output.
fn divide(total: Usage, sizes: &[u64]) -> Vec<Usage> {
    let sum = sizes.iter().sum();
    let sizes = sizes.iter().map(|size| share(total.prompt(), *size, sum)).collect_vec();
    let (mut left, mut passes) = (total, Vec::new());
    for (size, before) in sizes.iter().copied().rev().tuple_windows() {
        let [reads, writes] = [left.cache_read, left.cache_write].map(Option::unwrap_or_default);
        // The provider's own breakpoint never has the long lifetime.
        let writes = writes.saturating_sub(left.cache_write_1h.unwrap_or(0));
        let read = reads.min(before).min(size);
        let written = writes.min(size - read);
        let input = left.input.min(size - read - written);
        let pass = Usage {
            input,
            cache_read: left.cache_read.map(|_| reads.min(size - written - input)),
            cache_write: left.cache_write.map(|_| written),
            cache_write_1h: left.cache_write_1h.map(|_| 0),
            ..left
        };
        left = left.saturating_sub(pass);
        passes.push(pass);
    }
    passes.push(left);
    passes.reverse();
    passes
}

#[cfg(test)]
mod tests {
    use super::*;

    fn divided([input, read, written]: [u64; 3], sizes: &[u64]) -> Vec<[u64; 4]> {
        let (cache_read, cache_write) = (Some(read), Some(written));
        let total = Usage { input, cache_read, cache_write, output: 7, ..Usage::default() };
        let passes = divide(total, sizes);
        assert_eq!(passes.iter().fold(Usage::default(), |sum, pass| sum + *pass), total);
        let counts = |pass: &Usage| {
            [pass.input, pass.cache_read.unwrap(), pass.cache_write.unwrap(), pass.output]
        };
        passes.iter().map(counts).collect()
    }

    #[test]
    fn a_later_pass_reads_the_earlier_one_and_writes_what_was_loaded() {
        assert_eq!(
            divided([0, 20_500, 3500], &[10_500, 13_500]),
            [[0, 10_000, 500, 0], [0, 10_500, 3000, 7]]
        );
        assert_eq!(divided([700, 0, 5000], &[700, 5000]), [[700, 0, 0, 0], [0, 0, 5000, 7]]);
        assert_eq!(divided([1600, 0, 0], &[70, 90]), [[700, 0, 0, 0], [900, 0, 0, 7]]);
        assert_eq!(divided([0, 1600, 0], &[70, 90]), [[0, 700, 0, 0], [0, 900, 0, 7]]);
    }
}
