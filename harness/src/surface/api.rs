//! The API behind a condition: its documents, address and options.

use anyhow::Context;
use indexmap::IndexMap;
use reqwest::header::{HeaderMap, HeaderName, HeaderValue};
use toolcost_field_spec::Service;
use toolcost_mcp_servers::{Document, Options, RestService, introspect};
use toolcost_tasks::{GraphApi, OperationFile, RestApi, Source, Template, UnsetVariable};
use url::Url;

use super::Airline;
use crate::github;
use crate::model::KEY_VARIABLES;
use crate::stack::Part;

pub(super) async fn rest(
    api: &RestApi,
    airline: Airline<'_>,
) -> anyhow::Result<(Vec<RestService>, Options)> {
    let ours = |name: String, part: Part, text: String| -> anyhow::Result<_> {
        let base_url = airline.stack()?.url(part, airline.profile)?;
        Ok(RestService { document: Document::new(&name, text), name, base_url })
    };
    match api {
        RestApi::Airline => {
            let documents = airline.stack()?.documents();
            let service = |it: Service| ours(it.to_string(), Part::rest(it), documents.openapi(it));
            let services = Service::ALL.into_iter().map(service).collect::<Result<_, _>>()?;
            Ok((services, Options { root_lists_paths: true, ..Options::default() }))
        }
        RestApi::AirlineGateway => {
            let text = airline.stack()?.documents().gateway_openapi();
            Ok((vec![ours("gateway".into(), Part::RestGateway, text)?], Options::default()))
        }
        RestApi::Own(own) => {
            let options = Options {
                headers: headers(&own.headers)?,
                allow_writes: own.allow_writes,
                tags: own.tags.clone(),
                paths: own.paths.clone(),
                ..Options::default()
            };
            let base_url = url(&own.base_url)?;
            let document = document(&own.spec, &base_url, &options).await?;
            Ok((vec![RestService { name: "api".into(), document, base_url }], options))
        }
    }
}

pub(super) struct Graph {
    pub(super) schema: Document,
    pub(super) endpoint: Url,
    pub(super) options: Options,
}

pub(super) async fn graph(api: &GraphApi, airline: Airline<'_>) -> anyhow::Result<Graph> {
    match api {
        GraphApi::Airline => Ok(Graph {
            schema: Document::new("airline", airline.stack()?.documents().api_sdl()),
            endpoint: airline.stack()?.url(Part::Router, None)?,
            options: Options::default(),
        }),
        GraphApi::Own(own) => {
            let (headers, allow_writes) = (headers(&own.headers)?, own.allow_writes);
            let options = Options { headers, allow_writes, ..Options::default() };
            let endpoint = url(&own.endpoint)?;
            let schema = match &own.schema {
                Some(source) => document(source, &endpoint, &options).await?,
                None => introspect(&endpoint, &options).await?,
            };
            Ok(Graph { schema, endpoint, options })
        }
    }
}

async fn document(source: &Source, api: &Url, options: &Options) -> anyhow::Result<Document> {
    document_at(&source.resolve_with(variable).map_err(why_unset)?, api, options).await
}

/// The API's credentials go with the request only if the document is on the API's own origin.
pub(crate) async fn document_at(
    place: &str,
    api: &Url,
    options: &Options,
) -> anyhow::Result<Document> {
    let is_own = Url::parse(place).is_ok_and(|url| url.origin() == api.origin());
    let anonymous = Options::default();
    Ok(Document::load(place, if is_own { options } else { &anonymous }).await?)
}

pub(super) fn documents(operations: &[OperationFile]) -> Vec<Document> {
    operations.iter().map(|file| Document::new(&file.name, file.text.clone())).collect()
}

/// A suite may read any variable but a model's key.
fn variable(name: &str) -> Option<String> {
    match github::variable(name) {
        Some(supplied) => supplied.ok(),
        None => std::env::var(name).ok().filter(|_| !KEY_VARIABLES.contains(&name)),
    }
}

fn why_unset(unset: UnsetVariable) -> anyhow::Error {
    github::variable(&unset.0).and_then(Result::err).unwrap_or_else(|| unset.into())
}

pub(super) fn text(template: &Template) -> anyhow::Result<String> {
    template.resolve_with(variable).map_err(why_unset)
}

pub(super) fn url(template: &Template) -> anyhow::Result<Url> {
    let url = Url::parse(&text(template)?).ok().filter(Url::has_host);
    url.with_context(|| format!("{template} is not a URL. Start it with http:// or https://"))
}

pub(crate) fn headers(templates: &IndexMap<String, Template>) -> anyhow::Result<HeaderMap> {
    let header = |(name, template): (&String, &Template)| {
        let invalid = || format!("the header {name:?} holds a character that HTTP does not allow");
        let mut value = HeaderValue::try_from(text(template)?.trim()).with_context(invalid)?;
        value.set_sensitive(true);
        Ok((HeaderName::try_from(name).with_context(invalid)?, value))
    };
    templates.iter().map(header).collect()
}
