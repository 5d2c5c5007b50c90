//! What models cost.

mod call;
mod model;
mod pricing;
mod table;
mod upper;

pub(crate) use call::TokenRates;
pub use call::{CallPrice, NoCost};
pub use model::{ModelPrice, Rates};
pub use pricing::Pricing;
pub use table::{DEFAULT_PRICED_MODEL, ModelNames, PriceError, PriceTable, how_to_add};

#[cfg(test)]
mod tests;
