//! What the REST and GraphQL consoles share.

/// A console's style. It is in the page, so that the page needs nothing else.
#[derive(Clone, Copy, Default)]
pub(crate) struct Look {
    /// The caller's sheet. Without one, a console has the browser's colours.
    pub(crate) base: &'static str,
}

impl Look {
    pub(crate) fn css(&self) -> String {
        [self.base, include_str!("../templates/console.css")].concat()
    }
}
