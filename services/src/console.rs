//! What the REST and GraphQL consoles share.

use axum::Router;
use axum::routing::post;

/// What every console's own script comes after.
pub(crate) const SCRIPT: &str = include_str!("../templates/console.js");

/// What the consoles take from the program that serves them.
#[derive(Clone, Copy, Default)]
pub struct Look {
    /// A style sheet, which goes in the page. Without one, a console has the browser's colours.
    pub base: &'static str,
    /// Without it, a console gives sizes in bytes only.
    pub count_tokens: Option<fn(&str) -> u64>,
}

impl Look {
    pub(crate) fn css(&self) -> String {
        [self.base, include_str!("../templates/console.css")].concat()
    }

    /// `POST /console/tokens`, which counts its body.
    pub fn routes<S: Clone + Send + Sync + 'static>(self) -> Router<S> {
        let count = move |text: String| async move {
            axum::Json(self.count_tokens.map(|count| count(&text)))
        };
        Router::new().route("/console/tokens", post(count))
    }
}
