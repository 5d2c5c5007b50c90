//! The airline's entities, declared once, and their seeded fixtures.
//!
//! The store, the REST services and the GraphQL subgraphs all derive from a [`Spec`], so adding a
//! field is one edit in `airline/`. [`Fixtures`] are the same bytes for a seed on every platform.
//!
//! ```
//! use toolcost_field_spec::{FixtureConfig, Fixtures};
//!
//! let fixtures = Fixtures::generate(FixtureConfig::default())?;
//! let first = &fixtures.records("Flight")[0];
//! assert_eq!(first.id(), "FL-0001");
//! assert!(first.time("scheduledDeparture") >= Some(toolcost_field_spec::CLOCK));
//! # Ok::<(), toolcost_field_spec::ConfigError>(())
//! ```

mod airline;
mod clock;
mod codes;
mod config;
mod decode;
mod draw;
mod fixtures;
mod record;
mod spec;
mod stream;
mod types;

pub use airline::spec;
pub use clock::CLOCK;
pub use codes::{Enumeration, Lookup};
pub use config::{ConfigError, FixtureConfig, PayloadProfile};
pub use fixtures::Fixtures;
pub use spec::{Filter, Link, Matching, Relation, Resource, Root, RootShape, Service, Spec};
pub use types::{Entity, Field, Kind, Record, Value};
