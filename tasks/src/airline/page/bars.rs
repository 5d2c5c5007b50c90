//! Tokens as bars that can be compared.

use askama::Template;
use toolcost_report::chart::Tone;

use super::text::number;

pub(super) struct Bar {
    pub(super) name: String,
    pub(super) link: Option<String>,
    pub(super) tone: Tone,
    pub(super) tokens: u64,
    pub(super) note: String,
}

#[derive(Template)]
#[template(path = "bars.html")]
pub(super) struct Bars(pub(super) Vec<Bar>);

impl Bars {
    /// The longest bar fills a `progress` element, since the page's policy allows no inline style.
    fn most(&self) -> u64 {
        self.0.iter().map(|bar| bar.tokens).fold(1, u64::max)
    }
}

impl Bar {
    fn figure(&self) -> String {
        number(self.tokens)
    }
}
