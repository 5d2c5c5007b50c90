//! The requests that the documentation page offers, made from the data that is served.

use std::collections::HashMap;

use itertools::Itertools;
use toolcost_field_spec::{Filter, Fixtures, PayloadProfile, Record};

use super::endpoint::{Endpoint, Shape};
use super::parameter::{EXPAND, FIELDS, LIMIT, Takes};
use super::style::Style;

/// One record of each resource, by its entity's name.
pub(crate) struct Samples(HashMap<String, Record>);

impl Samples {
    pub(crate) fn of(fixtures: &Fixtures) -> Self {
        let samples = fixtures.spec().resources().filter_map(|resource| {
            let records = fixtures.records(&resource.entity.name);
            let fills_sublists = |record: &&Record| {
                resource.sublists.iter().all(|name| !record.records(name).is_empty())
            };
            let sample = records.iter().find(fills_sublists).or(records.first())?;
            Some((resource.entity.name.clone(), sample.clone()))
        });
        Self(samples.collect())
    }
}

pub(super) struct Example {
    pub(super) title: String,
    /// The form's values as a query string, the path's `id` among them.
    pub(super) values: String,
}

pub(super) fn examples(endpoint: &Endpoint, style: Style, samples: &Samples) -> Vec<Example> {
    let Some(sample) = samples.0.get(&endpoint.resource.entity.name) else { return Vec::new() };
    let (title, first) = match endpoint.shape {
        Shape::List => ("The first two", (LIMIT, "2")),
        Shape::Get | Shape::Sublist(_) => (sample.id(), ("id", sample.id())),
    };
    let example = |title: &str, more: Option<(&str, &str)>| Example {
        title: title.into(),
        values: url::form_urlencoded::Serializer::new(String::new())
            .extend_pairs([first].into_iter().chain(more))
            .finish(),
    };
    let mut all = vec![example(title, None)];

    let filters = endpoint.resource.filters.iter().filter(|filter| filter.name != Filter::IDS);
    let mut filters = filters.filter_map(|filter| Some((filter.name, filter.key(sample)?)));
    if let Some((name, value)) = filters.next().filter(|_| endpoint.shape == Shape::List) {
        all.push(example(&format!("By {name}"), Some((name, &value))));
    }

    // A name that is outside every block is valid in both styles.
    let names =
        endpoint.entity.fields().filter(|field| field.group.is_none() && field.name != "id");
    let names = names.take(2).map(|field| &field.name).join(",");
    let title = match style {
        Style::Padded(_, PayloadProfile::Fat) => "Two fields (ignored in this profile)",
        _ => "Two fields",
    };
    all.push(example(title, Some((FIELDS, &names))));

    let expand = endpoint.parameters.iter().find(|parameter| parameter.name == EXPAND);
    if let Some(Takes::OneOf(edges)) = expand.map(|parameter| &parameter.takes) {
        let with = |edge: &String| example(&format!("With its {edge}"), Some((EXPAND, edge)));
        all.extend(edges.first().map(with));
    }
    all
}
