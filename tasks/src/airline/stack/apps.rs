//! The servers of the parts that serve data.

use toolcost_field_spec::{PayloadProfile, Service};
use toolcost_report::BASE_STYLE;
use toolcost_services::{Backend, BackendConfig};
use toolcost_suite::Profile;

use super::error::StackError;
use super::part::StackPart;

pub(in crate::airline) const LOOK: toolcost_services::Look =
    toolcost_services::Look { base: BASE_STYLE, count_tokens: Some(toolcost_proxy::count_tokens) };

pub(crate) async fn open_backend(config: BackendConfig) -> Result<Backend, StackError> {
    Ok(Backend::open(config).await?.with_look(LOOK))
}

/// Where a long-lived REST service answers in this profile, whichever one is running.
pub(super) fn profile_path(profile: Profile) -> String {
    format!("/{profile}")
}

/// As [`app`], and a REST service also answers at each [`profile_path`].
pub(crate) fn long_lived_app(
    part: StackPart,
    backend: &Backend,
    running: Profile,
) -> Option<axum::Router> {
    let app = app(part)?;
    let mut router = app(backend, running);
    if Service::ALL.map(StackPart::rest).contains(&part) {
        for profile in [Profile::Fat, Profile::Lean] {
            router = router.nest_service(&profile_path(profile), app(backend, profile));
        }
    }
    Some(router)
}

/// What builds a part's server, for every part that serves data.
pub(super) fn app(part: StackPart) -> Option<fn(&Backend, Profile) -> axum::Router> {
    Some(match part {
        StackPart::SchedulingRest => {
            |backend, profile| backend.rest(Service::Scheduling, payload(profile))
        }
        StackPart::FleetRest => |backend, profile| backend.rest(Service::Fleet, payload(profile)),
        StackPart::PersonnelRest => {
            |backend, profile| backend.rest(Service::Personnel, payload(profile))
        }
        StackPart::RestGateway => |backend, _| backend.gateway(),
        StackPart::SchedulingSubgraph => |backend, _| backend.subgraph(Service::Scheduling),
        StackPart::FleetSubgraph => |backend, _| backend.subgraph(Service::Fleet),
        StackPart::PersonnelSubgraph => |backend, _| backend.subgraph(Service::Personnel),
        StackPart::Router => |backend, _| backend.graph(),
        StackPart::Mcp => return None,
    })
}

fn payload(profile: Profile) -> PayloadProfile {
    match profile {
        Profile::Fat => PayloadProfile::Fat,
        Profile::Lean => PayloadProfile::Lean,
    }
}
