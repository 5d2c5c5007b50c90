//! How a report prices its runs.

use toolcost_bill::price::PriceTable;

/// How runs are priced.
#[derive(Clone, Copy, Debug)]
pub struct Pricing<'a> {
    pub prices: &'a PriceTable,
    /// Another model, at whose prices and caching rules every trace is costed as well.
    pub reprice_as: Option<&'a str>,
}

impl<'a> From<&'a PriceTable> for Pricing<'a> {
    fn from(prices: &'a PriceTable) -> Self {
        Self { prices, reprice_as: None }
    }
}
