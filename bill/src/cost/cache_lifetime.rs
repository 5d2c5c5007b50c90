//! How long a provider keeps a prompt in its cache.

use jiff::SignedDuration;
use serde::Serialize;
use toolcost_proxy::Usage;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub enum CacheLifetime {
    #[serde(rename = "5m")]
    FiveMinutes,
    #[serde(rename = "1h")]
    OneHour,
}

impl CacheLifetime {
    pub(crate) fn used_by(usage: &Usage) -> Self {
        if usage.cache_write_1h.unwrap_or(0) > 0 { Self::OneHour } else { Self::FiveMinutes }
    }

    pub(crate) fn duration(self) -> SignedDuration {
        SignedDuration::from_mins(if self == Self::OneHour { 60 } else { 5 })
    }

    /// The same usage, with all its writes at this lifetime.
    pub(super) fn applied_to(self, usage: Usage) -> Usage {
        Usage { cache_write_1h: usage.cache_write.filter(|_| self == Self::OneHour), ..usage }
    }
}
