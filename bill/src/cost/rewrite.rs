//! Input that was in the cache and was paid for in full again.

use serde::Serialize;

use super::cache_lifetime::CacheLifetime;
use crate::conversation::ModelCall;
use crate::price::TokenRates;

/// Caches work in blocks, so a smaller miss is ordinary.
const LEAST_TOKENS: u64 = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RewriteCause {
    ModelChanged,
    /// Longer than the cache lives.
    Pause,
    PrefixChanged,
    MessagesChanged,
    NotShown,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Rewrite {
    pub(crate) cause: RewriteCause,
    /// The tokens that were missed: those written to the cache again, and those sent as plain input.
    pub(crate) written: u64,
    plain: u64,
}

impl Rewrite {
    /// `change` is what is known to differ from the earlier request.
    pub(crate) fn between(
        earlier: &ModelCall,
        call: &ModelCall,
        change: Option<RewriteCause>,
    ) -> Option<Self> {
        let (before, now) = (earlier.usage?, call.usage?);
        let cached = (before.prompt() - before.input).min(now.prompt());
        let missed =
            cached.checked_sub(now.cache_read?).filter(|missed| *missed >= LEAST_TOKENS)?;
        let pause =
            call.started_at.zip(earlier.started_at).map(|(now, then)| now.duration_since(then));
        let cause = if earlier.served_model != call.served_model {
            RewriteCause::ModelChanged
        } else if let Some(change) = change {
            change
        } else if pause.is_some_and(|pause| {
            pause > CacheLifetime::used_by(&before).max(CacheLifetime::used_by(&now)).duration()
        }) {
            RewriteCause::Pause
        } else {
            RewriteCause::NotShown
        };
        let written = missed.min(now.cache_write.unwrap_or(0));
        Some(Self { cause, written, plain: missed - written })
    }

    /// What it cost beyond a read of the same tokens.
    pub(crate) fn extra_usd(&self, rates: &TokenRates) -> f64 {
        self.written as f64 * (rates.write - rates.read)
            + self.plain as f64 * (rates.fresh - rates.read)
    }
}
