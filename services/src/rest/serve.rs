//! Answers REST requests: one handler for every endpoint.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::header::CONTENT_TYPE;
use axum::http::{Method, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use itertools::Itertools;
use serde::Serialize;
use serde_json::json;
use toolcost_field_spec::{PayloadProfile, Record};

use super::api::Api;
use super::endpoint::{Endpoint, Shape};
use super::expansion;
use super::padded::{Envelope, Padded, Paging};
use super::parameter::FIELDS;
use super::request::Given;
use super::style::Style;
use crate::fault::{Fault, quoted};
use crate::join::Reader;
use crate::store::Store;

pub(super) const PROBLEM_JSON: &str = "application/problem+json";

struct Served {
    api: Arc<Api>,
    store: Store,
}

/// One request to one endpoint.
struct Call<'a> {
    served: &'a Served,
    endpoint: &'a Endpoint,
    /// The id in the path; empty for a list.
    id: &'a str,
    uri: &'a Uri,
    given: Given<'a>,
}

pub(crate) fn data_routes(api: Arc<Api>, store: Store) -> Router {
    let mut router = Router::new().route("/", get(index));
    for (number, endpoint) in api.endpoints.iter().enumerate() {
        let handler = move |State(served): State<Arc<Served>>,
                            id: Result<Path<String>, PathRejection>,
                            uri: Uri| async move {
            let id = id.map(|Path(id)| id).unwrap_or_default();
            let answer = answer(&served, &served.api.endpoints[number], &id, &uri).await;
            answer.unwrap_or_else(|fault| problem(fault.status(), &fault.to_string()))
        };
        router = router.route(&endpoint.path, get(handler));
    }
    router
        .fallback(no_such_path)
        .method_not_allowed_fallback(no_such_method)
        .with_state(Arc::new(Served { api, store }))
}

async fn answer(
    served: &Served,
    endpoint: &Endpoint,
    id: &str,
    uri: &Uri,
) -> Result<Response, Fault> {
    let call = Call {
        served,
        endpoint,
        id,
        uri,
        given: Given::parse(endpoint, uri.query().unwrap_or_default())?,
    };
    match served.api.style {
        Style::Padded(_, profile) => call.padded(profile).await,
        Style::Gateway => call.flat().await,
    }
}

impl Call<'_> {
    async fn padded(&self, profile: PayloadProfile) -> Result<Response, Fault> {
        let Endpoint { resource, layout, .. } = self.endpoint;
        // Both profiles check the names, so that they differ in nothing but the narrowing.
        let narrowed = layout.select(self.given.list(FIELDS))?;
        let slots = if profile == PayloadProfile::Lean { narrowed } else { layout.select(&[])? };
        let list = |records: &[Record], paging| {
            self.enveloped(
                Some(paging),
                records.iter().map(|record| Padded(record, slots.iter().copied())).collect_vec(),
            )
        };
        Ok(match self.endpoint.shape {
            Shape::List => {
                let window = self.given.window(resource)?;
                let conditions = self.given.conditions(resource, "", &resource.filters)?;
                let page = self.served.store.page(resource, &conditions, window).await?;
                list(
                    &page.items,
                    Paging {
                        total: page.total,
                        limit: Some(window.limit),
                        next_cursor: page.next_cursor,
                    },
                )
            }
            Shape::Get => {
                self.enveloped(None, Padded(&self.record().await?, slots.iter().copied()))
            }
            Shape::Sublist(field) => {
                let record = self.record().await?;
                list(record.records(field), Paging::whole(record.records(field).len()))
            }
        })
    }

    fn enveloped(&self, paging: Option<Paging>, data: impl Serialize) -> Response {
        let target = self.uri.path_and_query().map_or("", |target| target.as_str());
        Json(Envelope::new(&self.served.api, self.endpoint, target, paging, data)).into_response()
    }

    async fn flat(&self) -> Result<Response, Fault> {
        let Endpoint { resource, entity, .. } = self.endpoint;
        let (view, join) = expansion::plan(&self.served.api.spec, entity, &self.given)?;
        let reader = Reader::new(self.served.store.clone());
        Ok(match self.endpoint.shape {
            Shape::List => {
                let conditions = self.given.conditions(resource, "", &resource.filters)?;
                let page =
                    reader.page(resource, &conditions, self.given.window(resource)?, &join).await?;
                let paging =
                    Paging { total: page.total, limit: None, next_cursor: page.next_cursor };
                bare(page.items.iter().map(|node| view.of_node(node)).collect_vec(), Some(paging))
            }
            Shape::Get => {
                let nodes = reader.join(vec![self.record().await?], &join).await?;
                bare(nodes.first().map(|node| view.of_node(node)), None)
            }
            Shape::Sublist(field) => {
                let record = self.record().await?;
                bare(
                    view.of_nested(record.records(field)),
                    Some(Paging::whole(record.records(field).len())),
                )
            }
        })
    }

    async fn record(&self) -> Result<Record, Fault> {
        let resource = &self.endpoint.resource;
        self.served.store.one(resource, self.id).await?.ok_or_else(|| {
            let (name, id, path) =
                (&resource.entity.name, quoted(self.id), self.endpoint.collection());
            Fault::NotFound(format!(
                "No {name} has the id {id}. GET {path} lists the ones that exist."
            ))
        })
    }
}

fn bare(data: impl Serialize, paging: Option<Paging>) -> Response {
    #[derive(Serialize)]
    struct Body<T> {
        data: T,
        #[serde(flatten)]
        paging: Option<Paging>,
    }
    Json(Body { data, paging }).into_response()
}

/// What a caller without the OpenAPI document can learn: paths and filters, but nothing of `fields`.
async fn index(State(served): State<Arc<Served>>) -> Response {
    let endpoints = served.api.endpoints.iter().map(|endpoint| {
        let parameters = endpoint.parameters.iter().map(|parameter| &parameter.name).filter(|name| *name != FIELDS);
        json!({ "path": endpoint.path, "summary": endpoint.summary, "parameters": parameters.collect_vec() })
    });
    Json(json!({ "service": served.api.name(), "endpoints": endpoints.collect_vec() }))
        .into_response()
}

async fn no_such_path(State(served): State<Arc<Served>>, uri: Uri) -> Response {
    const SHOWN: usize = 12;
    let Api { endpoints, .. } = &*served.api;
    let mut paths = endpoints.iter().take(SHOWN).map(|endpoint| &endpoint.path).join(", ");
    if endpoints.len() > SHOWN {
        paths += ", and others that GET / lists";
    }
    let (service, path) = (served.api.name(), quoted(uri.path()));
    problem(
        StatusCode::NOT_FOUND,
        &format!("The {service} service has no path {path}. Its paths: {paths}."),
    )
}

async fn no_such_method(method: Method) -> Response {
    problem(
        StatusCode::METHOD_NOT_ALLOWED,
        &format!("The API is read-only. Use GET, not {method}."),
    )
}

/// An RFC 9457 problem.
fn problem(status: StatusCode, detail: &str) -> Response {
    let body =
        json!({ "title": status.canonical_reason(), "status": status.as_u16(), "detail": detail });
    (status, [(CONTENT_TYPE, PROBLEM_JSON)], Json(body)).into_response()
}
