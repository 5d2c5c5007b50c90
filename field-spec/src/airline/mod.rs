//! The airline: one file per resource, each field declared on one line with its generator.

mod aircraft;
mod assignment;
mod common;
mod crew;
mod extras;
mod flight;
mod reference;

use crate::config::FixtureConfig;
use crate::spec::Spec;

/// The airline's resources, with the extra ones that the configuration asks for.
pub fn spec(config: FixtureConfig) -> Spec {
    let core = [flight::resource, aircraft::resource, crew::resource, assignment::resource];
    let core = core.into_iter().map(|resource| resource(config.extra_fields));
    Spec::new(core.chain(extras::resources(config.extra_endpoints)))
}
