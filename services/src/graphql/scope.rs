//! The part of the API that a schema serves.

use toolcost_field_spec::{Resource, Service};

/// The part of the API that a schema serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Whole,
    Subgraph(Service),
}

impl Scope {
    pub(super) fn owns(self, resource: &Resource) -> bool {
        self == Self::Whole || self == Self::Subgraph(resource.service)
    }
}
