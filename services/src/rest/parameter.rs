//! An endpoint's query parameters.

use toolcost_field_spec::{Filter, Kind, Matching, Resource};

pub(super) const FIELDS: &str = "fields";

pub(super) const EXPAND: &str = "expand";

pub(super) const LIMIT: &str = "limit";

pub(super) const CURSOR: &str = "cursor";

pub(super) struct Parameter {
    pub(super) name: String,
    pub(super) description: String,
    pub(super) takes: Takes,
    pub(super) is_list: bool,
}

/// What one value of a parameter is.
pub(super) enum Takes {
    Text,
    Code,
    Day,
    PageSize,
    OneOf(Vec<String>),
}

impl Parameter {
    pub(super) fn one(name: &str, description: &str, takes: Takes) -> Self {
        Self { name: name.into(), description: description.into(), takes, is_list: false }
    }

    pub(super) fn list(name: &str, description: &str, takes: Takes) -> Self {
        Self { is_list: true, ..Self::one(name, description, takes) }
    }

    pub(super) fn filter(resource: &Resource, filter: &Filter) -> Self {
        let takes = match resource.filtered_field(filter).map(|field| &field.kind) {
            Some(Kind::Enum(enumeration)) => {
                Takes::OneOf(enumeration.codes().map(String::from).collect())
            }
            Some(Kind::Lookup(_)) => Takes::Code,
            Some(Kind::Timestamp { .. }) => Takes::Day,
            _ => Takes::Text,
        };
        Self {
            is_list: filter.matching == Matching::AnyOf,
            ..Self::one(filter.name, filter.description, takes)
        }
    }
}
