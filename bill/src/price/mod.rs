//! What models cost.

mod call;
mod model;
mod table;
mod upper;

pub use call::{CallPrice, NoCost, TokenRates};
pub use model::{ModelPrice, Rates};
pub use table::{DEFAULT_PRICED_MODEL, ModelNames, PriceError, PriceTable, how_to_add};

#[cfg(test)]
mod tests;
