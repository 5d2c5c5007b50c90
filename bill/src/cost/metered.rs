//! What pricing needs to know of a model call.

use toolcost_proxy::{Extras, Usage, UsageGap};

use crate::conversation::CacheHints;
use crate::price::ModelNames;

#[derive(Clone, Copy, Debug)]
pub struct MeteredCall<'a> {
    pub names: ModelNames<'a>,
    /// `Ok` with no tokens for a call that is not billed by itself.
    pub usage: Result<Usage, &'a UsageGap>,
    pub extras: &'a Extras,
    /// A sum of several calls has no one prompt, and so no surcharge for a long prompt.
    pub is_one_call: bool,
    pub cache_hints: Option<CacheHints>,
}
