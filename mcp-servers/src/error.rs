//! Why an API could not be packaged.

/// A document, address or option from which no server can be built.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{origin}{}: {cause}", place.as_ref().map(|place| format!(", at {place}")).unwrap_or_default())]
pub struct LoadError {
    origin: String,
    place: Option<String>,
    cause: String,
}

impl LoadError {
    /// A fault of a whole file or address.
    pub(crate) fn new(origin: impl ToString, cause: impl ToString) -> Self {
        Self { origin: origin.to_string(), place: None, cause: cause.to_string() }
    }

    pub fn into_place_and_cause(self) -> (String, String) {
        (
            self.origin + &self.place.map(|place| format!(", at {place}")).unwrap_or_default(),
            self.cause,
        )
    }

    /// The same fault, at a line or a JSON pointer.
    pub(crate) fn at(self, place: impl ToString) -> Self {
        Self { place: Some(place.to_string()), ..self }
    }
}
