//! Reads a query string against an endpoint's parameters. Nothing in it is ignored in silence.

use indexmap::IndexMap;
use toolcost_field_spec::{Filter, Resource};

use super::endpoint::Endpoint;
use super::parameter::{CURSOR, FIELDS, LIMIT};
use crate::fault::Fault;
use crate::limits;
use crate::query::{Condition, Window};

/// The values of each parameter given.
pub(super) struct Given<'a>(IndexMap<&'a str, Vec<String>>);

impl<'a> Given<'a> {
    /// A list's values may be comma-separated, repeated, or both.
    pub(super) fn parse(endpoint: &'a Endpoint, query: &str) -> Result<Self, Fault> {
        let pairs = url::form_urlencoded::parse(query.as_bytes());
        let mut given = IndexMap::<_, Vec<_>>::new();
        for (name, value) in pairs {
            let Some(parameter) =
                endpoint.parameters.iter().find(|parameter| parameter.name == name)
            else {
                // A caller without the OpenAPI document must not learn of `fields` from an error.
                let knows_fields = { pairs }.any(|(name, _)| name == FIELDS);
                let valid = endpoint.parameters.iter().map(|parameter| &parameter.name);
                return Err(Fault::unknown(
                    "parameter",
                    &name,
                    valid.filter(|name| knows_fields || *name != FIELDS),
                ));
            };
            let values = given.entry(parameter.name.as_str()).or_default();
            if parameter.is_list {
                values.extend(
                    value
                        .split(',')
                        .map(str::trim)
                        .filter(|item| !item.is_empty())
                        .map(String::from),
                );
            } else if values.is_empty() && !value.contains(',') {
                values.extend(Some(value.trim().to_owned()).filter(|value| !value.is_empty()));
            } else {
                return Err(Fault::Invalid(format!(
                    "{name} takes one value. Make a request for each."
                )));
            }
        }
        given.iter().try_for_each(|(name, values)| limits::check_batch(name, values.len()))?;
        match given.iter().find(|(_, values)| values.is_empty()) {
            Some((name, _)) => {
                Err(Fault::Invalid(format!("{name} is empty. Give it a value, or leave it out.")))
            }
            None => Ok(Self(given)),
        }
    }

    pub(super) fn list(&self, name: &str) -> &[String] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }

    /// The first parameter given whose name starts with `prefix`.
    pub(super) fn first_under(&self, prefix: &str) -> Option<&str> {
        self.0.keys().copied().find(|name| name.starts_with(prefix))
    }

    /// The conditions set on some filters, whose parameters start with `prefix`.
    pub(super) fn conditions<'f>(
        &self,
        resource: &Resource,
        prefix: &str,
        filters: impl IntoIterator<Item = &'f Filter>,
    ) -> Result<Vec<Condition>, Fault> {
        let given = filters.into_iter().filter_map(|filter| {
            let values = self.0.get(format!("{prefix}{}", filter.name).as_str())?;
            Some(Condition::checked(resource, filter, values.clone()))
        });
        given.collect()
    }

    pub(super) fn window(&self, resource: &Resource) -> Result<Window, Fault> {
        let one = |name| self.list(name).first().map(String::as_str);
        Window::checked(resource, one(LIMIT), one(CURSOR))
    }
}
