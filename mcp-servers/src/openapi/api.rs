//! Several services as one API: their operations, named and filtered.

use itertools::Itertools;
use url::Url;

use super::operation::{Location, Operation, Parameter};
use super::spec::Spec;
use crate::api_client::ApiClient;
use crate::document::Document;
use crate::model_rules::{Alphabet, WantedName};
use crate::text::choices;
use crate::{LoadError, Options};

/// Headers that the transport or the user sets, and never a model.
const RESERVED_HEADERS: [&str; 7] = [
    "accept",
    "authorization",
    "connection",
    "content-length",
    "content-type",
    "host",
    "transfer-encoding",
];

pub(super) struct Api {
    pub(super) services: Vec<Service>,
    pub(super) endpoints: Vec<Endpoint>,
    pub(super) allow_writes: bool,
    /// Whether the user chose some operations, so that no other path may be called.
    pub(super) is_filtered: bool,
}

pub(super) struct Service {
    pub(super) name: String,
    pub(super) spec: Spec,
    pub(super) client: ApiClient,
}

/// An operation that the server offers.
pub(super) struct Endpoint {
    /// Unique, and valid as a tool's name.
    pub(super) name: String,
    /// Its position in [`Api::services`].
    pub(super) service: usize,
    pub(super) operation: Operation,
}

impl Api {
    pub(super) fn load(sources: &[RestService], options: &Options) -> Result<Self, LoadError> {
        if let Some(twin) = sources.iter().duplicates_by(|source| &source.name).next() {
            return Err(twin.document.fault(format!("two services are named {:?}", twin.name)));
        }
        let mut services = Vec::new();
        let mut operations = Vec::new();
        for (position, source) in sources.iter().enumerate() {
            let spec = Spec::parse(&source.document)?;
            for mut operation in Operation::all(&spec, &source.document)? {
                operation.parameters.retain(|parameter| is_for_the_model(parameter, options));
                operations.push((position, operation));
            }
            let client = ApiClient::new(&source.base_url, options)?;
            services.push(Service { name: source.name.clone(), spec, client });
        }
        // Naming comes before filtering, so that a filter renames nothing.
        let wanted = operations.iter().map(|(service, operation)| WantedName {
            name: operation.id.clone(),
            identity: format!(
                "{} {} {}",
                services[*service].name, operation.method, operation.path
            ),
        });
        let names = Alphabet::ToolName.assign(&wanted.collect_vec());
        let named = names.into_iter().zip(operations);
        let all = named.map(|(name, (service, operation))| Endpoint { name, service, operation });
        let endpoints = select(all.collect(), options).map_err(|cause| {
            LoadError::new(sources.iter().map(|source| source.document.origin()).join(", "), cause)
        })?;
        let is_filtered = !options.tags.is_empty() || !options.paths.is_empty();
        Ok(Self { services, endpoints, allow_writes: options.allow_writes, is_filtered })
    }

    pub(super) fn service_of(&self, endpoint: &Endpoint) -> &Service {
        &self.services[endpoint.service]
    }

    /// Whether a call has to say which service it is for.
    pub(super) fn has_several_services(&self) -> bool {
        self.services.len() > 1
    }
}

fn is_for_the_model(parameter: &Parameter, options: &Options) -> bool {
    let name = parameter.name.to_lowercase();
    match parameter.location {
        _ if !parameter.required && options.omit_parameters.contains(&parameter.name) => false,
        Location::Header => {
            !RESERVED_HEADERS.contains(&name.as_str()) && !options.headers.contains_key(&name)
        }
        Location::Cookie => !options.headers.contains_key(http::header::COOKIE),
        Location::Path | Location::Query => true,
    }
}

fn select(mut endpoints: Vec<Endpoint>, options: &Options) -> Result<Vec<Endpoint>, String> {
    if endpoints.is_empty() {
        return Err("there is no operation under `paths`".into());
    }
    let operations = || endpoints.iter().map(|endpoint| &endpoint.operation);
    if let Some(tag) = options.tags.iter().find(|tag| !operations().any(|op| has_tag(op, tag))) {
        let valid = choices(tag, operations().flat_map(|operation| &operation.tags));
        return Err(format!("no operation has the tag {tag:?}. {valid}"));
    }
    if let Some(path) = options.paths.iter().find(|path| !operations().any(|op| is_under(op, path)))
    {
        let valid = choices(path, operations().map(|operation| &operation.path));
        return Err(format!("no operation is under the path {path:?}. {valid}"));
    }
    endpoints.retain(|Endpoint { operation, .. }| {
        (options.tags.is_empty() || options.tags.iter().any(|tag| has_tag(operation, tag)))
            && (options.paths.is_empty()
                || options.paths.iter().any(|path| is_under(operation, path)))
    });
    if endpoints.is_empty() {
        return Err("no operation has both one of the tags and one of the paths".into());
    }
    endpoints.retain(|endpoint| options.allow_writes || endpoint.operation.is_read());
    if endpoints.is_empty() {
        return Err(
            "every operation writes, and the server is read-only; allow writes to offer them"
                .into(),
        );
    }
    Ok(endpoints)
}

fn has_tag(operation: &Operation, tag: &str) -> bool {
    operation.tags.iter().any(|own| own.to_lowercase() == tag.trim().to_lowercase())
}

fn is_under(operation: &Operation, prefix: &str) -> bool {
    let prefix = prefix.trim().trim_end_matches('*').trim_matches('/');
    let rest = operation.path.trim_start_matches('/').strip_prefix(prefix);
    prefix.is_empty() || rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// A REST service and its OpenAPI 3.0 or 3.1 document, in JSON or YAML.
#[derive(Clone, Debug)]
pub struct RestService {
    /// What a model calls it, when there are several.
    pub name: String,
    /// Its document. The `servers` listed there are ignored.
    pub document: Document,
    /// The address to which the document's paths are appended. No call can leave it.
    pub base_url: Url,
}
