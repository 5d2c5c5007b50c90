//! Several services as one API: their operations, named and filtered.

use std::sync::Arc;

use http::header;
use itertools::Itertools;
use toolcost_fields::model_names::{Alphabet, WantedName};
use toolcost_text::choices;
use url::Url;

use super::operation::Operation;
use super::parameter::{Location, Parameter};
use super::spec::Spec;
use crate::api_client::ApiClient;
use crate::{Document, LoadError, Options};

/// How many operations that are left out get a notice each.
const MAX_NOTICES: usize = 10;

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
    /// The operations that would be offered if writes were allowed.
    pub(super) forbidden: Vec<Endpoint>,
    /// Whether the user chose some operations, so that no other path may be called.
    pub(super) is_filtered: bool,
}

pub(super) struct Service {
    pub(super) name: String,
    pub(super) spec: Arc<Spec>,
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
            let cause = format!("two services are named {:?}", twin.name);
            return Err(LoadError::new(twin.spec.origin(), cause));
        }
        let mut services = Vec::new();
        let mut operations = Vec::new();
        for (position, source) in sources.iter().enumerate() {
            let spec = source.spec.clone();
            warn_of_base_path(source);
            for mut operation in usable_operations(&spec)? {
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
        let fault = |cause: &str| {
            LoadError::new(sources.iter().map(|source| source.spec.origin()).join(", "), cause)
        };
        let allow_writes = options.allow_writes;
        let selected = select(all.collect(), options).map_err(|cause| fault(&cause))?.into_iter();
        let (endpoints, forbidden): (Vec<_>, _) =
            selected.partition(|endpoint| allow_writes || endpoint.operation.is_read());
        if endpoints.is_empty() {
            return Err(fault(
                "every operation writes, and the server is read-only; allow writes to offer them",
            ));
        }
        let is_filtered = !options.tags.is_empty() || !options.paths.is_empty();
        Ok(Self { services, endpoints, allow_writes, forbidden, is_filtered })
    }

    pub(super) fn service_of(&self, endpoint: &Endpoint) -> &Service {
        &self.services[endpoint.service]
    }

    /// The first line of an operation's description, and of a hit.
    pub(super) fn headline(&self, endpoint: &Endpoint) -> String {
        let Endpoint { name, operation, .. } = endpoint;
        let line = format!("{name}: {} {}", operation.method, operation.path);
        if self.has_several_services() {
            format!("{line} (service {})", self.service_of(endpoint).name)
        } else {
            line
        }
    }

    /// Whether a call has to say which service it is for.
    pub(super) fn has_several_services(&self) -> bool {
        self.services.len() > 1
    }
}

/// The operations that can be converted. The rest get a notice, unless that is all of them.
fn usable_operations(spec: &Spec) -> Result<Vec<Operation>, LoadError> {
    let (usable, mut faults): (Vec<_>, Vec<_>) =
        Operation::all(spec).into_iter().partition_result();
    if usable.is_empty() && !faults.is_empty() {
        return Err(faults.swap_remove(0));
    }
    for fault in faults.iter().take(MAX_NOTICES) {
        tracing::warn!("an operation is left out: {fault}");
    }
    if faults.len() > MAX_NOTICES {
        tracing::warn!("{} more operations are left out", faults.len() - MAX_NOTICES);
    }
    Ok(usable)
}

/// A base URL without the document's prefix makes every call a 404.
fn warn_of_base_path(RestService { spec, base_url, .. }: &RestService) {
    if let Some(path) = spec.base_path().filter(|_| base_url.path() == "/") {
        tracing::warn!(
            "{} puts its paths under {path}, and the base URL has no path. If calls fail, end it in {path}",
            spec.origin()
        );
    }
}

fn is_for_the_model(parameter: &Parameter, options: &Options) -> bool {
    let name = parameter.name.to_lowercase();
    match parameter.location {
        _ if !parameter.required && options.omit_parameters.contains(&parameter.name) => false,
        Location::Header => {
            !RESERVED_HEADERS.contains(&name.as_str()) && !options.headers.contains_key(&name)
        }
        Location::Cookie => !options.headers.contains_key(header::COOKIE),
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

/// A REST service and its document.
#[derive(Clone, Debug)]
pub struct RestService {
    /// What a model calls it, when there are several.
    pub name: String,
    /// Its document. The `servers` and `basePath` there are ignored.
    pub spec: Arc<Spec>,
    /// The address to which the document's paths are appended. No call can leave it.
    pub base_url: Url,
}

impl RestService {
    /// A service whose document stands alone, and is known by the service's name.
    pub fn from_text(name: &str, document: String, base_url: Url) -> Result<Self, LoadError> {
        let spec = Arc::new(Spec::parse(&Document::new(name, document))?);
        Ok(Self { name: name.into(), spec, base_url })
    }
}
