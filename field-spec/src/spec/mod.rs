//! The vocabulary in which entities are declared.

mod field;
mod resource;

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantNames};

pub use field::{Enumeration, Field, Kind, Lookup};
pub use resource::{Filter, Link, Matching, Relation, Resource, Root, RootShape};

/// One of the airline's three services. Each owns its entities and holds no other's data.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Service {
    /// Flights.
    Scheduling,
    /// Aircraft and their advisories.
    Fleet,
    /// Crew members and their assignments.
    Personnel,
}

impl Service {
    /// Every service, in the order of their ports.
    pub const ALL: [Self; 3] = [Self::Scheduling, Self::Fleet, Self::Personnel];

    /// What the service is responsible for.
    pub fn description(self) -> &'static str {
        match self {
            Self::Scheduling => "The flight schedule: routes, times, gates and loads.",
            Self::Fleet => "The fleet: aircraft, their maintenance state and their advisories.",
            Self::Personnel => {
                "Crew members, their qualifications and their assignments to flights."
            }
        }
    }
}

/// A kind of record.
#[derive(Debug)]
pub struct Entity {
    /// The type's name on every surface.
    pub name: String,
    /// One or two sentences for API documents.
    pub description: String,
    pub(crate) fields: IndexMap<String, Field>,
}

impl Entity {
    pub(crate) fn new(
        name: &str,
        description: &str,
        fields: impl IntoIterator<Item = Field>,
    ) -> Arc<Self> {
        let fields = fields.into_iter().map(|field| (field.name.clone(), field)).collect();
        Arc::new(Self { name: name.into(), description: description.into(), fields })
    }

    /// The fields, in the order in which they are served.
    pub fn fields(&self) -> impl ExactSizeIterator<Item = &Field> + Clone {
        self.fields.values()
    }

    /// A field by name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.get(name)
    }

    /// Where a field's value stands in [`Record::values`](crate::Record::values).
    pub fn position(&self, field: &str) -> Option<usize> {
        self.fields.get_index_of(field)
    }
}

/// Every resource of the API.
#[derive(Debug)]
pub struct Spec {
    resources: IndexMap<String, Arc<Resource>>,
}

impl Spec {
    pub(crate) fn new(resources: impl IntoIterator<Item = Resource>) -> Self {
        Self {
            resources: resources
                .into_iter()
                .map(|r| (r.entity.name.clone(), Arc::new(r)))
                .collect(),
        }
    }

    /// The resources, in the order in which they are documented.
    pub fn resources(&self) -> impl Iterator<Item = &Arc<Resource>> + Clone {
        self.resources.values()
    }

    /// A resource's relations, each with the resource that it leads to.
    pub fn edges<'a>(
        &'a self,
        resource: &'a Resource,
    ) -> impl Iterator<Item = (&'a Relation, &'a Arc<Resource>)> {
        resource
            .relations
            .iter()
            .filter_map(|relation| Some((relation, self.resource(relation.target)?)))
    }

    /// A resource by its entity's name.
    pub fn resource(&self, entity: &str) -> Option<&Arc<Resource>> {
        self.resources.get(entity)
    }
}
