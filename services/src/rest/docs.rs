//! A page from which a person can read and try every endpoint. It needs no network, and unlike the
//! OpenAPI document it says what the running profile does.

use askama::Template;
use axum::http::StatusCode;
use axum::response::Html;
use itertools::Itertools;
use toolcost_field_spec::{Field, PayloadProfile};

use super::api::Api;
use super::endpoint::{Endpoint, Shape};
use super::examples::{Example, Samples, examples};
use super::layout::{Content, Slot};
use super::parameter::{FIELDS, Parameter, Takes};
use super::paths::{self, Target};
use super::style::Style;
use crate::console::Look;

const SCRIPT: &str = include_str!("../../templates/docs.js");

#[derive(Template)]
#[template(path = "docs.html")]
struct Page<'a> {
    api: &'a Api,
    samples: &'a Samples,
    look: Look,
}

pub(super) fn page(api: &Api, samples: &Samples, look: Look) -> Result<Html<String>, StatusCode> {
    Page { api, samples, look }.render().map(Html).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

impl Page<'_> {
    fn profile_note(&self) -> &'static str {
        match self.api.style {
            Style::Padded(_, PayloadProfile::Fat) => {
                "This service runs in the fat profile: it checks the names in ?fields= and then \
                 ignores them, so every record comes whole. With PAYLOAD_PROFILE=lean it honours them."
            }
            Style::Padded(_, PayloadProfile::Lean) => {
                "This service runs in the lean profile: it returns only the fields that ?fields= \
                 names. With PAYLOAD_PROFILE=fat it ignores them."
            }
            Style::Gateway => "The gateway honours ?fields= and ?expand= in both profiles.",
        }
    }

    fn has_profiles(&self) -> bool {
        self.api.style != Style::Gateway
    }

    fn help<'a>(&self, parameter: &'a Parameter) -> &'a str {
        match self.api.style {
            Style::Padded(_, PayloadProfile::Fat) if parameter.name == FIELDS => {
                "Ignored in the fat profile, but a name that is not one of these is refused:"
            }
            _ => &parameter.description,
        }
    }

    fn examples(&self, endpoint: &Endpoint) -> Vec<Example> {
        examples(endpoint, self.api.style, self.samples)
    }

    /// Each top-level name that `fields` takes, with what it holds.
    fn fields(&self, endpoint: &Endpoint) -> Vec<(String, String)> {
        let fields = endpoint.entity.fields().collect_vec();
        if self.api.style != Style::Gateway {
            let slots = endpoint.layout.0.iter();
            return slots.map(|slot| (slot.name.clone(), describe(slot, &fields))).collect();
        }
        let names = paths::names(&self.api.spec, &endpoint.entity).into_iter();
        let described = names.map(|(name, target)| {
            let description = match target {
                Target::Value(at) | Target::Nested(at, _) => fields[at].description.clone(),
                Target::Details(at, _) => format!("The details of {}.", fields[at].name),
                Target::Edge(relation, _) => relation.description.to_owned(),
            };
            (name, description)
        });
        described.collect()
    }
}

fn describe(slot: &Slot, fields: &[&Field]) -> String {
    match &slot.content {
        Content::Field(at, _) => fields[*at].description.clone(),
        Content::Legacy(at) => format!("An older name for {}.", fields[*at].name),
        Content::Block(block) => {
            let held = |slot: &Slot| format!("{}: {}", slot.name, describe(slot, fields));
            format!("A block, which comes whole. {}", block.0.iter().map(held).join(" "))
        }
    }
}

impl Endpoint {
    fn takes_id(&self) -> bool {
        self.shape != Shape::List
    }
}

impl Takes {
    fn choices(&self) -> &[String] {
        match self {
            Self::OneOf(choices) => choices,
            _ => &[],
        }
    }
}
