//! The cost engine. Every part's, tool's and field's dollars come from here.
//!
//! 1. A conversation is laid out as a [`Timeline`]: what each call's input held, as segments that
//!    add up to the tokens billed. It holds no text and no dollars.
//! 2. [`Timeline::price`] prices it under a [`Scenario`], and shares each call's cost among the
//!    segments that the call carried. One timeline can be priced under many scenarios.
//! 3. [`FieldShares`] divides a result's dollars among its fields.
//! 4. `what_if` replays a timeline with another cache lifetime or earlier compaction.

pub(crate) mod amount;
mod cache;
mod cache_lifetime;
pub(crate) mod charge;
mod context;
pub(crate) mod costs;
mod excerpt;
mod field_shares;
mod fields;
mod growth;
mod layout;
mod metered;
mod quotes;
mod reply;
mod rewrite;
mod scenario;
mod timeline;
pub(crate) mod timeline_call;
mod waste;
mod what_if;

pub use cache_lifetime::CacheLifetime;
pub use costs::{Costs, Part};
pub use excerpt::Excerpt;
pub use field_shares::FieldShares;
pub use metered::MeteredCall;
pub use reply::{FieldCost, ReplyCost};
pub use rewrite::RewriteCause;
pub use scenario::{Cache, PricedCall, Scenario};
pub use timeline::{Detail, Timeline};
pub use waste::Waste;
pub(crate) use what_if::Saving;
