//! The two styles of REST API.

use toolcost_field_spec::{PayloadProfile, Service};

pub(super) const PREFIX: &str = "/v2";

pub(super) const VERSION: &str = "2.4.0";

/// Which endpoints an API has, and how it writes records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Style {
    /// One service, in the manner of a mature enterprise API.
    Padded(Service, PayloadProfile),
    /// Every service, with joins and without padding.
    Gateway,
}
