//! A page from which a person can read and try every endpoint. It needs no network.

use askama::Template;
use axum::http::StatusCode;
use axum::response::Html;

use super::api::Api;
use super::endpoint::{Endpoint, Shape};
use super::parameter::Takes;

#[derive(Template)]
#[template(path = "docs.html")]
struct Page<'a> {
    api: &'a Api,
}

pub(super) fn page(api: &Api) -> Result<Html<String>, StatusCode> {
    Page { api }.render().map(Html).map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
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
