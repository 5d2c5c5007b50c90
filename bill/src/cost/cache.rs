//! Replays a provider's prompt cache over a conversation's calls.

use toolcost_proxy::Usage;

use super::metered::MeteredCall;
use crate::price::ModelPrice;

/// What the cache holds as the calls go by. A call reads only what was stored beforehand, and what
/// these calls cached before it. What it read beyond that, it writes.
pub(super) struct CacheReplay {
    /// The tokens at the start of every request that were stored beforehand.
    stored: u64,
    /// The longest input that the calls so far have cached.
    cached: u64,
    has_used_cache: bool,
}

impl CacheReplay {
    pub(super) fn empty() -> Self {
        Self { stored: 0, cached: 0, has_used_cache: false }
    }

    /// With the first call's tool definitions and system prompt stored. `None` if their size is
    /// unknown, or the shortest prefix that the model caches.
    pub(super) fn warm(first: &MeteredCall, price: &ModelPrice) -> Option<Self> {
        if price.usd.cache_read.is_some() && price.cache_minimum.is_none() {
            return None;
        }
        let stored = first.usage.ok()?.prompt().saturating_sub(first.cache_hints?.message_tokens);
        Some(Self { stored, ..Self::empty() })
    }

    /// The next call's usage under the caching rules of `price`. `ran_at` is the price of the model
    /// that made the call, whose minimum may have kept it uncached.
    pub(super) fn next(
        &mut self,
        call: &MeteredCall,
        usage: Usage,
        ran_at: Option<&ModelPrice>,
        price: &ModelPrice,
    ) -> Usage {
        let cacheable = |tokens| {
            let is_long_enough = tokens >= price.cache_minimum.unwrap_or(0);
            if is_long_enough && price.usd.cache_read.is_some() { tokens } else { 0 }
        };
        let caching = Caching::seen_in(call, &usage, ran_at);
        let prefix = cacheable(match caching {
            Caching::Automatic | Caching::TooShort => usage.prompt(),
            Caching::Marked(tokens) => tokens,
            Caching::Off => 0,
        });
        // Once the conversation itself has used the cache, a miss that it had stays a miss.
        let readable = if self.has_used_cache { usage.cache_read.unwrap_or(0) } else { prefix };
        let stored = cacheable(self.stored).min(usage.prompt());
        let read = readable.min(self.cached).min(prefix).max(stored);
        let written = match (caching, price.usd.cache_write) {
            (_, None) => 0,
            (Caching::Automatic, _) if ran_at == Some(price) => 0,
            _ => prefix.saturating_sub(read),
        };
        self.cached = self.cached.max(prefix);
        self.has_used_cache |= matches!(caching, Caching::Automatic | Caching::Marked(_));
        Usage {
            input: usage.prompt() - read - written,
            cache_read: Some(read),
            cache_write: Some(written),
            ..usage
        }
    }
}

/// How a call used the provider's cache.
#[derive(Clone, Copy)]
enum Caching {
    /// The provider caches by itself and reports no writes, as OpenAI may.
    Automatic,
    /// Breakpoints had it read or write this many tokens.
    Marked(u64),
    /// It had breakpoints, but was under the minimum of the model that ran.
    TooShort,
    Off,
}

impl Caching {
    fn seen_in(call: &MeteredCall, usage: &Usage, ran_at: Option<&ModelPrice>) -> Self {
        let minimum = ran_at.and_then(|price| price.cache_minimum).unwrap_or(0);
        let has_breakpoints = call.cache_hints.is_some_and(|hints| hints.has_breakpoints);
        match (usage.cache_read, usage.cache_write) {
            (Some(_), None) => Self::Automatic,
            (read, written) => match read.unwrap_or(0) + written.unwrap_or(0) {
                0 if has_breakpoints && usage.prompt() < minimum => Self::TooShort,
                0 => Self::Off,
                tokens => Self::Marked(tokens),
            },
        }
    }
}
