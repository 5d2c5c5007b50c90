//! What models cost.

mod pricing;
mod table;

pub use pricing::Pricing;
pub use table::{DEFAULT_PRICED_MODEL, ModelNames, ModelPrice, PriceError, PriceTable, Rates};

#[cfg(test)]
mod tests;
