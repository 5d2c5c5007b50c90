//! The airline: one file per resource, each field declared on one line with its generator.

mod aircraft;
mod assignment;
mod crew;
mod extras;
mod flight;
mod reference;

use std::sync::Arc;

use jiff::Timestamp;

use crate::config::FixtureConfig;
use crate::spec::{Entity, Field, Kind, Spec};

pub(crate) use flight::HUB_DEPARTURES;

/// The airline's present, 2026-03-14T00:00:00Z. Nothing reads the wall clock.
pub const CLOCK: Timestamp = Timestamp::constant(1_773_446_400, 0);

/// A timestamp that belongs to no airport.
const UTC: Kind = Kind::Timestamp { local_to: None };

pub fn spec(config: FixtureConfig) -> Spec {
    let core = [flight::resource, aircraft::resource, crew::resource, assignment::resource];
    let core = core.into_iter().map(|resource| resource(config.extra_fields));
    Spec::new(core.chain(extras::resources(config.extra_endpoints)))
}

/// An entity with its declared fields, then the extra ones that a sweep asks for.
fn entity(name: &str, description: &str, fields: Vec<Field>, extra_fields: u32) -> Arc<Entity> {
    Entity::new(name, description, fields.into_iter().chain(extras::fields(extra_fields)))
}

fn updated_at() -> Field {
    Field::new("updatedAt", UTC, "When the record last changed.", |d| d.instant(-20..=-1))
}
