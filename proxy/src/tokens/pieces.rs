//! Cuts a text into the pieces that OpenAI's tokenizers encode one at a time.

use regex_automata::meta::{Cache, Regex};
use regex_automata::util::pool::Pool;
use regex_automata::{Anchored, Input, PatternID};

/// OpenAI's pattern for `cl100k_base`, without its last two alternatives, which match spaces.
pub(super) const CL100K: &str = concat!(
    r"(?i:'s|'t|'re|'ve|'m|'ll|'d)",
    r"|[^\r\n\p{L}\p{N}]?\p{L}+",
    r"|\p{N}{1,3}",
    r"| ?[^\s\p{L}\p{N}]+[\r\n]*",
    r"|\s*[\r\n]+",
);

/// The same for `o200k_base`.
pub(super) const O200K: &str = concat!(
    r"[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+(?i:'s|'t|'re|'ve|'m|'ll|'d)?",
    r"|[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*(?i:'s|'t|'re|'ve|'m|'ll|'d)?",
    r"|\p{N}{1,3}",
    r"| ?[^\s\p{L}\p{N}]+[\r\n/]*",
    r"|\s*[\r\n]+",
);

/// OpenAI matches spaces with a look-ahead. That needs a backtracking engine, which is slower and
/// fails on a long run of spaces, so `piece_length` does the look-ahead's work.
const SPACES: &str = r"\s+";

pub(super) struct Splitter {
    regex: Regex,
    /// Taken once for a whole text. The regex's own pool would be locked once for each piece.
    caches: Pool<Option<Cache>>,
}

impl Splitter {
    #[expect(clippy::expect_used, reason = "the patterns are constants, and tests use each")]
    pub(super) fn new(pattern: &'static str) -> Self {
        let regex = Regex::new_many(&[pattern, SPACES]).expect("the pattern is valid");
        Self { regex, caches: Pool::new(|| None) }
    }

    pub(super) fn split<'a>(&'a self, text: &'a str) -> impl Iterator<Item = &'a str> {
        let (mut rest, mut cache) = (text, self.caches.get());
        std::iter::from_fn(move || {
            let cache = cache.get_or_insert_with(|| self.regex.create_cache());
            let piece;
            (piece, rest) = rest.split_at(self.piece_length(rest, cache)?);
            Some(piece)
        })
    }

    /// The bytes of a text's first piece. Every character starts one, so only an empty text has none.
    fn piece_length(&self, text: &str, cache: &mut Cache) -> Option<usize> {
        let found =
            self.regex.search_half_with(cache, &Input::new(text).anchored(Anchored::Yes))?;
        let (end, is_spaces) = (found.offset(), found.pattern() != PatternID::ZERO);
        if is_spaces && end < text.len() {
            // The last of several spaces belongs to what follows them.
            let last_space = text.floor_char_boundary(end - 1);
            if last_space > 0 {
                return Some(last_space);
            }
        }
        Some(end)
    }
}
