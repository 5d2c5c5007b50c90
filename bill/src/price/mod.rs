//! What models cost.

mod call;
mod model;
pub(crate) mod names;
mod table;
mod upper;

pub use call::{CallPrice, NoCost, TokenRates};
pub use model::{GivenPrice, ModelPrice, Rates};
pub use table::{DEFAULT_PRICED_MODEL, ModelNames, PriceError, PriceTable, how_to_add};

#[cfg(test)]
mod tests;
