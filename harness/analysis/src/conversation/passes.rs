//! A call in which the provider searched for tools, as the passes that it was billed for.

use itertools::Itertools;
use toolcost_proxy::{AfterSearch, CallRecord, Extras, InputEstimate, Usage};

use super::model_call::ModelCall;
use super::request::{Billing, CallId};

impl ModelCall {
    /// The call itself, after any earlier passes. Providers report only their sum, which is divided
    /// by our estimates.
    pub fn passes_of(record: &CallRecord) -> Vec<Self> {
        let whole = Self::from(record);
        let later = record.after_searches.iter().map(|after| whole.after(after));
        let mut passes = [whole.clone()].into_iter().chain(later).collect_vec();
        let sizes: Option<Vec<_>> = passes.iter().map(Self::estimated_size).collect();
        let (Some(usage), Some(sizes @ [first, .., last])) = (whole.usage, sizes.as_deref()) else {
            return vec![whole];
        };
        // A gateway's stated cost is that of the whole call.
        if !record.bills_each_pass()
            || whole.usage_gap.is_some()
            || whole.extras.stated_usd.is_some()
        {
            let billed = if record.bills_each_pass() { sizes.iter().sum() } else { *last };
            let before_search = Some(share(usage.prompt(), *first, billed));
            return passes.pop().map(|last| Self { before_search, ..last }).into_iter().collect();
        }
        let count = passes.len();
        for (at, (pass, usage)) in passes.iter_mut().zip(divide(usage, sizes)).enumerate() {
            pass.usage = Some(usage);
            if at > 0 {
                (pass.new_tools, pass.new_text) = Default::default();
            }
            if at + 1 < count {
                pass.id = CallId::of((whole.id, at));
                pass.billing = Billing::Pass;
                pass.extras = Extras { tiers: whole.extras.tiers.clone(), ..Extras::default() };
                pass.reply.clear();
            }
        }
        passes
    }

    fn after(&self, search: &AfterSearch) -> Self {
        let estimate = self.estimate.zip(search.estimated_input_tokens);
        Self {
            prompt_tokens: Some(search.prompt_tokens),
            estimate: estimate.map(|(before, whole)| InputEstimate { whole, ..before }),
            loaded_tools: search.loaded_tools.clone(),
            ..self.clone()
        }
    }

    fn estimated_size(&self) -> Option<u64> {
        self.estimate.map(|estimate| estimate.whole).or(Some(self.prompt_tokens?.total()))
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
