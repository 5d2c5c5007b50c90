//! Infers whether a value was used from whether the model wrote it later, in a reply or a call.

use std::hash::Hasher;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHasher};
use toolcost_fields::decode::{Scalar, scalars};

use crate::conversation::Conversation;
use crate::field_use::Use;

/// A text is quoted if this many of its runs of three words are, one after another.
const RUNS_IN_A_QUOTE: usize = 3;
/// A value shorter than this turns up by chance.
const LEAST_BYTES: usize = 4;
/// People and models write the start of a commit's hash.
const SHORT_HASH: std::ops::RangeInclusive<usize> = 7..=12;

/// Each run of one to three words that the model wrote, with the place of the last call that did.
pub(crate) struct Quotes(FxHashMap<u64, u32>);

impl Quotes {
    pub(crate) fn new(conversation: &Conversation) -> Self {
        let mut quotes = Self(FxHashMap::default());
        for (place, call) in conversation.model_calls.iter().enumerate() {
            quotes.add(&call.reply, place);
            quotes.add(&call.thinking, place);
        }
        for call in &conversation.tool_calls {
            let Some(caller) = call.caller else { continue };
            for value in scalars(&call.input) {
                match value.as_str() {
                    Some(text) => quotes.add(text, caller),
                    None => quotes.add(&value.to_string(), caller),
                }
            }
        }
        quotes
    }

    fn add(&mut self, text: &str, place: usize) {
        let (mut second_last, mut last) = (0, 0);
        for word in words(text) {
            for run in [word, joined(last, word), joined(joined(second_last, last), word)] {
                let known = self.0.entry(run).or_default();
                *known = (place as u32).max(*known);
            }
            (second_last, last) = (last, word);
        }
    }

    fn has(&self, run: u64, after: Option<usize>) -> bool {
        self.0.get(&run).is_some_and(|place| Some(*place as usize) > after)
    }

    /// What a value shows of its field's use, where the model call at this place asked for it. `None` if it
    /// can show nothing, as with a flag or a small number.
    pub(crate) fn evidence(&self, value: &Scalar, caller: Option<usize>) -> Option<Use> {
        match value {
            Scalar::Null | Scalar::Bool(_) => None,
            // Times are sorted by and reworded, so only a quote shows anything.
            Scalar::Instant(time) => self.is_quoted(&time.to_string(), caller).then_some(Use::Seen),
            Scalar::Text(text) if text.len() < LEAST_BYTES => None,
            Scalar::Text(text) if self.is_quoted(text, caller) => Some(Use::Seen),
            Scalar::Text(_) => Some(Use::NotSeen),
        }
    }

    fn is_quoted(&self, text: &str, caller: Option<usize>) -> bool {
        let has = |run| self.has(run, caller);
        let is_hash = || text.len() >= 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        let mut runs = words(text).tuple_windows().map(|(a, b, c)| has(joined(joined(a, b), c)));
        match words(text).take(3).collect_vec()[..] {
            [] => false,
            [one] => {
                has(one) || is_hash() && SHORT_HASH.flat_map(|end| words(&text[..end])).any(has)
            }
            [one, two] => has(joined(one, two)),
            // Addresses share their starts, so only a whole one counts.
            _ if !text.contains(' ') => runs.all(|is_written| is_written),
            _ => {
                let (mut in_a_row, mut is_whole) = (0, true);
                let is_quoted = runs.any(|is_written| {
                    in_a_row = if is_written { in_a_row + 1 } else { 0 };
                    is_whole &= is_written;
                    in_a_row == RUNS_IN_A_QUOTE
                });
                is_quoted || is_whole
            }
        }
    }
}

/// A digest of each word, whatever its case.
fn words(text: &str) -> impl Iterator<Item = u64> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(|word| {
        let mut hasher = FxHasher::with_seed(word.len());
        word.bytes().for_each(|byte| hasher.write_u8(byte.to_ascii_lowercase()));
        hasher.finish()
    })
}

fn joined(run: u64, word: u64) -> u64 {
    let mut hasher = FxHasher::with_seed(1);
    hasher.write_u64(run);
    hasher.write_u64(word);
    hasher.finish()
}
