//! The vocabulary in which entities are declared.

mod field;
mod resource;
mod service;

use std::sync::Arc;

use indexmap::IndexMap;

pub use resource::{Filter, Link, Matching, Relation, Resource, Root, RootShape};
pub use service::Service;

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
